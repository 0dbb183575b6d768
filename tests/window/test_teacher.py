"""A teacher's week, from a list of the class to its gradebook."""

import zipfile

import openpyxl
from playwright.sync_api import expect
from teacher import (
    FIXTURES,
    ROOT,
    add_class,
    add_works,
    choose,
    confirm,
    download,
    drawn,
    go,
    key,
    press,
    row,
    tab,
    unpacked,
)


def test_the_sample_is_decided_from_the_keyboard_and_agrees_with_its_protocol(window, page):
    press(page, "Спробувати на прикладі")
    assert row(page, "Вигадана")[2].endswith("?")
    tab(page, "Роботи")
    page.get_by_label("Виберіть учня").fill("Тестова Мар’яна")
    press(page, "Призначити")
    tab(page, "Рішення")
    for answer in "ynnyy":
        drawn(page)
        key(page, answer)
    expect(page.get_by_role("heading", name="Усе вирішено")).to_be_visible()
    key(page, "Enter")
    assert row(page, "Вигадана")[1:] == row(page, "Тестова")[1:] == ["1", "12"]

    # What was decided here is in the protocol, and what is typed there comes back.
    [path] = window.home.glob("tasks/*/results/protocol.xlsx")
    protocol = openpyxl.load_workbook(path)
    rows = list(protocol.active.iter_rows())
    [column] = [at for cells in rows for at, it in enumerate(cells) if "Охайна" in str(it.value)]
    [cells] = [cells for cells in rows if any(it.value == "Вигадана Олеся" for it in cells)]
    assert cells[column].value == 1
    cells[column].value = 0
    protocol.save(path)
    page.reload()
    assert row(page, "Вигадана")[1] == "2"

    go(page, "Клас для прикладу")
    tab(page, "Журнал")
    book = openpyxl.load_workbook(download(page, "Завантажити книгу")).active
    assert {it[0]: it[1] for it in book.iter_rows(values_only=True)}["Тестова Мар’яна"] == 12


def test_a_failure_is_stepped_through_and_the_work_is_tried_beside_the_solution(page):
    press(page, "Спробувати на прикладі")
    page.locator(".marks tr", has_text="Зразковий").locator(".fail a").first.click()
    work, solution = drawn(page).all()
    expect(work.get_by_label("Рядок формул")).to_have_value("=SUM(D4:D8)")
    work.locator('[data-cell="C9"]').click()
    page.keyboard.type("100\n")
    expect(solution.locator('[data-cell="D10"]')).to_contain_text("5192")
    expect(work.locator('[data-cell="D10"]')).to_contain_text("1942")
    page.reload()
    expect(page.locator(".steps li").last).to_contain_text("100")
    page.keyboard.press("ArrowLeft")
    expect(solution.locator('[data-cell="D10"]')).to_contain_text("2137")


def test_own_homework_with_variants_and_a_late_work(window, page, tmp_path):
    add_class(page, "9-А", "Список класу\n1. Тестова Мар’яна\n2. Зразковий Андрй")
    page.get_by_label("Прізвище та ім’я 2").fill("Зразковий Андрій")
    page.get_by_role("button", name="Додати учня").click()
    page.keyboard.type("Пробний Тарас")
    page.reload()
    press(page, "Зберегти")
    expect(page.get_by_role("status").first).to_contain_text("3")

    go(page, "Завдання")
    go(page, "З мого файлу")
    choose(page, "solution", ROOT / "samples/price-list.xlsx")
    press(page, "Створити завдання")
    page.get_by_label("Що має зробити учень 1", exact=True).fill("Порахуйте <все> & одразу.")
    page.get_by_label("Бали 1", exact=True).fill("2,5")
    page.get_by_label("Вилучити 2", exact=True).check()
    page.get_by_role("button", name="Критерій, який оцінюю я").click()
    page.keyboard.type("Гарний вигляд")
    press(page, "Зберегти")
    expect(page.get_by_label("Вилучити 2", exact=True)).to_be_checked()

    tab(page, "Роздати")
    expect(drawn(page)).to_contain_text("Порахуйте <все> & одразу.")
    expect(drawn(page)).to_contain_text("Гарний вигляд")
    page.get_by_label("Клас").select_option("9-А")
    press(page, "Створити варіант")
    handed_out = unpacked(download(page, "Файли для учнів"), tmp_path / "pupils")
    kept = unpacked(download(page, "Розв’язки та критерії"), tmp_path / "teacher")
    assert len(list(handed_out.glob("*/statement.docx"))) == 3

    add_works(page, list(kept.glob("solutions/Тестова*/*.xlsx")))
    right = row(page, "Тестова")
    add_works(page, list(handed_out.glob("Пробний*/*.xlsx")))
    assert (row(page, "Тестова"), row(page, "Пробний")[0]) == (right, "0")
    assert float(right[0].replace(",", ".")) > 2.5

    # The command line goes on with the same folder.
    task = window.home / "tasks/price-list"
    window.run("check", task, kept / "solutions/Зразковий Андрій", "-o", task / "results")
    page.reload()
    assert row(page, "Зразковий")[0] == right[0]

    confirm(page, "Видалити завдання")
    expect(page.get_by_text("Завдань іще немає")).to_be_visible()
    press(page, "Повернути як було")
    tab(page, "Результати")
    assert row(page, "Тестова")[0] == right[0]


def test_a_game_is_made_with_own_teams_and_errors_follow_the_language(window, page):
    go(page, "Ігри")
    go(page, "Футбольне")
    short = {"name": "teams.csv", "mimeType": "text/csv", "buffer": b"Owls;1\nHawks;2"}
    choose(page, "football.teams", short)
    page.get_by_role("button", name="Створити гру").click()
    expect(page.get_by_role("alert")).to_contain_text("має бути 16")
    press(page, "English")
    choose(page, "football.teams", short)
    page.get_by_role("button", name="Make the game").click()
    expect(page.get_by_role("alert")).to_contain_text("exactly 16 teams")
    choose(page, "football.teams", FIXTURES / "inputs/teams/clean.csv")
    with page.expect_navigation():
        page.get_by_role("button", name="Make the game").dblclick()
    window.run("verify", download(page, "Football draw.xlsx"))
    assert len(list(window.home.glob("games/*"))) == 1


def test_a_moodle_download_is_marked_and_its_grades_go_back(page, tmp_path):
    go(page, "Завдання")
    go(page, "З мого файлу")
    solution = ROOT / "samples/price-list.xlsx"
    choose(page, "solution", solution)
    press(page, "Створити завдання")
    with zipfile.ZipFile(tmp_path / "moodle.zip", "w") as archive:
        archive.write(solution, "Тестова Мар’яна_71_assignsubmission_file_/робота.xlsx")
    (tmp_path / "чужий.xlsx").write_bytes(b"not a workbook")
    add_works(page, [tmp_path / "moodle.zip", tmp_path / "чужий.xlsx"])
    go(page, "чужий")
    confirm(page, "Це нічия робота")
    expect(page.locator(".marks tbody tr")).to_have_count(1)

    worksheet = "Identifier,Full name,Grade,Maximum Grade\nParticipant 71,Тестова Мар’яна,,100.00\n"
    page.get_by_text("Передати оцінки в Moodle").click()
    choose(
        page, "worksheet", {"name": "a.csv", "mimeType": "text/csv", "buffer": worksheet.encode()}
    )
    press(page, "Підготувати файли")
    assert "Тестова Мар’яна,100" in download(page, "Оцінки для Moodle").read_text()
    [feedback] = zipfile.ZipFile(download(page, "Відгуки для Moodle")).namelist()
    assert "_71_assignsubmission_file" in feedback
