"""One tab of an Excel or OpenDocument workbook, as rows of text."""

import io
import re
import zipfile
import zlib
from typing import Any
from xml.etree.ElementTree import ParseError

from scoreboards.sheets.errors import SheetError, listed, quoted
from scoreboards.sheets.grid import SPARE_ROWS, Grid, check_rows, check_size
from scoreboards.sheets.workbook_xml import Layout, Merge, read_layout

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_CELLS = 5_000_000  # more than a file within the limits can fill
# The first two are the names of the locked part in an .xlsx and an .ods. The last opens an .xls.
_LOCKS = (
    "EncryptedPackage".encode("utf-16-le"),
    b"encrypted-package",
    rb"\x09\x08\x10\x00\x00\x06.{14}\x2f\x00",
)
_DAMAGE = (zipfile.BadZipFile, zlib.error, ParseError, NotImplementedError, LookupError, ValueError)


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(content: bytes, tab: str | None, limit: bool) -> Grid:
    try:
        from python_calamine import CalamineError, CalamineWorkbook, PasswordError
    except ImportError as error:
        raise ImportError(
            "Reading a workbook needs the extra scoreboards[files]. Install it with "
            'pip install "python-calamine>=0.12", or save the sheet as CSV.'
        ) from error

    try:
        archive = zipfile.ZipFile(io.BytesIO(content)) if content.startswith(_ZIP) else None
        if limit and archive:
            check_size(sum(part.file_size for part in archive.infolist()), "Unpacked, the workbook")
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        is_ods = archive is not None and "content.xml" in archive.namelist()
        sheet = _choose_tab(book, tab, merges=not is_ods)
        if limit and sheet.end:
            _check_span(sheet.end[0] + 1, sheet.end[1] + 1)
        cells = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        layout = read_layout(archive, sheet.name, len(cells)) if archive else Layout([], [])
    except SheetError:
        raise
    except (CalamineError, *_DAMAGE) as error:
        if isinstance(error, PasswordError) or re.search(b"|".join(_LOCKS), content, re.DOTALL):
            raise SheetError("The workbook has a password. Save a copy without one.") from None
        raise SheetError(
            "The file is damaged, is not a workbook, or has a stray cell very far from its table. "
            "Copy the table alone to a new file."
        ) from None
    merges = layout.merges if is_ods else sheet.merged_cell_ranges
    for merge in merges:
        _unmerge(cells, merge)
    rows = [tuple(map(_as_text, row)) for row in cells]
    return Grid(rows, sheet.name, tuple(book.sheet_names), layout.hidden, bool(merges))


def _choose_tab(book: Any, tab: str | None, merges: bool) -> Any:
    """The tab of that name, or else the first in sight that holds a table."""
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    if tab is not None:
        for name in book.sheet_names:
            if name.strip().casefold() == str(tab).strip().casefold():
                return book.get_sheet_by_name(name, load_merged_cells=merges)
        tabs = listed(book.sheet_names, 20)
        raise SheetError(f"There is no tab {quoted(str(tab))}. The tabs are {tabs}.", setting="tab")
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=merges)
            if min(sheet.height, sheet.width) > 1:
                return sheet
    return book.get_sheet_by_index(0, load_merged_cells=merges)


def _check_span(rows: int, columns: int) -> None:
    """One stray cell far away makes a small file into a vast table."""
    check_rows(rows, SPARE_ROWS)
    if rows * columns > _MOST_CELLS:
        raise SheetError(
            f"The sheet spans {rows:,} rows and {columns:,} columns, which is too many cells. "
            "Copy the table alone to a new file.",
            setting="limit",
        )


def _unmerge(cells: list[list[Any]], merge: Merge) -> None:
    """Give a merged cell's value to every cell that it covers, unless it is a title or a note."""
    (top, left), (bottom, right) = merge
    if top >= len(cells) or left >= len(cells[top]):
        return
    first_row = cells[top]
    if left == 0 < right and all(cell == "" for cell in first_row[1:]):
        return
    for row in cells[top : bottom + 1]:
        row[left : right + 1] = [first_row[left]] * len(row[left : right + 1])


def _as_text(cell: Any) -> str:
    if isinstance(cell, str):
        return cell.replace("\0", "")  # columns are joined with this, so no cell may hold it
    if isinstance(cell, float):
        text = repr(cell).removesuffix(".0")
        # A stored 1.234 has one meaning, and a fourth decimal keeps it from reading as 1,234.
        return text + "0" if text[-4:-3] == "." and abs(cell) >= 1 else text
    if isinstance(cell, bool):
        return str(cell).upper()
    return str(getattr(cell, "value", cell))  # an error's value is its name, such as #DIV/0!
