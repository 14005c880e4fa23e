"""What both fits share once their coefficients are known: applying them and printing them."""

from typing import Any

import numpy as np

from scoreboards.inputs import Floats, Values, read_table
from scoreboards.inputs.refusals import refusal
from scoreboards.text.grids import grid

# Working through this many rows at a time keeps each step's result in the processor's cache.
BLOCK = 2**15


def apply_line(
    inputs: Values, intercept: float, slopes: Floats, names: tuple[Any, ...] | None
) -> Floats:
    """Σ(input × slope) + intercept, for each row."""
    table = read_table(inputs, names)
    if len(table.columns) != len(slopes):
        raise refusal(
            f"inputs has shape ({len(table.columns[0])}, {len(table.columns)}), but the fit needs "
            f"shape (rows, {len(slopes)}). Pass the columns that were fitted, and write a single "
            "row as a list within a list.",
            "inputs",
        )
    line = np.zeros(len(table.columns[0]))
    # Not `@`: a fused multiply-add rounds differently from one machine to the next, and can
    # move a score that lies exactly on a threshold.
    with np.errstate(over="ignore", invalid="ignore"):
        for start in range(0, len(line), BLOCK):
            part = line[start : start + BLOCK]
            for column, slope in zip(table.columns, slopes, strict=True):
                part += column[start : start + BLOCK] * slope
            part += intercept
    if not np.isfinite(line).all():
        table.require_finite()
        raise refusal(
            f"inputs at position {np.isfinite(line).argmin()} gives a result too large for "
            "float64. Check that row, and that its units match those of the fit.",
            "inputs",
            int(np.isfinite(line).argmin()),
        )
    return line


def describe(heading: str, intercept: float, slopes: Floats, names: tuple[Any, ...] | None) -> str:
    """The coefficients as a small table."""
    if names is None:
        titles = ["slope"] if len(slopes) == 1 else [f"slope {j}" for j in range(len(slopes))]
    else:
        titles = [str(name) for name in names]
    rows = zip(["intercept", *titles], [intercept, *slopes], strict=True)
    return heading + "\n" + grid([[title, f"{value + 0.0:.6g}"] for title, value in rows])
