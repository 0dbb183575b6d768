"""Minesweeper in real LibreOffice: the deck with the mouse, the workbook beside our player."""

import math
import random
import re
import time

import pytest
from calc import Calc
from impress import Impress
from office import Office, wait_for

BOARD = [".*...", ".....", "....."]
CLOSED, OPEN, MINE, MARKED = "87ACDE", "FFFFFF", "FFC7CE", "DCE9FA"
NO_BANNER, WON, LOST = "F3F6FA", "1E7B45", "C62828"
WIN_BANNER, LOSS_BANNER = (21.6, 5.2), (48.7, 5.2)
RESTART, MARGIN, TIMER = (91.5, 5.2), (5, 50), (492, 16, 596, 58)


def point(row, column, across=0.5, down=0.35):
    """In percent of the slide. The cells are 64 points wide, round the middle of the board."""
    x = 480 + 64 * (column - len(BOARD[0]) / 2 + across)
    y = 284 + 64 * (row - len(BOARD) / 2 + down)
    return x / 9.6, y / 5.4


def test_impress_plays_a_flag_a_flood_a_loss_a_restart_and_a_win(ludoffice, screen, tmp_path):
    deck = ludoffice.make("game.pptx", "minesweeper", "--board", "/".join(BOARD))
    with Impress.start(deck, screen, tmp_path / "profile") as show:

        def expect(row, column, colour):
            # The clear sheets of a lost game tint the board a little.
            def is_near():
                seen = screen.colour(*show.pixel(*point(row, column, 0.14, 0.28)))
                return math.dist(bytes.fromhex(seen), bytes.fromhex(colour)) < 16

            wait_for(is_near, f"{colour} in row {row}, column {column}")

        def play(row, column, colour, down=0.35):
            # Impress takes two quick clicks on one spot for a double click.
            time.sleep(0.6)
            show.click(*point(row, column, down=down))
            expect(row, column, colour)

        expect(0, 0, CLOSED)
        clock = screen.picture().crop(TIMER).tobytes()
        wait_for(lambda: screen.picture().crop(TIMER).tobytes() != clock, "the timer to tick")

        play(0, 1, MARKED, down=0.85)
        show.click(*point(0, 1))
        show.click(*MARGIN)
        play(2, 4, OPEN)
        expect(1, 0, OPEN)
        expect(0, 0, CLOSED)
        expect(0, 1, MARKED)
        show.expect(*WIN_BANNER, NO_BANNER)

        play(0, 1, MARKED, down=0.85)
        play(0, 1, CLOSED, down=0.85)
        play(0, 1, MINE)
        show.expect(*LOSS_BANNER, LOST)
        show.click(*point(0, 0))
        time.sleep(0.6)
        expect(0, 0, CLOSED)

        show.click(*RESTART)
        expect(2, 4, CLOSED)
        show.expect(*LOSS_BANNER, NO_BANNER)
        play(2, 4, OPEN)
        show.expect(*WIN_BANNER, NO_BANNER)
        play(0, 0, OPEN)
        show.expect(*WIN_BANNER, WON)
        assert len(screen.picture().crop(TIMER).getcolors(9999)) == 1, "the timer is in sight"
        play(0, 1, MINE)
        show.expect(*WIN_BANNER, WON)
        show.expect(*LOSS_BANNER, NO_BANNER)
        assert show.slide() == 2


def letters(column):
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


class Sheet:
    """The places on one level's sheet, found by their captions."""

    def __init__(self, ludoffice, path, name, side):
        self.name, self.side = name, side
        (shown,) = ludoffice.play(path, [f"show {name}!A1:BZ6"])
        self.under = {}
        for index, cell in enumerate(shown["cells"]):
            self.under[re.sub(r" \(.*", "", cell["text"])] = divmod(index, 78)

    def cell(self, caption, down, right=0):
        row, column = self.under[caption]
        return f"{letters(column + right)}{row + down + 1}"

    def place(self, caption):
        return f"{self.name}!{self.cell(caption, 1)}"

    def grid(self, caption):
        last = self.cell(caption, self.side + 1, self.side - 1)
        return f"{self.name}!{self.cell(caption, 2)}:{last}"

    def move(self, cell):
        return f"{self.name}!{self.cell('Your moves', 2 + cell // self.side, cell % self.side)}"

    def look(self):
        return [f"show {self.grid('Board')}", f"show {self.place('Mines left')}"]


@pytest.mark.parametrize(
    ("name", "side", "options"),
    [("Medium", 16, []), ("Minesweeper", 9, ["--level", "easy", "--no-timer"])],
)
def test_calc_shows_what_our_player_shows(ludoffice, office, name, side, options):
    options = [*options, "--layouts", 2, "--seed", 4, "--lang", "en"]
    path = ludoffice.make("game.xlsx", "minesweeper", *options)
    sheet, chance = Sheet(ludoffice, path, name, side), random.Random(1)
    second_game = f"type {sheet.place('Game')} 2"
    everywhere = [f"type {sheet.move(cell)} 1" for cell in range(side * 3)]
    lost = ludoffice.play(path, [second_game, *everywhere, *sheet.look()])[-2]["cells"]
    mines = [cell for cell, shown in enumerate(lost) if shown["text"] == "✹"]
    safe = [cell for cell in range(side * side) if cell not in mines]

    steps = [second_game, *sheet.look()]
    for turn, cell in enumerate(chance.sample(safe, 12)):
        steps += [f"type {sheet.move(cell)} {chance.choice('11xx2f?')}", *sheet.look()]
        steps += ["reopen", *sheet.look()] if turn == 6 else []
    steps += [f"type {sheet.move(mines[0])} x", *sheet.look()]
    steps += [f"clear {sheet.move(mines[0])}", *sheet.look()]
    steps += [f"clear {sheet.grid('Your moves')}", *sheet.look()]
    steps += [f"type {sheet.move(safe[0])} 1", *sheet.look()]

    calc = Calc(office, path)
    try:
        calc.follow(ludoffice.play(path, steps))
        if "Time" in sheet.under:
            time.sleep(2)
            calc.type(sheet.move(mines[0]), "2")
            assert "00:02" <= calc.texts(sheet.place("Time"))[0] < "05:00"
    finally:
        calc.close()


def test_calc_takes_and_refuses_real_keystrokes(ludoffice, screen, tmp_path):
    """A window draws the formatting rules and applies validation, which UNO alone does not."""
    options = ["--board", ".*./.../...", "--lang", "en"]
    path = ludoffice.make("game.xlsx", "minesweeper", *options)
    sheet = Sheet(ludoffice, path, "Minesweeper", 3)
    with Office.start(tmp_path / "profile", screen) as office:
        calc = Calc(office, path)
        wait_for(lambda: screen.windows(path.name), "the window")

        def press(place, *keys):
            calc.document.CurrentController.select(calc.cells(place))
            screen.keys(*keys)

        def expect(board):
            def shown():
                return "".join(text or "#" for text in calc.texts(sheet.grid("Board")))

            wait_for(lambda: shown() == board, board)

        def expect_refusal(cell):
            press(sheet.move(cell), "1", "Return")
            wait_for(lambda: screen.windows("^Minesweeper$"), "the refusal")
            screen.keys("Return")
            wait_for(lambda: not screen.windows("^Minesweeper$"), "the refusal to close")

        press(sheet.move(8), "x", "Return")
        expect("###111···")
        press(sheet.move(1), "2", "Return")
        expect("#⚑#111···")
        expect_refusal(1)
        press(sheet.move(1), "Delete")
        expect("###111···")
        press(sheet.move(1), "1", "Return")
        expect("#✹#111···")
        expect_refusal(0)
        press(sheet.grid("Your moves"), "Delete")
        expect("#########")


def test_the_validator_finds_nothing(ludoffice, audit, tmp_path):
    small = ["--size", "6x5", "--mines", 10, "--layouts", 2]
    ludoffice.make("game.pptx", "minesweeper", *small)
    ludoffice.make("game.xlsx", "minesweeper", *small)
    ludoffice.run("pack", "minesweeper", "--board", "/".join(BOARD), "-o", "pack")
    audit(tmp_path)
