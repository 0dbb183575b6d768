"""ONLYOFFICE's own engine, with no window."""

from contextlib import contextmanager

import docbuilder
from follower import Follower


@contextmanager
def opened(path):
    builder = docbuilder.CDocBuilder()
    assert builder.OpenFile(str(path), "") == 0
    try:
        yield builder
    finally:
        builder.CloseFile()


def resave(path, copy):
    copy.parent.mkdir(parents=True, exist_ok=True)
    with opened(path) as builder:
        assert builder.SaveFile(copy.suffix[1:], str(copy)) == 0


class Spreadsheet(Follower):
    """One open workbook. Its API passes validation by, so give it only accepted entries."""

    def __init__(self, builder):
        self.context = builder.GetContext()
        self.api = self.context.GetGlobal()["Api"]

    def cells(self, place):
        sheet, _, cells = place.rpartition("!")
        found = self.api.GetSheet(sheet.strip("'")) if sheet else self.api.GetSheets()[0]
        return found.GetRange(cells)

    def type(self, place, text):
        self.cells(place).SetValue(text)

    def clear(self, place):
        self.cells(place).ClearContents()

    def texts(self, place):
        """What the cells show, in reading order."""
        cells = self.cells(place)
        rows, columns = cells.GetRowsCount().ToInt(), cells.GetColumnsCount().ToInt()
        places = [(row + 1, column + 1) for row in range(rows) for column in range(columns)]
        return [cells.GetCells(*at).GetText().ToString() for at in places]
