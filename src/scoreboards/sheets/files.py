"""From a file's bytes to rows of text, with the sheet's first row first."""

import csv
import io
import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import IO, Any, NamedTuple

from scoreboards.sheets.errors import SheetError, listed, quoted

MAX_BYTES = 50_000_000
MAX_ROWS = 1_000_000
SPARE_ROWS = 1_000  # headings, titles and notes do not count towards MAX_ROWS
_MOST_WORKBOOK_CELLS = 5_000_000  # more than MAX_BYTES can fill

File = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]
Row = tuple[str, ...]

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OTHER_FORMATS = {
    rb"%PDF": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8": "a picture",
    rb"\x1f\x8b": "compressed",
    rb"PAR1": "a Parquet file",
    rb"(?i)\s*<(\?xml|!doctype|html|table)": "a web page or XML",
    rb'\s*(\[\s*)?\{\s*"': "JSON",
}
_SAVE_AGAIN = "Save the table as CSV or .xlsx."


class Grid(NamedTuple):
    rows: list[Row]
    tab: str | None = None
    tabs: tuple[str, ...] = ()


def read_grid(file: File, tab: str | None, limit: bool) -> Grid:
    content = _content(file, MAX_BYTES + 1 if limit else -1)
    if limit:
        _check_size(len(content), "The file")
    if content.startswith((_ZIP, _OLD_EXCEL)):
        return _read_workbook(content, tab, limit)
    if tab is not None:
        raise SheetError(f"There is no tab {quoted(tab)}: this is not a workbook.", setting="tab")
    for signature, name in _OTHER_FORMATS.items():
        if re.match(signature, content):
            raise SheetError(f"The file is {name}, not a sheet. {_SAVE_AGAIN}")
    return Grid(_split(_decode(content), limit))


def check_rows(count: int, spare: int = 0) -> None:
    if count > MAX_ROWS + spare:
        raise SheetError(f"The sheet has more than {MAX_ROWS:,} rows.", setting="limit")


def check_cells(rows: int, columns: int, most: int = MAX_BYTES) -> None:
    """One stray cell far away makes a small file into a vast table."""
    if rows * columns > most:
        raise SheetError(
            f"The sheet spans {rows:,} rows and {columns:,} columns, which is too many cells. "
            "Copy the table alone to a new file.",
            setting="limit",
        )


def _check_size(size: int, what: str) -> None:
    if size > MAX_BYTES:
        raise SheetError(f"{what} is larger than {MAX_BYTES // 10**6} MB.", setting="limit")


def _content(file: File, most: int) -> bytes:
    if isinstance(file, bytes | bytearray | memoryview):
        return bytes(file)
    if isinstance(file, str) and "\n" in file:
        raise TypeError("file is text, not a path. To read pasted cells, pass io.StringIO(text).")
    if isinstance(file, str | os.PathLike):
        with open(os.path.expanduser(file), "rb") as opened:
            return opened.read(most)
    if not hasattr(file, "read"):
        raise TypeError(f"file must be a path, bytes or an open file, not {type(file).__name__}.")
    content = file.read(most)
    return content.encode() if isinstance(content, str) else content


def _decode(content: bytes) -> str:
    if b"\0" not in content[:1000]:  # UTF-16 can pass for UTF-8
        try:
            return content.decode("utf-8-sig").replace("\0", "")
        except UnicodeDecodeError:
            pass
    from charset_normalizer import from_bytes

    # A sheet has too few letters to choose among every encoding: £ is Ł in one and ｣ in another.
    offered = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
    match = from_bytes(content, cp_isolation=offered, threshold=10).best()
    if match is None or "\0" in str(match):
        raise SheetError(
            "The file is neither a workbook nor text in a familiar encoding. "
            "Save the table as .xlsx, or as CSV in UTF-8."
        )
    return str(match).removeprefix("\ufeff")


def _records(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)


def _separator(text: str) -> str:
    """The mark that splits the most rows alike. `csv.Sniffer` trips on titles and on 1,5."""
    if declared := re.match(r'(?i)"?sep=(.)"?\W*?[\r\n]', text):
        return declared[1]

    def rows_alike(separator: str) -> int:
        widths: Counter[int] = Counter()
        with suppress(csv.Error):  # the rows up to a stray quotation mark still count
            widths.update(map(len, islice(_records(text[:100_000], separator), 200)))
        return max((count for width, count in widths.items() if width > 1), default=0)

    best = max("\t;|,", key=rows_alike)  # on a tie, commas are more likely part of the numbers
    return best if rows_alike(best) else " "


def _split(text: str, limit: bool) -> list[Row]:
    text = text.replace("\r\r\n", "\n").removesuffix("\x1a")  # two habits of Windows
    separator = _separator(text)
    if separator == " ":
        text = text.removeprefix("# ")  # NumPy's savetxt puts this before the headings
    records = _records(text, separator)
    rows: list[Row] = []
    try:
        rows.extend(map(tuple, islice(records, MAX_ROWS + SPARE_ROWS + 1 if limit else None)))
    except csv.Error:
        row = len(rows) + 1
        problem = f"Row {row} has a quotation mark that is not closed at the end of its cell."
        raise SheetError(problem, row=row) from None
    if limit:
        check_rows(len(rows), SPARE_ROWS)
    return rows


def _read_workbook(content: bytes, tab: str | None, limit: bool) -> Grid:
    import zipfile

    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    try:
        if limit and content.startswith(_ZIP):
            parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
            _check_size(sum(part.file_size for part in parts), "Unpacked, the workbook")
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheet = _choose_tab(book, tab)
        if limit and sheet.end:
            check_rows(sheet.end[0], SPARE_ROWS)
            check_cells(sheet.end[0] + 1, sheet.end[1] + 1, _MOST_WORKBOOK_CELLS)
        cells = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    except PasswordError:
        raise SheetError("The workbook has a password. Save a copy without one.") from None
    except CalamineError, zipfile.BadZipFile, NotImplementedError, UnicodeError:
        raise SheetError(
            "The file is damaged, is not a workbook, or has a stray cell very far from its table. "
            "Copy the table alone to a new file."
        ) from None
    return Grid([tuple(map(_as_text, row)) for row in cells], sheet.name, tuple(book.sheet_names))


def _choose_tab(book: Any, tab: str | None) -> Any:
    """The tab of that name, or else the first in sight that holds a table."""
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    if tab is not None:
        for name in book.sheet_names:
            if name.strip().casefold() == str(tab).strip().casefold():
                return book.get_sheet_by_name(name, load_merged_cells=False)
        problem = (
            f"There is no tab {quoted(str(tab))}. The tabs are {listed(book.sheet_names, 20)}."
        )
        raise SheetError(problem, setting="tab")
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            if min(sheet.height, sheet.width) > 1:
                return sheet
    return book.get_sheet_by_index(0, load_merged_cells=False)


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
