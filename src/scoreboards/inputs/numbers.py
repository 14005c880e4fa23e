"""Columns of numbers: targets, predictions, scores and probabilities."""

import math
from numbers import Complex, Number, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scoreboards.inputs.columns import (
    LAST_EXACT_INTEGER,
    Floats,
    Values,
    as_array,
    check_paired,
    is_missing,
    missing,
    read_column,
    show,
)
from scoreboards.inputs.refusals import refusal

_TAKE_ONE_COLUMN = (
    "If it came from predict_proba, take the positive label's column: "
    "[:, 1] for the second label in classes_."
)
_FLOAT64 = np.dtype(np.float64)
# A probability this far past 0 or 1 is rounding, even in float32.
_OVERSHOOT = 1e-6
# Rounding smaller than this share of the differences being measured is harmless.
_HARMLESS = 1e-9


def is_number(kind: type) -> bool:
    """True for the types of real numbers, with booleans and decimals."""
    if issubclass(kind, np.timedelta64):  # NumPy counts a duration as an integer
        return False
    if kind in (float, int):
        return True
    is_decimal = issubclass(kind, Number) and not issubclass(kind, Complex)
    return is_decimal or issubclass(kind, Real | np.bool_)


def read_numbers(values: Values, name: str, *, hint: str = "") -> Floats:
    """A column of finite float64 numbers. It may be the caller's own array: never write to it."""
    numbers = as_floats(read_column(values, name, hint=hint), name)
    require_finite(numbers, name)
    return numbers


def read_scores(values: Values, name: str = "scores") -> Floats:
    """A column of scores on any scale. Infinity, such as the log of 0, has its rank."""
    scores = as_floats(read_column(values, name, hint=_TAKE_ONE_COLUMN), name)
    if math.isnan(scores.min()):
        raise missing(name, "NaN", int(np.isnan(scores).argmax()))
    return scores


def read_probabilities(values: Values, name: str = "chances") -> Floats:
    """A column of numbers from 0 to 1."""
    column = as_array(values, name)
    if column.ndim == 2 and column.shape[1] > 2:
        raise refusal(
            f"{name} has shape {column.shape}, but must be one column. For a column for each "
            "class, pass labels= to log_loss, brier or score_chances.",
            name,
        )
    probabilities = as_floats(read_column(column, name, hint=_TAKE_ONE_COLUMN), name)
    low, high = float(probabilities.min()), float(probabilities.max())
    if 0 <= low <= high <= 1:
        return probabilities
    require_finite(probabilities, name)
    for position in np.flatnonzero(
        (probabilities < -_OVERSHOOT) | (probabilities > 1 + _OVERSHOOT)
    )[:1]:
        if low > -0.5 and high < 1.5:
            way_out = f"If they only overshoot, clip them with np.clip({name}, 0, 1)."
        else:
            way_out = "Divide percentages by 100; for scores on another scale, use score_ranking."
        raise refusal(
            f"{name} must lie between 0 and 1, but has {show(probabilities[position])} at "
            f"position {position}. {way_out}",
            name,
            position,
        )
    return probabilities.clip(0, 1)


def number_pair(
    actual: Values, predicted: Values, name: str = "predicted", *, finite: bool = True
) -> tuple[Floats, Floats]:
    """Actual and predicted numbers for the same rows.

    `finite=False` saves a pass over each, for a caller that sums them and so will find any
    NaN or infinity in its total. That caller must then call `require_finite`.
    """
    raw = read_column(actual, "actual"), read_column(predicted, name)
    pair = as_floats(raw[0], "actual"), as_floats(raw[1], name)
    check_paired(actual, predicted, ("actual", name), (len(raw[0]), len(raw[1])))
    if finite:
        require_finite(pair[0], "actual")
        require_finite(pair[1], name)
    for given, floats, called in zip(raw, pair, ("actual", name), strict=True):
        if (lost := _rounding(given, floats)) is not None:
            with np.errstate(over="ignore"):
                _require_harmless(given, lost, np.abs(pair[0] - pair[1]).max(), called)
    return pair


@np.errstate(over="ignore", invalid="ignore")
def read_residuals(actual: Values, predicted: Values, name: str = "predicted") -> Floats:
    """actual − predicted, checked in one pass over the result."""
    actual, predicted = number_pair(actual, predicted, name, finite=False)
    residuals: Floats = actual - predicted
    if not is_squarable(residuals):
        require_finite(actual, "actual")
        require_finite(predicted, name)
        require_squarable(residuals, name, "a residual")
    return residuals


def require_finite(numbers: Floats, name: str) -> None:
    """Refuse the first NaN or infinity."""
    finite = np.isfinite(numbers)
    if np.count_nonzero(finite) < len(numbers):
        position = int(finite.argmin())
        raise not_finite(float(numbers[position]), name, position)


def require_squarable(values: Floats, name: str, what: str) -> None:
    """Refuse values whose squares would overflow float64, or vanish in it."""
    largest = float(np.abs(values).max())
    if largest and not is_squarable(values):
        position, size = int(np.abs(values).argmax()), "large" if largest > 1 else "small"
        raise refusal(
            f"{name} has {what} of {largest:.3g} at position {position}, too {size} to square and "
            f"sum in float64. Use a {size.removesuffix('e')}er unit.",
            name,
            position,
        )


def is_squarable(values: Floats) -> bool:
    """One quick pass, which any NaN or infinity also fails."""
    return bool(1e-290 < np.einsum("i,i", values, values) < 1e290)


def not_finite(value: float, name: str, position: int) -> Exception:
    """The refusal of a NaN or an infinity."""
    if math.isnan(value):
        return missing(name, "NaN", position)
    return refusal(
        f"{name} has an infinite value ({value}) at position {position}. "
        "Correct it, or drop that row from every argument.",
        name,
        position,
    )


def as_floats(column: NDArray[Any], name: str) -> Floats:
    """The column in float64, if it holds real numbers. NaN and infinity pass through."""
    if column.dtype == _FLOAT64:
        return column
    if column.dtype.kind not in "biuf" and not (
        column.dtype.kind == "O" and all(map(is_number, set(map(type, column))))
    ):
        position = next(i for i, value in enumerate(column) if not is_number(type(value)))
        raise _not_a_number(column[position], name, position)
    try:
        floats = column.astype(np.float64)
    except OverflowError:
        position = next(i for i, value in enumerate(column) if abs(value) >= 2**1024 - 2**970)
        raise refusal(
            f"{name} has a number too large for float64 at position {position}. Use a larger unit.",
            name,
            position,
        ) from None
    if (lost := _rounding(column, floats)) is not None:
        merged = len(np.unique(floats)) < len(set(column.tolist()))
        if merged or np.ptp(floats):
            _require_harmless(column, lost, 0.0 if merged else np.ptp(floats), name)
    return floats


def _rounding(column: NDArray[Any], floats: Floats) -> Floats | None:
    """How far float64 moved each whole number, or None if it can hold them all."""
    if column.dtype.kind not in "iuO":
        return None
    if not LAST_EXACT_INTEGER <= max(floats.max(), -floats.min()) < math.inf:
        return None
    moves = [
        abs(int(given) - int(held)) if isinstance(given, int | np.integer) else 0
        for given, held in zip(column.tolist(), floats.tolist(), strict=True)
    ]
    return np.array(moves, dtype=np.float64)


def _require_harmless(column: NDArray[Any], lost: Floats, scale: float, name: str) -> None:
    for position in np.flatnonzero(lost > _HARMLESS * scale)[:1]:
        raise refusal(
            f"{name} has {show(column[position])} at position {position}, and float64 would "
            "round it enough to change the answer. Subtract a common starting value first.",
            name,
            position,
        )


def _not_a_number(value: Any, name: str, position: int) -> Exception:
    if is_missing(value):
        return missing(name, show(value), position)
    if isinstance(value, str | bytes):
        what = "text"
        way_out = "Convert numbers held as text with float(), and code labels as 0 and 1."
    elif isinstance(value, np.datetime64 | np.timedelta64) or any(
        hasattr(value, part) for part in ("isoformat", "total_seconds")
    ):
        what, way_out = "a date or duration", "Convert it to a number in a unit such as days."
    elif isinstance(value, Complex):
        what, way_out = "a complex number", "Pass its real part or its size."
    else:
        what, way_out = f"a value of type {type(value).__name__}", "Pass one number for each row."
    return refusal(
        f"{name} must hold numbers, but has {what} ({show(value)}) at position {position}. "
        + way_out,
        name,
        position,
        kind=TypeError,
    )
