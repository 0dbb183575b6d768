"""The sample scenario tasks, played with the real mouse."""

import random
import shutil
import time
from contextlib import suppress
from pathlib import Path

import pytest
from calc import Calc
from impress import Impress
from office import Office, wait_for

SAMPLES = Path(__file__).parents[2] / "samples/scenarios"
GREEN, RED, GOLD, MIST, WHITE = "1E7B45", "C62828", "F2B705", "F3F6FA", "FFFFFF"


@pytest.fixture
def solution(tmp_path, audit):
    def copy(name):
        [path] = (SAMPLES / name).glob("solution.*")
        audit(path.parent)
        return Path(shutil.copy(path, tmp_path))

    return copy


def controls(calc):
    """Each control's model, with the left, top, width and height that it has on the screen."""
    found = []
    for shape in calc.document.Sheets[0].DrawPage:
        if hasattr(shape, "Control"):
            shown = calc.document.CurrentController.getControl(shape.Control).AccessibleContext
            corner, size = shown.getLocationOnScreen(), shown.getSize()
            found.append((shape.Control, (corner.X, corner.Y, size.Width, size.Height)))
    return found if all(box[2] for _, box in found) else None


def tick(calc, screen, caption):
    """The window may still be settling, so a click that missed is made again."""

    def click():
        [(model, (left, top, _, height))] = [
            it for it in wait_for(lambda: controls(calc), "controls") if it[0].Label == caption
        ]
        before = model.State
        screen.click(left + 30, top + height / 2)
        with suppress(AssertionError):
            return wait_for(lambda: model.State != before, "a tick", seconds=10)

    wait_for(click, f"a tick in {caption}")


def expect(calc, place, shown):
    wanted = [cell["text"] for cell in shown["cells"]]
    wait_for(lambda: calc.texts(place) == wanted, f"{wanted} in {place}", seconds=30)


def test_fifteen_moves_once_for_each_click(ludoffice, solution, screen, tmp_path):
    path, chance = solution("fifteen"), random.Random(2)
    arrows = ["← Ліворуч", "↑ Угору", "→ Праворуч", "↓ Униз"]
    clicks = [*chance.choices(arrows, k=12), "Нова гра", arrows[2], arrows[2]]
    steps = [step for it in clicks for step in [f'click "{it}"', "show B4:E9"]]
    with Office.start(tmp_path / "profile", screen) as office:
        calc = Calc(office, path)
        for caption, shown in zip(clicks, ludoffice.play(path, steps)[1::2], strict=True):
            tick(calc, screen, caption)
            expect(calc, "B4:E9", shown)


def test_the_booking_follows_its_list(ludoffice, solution, screen, tmp_path):
    path = solution("booking")
    steps = ['click "Будиночок"', "type C8 15.07.2027", "show C10:C14"]
    with Office.start(tmp_path / "profile", screen) as office:
        calc = Calc(office, path)

        def choose_the_second():
            rooms, (left, top, width, height) = wait_for(lambda: controls(calc), "controls")[0]
            screen.keys("Escape")
            for x, y in [(left + width - 8, top + height / 2), (left + 30, top + height + 21)]:
                screen.click(x, y)
                time.sleep(1.5)
            return rooms.SelectedItems == (1,)

        wait_for(choose_the_second, "the second item")
        calc.type("C8", calc.cells("C7").Value + 10)
        expect(calc, "C10:C14", ludoffice.play(path, steps)[-1])
        assert calc.document.Sheets[0].Charts[0].EmbeddedObject.Data.Data == ((9000,), (0,))


def test_the_deck_is_won_by_its_three_cards(solution, screen, tmp_path):
    with Impress.start(solution("devices"), screen, tmp_path / "profile") as show:
        show.expect(7, 21, "1F5FBF")
        # The slide is drawn a moment before its triggers listen.
        time.sleep(3)
        show.click(98, 98)
        for x, y, colour in [(50, 26, RED), (19, 26, GREEN), (81, 26, GREEN)]:
            show.click(x, y)
            show.expect(x - 13, y + 9, colour)
        for colour in [WHITE, MIST]:
            show.click(14, 80)
            show.expect(26, 77, colour)
        show.expect(21, 88, MIST)
        show.click(50, 54)
        show.expect(21, 88, GOLD)
