"""What a teacher does in the window, again and again."""

import zipfile
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"


def go(page, name):
    page.get_by_role("link", name=name).first.click()
    page.wait_for_load_state()


def press(page, name):
    """A button that leads to another page."""
    with page.expect_navigation():
        page.get_by_role("button", name=name).first.click()


def key(page, name):
    with page.expect_navigation():
        page.keyboard.press(name)


def confirm(page, name):
    page.get_by_role("button", name=name).first.click()
    press(page, "Так")


def tab(page, name):
    page.locator(".tabs").get_by_role("link", name=name).click()
    page.wait_for_load_state()


def choose(page, zone, files):
    page.locator(f'.drop[data-name="{zone}"] input').first.set_input_files(files)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).first.click()
    saved = started.value.path().with_name(started.value.suggested_filename)
    started.value.save_as(saved)
    return saved


def unpacked(archive, folder):
    zipfile.ZipFile(archive).extractall(folder)
    return folder


def add_class(page, name, pupils):
    go(page, "Класи")
    page.get_by_label("Назва").fill(name)
    page.get_by_label("Список учнів").fill(pupils)
    press(page, "Додати клас")


def add_round(page, title, games):
    go(page, "Завдання")
    go(page, "З ігор")
    page.get_by_label("Назва", exact=True).fill(title)
    for game in games:
        page.locator(f'input[name=game][value="{game}"]').check()
    press(page, "Створити завдання")


def add_works(page, files):
    tab(page, "Роботи")
    with page.expect_navigation():
        choose(page, "works", files)


def row(page, name):
    """The pupil's points, rank and mark in the class's table."""
    cells = page.locator(".marks tbody tr", has_text=name).locator(".figure")
    expect(cells).to_have_count(3)
    return cells.all_inner_texts()


def drawn(page):
    """The panes, once each shows its file."""
    panes = page.locator(".pane")
    expect(page.locator('.pane[aria-busy="false"]')).to_have_count(panes.count())
    return panes
