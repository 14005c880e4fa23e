"""Inputs made ready for a fit: centred, scaled, and shown to have one best answer."""

import bisect
import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from scoreboards.inputs import Floats, Table
from scoreboards.inputs.columns import show_all
from scoreboards.inputs.refusals import refusal
from scoreboards.metrics.sorting import unit_of

_BLOCK = 2**13
_EPSILON = 2.0**-52
_SMALLEST = 2.0**-1022
# Solving from cross-products loses as many digits as their condition number has.
_WELL_CONDITIONED = 1e4


class Design(NamedTuple):
    """Each column as (column − centre) / unit. The units are powers of two, so lose nothing."""

    columns: list[Floats]
    centres: Floats
    units: Floats

    def blocks(self) -> Iterator[Floats]:
        """Runs of rows, laid out with ones in `block[0]` and column j in `block[j + 1]`."""
        rescale = bool((self.units != 1).any())
        centres = self.centres / self.units
        for start in range(0, len(self.columns[0]), _BLOCK):
            parts = [column[start : start + _BLOCK] for column in self.columns]
            block = np.empty((len(parts) + 1, len(parts[0])))
            block[0] = 1
            for j, part in enumerate(parts):
                np.subtract(part / self.units[j] if rescale else part, centres[j], out=block[j + 1])
            yield block

    def rounding(self, products: Floats) -> Floats:
        """The rounding error of a typical value in each column, which grows with its offset."""
        offsets = np.append(0, np.abs(self.centres / self.units))
        return np.asarray(_EPSILON * (offsets + np.sqrt(products.diagonal() / products[0, 0])))

    def line(self, solution: Floats, origin: float = 0, unit: float = 1) -> tuple[float, Floats]:
        """A solution for this design, as an intercept and slopes for the inputs as given."""
        width = len(solution) - 1
        powers = math.frexp(unit)[1] - np.frexp(self.units[:width])[1]
        with np.errstate(all="ignore"):
            slopes = np.ldexp(solution[1:], powers)
            terms = np.append([origin, solution[0] * unit], -slopes * self.centres[:width])
            vanished = (np.abs(slopes) < _SMALLEST) & (np.abs(solution[1:]) > _EPSILON)
            if vanished.any() or not np.isfinite(np.abs(terms).sum()):
                raise refusal(
                    "inputs are in units that make a coefficient too large or too small for "
                    "float64. Rescale them.",
                    "inputs",
                )
        slopes.flags.writeable = False
        return math.fsum(terms), slopes


def centred(
    columns: list[Floats], table: Table, middle: Callable[[Floats], Any]
) -> tuple[Design, Floats]:
    """The columns centred on their `middle`, such as np.mean, and their cross-products.

    Refuses too few rows, NaN and infinity in `table`.
    """
    rows, width = len(columns[0]), len(table.columns)
    if rows <= width:
        table.require_finite()
        raise refusal(
            f"inputs has shape ({rows}, {width}), but fitting an intercept and a slope for each "
            f"column needs at least {width + 1} rows. Add rows, or drop columns.",
            "inputs",
        )
    with np.errstate(all="ignore"):
        design = Design(columns, np.array([middle(c) for c in columns]), np.ones(len(columns)))
        products = _cross_products(design)
        if not all(1e-100 < square < 1e100 for square in products.diagonal().tolist()):
            table.require_finite()
            units = np.array([unit_of(float(np.abs(column).max())) for column in columns])
            centres = [middle(c / unit) * unit for c, unit in zip(columns, units, strict=True)]
            design = Design(columns, np.array(centres), units)
            products = _cross_products(design)
    return design, products


def sample(column: Floats) -> Floats:
    """Enough rows to find a centre from, since the column of ones absorbs any error in it."""
    return column[:: 1 + len(column) // 1000]


def factor(design: Design, products: Floats, table: Table) -> Floats | None:
    """Refuse dependent inputs. Give R from a QR factorisation if `products` are too rough."""
    size = len(table.columns) + 1
    inputs = products[:size, :size]
    lengths = np.sqrt(inputs.diagonal())
    # How far rounding could have moved each column: in the data, and in our own arithmetic.
    noise = design.rounding(products)[:size] * lengths[0] + 256 * _EPSILON * lengths
    if (noise < lengths / _WELL_CONDITIONED).all():
        spectrum = np.linalg.eigvalsh(inputs / lengths / lengths[:, None])
        if spectrum[-1] < spectrum[0] * _WELL_CONDITIONED:
            return None
    # Factorising short runs, and then their factors, keeps the work in the cache.
    run = max(_BLOCK // len(products), 16 * len(products))
    runs = (
        block.T[i : i + run] for block in design.blocks() for i in range(0, block.shape[1], run)
    )
    pieces = [np.linalg.qr(rows, mode="r") for rows in runs]
    triangle = np.asarray(np.linalg.qr(np.vstack(pieces), mode="r"))
    _require_independent(triangle[:size, :size] / np.where(noise, noise, 1), table)
    return triangle


def back_substitute(triangle: Floats, targets: Floats) -> Floats:
    """Solve an upper triangular system by true division; BLAS multiplies by a reciprocal."""
    solution = np.zeros(len(targets))
    for j in reversed(range(len(targets))):
        solution[j] = (targets[j] - math.fsum(triangle[j] * solution)) / triangle[j, j]
    return solution


def _cross_products(design: Design) -> Floats:
    return np.asarray(sum(block @ block.T for block in design.blocks()))


def _require_independent(triangle: Floats, table: Table) -> None:
    """Refuse if some mix of the columns is smaller than the noise, which is 1 in `triangle`."""

    def is_dependent(last: int) -> bool:
        return bool(np.linalg.svd(triangle[: last + 1, : last + 1], compute_uv=False)[-1] <= 1)

    if not is_dependent(len(triangle) - 1):
        return
    last = bisect.bisect_left(range(len(triangle)), True, key=is_dependent)
    mixes = np.linalg.svd(triangle[: last + 1, : last + 1]).Vh
    shares = np.abs(mixes[-1, 1:]) * np.linalg.norm(triangle[1:, 1 : last + 1], axis=0)
    involved = np.flatnonzero(shares > 1e-6 * shares.max()).tolist()
    if len(involved) < 2 or np.linalg.norm(triangle[1:, last]) <= 2:
        raise refusal(
            f"{table.title(last - 1)} is constant, to within rounding, so its slope cannot be "
            "told from the intercept. Drop it, or use rows in which it varies.",
            "inputs",
        )
    names = [table.names[j] for j in involved] if table.names else involved
    raise refusal(
        f"inputs columns {show_all(names)} are dependent: one can be worked out from the rest, "
        "so the slopes have no unique answer. Drop one of them.",
        "inputs",
    )
