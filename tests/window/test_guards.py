"""Requests that the window must refuse, and uploads that must do no harm."""

import http.client
import subprocess
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect
from teacher import FIXTURES, add_class, add_round, add_works, choose, go, press, tab

MARKUP = '<img src=x onerror="throw 1">'


def ask(window, path, method="GET", headers=(), body=None, with_key=True):
    address = urlsplit(window.address)
    connection = http.client.HTTPConnection("127.0.0.1", address.port)
    connection.request(method, (address.path if with_key else "/") + path, body, dict(headers))
    reply = connection.getresponse()
    return reply.status, reply.read().decode(errors="replace")


def form(fields, file=None):
    parts = [(f'name="{name}"', value.encode()) for name, value in fields.items()]
    if file:
        parts.append((f'name="works"; filename="{file[0]}"', file[1]))
    body = b"".join(
        f"--edge\r\nContent-Disposition: form-data; {head}\r\n\r\n".encode() + content + b"\r\n"
        for head, content in parts
    )
    headers = {"Content-Type": "multipart/form-data; boundary=edge"}
    return {"method": "POST", "headers": headers, "body": body + b"--edge--\r\n"}


def test_a_stranger_is_refused(window, page):
    assert ask(window, "")[0] == 200
    assert ask(window, "", with_key=False)[0] == 403
    assert ask(window, "assets/styles/base.css", with_key=False)[0] == 403
    assert ask(window, "", headers={"Host": "school.example"})[0] == 403
    request = form({"name": "9", "list": "Тестова Мар’яна"})
    request["headers"]["Origin"] = "http://school.example"
    assert ask(window, "classes", **request)[0] == 403
    assert not (window.home / "classes").exists()
    assert page.goto(window.address.rsplit("/", 2)[0]).status == 403
    expect(page.locator("body")).to_contain_text("ludoffice")


@pytest.mark.parametrize(
    "path", ["../secret.txt", "..%2Fsecret.txt", "%2e%2e/secret.txt", "link.txt", ".window/address"]
)
def test_no_file_outside_the_folder_is_reached(window, path):
    (window.folder / "secret.txt").write_text("top secret")
    (window.home / "link.txt").symlink_to(window.folder / "secret.txt")
    (window.home / "plain.txt").write_text("plain")
    assert ask(window, "files/plain.txt") == (200, "plain")
    assert ask(window, f"files/{path}")[0] == 404
    assert ask(window, "files/" + quote(str(window.folder / "secret.txt"), safe=""))[0] == 404
    assert ask(window, f"delete/games/{path}", **form({}))[0] == 400
    assert (window.folder / "secret.txt").exists()


def test_an_upload_past_the_limit_or_cut_short_is_explained(window):
    request = form({})
    request["headers"]["Content-Length"] = str(501 << 20)
    status, text = ask(window, "classes", **request)
    assert status == 400 and "500 МБ" in text
    status, text = ask(window, "classes", **{**form({}), "body": b"--edge\r\nrubbish"})
    assert status == 400 and "hint" in text


def test_a_form_sent_twice_is_done_once(window):
    request = form({"name": "9", "list": "Тестова Мар’яна", "ticket": "one"})
    assert ask(window, "classes", **request) == ask(window, "classes", **request)
    assert [path.name for path in (window.home / "classes").iterdir()] == ["9.xlsx"]


def test_bad_uploads_are_explained_and_the_form_keeps_its_text(window, page):
    go(page, "Завдання")
    go(page, "З мого файлу")
    page.get_by_label("Назва").fill("Мій текст")
    page.get_by_role("button", name="Створити завдання").click()
    expect(page.get_by_role("alert")).to_contain_text("не вибрано")
    choose(page, "solution", {"name": "a.xlsx", "mimeType": "text/plain", "buffer": b"%PDF-1.7"})
    page.get_by_role("button", name="Створити завдання").click()
    expect(page.get_by_role("alert")).to_contain_text("PDF")
    page.reload()
    expect(page.get_by_label("Назва")).to_have_value("Мій текст")
    assert not list(window.home.glob("tasks/*"))


def test_names_stay_text_and_uploads_stay_in_their_folder(window, page):
    add_class(page, MARKUP, f"Тестова {MARKUP}\nЗразковий Андрій")
    add_round(page, MARKUP, ["sudoku"])
    tab(page, "Роботи")
    page.get_by_label("Клас").select_option(index=1)
    broken = {"name": f"{MARKUP}.xlsx", "mimeType": "text/plain", "buffer": b"PK\x03\x04 cut"}
    with page.expect_navigation():
        choose(page, "works", broken)
    for name in ["Результати", "Роботи", "Рішення"]:
        tab(page, name)
        assert page.locator("main img").count() == 0
    expect(page.locator(".pane .error")).to_contain_text("файл", ignore_case=True)

    [task] = (window.home / "tasks").iterdir()
    work = (FIXTURES / "submissions/sudoku/s01.xlsx").read_bytes()
    request = form({}, ("../../../escaped.xlsx", work))
    assert ask(window, f"tasks/{quote(task.name)}/works", **request)[0] == 200
    page.goto(f"{window.address}tasks/{quote(task.name)}/works")
    expect(page.get_by_role("link", name="escaped.xlsx").first).to_be_visible()
    assert list(window.folder.rglob("escaped.xlsx")) == [task / "works/escaped.xlsx"]


def test_a_second_start_opens_the_first_and_quitting_ends_it(window, page):
    second = subprocess.run(
        window.command(), capture_output=True, text=True, check=False, timeout=60
    )
    assert (second.returncode, second.stdout.splitlines()[0]) == (0, window.address)
    other_tab = page.context.new_page()
    other_tab.goto(window.address)
    page.get_by_role("button", name="Вийти").click()
    page.get_by_role("button", name="Так").click()
    expect(page.get_by_role("heading", name="завершив")).to_be_visible()
    assert window.process.wait(timeout=60) == 0
    other_tab.get_by_role("button", name="Спробувати").click()
    expect(other_tab.get_by_role("alert")).to_contain_text("Запустіть ludoffice")


def test_marking_that_is_cancelled_or_killed_is_taken_up_again(window, page):
    add_round(page, "Судоку", ["sudoku"])
    sudokus = sorted((FIXTURES / "submissions/sudoku").glob("s*.xlsx"))
    add_works(page, sudokus[:1])
    many = [
        {"name": f"{copy} {path.name}", "mimeType": "text/plain", "buffer": path.read_bytes()}
        for copy in range(5)
        for path in sudokus
    ]
    protocol = window.home / "tasks/Судоку/results/protocol.xlsx"
    before = protocol.read_bytes()
    tab(page, "Роботи")
    choose(page, "works", many)
    page.locator("#job").get_by_role("button").click()
    expect(page.get_by_role("alert")).to_contain_text("скасовано", ignore_case=True)
    assert protocol.read_bytes() == before

    page.reload()
    page.get_by_role("button", name="Перевірити зараз").click()
    expect(page.locator("#job")).to_be_visible()
    window.kill()
    window.start()
    page.goto(f"{window.address}tasks/Судоку/works")
    press(page, "Перевірити зараз")
    expect(page.locator(".marks tbody tr")).to_have_count(101)
