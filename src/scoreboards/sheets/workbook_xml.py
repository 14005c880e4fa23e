"""What python-calamine does not report: hidden rows, formulas, and OpenDocument's merged cells."""

import re
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from scoreboards.sheets.errors import SheetError

type Merge = tuple[tuple[int, int], tuple[int, int]]  # its first and last cells, counting from 0

_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
# A tab's XML may run to 50 MB, which patterns search far faster than a parser can read it.
_HIDDEN_ROW = rb'<row (?=[^<>]*hidden="[1t])[^<>]*?\br="(\d+)"'
_FORMULA = rb"<f(?: [^<>]*)?(?:/>|>[^<]*</f>)\s*(?:<v>([^<]*))?"


class Layout(NamedTuple):
    hidden: list[int]
    merges: list[Merge]


def read_layout(archive: ZipFile, tab: str, height: int) -> Layout:
    parts = archive.namelist()
    if "content.xml" in parts:
        return _of_ods(archive.read("content.xml"), tab, height)
    if "xl/workbook.xml" not in parts:
        return Layout([], [])
    xml = archive.read(_part_of(archive, tab))
    # A script stores 0 or nothing as a formula's result. Excel and LibreOffice leave these marks.
    was_calculated = "xl/calcChain.xml" in parts or b"<f aca=" in xml
    results = [] if was_calculated else re.findall(_FORMULA, xml)
    if len(results) > 1 and set(results) <= {b"", b"0"}:
        raise SheetError(
            "The workbook's formulas have never been calculated, so they hold no values. "
            "Open it in a spreadsheet, recalculate it and save it."
        )
    return Layout(list(map(int, re.findall(_HIDDEN_ROW, xml))) if b"hidden=" in xml else [], [])


def _part_of(archive: ZipFile, tab: str) -> str:
    """The name of the file in an .xlsx that holds a tab."""
    book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    about = {sheet.get("name"): sheet for sheet in book.iterfind(".//{*}sheet")}[tab]
    (link,) = (value for name, value in about.items() if name.endswith("}id"))
    target = {one.get("Id"): one.get("Target", "") for one in links}[link]
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _of_ods(xml: bytes, tab: str, height: int) -> Layout:
    layout = Layout([], [])
    if b"table:visibility=" not in xml and b"-spanned=" not in xml:
        return layout

    def count(element: ElementTree.Element, what: str) -> int:
        return int(element.get(f"{_ODS}number-{what}", 1))

    tables = ElementTree.fromstring(xml).iter(f"{_ODS}table")
    top = 0
    for row in {one.get(f"{_ODS}name"): one for one in tables}[tab].iter(f"{_ODS}table-row"):
        left, below = 0, top + count(row, "rows-repeated")
        if row.get(f"{_ODS}visibility", "visible") != "visible":
            layout.hidden.extend(range(top + 1, min(below, height) + 1))
        for cell in row:
            end = top + count(cell, "rows-spanned") - 1, left + count(cell, "columns-spanned") - 1
            if end != (top, left):
                layout.merges.append(((top, left), end))
            left += count(cell, "columns-repeated")
        top = below
    return layout
