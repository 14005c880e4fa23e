"""From a file to a `Sheet`: finds the table, and sets aside the rows that are not cases."""

from collections.abc import Iterable
from itertools import compress

import numpy as np

from scoreboards.sheets.cells import Cells, Rows
from scoreboards.sheets.columns import Mask
from scoreboards.sheets.errors import SheetError, numbered
from scoreboards.sheets.files import File, read_grid
from scoreboards.sheets.grid import Row, check_rows
from scoreboards.sheets.headings import find_headings, name_columns, spread_across
from scoreboards.sheets.notes import find_footer, find_notes
from scoreboards.sheets.sheet import LeftOut, Sheet
from scoreboards.sheets.summaries import find_summaries
from scoreboards.sheets.table import Table

_MOST_PADDING = 5_000_000  # cells


def read_sheet(
    file: File,
    *,
    tab: str | None = None,
    encoding: str | None = None,
    gaps: Iterable[str | float] | str | float = (),
    decimal: str | None = None,
    keep: Iterable[int | str] = (),
    drop: Iterable[int | str] = (),
    limit: bool = False,
) -> Sheet:
    """Read a CSV, TSV, Excel or OpenDocument file as people save it, and give a `Sheet`.

    `file` is a path, bytes or an open file. Titles and notes are left out, and listed. So is a row
    that is both named like a total or a mean and adds up like one. Where just one of those holds,
    or a number could be read in two ways, a `SheetError` names the row. Headings on two rows are
    joined, and a merged cell holds for all that it covers.

    - `tab` names a workbook's sheet. Otherwise it is the first that holds a table.
    - `encoding` is for text that is not UTF-8, UTF-16 or Windows-1252, such as `"cp1251"`.
    - `gaps` lists what else marks a missing value, such as `[-999, "unknown"]`.
    - `decimal` is `"."` or `","`, for a column such as `1,200` that reads both ways.
    - `keep` and `drop` list rows to score or to leave out, by their numbers in the sheet or by the
      text of a cell, such as `"Total"`.
    - `limit=True` refuses over 50 MB, counting a workbook as unpacked, or a million rows.

    >>> import scoreboards as sb
    >>> saved = b'''Sales
    ... Month;Actual;Forecast
    ... May;120;150,5
    ... June;95;140
    ... Total;215;290,5'''
    >>> sheet = sb.read_sheet(saved)
    >>> print(sheet["actual"], sheet["forecast"])
    [120.  95.] [150.5 140. ]
    >>> for row in sheet.left_out:
    ...     print(row.row, row.reason)
    1 above the headings
    5 the sum of the rows above
    """
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",", not {decimal!r}.')
    grid = read_grid(file, tab, encoding, limit)
    filled = list(map(bool, map(str.strip, map("".join, grid.rows))))
    numbers = np.flatnonzero(filled).astype(np.int64) + 1
    if not len(numbers):
        raise SheetError("The sheet is empty.")
    written = list(compress(grid.rows, filled))
    rows = _of_one_length(written, numbers)

    top, first = find_headings(rows, numbers[:200].tolist())
    if first == len(rows):
        raise SheetError("The sheet has no rows under its headings.")
    table, headings = Table(rows[first:], numbers[first:]), rows[top:first]
    reasons = _not_cases(table, headings, _among(table, keep, "keep"), _among(table, drop, "drop"))
    kept = np.delete(np.arange(len(table)), list(reasons))
    if not len(kept):
        raise SheetError("The sheet has no rows left to score.")
    if limit:
        check_rows(len(kept))
    width = min(max(map(len, written[top : max(first, top + 1)])), len(rows[0]))
    _check_lengths(table, kept, width)

    if len(headings) == 2 and not grid.has_merged_cells:
        headings = spread_across(*headings)
    parts = [[row[place] for row in headings] for place in range(width)]
    names = {
        place: name
        for place, name in enumerate(name_columns(parts))
        if "".join(parts[place]).strip() or any(table.rows[index][place].strip() for index in kept)
    }
    reasons_by_row = dict.fromkeys(range(top), "above the headings")
    reasons_by_row |= {first + index: reason for index, reason in sorted(reasons.items())}
    left_out = tuple(
        LeftOut(int(numbers[index]), reason, _shown(rows[index], names))
        for index, reason in reasons_by_row.items()
    )
    cells = Cells(
        table,
        places={name: place for place, name in names.items()},
        parts={name: parts[place] for place, name in names.items()},
        markers=[gaps] if isinstance(gaps, str | int | float) else list(gaps),
        decimal=decimal,
        # A workbook's stored numbers say nothing of the mark in those that were typed as text.
        share_marks=not grid.tabs,
    )
    return Sheet(cells, kept, left_out, grid.tab, grid.tabs, grid.hidden)


def _of_one_length(rows: list[Row], numbers: Rows) -> list[Row]:
    """Short rows filled out with empty cells, unless one long row would make that a vast table."""
    lengths = list(map(len, rows))
    width, usual = max(lengths), int(np.median(lengths))
    if width == min(lengths):
        return rows
    if len(rows) * (width - usual) > _MOST_PADDING:
        for index in np.flatnonzero(np.array(lengths) > usual).tolist():
            ends = (place + 1 for place, cell in enumerate(rows[index]) if cell.strip())
            lengths[index] = max(usual, *ends)
        if len(rows) * ((width := max(lengths)) - usual) > _MOST_PADDING:
            row = int(numbers[lengths.index(width)])
            problem = f"Row {row} has {width:,} cells, where most rows have {usual:,}."
            raise SheetError(f"{problem} Copy the table alone to a new file.", row=row)
    return [row if len(row) == width else (row + ("",) * width)[:width] for row in rows]


def _among(table: Table, given: Iterable[int | str], name: str) -> Mask:
    given = [given] if isinstance(given, str) else list(given)
    texts = {one for one in given if isinstance(one, str)}
    rows = [one for one in given if not isinstance(one, str)]
    among = np.isin(table.numbers, rows)
    if unknown := set(rows).difference(table.numbers[among].tolist()):
        raise ValueError(f"{name} lists row {min(unknown)}, which is not a row of the table.")
    if texts:
        among |= [not texts.isdisjoint(map(str.strip, row)) for row in table.rows]
    return among


def _not_cases(table: Table, headings: list[Row], keep: Mask, drop: Mask) -> dict[int, str]:
    if (keep & drop).any():
        raise ValueError(f"Row {table.numbers[keep & drop][0]} is in both keep and drop.")
    reasons = {index: why for index, why in find_notes(table, headings).items() if not keep[index]}
    reasons |= dict.fromkeys(np.flatnonzero(drop).tolist(), "left out on request")
    summaries, doubts = find_summaries(table, np.isin(np.arange(len(table)), list(reasons)), keep)
    reasons |= summaries
    reasons |= {index: why for index, why in find_footer(table, reasons).items() if not keep[index]}
    for doubt in doubts:
        if rows := [int(table.numbers[index]) for index in doubt.rows if index not in reasons]:
            what = "may each be" if len(rows) > 1 else "may be"
            raise SheetError(
                f"{numbered(rows).capitalize()} {what} a summary and not a case: {doubt.evidence}.",
                row=rows[0],
                setting="keep",
                choices=[doubt.name] if doubt.name and len(rows) > 20 else rows,
            )
    return reasons


def _check_lengths(table: Table, kept: Rows, width: int) -> None:
    """Refuse a row that runs past the headings, since its cells may all have slipped along."""
    if len(table.rows[0]) > width:
        for index in kept.tolist():
            if any(table.cells(index)[width:]):
                row = int(table.numbers[index])
                raise SheetError(
                    f"Row {row} has more cells than there are headings. A cell that holds the "
                    'separator needs quotation marks round it, as in "1,5".',
                    row=row,
                )


def _shown(row: Row, names: dict[int, str]) -> Row:
    """A row's cells under the headings, and then any that it has elsewhere."""
    elsewhere = (cell for place, cell in enumerate(row) if cell.strip() and place not in names)
    return tuple(map(str.strip, [*(row[place] for place in names), *elsewhere]))
