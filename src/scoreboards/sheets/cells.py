"""Reads chosen rows of a column as numbers or as labels, or says which cell prevents it."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scoreboards.sheets.columns import TRUTHS, Column, Mask
from scoreboards.sheets.errors import SheetError, listed, quoted
from scoreboards.sheets.numerals import is_currency
from scoreboards.sheets.table import Table

type Rows = NDArray[np.intp]


@dataclass(frozen=True)
class Cells:
    """A table, with the names of its columns and the reader's settings."""

    table: Table
    places: dict[str, int]
    parts: dict[str, list[str]]  # each heading's cells, of which there may be two
    markers: list[str | float]
    decimal: str | None
    share_marks: bool  # whether one column's decimal mark may settle another's

    def heading(self, name: str) -> str:
        """The heading that a name means, whatever its case and spacing. Half of one may do."""
        if name in self.places:
            return name
        alike = [heading for heading in self.places if _folded(heading) == _folded(str(name))]
        alike = alike or [
            heading
            for heading, parts in self.parts.items()
            if _folded(str(name)) in filter(None, map(_folded, parts))
        ]
        if len(alike) == 1:
            return alike[0]
        if alike:
            problem = f"{quoted(name)} could mean any of {listed(alike)}."
        else:
            headings = listed(list(self.places), 20)
            problem = f"There is no column {quoted(str(name))}. The headings are {headings}."
        raise SheetError(problem, setting="heading")

    def column(self, heading: str) -> Column:
        return self.table.column(self.places[heading])

    def is_gap(self, heading: str) -> Mask:
        column = self.column(heading)
        gaps = column.is_blank.copy()
        if column.mostly(column.is_number) or column.mostly(column.is_truth):
            gaps |= column.is_like_gap
        if self.markers:
            texts = [str(marker).strip() for marker in self.markers]
            folded = {text.casefold() for text in texts}
            gaps |= np.array([cell.casefold() in folded for cell in column.cells])
            marked = Column(texts)
            numbers = marked.values(marked.marks[0])
            gaps |= np.isin(column.values(self._mark(column) or "."), numbers)
        return gaps

    def refuse_gaps(self, heading: str, rows: Rows) -> None:
        if len(gaps := rows[self.is_gap(heading)[rows]]):
            cell = self.column(heading).cells[gaps[0]]
            shown = f" ({cell})" if cell else ""
            more = f", the first of {len(gaps):,}" if len(gaps) > 1 else ""
            raise self._error(heading, gaps[0], f"has a gap{shown}{more}.", "gaps")

    def holds(self, heading: str, rows: Rows) -> str:
        """What the cells are: "truths", "numbers" if most of them are, or else "words"."""
        column = self.column(heading)
        if column.is_truth[rows].all():
            return "truths"
        # A float would round a long identifier, and so merge it with its neighbours.
        long = rows[column.where(lambda shape: re.fullmatch("0{16,}", shape))[rows]]
        if len(long) and column.values(".")[long].max() >= 2**53:
            return "words"
        return "numbers" if 2 * column.is_number[rows].sum() > len(rows) else "words"

    def text(self, heading: str, rows: Rows) -> NDArray[Any]:
        cells: NDArray[Any] = np.array(self.column(heading).cells, dtype=object)[rows]
        return cells

    def truths(self, heading: str, rows: Rows) -> Mask:
        return self.column(heading).where(lambda shape: TRUTHS.get(shape.lower()))[rows]

    def numbers(self, heading: str, rows: Rows) -> NDArray[np.float64]:
        column = self.column(heading)
        if column.is_truth[rows].all():
            return self.truths(heading, rows).astype(float)
        if len(words := rows[~column.is_number[rows]]):
            cell = quoted(column.cells[words[0]])
            raise self._error(heading, words[0], f"holds {cell}, which is not a number.", "marker")
        mark = self._mark(column)
        if mark is None:
            self._refuse_two_readings(heading, rows)
        values = column.values(mark or ".")[rows]
        if len(strays := rows[np.isnan(values)]):
            usual = "a dot" if mark == "." else "a comma"
            cell = quoted(column.cells[strays[0]])
            problem = f"holds {cell}, but the decimal mark in other rows is {usual}."
            raise self._error(heading, strays[0], problem)
        self.unit(heading, rows)
        return values + 0.0  # turns −0 to 0

    def codes(self, heading: str, rows: Rows) -> NDArray[np.int64] | None:
        """The cells as whole numbers, if that is all they are."""
        column = self.column(heading)
        if not (column.where_numeral(lambda numeral: not numeral.unit) | column.is_truth)[
            rows
        ].all():
            return None
        try:
            values = self.numbers(heading, rows)
        except SheetError:
            return None
        whole = (np.abs(values) < 2**53).all() and (values == values.round()).all()
        return values.astype(np.int64) if whole else None

    def unit(self, heading: str, rows: Rows) -> str:
        """The one unit that a column's numbers are in, or "" if they show none."""
        column = self.column(heading)
        by_shape = [numeral.unit if numeral else "" for numeral in column.numerals]
        if not any(by_shape):
            return ""
        shapes, firsts = np.unique(column.shape_of[rows], return_index=True)
        units: dict[str, int] = {}
        for first, shape in sorted(zip(firsts.tolist(), shapes.tolist(), strict=True)):
            units.setdefault(re.sub(r"(?<=\w\w)s$", "", by_shape[shape]), rows[first])
        if "" in units and len(units) == 2:
            # Accounts put the sign on some rows only, and 0 or 0.5 may stand beside 50%.
            unit = max(units)
            plain = column.where_numeral(lambda numeral: not numeral.unit)[rows]
            largest = np.abs(column.values(self._mark(column) or ".")[rows][plain]).max(initial=0)
            if is_currency(unit) or largest <= (unit == "%"):
                return unit
        if len(units) > 1:
            first, second = list(units.values())[:2]
            problem = (
                f"holds {quoted(column.cells[second])}, but row {self.table.numbers[first]} holds "
                f"{quoted(column.cells[first])}. Put the whole column in one unit."
            )
            raise self._error(heading, second, problem)
        return next(iter(units), "")

    def _mark(self, column: Column) -> str | None:
        if len(column.marks) == 1:
            return column.marks
        if not any(numeral and numeral.marked for numeral in column.numerals):
            return "."
        return self.decimal or (self.table.usual_mark if self.share_marks else None)

    def _refuse_two_readings(self, heading: str, rows: Rows) -> None:
        column = self.column(heading)
        if len(marked := rows[column.where_numeral(lambda numeral: numeral.marked)[rows]]):
            large, small = column.both_readings(marked[0])
            cell = quoted(column.cells[marked[0]])
            problem = f"holds {cell}, which could be {large:g} or {small:g}."
            raise self._error(heading, marked[0], problem, "decimal")

    def _error(
        self, heading: str, index: int, problem: str, setting: str | None = None
    ) -> SheetError:
        row, cell = int(self.table.numbers[index]), self.column(heading).cells[index]
        problem = f"Row {row} of {quoted(heading)} {problem}"
        return SheetError(problem, row=row, column=heading, cell=cell, setting=setting)


def _folded(name: str) -> str:
    return re.sub(r"[\s_\u200b\ufeff]+", "", unicodedata.normalize("NFKC", name)).casefold()
