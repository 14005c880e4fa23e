"""All the confusion tables that keep within some bounds.

With the rows fixed, three numbers settle a table, and each bound is a flat face. So the tables are
the whole points inside a solid.
"""

import math
import operator
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from scoreboards.claims import lattice
from scoreboards.claims.figures import COUNTS, Bound, Sum, fault
from scoreboards.claims.lattice import Face, Wholes

# Ways to slice the solid. Each gives tp, fp and fn in terms of x, y and z; tn is the rest.
_SLICINGS = [
    ((0, 1, 0), (0, 0, 1), (1, -1, 0)),  # x is the number of positives
    ((1, 0, 0), (0, 0, 1), (0, 1, 0)),  # x is tp
    ((0, 0, 1), (0, 1, 0), (1, -1, 0)),  # x is the number of mistakes
]
_AT_ONCE = 16_384  # slices
_MOST_SLICES = 10_000_001
_MOST_LINES = 500_000


class Tables:
    def __init__(self, rows: int, bounds: list[Bound]) -> None:
        self.rows = rows
        bounds = [*((count, 0) for count in COUNTS.values()), *bounds]
        by_counts = _faces(bounds, rows, np.eye(3, dtype=object))
        self.corners = [(*point, rows - sum(point)) for point in lattice.corners(by_counts)]
        options = []
        for slicing in _SLICINGS:
            axes = np.array(slicing, dtype=object)
            to_x = np.linalg.inv(slicing)[0].round().astype(int).tolist()
            xs = [sum(map(operator.mul, to_x, corner, strict=False)) for corner in self.corners]
            span = range(math.ceil(min(xs, default=1)), math.floor(max(xs, default=0)) + 1)
            faces = _faces(bounds, rows, axes)
            sloping = sum(bool(c and b % c) for _, b, c, _ in faces)
            options.append((len(span) * (1 + sloping), span, faces, axes))
        _, self.span, self.faces, self.axes = min(options, key=lambda option: option[0])

    def _slices(self) -> Iterator[tuple[Wholes, Wholes]]:
        """Some values of x, and how many tables have each."""
        steepest = max(abs(slant) for face in self.faces for slant in face[:3])
        fits = 16 * steepest**2 * self.rows < 2**63 and self.rows < 2 * _MOST_SLICES
        for start in self.span[::_AT_ONCE]:
            x = np.arange(start, min(start + _AT_ONCE, self.span.stop), dtype=np.int64)
            x = x if fits else x.astype(object)
            yield x, lattice.slice_counts(self.faces, x, self.rows)

    @cached_property
    def count(self) -> int:
        if len(self.span) > _MOST_SLICES:
            problem = f"with {self.rows:,} rows, there are too many tables to count without it"
            raise fault("positives", f"is needed: {problem}.")
        return sum(int(counts.sum()) for _, counts in self._slices())

    def may_exist(self) -> bool:
        """False only if there is certainly no table."""
        return len(self.span) > _MOST_SLICES or any(counts.any() for _, counts in self._slices())

    @cached_property
    def extremes(self) -> NDArray[np.float64]:
        """Rows of tp, fp, fn and tn, among which any ratio of counts has its least and its most.

        These are the tables at both ends of every line. Where the lines are too many, they are the
        solid's corners, which need not be whole, and so may make a range a little too wide.
        """
        slices, lines = [], 0
        for x, counts in self._slices():
            x = x[counts > 0]
            first, last = lattice.slice_ends(self.faces, x, self.rows)
            lines += int((last - first + 1).sum())
            if lines > _MOST_LINES and self.count > 1:
                return np.array(self.corners, dtype=float)
            slices.append((x, first, (last - first + 1).astype(np.intp)))
        x, first, sizes = map(np.concatenate, zip(*slices, strict=True))
        y = np.repeat(first - (sizes.cumsum() - sizes), sizes) + np.arange(lines)
        x = np.repeat(x, sizes)
        low, high = lattice.line_ends(self.faces, x, y)
        points = np.hstack([np.array([x, y, z])[:, low <= high] for z in (low, high)])
        counts = self.axes.astype(float) @ points.astype(float)
        return np.vstack([counts, self.rows - counts.sum(axis=0)]).T

    def between(self, top: Sum, bottom: Sum | None = None) -> tuple[float, float]:
        """The least and the most of a sum or a ratio, among the tables where it is defined."""
        values = self.extremes @ top
        if bottom:
            below = self.extremes @ bottom
            values = values[below > 0] / below[below > 0]
        return (float(values.min()), float(values.max())) if len(values) else (math.nan, math.nan)


def _faces(bounds: list[Bound], rows: int, axes: NDArray[np.object_]) -> list[Face]:
    faces = []
    for (tp, fp, fn, tn), least in bounds:
        a, b, c = np.array([tp - tn, fp - tn, fn - tn], dtype=object) @ axes
        faces.append((a, b, c, tn * rows - least))
    return lattice.simplified(faces)
