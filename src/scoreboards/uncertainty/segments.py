"""Sums within each segment, so that one formula scores the whole or every segment at once."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scoreboards.inputs import Floats, Indices


@dataclass(frozen=True, eq=False)
class Segments:
    """Row i lies in segment `codes[i]`, and `sizes` counts their rows. The whole has no codes."""

    sizes: Floats
    codes: Indices | None = None
    _latest: dict[Any, Any] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def whole(cls, rows: int) -> Segments:
        return cls(np.array([rows], dtype=np.float64))

    @classmethod
    def of(cls, codes: Indices, count: int = 0) -> Segments:
        return cls(np.bincount(codes, minlength=count).astype(np.float64), codes)

    def take(self, rows: Indices) -> Segments:
        if self.codes is None:
            return Segments.whole(len(rows))
        return Segments.of(self.codes[rows], len(self.sizes))

    def once[T](self, work: Callable[..., T], actual: Any, predicted: NDArray[Any]) -> T:
        """`work(actual, predicted, self)`, such as a sort, shared by one model's metrics."""
        if self._latest.get(work, (None,))[0] is not predicted:
            self._latest[work] = predicted, work(actual, predicted, self)
        result: T = self._latest[work][1]
        return result

    def total(self, column: NDArray[Any]) -> Floats:
        if self.codes is not None:
            return np.asarray(np.bincount(self.codes, column, len(self.sizes)), dtype=np.float64)
        total = np.count_nonzero(column) if column.dtype == np.bool_ else column.sum()
        return np.array([total], dtype=np.float64)

    def mean(self, column: NDArray[Any]) -> Floats:
        return self.total(column) / self.sizes

    def each(self, values: NDArray[Any]) -> NDArray[Any]:
        """For each row, its segment's entry. The whole's single entry is left to broadcast."""
        return values if self.codes is None else values[self.codes]

    def cells(self, indices: NDArray[Any], width: int) -> NDArray[Any]:
        """Each row's index in a flat table with `width` entries for each segment."""
        return indices if self.codes is None else self.codes * width + indices

    def running(self, column: Floats) -> Floats:
        """A running total that starts again with each segment, for rows in order of segment."""
        running = column.cumsum()
        if self.codes is not None:
            totals = self.total(column)
            running -= self.each(totals.cumsum() - totals)
        return running

    def argmax(self, column: Floats) -> Indices:
        """The row with the largest value in each segment."""
        if self.codes is None:
            return np.array([column.argmax()])
        largest = np.full(len(self.sizes), -np.inf)
        np.fmax.at(largest, self.codes, column)
        rows = np.flatnonzero(~(column < largest[self.codes]))
        found = np.zeros(len(self.sizes), dtype=np.intp)
        found[self.codes[rows]] = rows
        return found
