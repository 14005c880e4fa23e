"""From a file to rows of text."""

import codecs
import csv
import io
import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import IO

from scoreboards.sheets.errors import SheetError, quoted
from scoreboards.sheets.grid import (
    MAX_BYTES,
    MAX_ROWS,
    SPARE_ROWS,
    Grid,
    Row,
    check_rows,
    check_size,
)
from scoreboards.sheets.workbooks import is_workbook, read_workbook

type File = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]

_OTHER_FORMATS = {
    rb"%PDF": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8": "a picture",
    rb"\x1f\x8b": "compressed",
    rb"PAR1": "a Parquet file",
    rb"(?i)\s*<(\?xml|!doctype|html|table)": "a web page or XML",
    rb'\s*(\[\s*)?\{\s*"': "JSON",
    rb"(?s)(?!\xff\xfe|\xfe\xff)(.{0,200}[\x01-\x08]){2}": "neither a workbook nor text",
}


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "backslashreplace"), error.end


codecs.register_error("as-windows-1252", _as_windows_1252)


def read_grid(file: File, tab: str | None, encoding: str | None, limit: bool) -> Grid:
    content = _content(file, MAX_BYTES + 1 if limit else -1)
    if limit:
        check_size(len(content), "The file")
    if is_workbook(content):
        return read_workbook(content, tab, limit)
    if tab is not None:
        raise SheetError(f"There is no tab {quoted(tab)}: this is not a workbook.", setting="tab")
    for signature, name in _OTHER_FORMATS.items():
        if re.match(signature, content):
            raise SheetError(f"The file is {name}. Save the table as CSV or .xlsx.")
    # Digits and separators are the same bytes in every code page, so only letters can be wrong.
    unicode = "utf-16" if content.startswith((codecs.BOM_LE, codecs.BOM_BE)) else "utf-8"
    text = content.decode(encoding or unicode, errors="as-windows-1252")
    return Grid(_split(text.replace("\0", "").lstrip("\ufeff"), limit))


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
    records = islice(_records(text, separator), MAX_ROWS + SPARE_ROWS + 1 if limit else None)
    rows: list[Row] = []
    longest_cell = csv.field_size_limit(2**31 - 1)
    try:
        rows.extend(map(tuple, records))
    except csv.Error:
        row = len(rows) + 1
        problem = f"Row {row} has a quotation mark that is not closed at the end of its cell."
        raise SheetError(problem, row=row) from None
    finally:
        csv.field_size_limit(longest_cell)  # the whole program shares this setting
    if limit:
        check_rows(len(rows), SPARE_ROWS)
    if _has_row_names(rows, text):
        rows[0] = ("", *rows[0])
    return rows


def _has_row_names(rows: list[Row], text: str) -> bool:
    """R puts a name before each row, quoted or counting from 1, and gives it no heading."""
    cases = list(filter(None, rows[1:200]))
    if not cases or any(len(row) != len(rows[0]) + 1 or not row[-1].strip() for row in cases):
        return False
    names = [row[0] for row in cases]
    is_quoted = re.match(r'.*\n"', text) is not None and len(set(names)) == len(names)
    return is_quoted or names == [str(count + 1) for count in range(len(names))]
