import json
import shutil
from pathlib import Path

import pytest
from calc import Calc

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.mark.parametrize("name", ["price-list", "register", "currency", "weather", "fair"])
def test_a_starter_is_valid(ludoffice, audit, tmp_path, name):
    ludoffice.run("learn", SAMPLES / f"{name}.xlsx", "-o", "task")
    audit(tmp_path / "task/participants" / f"{name}.xlsx")


def test_a_starter_solved_another_way_in_calc_gets_full_marks(ludoffice, office, tmp_path):
    ludoffice.run("learn", SAMPLES / "price-list.xlsx", "-o", "task")
    calc = Calc(office, tmp_path / "task/participants/price-list.xlsx")
    for row in range(7, 15):
        calc.cells(f"D{row}").Formula = f"=C{row}*B{row}"
        calc.cells(f"E{row}").Formula = f"=IF(D{row}<B$3;0;B$4*D{row})"
        calc.cells(f"F{row}").Formula = f"=B{row}*C{row}-E{row}"
    calc.cells("F15").Formula = "=SUM(D7:D14)-SUM(E7:E14)"
    calc.reopen()
    calc.close()
    checked = json.loads(ludoffice.run("check", "task/jury/task.toml", calc.path, "--json"))
    assert [(work["points"], work["max_points"]) for work in checked["submissions"]] == [(7, 7)]


@pytest.mark.parametrize("name", ["register", "currency", "weather", "fair", "clubs"])
def test_a_solution_moved_and_saved_in_calc_loses_nothing(ludoffice, office, tmp_path, name):
    starter = ["--starter", SAMPLES / "clubs-start.xlsx"] if name == "clubs" else []
    ludoffice.run("learn", SAMPLES / f"{name}.xlsx", *starter, "-o", "task", "--lang", "en")
    calc = Calc(office, Path(shutil.copy(SAMPLES / f"{name}.xlsx", tmp_path)))
    calc.document.Sheets[0].Rows.insertByIndex(0, 2)
    calc.document.Sheets[0].Columns.insertByIndex(0, 1)
    calc.reopen()
    calc.close()
    [work] = json.loads(ludoffice.run("check", "task", calc.path, "--json"))["submissions"]
    unpassed = {it["id"]: it["verdict"] for it in work["criteria"] if it["verdict"] != "pass"}
    # Without a window, some versions of Calc do not save frozen panes.
    assert unpassed in ({}, {"frozen-panes": "review"})
