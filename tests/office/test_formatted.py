"""Tasks on documents and decks: their packs, copies saved by other programs, and a pupil's work."""

import json
import subprocess
from pathlib import Path

import pytest
import uno
from office import properties
from onlyoffice import resave

SAMPLES = Path(__file__).parents[2] / "samples"
FILTERS = {".docx": "MS Word 2007 XML", ".pptx": "Impress MS PowerPoint 2007 XML"}
GREEN = 0x00A933


def save(document, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    document.storeToURL(path.as_uri(), properties(FilterName=FILTERS[path.suffix]))
    document.close(True)


def losses(ludoffice, work):
    [marked] = json.loads(ludoffice.run("check", "task", work, "--json"))["submissions"]
    return {mark["id"]: mark["reason"] for mark in marked["criteria"] if mark["verdict"] != "pass"}


@pytest.mark.parametrize(("name", "words"), [("garden.docx", "Шкільний"), ("water.pptx", "Три")])
def test_a_pack_is_valid_and_copies_keep_their_marks(ludoffice, office, audit, name, words):
    ludoffice.run("learn", SAMPLES / name, "-o", "task")
    handed_out = ludoffice.folder / "task/participants"
    audit(handed_out)
    sample = handed_out / f"{Path(name).stem}-sample.pdf"
    assert words in subprocess.check_output(["pdftotext", sample, "-"], text=True)

    first, second, starter = (ludoffice.folder / it / name for it in ("one", "two", "start"))
    save(office.open(SAMPLES / name), first)
    resave(SAMPLES / name, second)
    assert (losses(ludoffice, first), losses(ludoffice, second)) == ({}, {})
    save(office.open(handed_out / name), starter)
    [untouched] = json.loads(ludoffice.run("check", "task", starter, "--json"))["submissions"]
    assert untouched["points"] == 0


class Writer:
    """The commands that a pupil would give. Lengths are in hundredths of a millimetre."""

    def __init__(self, document):
        self.document = document

    def find(self, words):
        search = self.document.createSearchDescriptor()
        search.SearchString, search.SearchCaseSensitive = words, True
        return self.document.findFirst(search)

    def paragraph(self, words, **settings):
        cursor = self.find(words)
        cursor.gotoStartOfParagraph(False)
        cursor.gotoEndOfParagraph(True)
        return configured(cursor, **settings)

    def style(self, family, name, **settings):
        return configured(self.document.StyleFamilies[family][name], **settings)

    def insert(self, place, kind, replaces=False, **settings):
        made = configured(self.document.createInstance(f"com.sun.star.text.{kind}"), **settings)
        place.Text.insertTextContent(place, made, replaces)
        return made


def configured(thing, **settings):
    for name, value in settings.items():
        setattr(thing, name, value)
    return thing


def struct(name, **fields):
    return configured(uno.createUnoStruct(f"com.sun.star.{name}"), **fields)


def lay_out_text(writer):
    writer.style("ParagraphStyles", "Standard", CharFontName="Arial")
    look = {"CharFontName": "Arial", "CharWeight": 150, "CharColor": GREEN}
    heading = {"CharHeight": 14, "ParaTopMargin": 423, "ParaBottomMargin": 212}
    writer.style("ParagraphStyles", "Heading 1", **look, **heading)
    writer.paragraph("Шкільний сад", **look, CharHeight=26, ParaAdjust=3)
    for words in ("Навіщо нам", "Що посадимо", "Як долучитися"):
        writer.paragraph(words, ParaStyleName="Heading 1")
    for words in ("За спортивним", "Сад стане", "Навесні", "Восени", "Запрошуємо"):
        writer.paragraph(words, ParaAdjust=2, ParaFirstLineIndent=1000)
    writer.find("вісімнадцять дерев").CharWeight = 150
    writer.paragraph("Перші саджанці", CharPosture=2)
    for words in ("робочі", "лопату", "пляшку"):
        writer.paragraph(words, NumberingStyleName="List 1")
    line = struct("table.BorderLine2", Color=GREEN, LineWidth=18)
    frame = {f"{side}Border": line for side in ("Top", "Bottom", "Left", "Right")}
    stop = struct("style.TabStop", Position=15000, Alignment=2, FillChar=uno.Char("."))
    writer.paragraph("Початок толоки", **frame, ParaBackColor=0xFFFF99, ParaTabStops=(stop,))


def make_table(writer):
    rows = writer.paragraph("Дерево\t")
    rows.gotoRange(writer.paragraph("Разом"), True)
    data = [(*line.split("\t"), "")[:3] for line in rows.String.splitlines()]
    rows.String = ""
    table = writer.document.createInstance("com.sun.star.text.TextTable")
    table.initialize(4, 3)
    rows.Text.insertTextContent(rows, table, False)
    table.setDataArray((*data[:3], ("Разом", "", "18")))
    configured(table.getCellRangeByName("A1:C1"), BackColor=0xAFD095, CharWeight=150, ParaAdjust=0)
    cursor = table.createCursorByCellName("A4")
    cursor.gotoCellByName("B4", True)
    cursor.mergeRange()


def insert_the_rest(writer, picture):
    margins = {"LeftMargin": 3000, "RightMargin": 2000, "TopMargin": 2000, "BottomMargin": 2000}
    page = writer.style("PageStyles", "Standard", **margins, HeaderIsOn=True, FooterIsOn=True)
    page.HeaderText.String = "Учнівське самоврядування"
    writer.insert(page.FooterText.End, "textfield.PageNumber", NumberingType=4, SubType=1)
    page.FooterText.End.ParaAdjust = 3
    image = {"GraphicURL": picture.as_uri(), "Width": 4000, "Height": 3000}
    place = {"AnchorType": 4, "HoriOrient": 1, "Surround": 2}
    writer.insert(writer.find("За спортивним").Start, "TextGraphicObject", **image, **place)
    note = writer.insert(writer.find("свої саджанці").End, "Footnote")
    note.String = "Саджанець - молоде дерево з розсадника"
    writer.find("сторінці саду").HyperLinkURL = "https://example.org/sad"
    writer.insert(writer.find("Що посадимо"), "Bookmark", True, Name="Дерева")
    both = writer.paragraph("Навесні")
    both.gotoRange(writer.paragraph("Восени"), True)
    columns = writer.document.createInstance("com.sun.star.text.TextColumns")
    columns.setColumnCount(2)
    writer.insert(both, "TextSection", True, TextColumns=columns)
    contents = {"CreateFromOutline": True, "Level": 1}
    writer.insert(writer.find("Навіщо нам").Start, "ContentIndex", **contents).update()


def test_the_document_laid_out_in_writer_loses_only_what_was_left_undone(ludoffice, office):
    ludoffice.run("learn", SAMPLES / "garden.docx", "-o", "task")
    handed_out = ludoffice.folder / "task/participants"
    writer = Writer(office.open(handed_out / "garden.docx"))
    lay_out_text(writer)
    make_table(writer)
    insert_the_rest(writer, handed_out / "picture1.png")
    work = ludoffice.folder / "works/garden.docx"
    save(writer.document, work)
    lost = losses(ludoffice, work)
    assert list(lost) == ["автоматичний-номер-у-назві", "поле-злиття"], lost
