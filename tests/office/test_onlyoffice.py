"""ONLYOFFICE as a second outside judge: it saves our solutions again, and plays our workbooks."""

import json
import random

import pytest
import test_football
import test_millionaire
import test_minesweeper
import test_sudoku
from onlyoffice import Spreadsheet, opened, resave
from test_millionaire import bank  # noqa: F401

# ONLYOFFICE drops option buttons, so what needs them cannot be marked in its copy.
LOST = {"sudoku": [("switch", "review")]}


@pytest.mark.parametrize("game", ["sudoku", "fifteen", "minesweeper", "football"])
def test_a_resaved_solution_keeps_its_marks_and_is_known_as_ours(ludoffice, tmp_path, game):
    ludoffice.run("pack", game, "--seed", 3, "--lang", "en", "-o", "round")
    [solution] = (tmp_path / "round/jury").glob("*-solution.*")
    resave(solution, tmp_path / "works/Pupil" / solution.name)
    checked = json.loads(ludoffice.run("check", "round/jury/task.toml", "works", "--json"))
    [work], [pupil] = checked["submissions"], checked["students"]
    unpassed = [(mark["id"], mark["verdict"]) for mark in work["criteria"] if mark["reason"]]
    assert unpassed == LOST.get(game, [])
    assert "ludoffice makes" in str(pupil["notes"])


def follow(ludoffice, path, steps):
    played = ludoffice.play(path, steps)
    with opened(path) as builder:
        Spreadsheet(builder).follow(played)
    return {cell["text"] for step in played for cell in step.get("cells", [])}


def test_sudoku_remembers_its_givens(ludoffice):
    path = ludoffice.make("sudoku.xlsx", "sudoku", "--seed", 5, "--lang", "en")
    chance = random.Random(1)
    moves = [test_sudoku.random_move(chance) for _ in range(60)]
    moves = ["type L3 2", "type C5 1", "type L3 1", *moves]
    steps = [step for move in moves for step in (move, "show C15")]
    assert len(follow(ludoffice, path, [*steps, "show C5:K13", "show AS5:BK13"])) > 10


@pytest.mark.parametrize("mode", ["random", "numbered"])
def test_football_keeps_its_draw_and_counts_its_tables(ludoffice, mode):
    path, chance = test_football.make(ludoffice, mode), random.Random(1)
    group = test_football.GROUPS[0]
    steps = [f"type {group}{column}{row} 1" for row in range(12, 18) for column in "DE"]
    steps += [f"show {group}C5:M8"]
    steps += [step for _ in range(12) for step in test_football.random_move(chance, mode)]
    assert "Needs an extra match" in follow(ludoffice, path, steps)


def test_the_quiz_is_won_and_lost(ludoffice, bank):  # noqa: F811
    options = ["--questions", bank, "--lang", "en", "--seed", 1]
    path = ludoffice.make("quiz.xlsx", "millionaire", *options)
    chance, key = random.Random(1), test_millionaire.winning_letters(ludoffice, path, 2)
    games = [key, [*key[:6], "A" if key[6] != "A" else "B"]]
    moves = [step for game in games for step in test_millionaire.seeded_game(chance, game)]
    steps = [step for move in moves if move != "reopen" for step in (move, "show B22:B37")]
    assert any("Congratulations" in text for text in follow(ludoffice, path, steps))


def test_minesweeper_floods_and_is_lost(ludoffice):
    options = ["--board", ".*.../...../...../...../....*", "--lang", "en"]
    path = ludoffice.make("game.xlsx", "minesweeper", *options)
    sheet = test_minesweeper.Sheet(ludoffice, path, "Minesweeper", 5)
    moves = [f"type {sheet.move(cell)} {key}" for cell, key in [(0, 2), (12, 1), (24, 1)]]
    moves += [f"clear {sheet.grid('Your moves')}", f"type {sheet.move(2)} 1"]
    steps = [step for move in moves for step in (move, *sheet.look())]
    assert {"·", "✹", "⚑"} <= follow(ludoffice, path, steps)
