"""A file's cells as rows of text, and the limits on their size."""

from collections.abc import Sequence
from typing import NamedTuple

from scoreboards.sheets.errors import SheetError

MAX_BYTES = 50_000_000
MAX_ROWS = 1_000_000
SPARE_ROWS = 1_000  # headings, titles and notes do not count towards MAX_ROWS

type Row = tuple[str, ...]


class Grid(NamedTuple):
    """The sheet's first row comes first. The other fields are a workbook's."""

    rows: list[Row]
    tab: str | None = None
    tabs: tuple[str, ...] = ()
    hidden: Sequence[int] = ()  # rows, numbered from 1
    has_merged_cells: bool = False


def check_size(size: int, what: str) -> None:
    if size > MAX_BYTES:
        raise SheetError(f"{what} is larger than {MAX_BYTES // 10**6} MB.", setting="limit")


def check_rows(count: int, spare: int = 0) -> None:
    if count > MAX_ROWS + spare:
        raise SheetError(f"The sheet has more than {MAX_ROWS:,} rows.", setting="limit")
