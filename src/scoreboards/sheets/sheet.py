"""The table that `read_sheet` gives."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from scoreboards.sheets.cells import Cells, Rows
from scoreboards.sheets.errors import SheetError, quoted
from scoreboards.sheets.kinds import KINDS, Guess, Side, guess_kind
from scoreboards.sheets.pairing import side_by_side
from scoreboards.sheets.table import Table
from scoreboards.text.grids import grid, show_in_notebook
from scoreboards.text.wording import counted

_MULTIPLES = {"k", "m", "mn", "bn", "b", "mio", "tsd", "thousand", "million", "billion"}


class LeftOut(NamedTuple):
    """A row that is not scored: its number in the sheet, the reason, and what it holds."""

    row: int
    reason: str
    cells: tuple[str, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Sheet:
    """The cases in a file, from `read_sheet`.

    `sheet["Actual"]` is a column, whatever the heading's case and spacing. It holds numbers,
    booleans or text, as the cells do. A gap in it is refused, with its row. `left_out` lists each
    `row` that is not a case, with the `reason` and its `cells`. `tab` is the one that was read, of
    a workbook's `tabs`.

    >>> import scoreboards as sb
    >>> sheet = sb.read_sheet(b"Actual,Risk\\nyes,80%\\nno,\\nno,35%")
    >>> print(sheet.without_gaps("Risk"))
    row  Actual  Risk
    2       yes   80%
    4        no   35%
    <BLANKLINE>
    2 rows. Left out:
    row 3: a gap in 'Risk'
    """

    _cells: Cells
    _kept: Rows
    left_out: tuple[LeftOut, ...]
    tab: str | None
    tabs: tuple[str, ...]
    _hidden: Sequence[int]

    @property
    def headings(self) -> tuple[str, ...]:
        """The columns' names. One with no heading is named by its letter, as "Column C"."""
        return tuple(self._cells.places)

    @property
    def row_numbers(self) -> NDArray[np.int64]:
        """Each case's row, as a spreadsheet numbers it. A score's "position" is a place in this."""
        return self._cells.table.numbers[self._kept]

    @property
    def hidden(self) -> NDArray[np.int64]:
        """The numbers of the cases that an .xlsx or .ods file hides or filters out. They count."""
        return self.row_numbers[np.isin(self.row_numbers, self._hidden)]

    def __len__(self) -> int:
        return len(self._kept)

    def __contains__(self, heading: str) -> bool:
        try:
            return bool(self._cells.heading(heading))
        except SheetError:
            return False

    def row(self, position: int) -> tuple[str, ...]:
        """One case's cells, as text."""
        cells = self._cells.table.cells(self._kept[position])
        return tuple(cells[place] for place in self._cells.places.values())

    def text(self, heading: str) -> list[str]:
        """A column's cells as they are written, gaps and all."""
        cells: list[str] = self._cells.text(self._cells.heading(heading), self._kept).tolist()
        return cells

    def sample(self, rows: int) -> Sheet:
        """At most this many cases, in their order, and the same ones each time."""
        if len(self) <= rows:
            return self
        kept = self._kept[np.unique(np.random.RandomState(0).randint(len(self), size=rows))]
        whole = self._cells.table
        table = Table([whole.rows[index] for index in kept.tolist()], whole.numbers[kept])
        return replace(self, _cells=replace(self._cells, table=table), _kept=np.arange(len(kept)))

    def __getitem__(self, heading: str) -> NDArray[Any]:
        heading = self._whole(heading)
        cells = self._cells
        readers = {"truths": cells.truths, "numbers": cells.numbers, "words": cells.text}
        return readers[cells.holds(heading, self._kept)](heading, self._kept)

    def numbers(self, heading: str) -> NDArray[np.float64]:
        """A column as numbers, without their marks and units. A percentage is a fraction of 1."""
        return self._cells.numbers(self._whole(heading), self._kept)

    def labels(self, *headings: str) -> tuple[NDArray[Any], ...]:
        """Columns as classes of one type: all booleans, all whole numbers, or else all text."""
        cells, rows, names = self._cells, self._kept, list(map(self._whole, headings))
        if all(cells.holds(name, rows) == "truths" for name in names):
            return tuple(cells.truths(name, rows) for name in names)
        codes = [column for name in names if (column := cells.codes(name, rows)) is not None]
        return tuple(codes if len(codes) == len(names) else (cells.text(n, rows) for n in names))

    def gaps(self, *headings: str) -> NDArray[np.int64]:
        """The numbers of the rows that have a gap in any of these columns."""
        gaps = [self._cells.is_gap(self._cells.heading(name)) for name in headings or self.headings]
        return self.row_numbers[np.flatnonzero(np.any(gaps, axis=0)[self._kept])]

    def without_gaps(self, *headings: str) -> Sheet:
        """The sheet without those rows, which join `left_out`.

        The cases that a model could not predict are often the hard ones, so this can flatter it.
        """
        kept, left_out = self._kept, list(self.left_out)
        table, places = self._cells.table, self._cells.places.values()
        for heading in map(self._cells.heading, headings or self.headings):
            is_gap = self._cells.is_gap(heading)[kept]
            reason = f"a gap in {quoted(heading)}"
            for index in kept[is_gap].tolist():
                cells = tuple(table.rows[index][place].strip() for place in places)
                left_out.append(LeftOut(int(table.numbers[index]), reason, cells))
            kept = kept[~is_gap]
            if not len(kept):
                raise SheetError(f"Every row left has {reason}.", column=heading)
        return replace(self, _kept=kept, left_out=tuple(sorted(left_out)))

    def guess(self, actual: str, predicted: str) -> Guess:
        """A `Guess` at whether the predictions are amounts, classes, probabilities or a ranking."""
        actual, predicted = self._two(actual, predicted)
        whole = self.without_gaps(actual, predicted)
        return guess_kind(whole._side(actual), whole._side(predicted), whole.row_numbers)

    def pair(
        self, actual: str, predicted: str, kind: str | None = None
    ) -> tuple[NDArray[Any], NDArray[Any]]:
        """Both columns, read as a kind of prediction needs. With no `kind`, the guess decides."""
        actual, predicted = self._two(actual, predicted)
        if kind is None:
            guess = self.guess(actual, predicted)
            if (kind := guess.kind) is None:
                raise SheetError(guess.reason, column=predicted, setting="kind")
        if kind not in KINDS:
            raise ValueError(f"kind must be one of {', '.join(map(repr, KINDS))}, not {kind!r}.")
        if kind == "labels":
            labels, calls = self.labels(actual, predicted)
            return labels, calls
        if kind != "numbers":
            return self.labels(actual)[0], self.numbers(predicted)
        self._check_units(actual, predicted)
        return self.numbers(actual), self.numbers(predicted)

    def side_by_side(
        self, model: str, actual: str, predicted: str, case: Sequence[str] | str = ()
    ) -> Sheet:
        """A sheet that has a row for each model and case, with a column for each model instead.

        Rows are paired by the columns named in `case`, or else by their order within each model.
        A case takes the number of its first row, and has a gap for any model that lacks it.
        """
        case = [self._whole(name) for name in ([case] if isinstance(case, str) else case)]
        actual, predicted = self._two(actual, predicted)
        cells = side_by_side(self._cells, self._kept, self._whole(model), actual, predicted, case)
        return replace(self, _cells=cells, _kept=np.arange(len(cells.table)))

    def _check_units(self, *headings: str) -> None:
        sizes = [np.abs(self.numbers(heading)).mean() for heading in headings]
        units = [self._cells.unit(heading, self._kept) for heading in headings]
        clash = all(units) or any(u.lower().strip(".").split(" ")[-1] in _MULTIPLES for u in units)
        if "%" in units:  # 12% may stand beside 0.11, but not beside 11
            clash |= bool(sizes[1 - units.index("%")] > 10 * sizes[units.index("%")])
        if clash and units[0].lower() != units[1].lower():
            first, second = (
                f"{quoted(heading)} is in {quoted(unit) if unit else 'no unit'}"
                for heading, unit in zip(headings, units, strict=True)
            )
            raise SheetError(f"{first}, but {second}. Put both in one unit.", column=headings[1])

    def _two(self, actual: str, predicted: str) -> tuple[str, str]:
        actual, predicted = self._cells.heading(actual), self._cells.heading(predicted)
        if actual == predicted:
            problem = f"{quoted(actual)} cannot be both what happened and what was predicted."
            raise SheetError(problem, column=predicted, setting="heading")
        return actual, predicted

    def _whole(self, heading: str) -> str:
        heading = self._cells.heading(heading)
        self._cells.refuse_gaps(heading, self._kept)
        return heading

    def _side(self, heading: str) -> Side:
        cells, rows = self._cells, self._kept
        (labels,) = self.labels(heading)
        if cells.holds(heading, rows) == "words":
            return Side(heading, labels)
        try:
            return Side(heading, labels, self.numbers(heading), cells.unit(heading, rows))
        except SheetError:
            # Grades such as 1, 2 and 3+ are labels. Among amounts, a word is a slip to report.
            distinct = len(set(labels.tolist()))
            is_marked = cells.column(heading).where_numeral(lambda numeral: numeral.marked)[rows]
            if distinct > 10 or 4 * distinct > 3 * len(labels) or is_marked.any():
                raise
            return Side(heading, labels)

    def __str__(self) -> str:
        ends = range(len(self)) if len(self) <= 7 else [0, 1, 2, -3, -2, -1]
        rows = [[str(self.row_numbers[position]), *self.row(position)] for position in ends]
        if len(self) > len(rows):
            rows.insert(3, ["…"] + [""] * len(self.headings))
        source = f" from the tab {quoted(self.tab)}" if self.tab and len(self.tabs) > 1 else ""
        hidden = f", {len(self.hidden):,} of them hidden" if len(self.hidden) else ""
        lines = [
            f"{counted(len(self), 'row')}{source}{hidden}." + " Left out:" * bool(self.left_out)
        ]
        lines += [f"row {row}: {reason}" for row, reason, _ in self.left_out[:20]]
        if len(self.left_out) > 20:
            lines.append(f"and {len(self.left_out) - 20:,} more")
        return "\n".join([grid([["row", *self.headings], *rows]), "", *lines])

    def __repr__(self) -> str:
        return f"<Sheet of {counted(len(self), 'row')}: {', '.join(self.headings)}>"

    _repr_pretty_ = show_in_notebook
