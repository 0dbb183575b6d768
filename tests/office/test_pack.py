"""The papers of a whole round, as LibreOffice prints them."""

import re
import zipfile
from xml.etree import ElementTree

import pytest
from printing import pages

GAMES = ["sudoku", "fifteen", "minesweeper", "millionaire", "football"]
WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def words(text):
    return " ".join(text.split())


def part(path, name):
    with zipfile.ZipFile(path) as archive:
        return ElementTree.fromstring(archive.read(f"word/{name}.xml"))


def headings(path):
    return {
        words("".join(paragraph.itertext()))
        for paragraph in part(path, "document").iter(f"{WORD}p")
        if paragraph.find(f".//{WORD}pStyle").get(f"{WORD}val").startswith("Heading")
    }


def tables_fit(parent, room):
    """Whether each table is within its page or cell."""
    for table in parent.findall(f"{WORD}tbl"):
        widths = [int(column.get(f"{WORD}w")) for column in table.find(f"{WORD}tblGrid")]
        cells = [zip(row.findall(f"{WORD}tc"), widths) for row in table.findall(f"{WORD}tr")]
        if sum(widths) > room or not all(tables_fit(*cell) for row in cells for cell in row):
            return False
    return True


@pytest.mark.parametrize(("lang", "proofing"), [("uk", "uk-UA"), ("en", "en-GB")])
def test_a_round_prints_well(ludoffice, office, audit, tmp_path, lang, proofing):
    event = ["--title", "Autumn", "--date", "05.12.2026", "--minutes", 240]
    ludoffice.run("pack", *GAMES, "--lang", lang, "--seed", 1, *event, "-o", "round")
    statement = tmp_path / "round/participants/statement.docx"
    papers = [tmp_path / f"round/jury/{name}.docx" for name in ["criteria", "walkthrough", "keys"]]
    audit(statement.parent)

    for paper in [statement, *papers]:
        audit(paper)
        assert part(paper, "styles").find(f".//{WORD}lang").get(f"{WORD}val") == proofing
        assert tables_fit(part(paper, "document")[0], 9638)
        printed = pages(office, paper)
        for number, page in enumerate(printed, start=1):
            lines = [words(line) for line in page.splitlines() if line.strip()]
            if (paper, number) != (statement, 1):
                assert re.search(rf"{number} ?/ ?{len(printed)}$", lines.pop())
            least = 12 if paper == statement and number > 1 else 1
            assert len(lines) >= least, f"page {number} of {paper.name} is nearly empty"
            assert lines[-1] not in headings(paper), f"page {number} of {paper.name}"

    printed = pages(office, statement)
    assert re.search(
        r"(?s)(Дата|Date): 05.12.2026.*(Час на виконання|Time allowed): 240", printed[0]
    )
    assert re.search("Не підписуйте|Do not sign", printed[0])

    # Each task starts a page, and its requirements are numbered from 1.
    starts = [re.match(r"\s*(?:Завдання|Task) (\d)\.", page) for page in printed]
    assert [start[1] for start in starts if start] == list("12345")
    numbers = [int(number) for number in re.findall(r"(?m)^ *(\d+)\. +\w", "\n".join(printed))]
    assert numbers == [n for count in [12, 9, 7, 10, 13] for n in range(1, count + 1)]
