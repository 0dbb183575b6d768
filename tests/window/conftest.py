"""A running window, and Chromium to use it as a teacher would."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
BINARY = os.environ.get("LUDOFFICE") or ROOT / "target/debug/ludoffice"
PATIENCE = 120_000
expect.set_options(timeout=PATIENCE)


class Window:
    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "home"
        self.start()

    def command(self):
        return [BINARY, "app", "--no-browser", "--home", self.home]

    def start(self):
        self.process = subprocess.Popen(self.command(), stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def run(self, *arguments):
        """The command line, beside the window."""
        done = subprocess.run(
            [BINARY, *map(str, arguments)],
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout


@pytest.fixture
def window(tmp_path):
    started = Window(tmp_path)
    yield started
    started.kill()


@pytest.fixture(scope="session")
def browser():
    program = shutil.which("chromium")
    assert program, "install Chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser, window):
    """Fails the test if a script throws, or a page asks another host for anything."""
    context = browser.new_context(viewport={"width": 1366, "height": 650})
    context.set_default_timeout(PATIENCE)
    faults = []
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on(
        "request", lambda it: it.url.startswith("http://127.0.0.1:") or faults.append(it.url)
    )
    opened = context.new_page()
    opened.goto(window.address)
    yield opened
    context.close()
    assert faults == []
