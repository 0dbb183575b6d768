"""A jury's day: a round with codes, an appeal, and the protocol to sign."""

import re
import shutil
import zipfile

from playwright.sync_api import expect
from teacher import (
    FIXTURES,
    ROOT,
    add_class,
    add_round,
    add_works,
    choose,
    confirm,
    download,
    drawn,
    go,
    press,
    row,
    tab,
)

PARTICIPANTS = (
    "Шифр\tПрізвище та ім’я\tШкола\n101\tТестова Мар’яна\tЛіцей\n102\tПробний Тарас\tЛіцей"
)


def text_of(document):
    return re.sub("<[^>]+>", "", zipfile.ZipFile(document).read("word/document.xml").decode())


def hear(page, task, criterion):
    page.locator("section", has=page.get_by_role("heading", name=task)).get_by_role(
        "link", name=criterion
    ).click()
    return drawn(page).all()


def test_a_round_from_its_games_to_the_final_protocol(window, page, tmp_path):
    add_class(page, "Учасники", PARTICIPANTS)
    add_round(page, "І тур", ["fifteen", "minesweeper"])
    tab(page, "Роздати")
    page.get_by_label("Клас").select_option("Учасники")
    press(page, "Створити варіант")
    pack = window.home / "tasks/І тур"
    shutil.copytree(pack / "jury/solutions/101", tmp_path / "handed-in/101")
    shutil.copytree(pack / "participants/102", tmp_path / "handed-in/102")
    add_works(page, shutil.make_archive(tmp_path / "download", "zip", tmp_path / "handed-in"))
    assert (row(page, "101")[0], row(page, "102")[0]) == ("40", "0")
    assert "Тестова" not in page.content()

    # The document and the deck are played in the window.
    go(page, "101")
    work, solution = hear(page, "П’ятнашки", re.compile(r"^1\."))
    before = work.locator(".paper").inner_text()
    for arrow in ["◄", "►"]:
        work.get_by_role("button", name=arrow).click()
        page.get_by_role("button", name="Оновити").click()
        drawn(page)
        if work.locator(".paper").inner_text() != before:
            break
    assert before != work.locator(".paper").inner_text() == solution.locator(".paper").inner_text()
    page.go_back()
    work, _ = hear(page, "Сапер", re.compile(r"^1\."))
    before = work.locator(".slide").inner_html()
    work.locator(".slide").click()
    expect(page.locator(".steps li")).to_have_count(1)
    drawn(page)
    assert work.locator(".slide").inner_html() != before

    page.keyboard.press("t")
    go(page, "102")
    hear(page, "Сапер", re.compile(r"^1\."))
    page.get_by_label("Бали").fill("99")
    page.get_by_label("Це апеляція").check()
    page.get_by_role("textbox", name="Примітка").fill("Задоволено частково")
    page.get_by_role("button", name="Зберегти").click()
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_label("Бали").fill("0,5")
    press(page, "Зберегти")
    with page.expect_popup() as feedback:
        page.get_by_role("link", name="Відгук для учня").click()
    expect(feedback.value.locator("body")).to_contain_text("Задоволено частково")

    tab(page, "Результати")
    page.get_by_text("дата, журі та дипломи").click()
    page.get_by_label("Журі").fill("Голова Вигадана\nЧлен Уявний")
    page.get_by_label("Найменші бали").fill("80%; 60%")
    press(page, "Зберегти")
    confirm(page, "Дешифрувати")
    protocol = text_of(download(page, "Підсумковий протокол"))
    assert protocol.index("Тестова Мар’яна") < protocol.index("Пробний Тарас")
    assert "Голова Вигадана" in protocol and "0,5" in protocol


def test_scenarios_are_recorded_by_playing_the_solution(page):
    sample = ROOT / "samples/scenarios/booking"
    go(page, "Завдання")
    go(page, "З мого файлу")
    choose(page, "solution", sample / "solution.xlsx")
    choose(page, "starter", sample / "start.xlsx")
    page.get_by_text("Гра чи форма").click()
    press(page, "Записати сценарії")
    solution = drawn(page)
    solution.locator(".overlay select").first.select_option("Котедж")
    expect(solution.locator('[data-cell="C11"]')).to_have_text("4800")
    solution.locator('[data-cell="C11"]').click()
    page.get_by_role("button", name="Порівняти те").click()
    expect(page.locator(".steps li")).to_have_count(2)
    page.get_by_label("Критерій").fill("Котедж")
    page.get_by_label("Бали").fill("2,5")
    page.get_by_role("button", name="Додати сценарій").click()
    expect(solution.locator('[data-cell="C11"]')).to_have_text("900")
    page.reload()
    written = page.get_by_label("Сценарії")
    recorded = written.input_value()
    assert recorded.startswith("[Котедж] 2,5\nclick")

    written.fill(recorded + "[Ще один] 1\nrepeat багато")
    page.get_by_role("button", name="Створити завдання").click()
    expect(page.get_by_role("alert")).to_contain_text("рядок 5")
    written.fill(recorded)
    press(page, "Створити завдання")
    add_works(page, [FIXTURES / "scenarios/booking.xlsx"])
    assert row(page, "booking")[0] == "2,5"
