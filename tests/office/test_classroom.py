"""`check` beside real LibreOffice: a protocol corrected there, and works in its formats."""

import json
import shutil
from pathlib import Path

import pytest
import uno
from calc import Calc
from office import properties

SAMPLES = Path(__file__).parents[1] / "fixtures/submissions"


def check(ludoffice, *arguments):
    return json.loads(ludoffice.run("check", *arguments, "--json", "--lang", "en"))


def by_student(checked, key):
    return {entry["student"]: entry for entry in checked[key]}


def save_as(office, source, target, filter_name):
    document = office.open(source)
    document.storeToURL(target.as_uri(), properties(FilterName=filter_name))
    document.close(True)


@pytest.fixture
def works(tmp_path):
    folder = tmp_path / "works"
    folder.mkdir()
    return folder


def test_a_protocol_corrected_and_sorted_in_calc_is_read_back(ludoffice, office, audit, works):
    shutil.copy(SAMPLES / "sudoku/s19.xlsx", works / "=1+1.xlsx")
    shutil.copy(SAMPLES / "sudoku/s01.xlsx", works / "Ann.xlsx")
    (works / "Eve.xlsx").touch()
    check(ludoffice, "sudoku", works, "-o", "out")
    protocol = ludoffice.folder / "out/protocol.xlsx"
    audit(protocol)

    calc = Calc(office, protocol)
    stored = calc.texts("B6:T8")
    calc.document.calculateAll()
    assert calc.texts("B6:T8") == stored
    assert calc.texts("B6:B8") == ["=1+1", "Ann", "Eve"]
    calc.type("M6", "3")
    calc.type("D8", "1.5")
    calc.type("U8", "marked from the original")
    assert calc.texts("P6:T6") == ["25", "0", "1", "12", ""]
    assert calc.texts("P8:T8") == ["1.5", "23", "3", "1", "provisional"]
    sheet = calc.document.Sheets[0]
    sheet.moveRange(calc.cells("A9").CellAddress, calc.cells("A6:W6").RangeAddress)
    sheet.Rows.removeByIndex(5, 1)
    sheet.Columns.insertByIndex(3, 1)
    sheet.Name = "Class 9"
    calc.document.store()
    calc.close()

    shutil.copy(SAMPLES / "sudoku/s16.xlsx", works / "Abe.xlsx")
    checked = check(ludoffice, "sudoku", works, "-o", "out")
    students = by_student(checked, "students")
    assert {name: entry["points"] for name, entry in students.items()} == {
        "=1+1": 25,
        "Abe": 0,
        "Ann": 25,
        "Eve": 1.5,
    }
    assert [name for name, entry in students.items() if entry["corrected"]] == ["=1+1", "Eve"]
    assert checked["warnings"] == []
    calc = Calc(office, protocol)
    assert calc.texts("U9") == ["marked from the original"]
    calc.close()


def sort_by_name_descending(calc, place):
    field = uno.createUnoStruct("com.sun.star.table.TableSortField")
    field.Field, field.IsAscending = 1, False
    fields = uno.Any("[]com.sun.star.table.TableSortField", (field,))
    calc.cells(place).sort(properties(SortFields=fields, ContainsHeader=False))


def test_a_round_sorted_renumbered_and_appealed_in_calc(ludoffice, office, audit, works):
    ludoffice.run("pack", "sudoku", "fifteen", "--seed", 1, "--lang", "en", "-o", "pack")
    for name, sample in [("Ann Sample", "s19"), ("Bob Example", "s01")]:
        (works / name).mkdir()
        shutil.copy(SAMPLES / f"sudoku/{sample}.xlsx", works / name / "sudoku.xlsx")
    check(ludoffice, "pack", works, "-o", "out")
    protocol = ludoffice.folder / "out/protocol.xlsx"

    calc = Calc(office, protocol)
    sort_by_name_descending(calc, "Sudoku!A6:W7")
    for row, name in [(6, "Example, Robert"), (7, "Sample, Anna")]:
        calc.type(f"Sudoku!A{row}", str(row - 5))
        calc.type(f"Sudoku!B{row}", name)
    assert calc.texts("B6:C7") == ["Ann Sample", "22", "Bob Example", "25"]
    calc.type("Sudoku!D6", "54")
    assert calc.texts("I6:I7") == ["", "provisional"]
    calc.cells("Sudoku!P6").Formula = "=20+1"
    calc.type("Sudoku!D6", "2")
    noted = calc.cells("Sudoku!M7").CellAddress
    calc.document.Sheets.getByName("Sudoku").Annotations.insertNew(noted, "ask the chair")
    for column, text in zip("ABDE", ["Sample, Anna", "sudoku/win", "2", "Upheld."], strict=True):
        calc.type(f"Appeals!{column}5", text)
    calc.document.store()
    calc.close()

    checked = check(ludoffice, "pack", works / "Bob Example", "-o", "out")
    assert [entry["points"] for entry in checked["students"]] == [24, 21]
    assert checked["warnings"] == []
    assert "Upheld." in (ludoffice.folder / "out/feedback/Ann Sample.html").read_text()
    audit(protocol)
    audit(ludoffice.folder / "out/final-protocol.docx")
    calc = Calc(office, protocol)
    assert calc.cells("Sudoku!M6").Annotation.String == "ask the chair"
    assert calc.texts("Appeals!C5:D5") == ["0", "2"]
    calc.close()


def test_a_rounds_totals_follow_a_correction_on_a_task_sheet(ludoffice, office, audit):
    ludoffice.run("pack", "sudoku", "minesweeper", "--seed", 1, "--lang", "en", "-o", "pack")
    jury = ludoffice.folder / "pack/jury"
    folder = ludoffice.folder / "works/Ann Sample"
    folder.mkdir(parents=True)
    shutil.copy(SAMPLES / "sudoku/s19.xlsx", folder)
    (folder / "minesweeper.pptx").touch()
    check(ludoffice, jury / "task.toml", folder.parent, "-o", "out")
    protocol = ludoffice.folder / "out/protocol.xlsx"
    audit(protocol)

    calc = Calc(office, protocol)
    assert calc.texts("C6:I6") == ["22", "0", "22", "20", "1", "6", "provisional"]
    calc.type("Minesweeper!C6", "yes")
    for column in "DEFGHIJ":
        calc.type(f"Minesweeper!{column}6", "1")
    assert calc.texts("C6:I6") == ["22", "7", "29", "0", "1", "8", ""]
    calc.close()


def test_old_and_open_formats_are_converted_and_never_failed(ludoffice, office, works):
    save_as(office, SAMPLES / "sudoku/s19.xlsx", works / "open.ods", "calc8")
    save_as(office, SAMPLES / "sudoku/s01.xlsx", works / "misnamed.xlsx", "MS Excel 97")
    before = {path: path.read_bytes() for path in works.iterdir()}

    checked = by_student(check(ludoffice, "sudoku", works), "submissions")
    assert sorted(checked) == ["misnamed", "open"]
    for work in checked.values():
        assert work["converted"]
        assert work["error"] is None
        assert work["points"] > 0
        assert work["points"] + work["pending_points"] == 25
    win = next(mark for mark in checked["open"]["criteria"] if mark["id"] == "win")
    assert win["verdict"] == "review"
    assert "converted" in win["reason"]
    assert {path: path.read_bytes() for path in works.iterdir()} == before


def test_a_converted_deck_is_never_failed(ludoffice, office, works):
    save_as(office, SAMPLES / "minesweeper/d01.pptx", works / "deck.odp", "impress8")
    board = SAMPLES / "minesweeper/board.txt"
    (work,) = check(ludoffice, "minesweeper", works, "--board", board)["submissions"]
    assert work["converted"]
    assert work["points"] + work["pending_points"] == 20
