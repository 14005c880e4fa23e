"""Sums within each segment, so that one formula scores the whole or every segment at once."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scoreboards.inputs import Floats, Places


@dataclass(frozen=True, eq=False)
class Parts:
    """Row i lies in part `codes[i]`, and part j has `sizes[j]` rows. The whole has no codes."""

    sizes: Floats
    codes: Places | None = None

    @classmethod
    def whole(cls, rows: int) -> Parts:
        return cls(np.array([rows], dtype=np.float64))

    @classmethod
    def of(cls, codes: Places, count: int = 0) -> Parts:
        return cls(np.bincount(codes, minlength=count).astype(np.float64), codes)

    def take(self, rows: Places) -> Parts:
        if self.codes is None:
            return Parts.whole(len(rows))
        return Parts.of(self.codes[rows], len(self.sizes))

    def total(self, column: NDArray[Any]) -> Floats:
        if self.codes is not None:
            return np.asarray(np.bincount(self.codes, column, len(self.sizes)), dtype=np.float64)
        total = np.count_nonzero(column) if column.dtype == np.bool_ else column.sum()
        return np.array([total], dtype=np.float64)

    def mean(self, column: NDArray[Any]) -> Floats:
        return self.total(column) / self.sizes

    def each(self, values: NDArray[Any]) -> NDArray[Any]:
        """For each row, its part's entry. The whole's single entry is left to broadcast."""
        return values if self.codes is None else values[self.codes]

    def cells(self, places: NDArray[Any], width: int) -> NDArray[Any]:
        """Each row's index in a flat table with `width` entries for each part."""
        return places if self.codes is None else self.codes * width + places

    def running(self, column: Floats) -> Floats:
        """A running total that starts again with each part. The rows must be in order of part."""
        running = column.cumsum()
        if self.codes is not None:
            totals = self.total(column)
            running -= self.each(totals.cumsum() - totals)
        return running

    def argmax(self, column: Floats) -> Places:
        """The row with the largest value in each part."""
        if self.codes is None:
            return np.array([column.argmax()])
        largest = np.full(len(self.sizes), -np.inf)
        np.fmax.at(largest, self.codes, column)
        rows = np.flatnonzero(~(column < largest[self.codes]))
        found = np.zeros(len(self.sizes), dtype=np.intp)
        found[self.codes[rows]] = rows
        return found
