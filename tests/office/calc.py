"""Runs a play script in Calc, to be compared with what our player shows."""

from follower import Follower
from office import properties


class Calc(Follower):
    """One open workbook. Writes over UNO pass validation by, so give it only accepted entries."""

    def __init__(self, office, path, is_general=False):
        """`is_general`: the cells hold whole numbers with no format, which is quicker to read."""
        self.is_general = is_general
        self.office = office
        self.path = path
        self.document = office.open(path)

    def cells(self, place):
        sheet, _, cells = place.rpartition("!")
        sheets = self.document.Sheets
        found = sheets.getByName(sheet.strip("'").replace("''", "'")) if sheet else sheets[0]
        return found.getCellRangeByName(cells)

    def type(self, place, text):
        cell = self.cells(place)
        try:
            cell.Value = float(text)
        except ValueError:
            cell.String = text
        # A hidden document calculates lazily, and a cell that remembers must see every state.
        self.document.calculate()

    def clear(self, place):
        values_dates_and_texts = 1 | 2 | 4
        self.cells(place).clearContents(values_dates_and_texts)
        self.document.calculate()

    def texts(self, place):
        """What the cells show, in reading order."""
        cells = self.cells(place)
        if self.is_general:
            values = [value for row in cells.DataArray for value in row]
            return [str(int(value)) if isinstance(value, float) else value for value in values]
        rows = enumerate(cells.DataArray)
        return [
            value if isinstance(value, str) else cells.getCellByPosition(column, row).String
            for row, values in rows
            for column, value in enumerate(values)
        ]

    def reopen(self):
        self.path = self.path.with_stem(f"{self.path.stem}-saved")
        self.document.storeToURL(
            self.path.as_uri(), properties(FilterName="Calc MS Excel 2007 XML")
        )
        self.close()
        self.document = self.office.open(self.path)

    def close(self):
        self.document.close(True)
