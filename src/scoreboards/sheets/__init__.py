"""Spreadsheets as people save them.

`files` and `workbooks` turn bytes into rows of text. `headings`, `summaries` and `notes` find the
table among those rows. `numerals` and `columns` read its cells, and `kinds` says what the
predictions could be.
"""

from scoreboards.sheets.columns import read_number
from scoreboards.sheets.errors import SheetError, numbered
from scoreboards.sheets.grid import MAX_BYTES, MAX_ROWS
from scoreboards.sheets.kinds import Guess
from scoreboards.sheets.numerals import is_number
from scoreboards.sheets.reading import read_sheet
from scoreboards.sheets.sheet import LeftOut, Sheet

__all__ = [
    "MAX_BYTES",
    "MAX_ROWS",
    "Guess",
    "LeftOut",
    "Sheet",
    "SheetError",
    "is_number",
    "numbered",
    "read_number",
    "read_sheet",
]
