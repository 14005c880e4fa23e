"""The rows under the headings, before any is left out."""

from functools import cached_property
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from scoreboards.sheets.columns import Column
from scoreboards.sheets.grid import Row
from scoreboards.sheets.headings import Habits


class Table:
    """Rows of one length, none of them blank, each with its number in the sheet."""

    def __init__(self, rows: list[Row], numbers: NDArray[np.int64]) -> None:
        self.rows, self.numbers = rows, numbers
        self._columns: dict[int, Column] = {}

    def __len__(self) -> int:
        return len(self.rows)

    def column(self, place: int) -> Column:
        if place not in self._columns:
            self._columns[place] = Column(map(itemgetter(place), self.rows))
        return self._columns[place]

    def cells(self, index: int) -> list[str]:
        return [cell.strip() for cell in self.rows[index]]

    @cached_property
    def habits(self) -> Habits:
        return Habits(self.rows)

    @cached_property
    def after_blank(self) -> NDArray[np.bool_]:
        """The rows that have a blank row above them."""
        return np.diff(self.numbers, prepend=self.numbers[0]) > 1

    @cached_property
    def usual_mark(self) -> str | None:
        """The decimal mark, if every column that shows one agrees."""
        marks = {self.column(place).marks for place in self.habits.numbers} - {".,"}
        return marks.pop() if len(marks) == 1 else None
