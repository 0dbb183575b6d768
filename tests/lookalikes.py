"""Copies of a document or a deck that are built otherwise and look the same."""

import copy
import re
import zipfile
from collections.abc import Callable
from pathlib import Path

from lxml import etree

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
SPACE = "{http://www.w3.org/XML/1998/namespace}space"
STORIES = re.compile(r"word/(document|header\d*|footer\d*)\.xml|ppt/slides/slide\d+\.xml")
# Their attributes are inherited one by one. A theme's font outranks a named one.
MERGED = {"spacing", "ind", "rFonts"}
FONT_SLOTS = {"ascii": "asciiTheme", "hAnsi": "hAnsiTheme"}

Element = etree._Element
Change = Callable[[Element, dict[str, Element]], None]


def split_runs(root: Element, _styles: dict[str, Element]) -> None:
    for run in list(root.iter(f"{W}r", f"{A}r")):
        content = [child for child in run if not child.tag.endswith("}rPr")]
        text = content[0].text or "" if len(content) == 1 and content[0].tag[-2:] == "}t" else ""
        if len(text) > 3:
            twin = copy.deepcopy(run)
            run[-1].text, twin[-1].text = text[:3], text[3:]
            for half in (run, twin) if run.tag == f"{W}r" else ():
                half[-1].set(SPACE, "preserve")
            run.addnext(twin)


def rename_and_space_out(root: Element, _styles: dict[str, Element]) -> None:
    for number, shape in enumerate(root.iter("{*}cNvPr", "{*}docPr")):
        shape.set("name", f"Thing {number}")
    for paragraph in root.findall(f"{W}body/{W}p")[1::4]:
        if paragraph.getprevious().find(f".//{W}framePr") is None:
            paragraph.addprevious(etree.Element(f"{W}p"))


def inherit(owner: Element, name: str, style: Element) -> None:
    own = owner.find(name)
    if own is None:
        own = etree.Element(name)
        owner.insert(0, own)
    for setting in style.findall(f"{name}/*"):
        direct = own.find(setting.tag)
        if direct is None:
            own.append(copy.deepcopy(setting))
        elif etree.QName(setting).localname in MERGED:
            stated = {etree.QName(key).localname for key in direct.attrib}
            barred = stated | {FONT_SLOTS.get(key) for key in stated}
            barred |= {"hanging", "firstLine"} if stated & {"hanging", "firstLine"} else set()
            for key, value in setting.attrib.items():
                if etree.QName(key).localname not in barred:
                    direct.set(key, value)
        elif etree.QName(setting).localname in {"tabs", "pBdr", "numPr"}:
            taken = set() if setting.tag == f"{W}tabs" else {child.tag for child in direct}
            direct[:0] = [copy.deepcopy(child) for child in setting if child.tag not in taken]


def format_directly(root: Element, styles: dict[str, Element]) -> None:
    """Replaces the styles of paragraphs and runs by what they say."""

    def lineage(reference: Element | None) -> list[Element]:
        style = None if reference is None else styles.get(reference.get(f"{W}val"))
        if style is None or style.get(f"{W}default"):
            return []
        return [style, *lineage(style.find(f"{W}basedOn"))]

    for paragraph in root.iter(f"{W}p"):
        named = paragraph.find(f"{W}pPr/{W}pStyle")
        for run in paragraph.iter(f"{W}r"):
            if next(run.iterancestors(f"{W}p")) is paragraph:
                for style in lineage(run.find(f"{W}rPr/{W}rStyle")) + lineage(named):
                    inherit(run, f"{W}rPr", style)
        for style in lineage(named):
            inherit(paragraph, f"{W}pPr", style)
    for reference in list(root.iter(f"{W}pStyle", f"{W}rStyle")):
        reference.getparent().remove(reference)


CHANGES: dict[str, Change] = {
    "split": split_runs,
    "renamed": rename_and_space_out,
    "direct": format_directly,
}


def write(source: Path, target: Path, change: Change) -> None:
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        has_styles = "word/styles.xml" in old.namelist()
        defined = etree.fromstring(old.read("word/styles.xml")) if has_styles else []
        styles = {style.get(f"{W}styleId"): style for style in defined}
        for name in old.namelist():
            part = old.read(name)
            if STORIES.fullmatch(name):
                root = etree.fromstring(part)
                change(root, styles)
                part = etree.tostring(root, encoding="UTF-8", xml_declaration=True)
            new.writestr(name, part)
