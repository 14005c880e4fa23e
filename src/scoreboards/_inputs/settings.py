"""Arguments that are a single number: thresholds, costs and counts."""

import math
from typing import Any

import numpy as np

from scoreboards._inputs.columns import show
from scoreboards._inputs.numbers import is_number


def read_threshold(value: object) -> float:
    """Any number but NaN. Infinity is allowed, since it is how to call nothing positive."""
    threshold = _read_number(value, "threshold")
    if math.isnan(threshold):
        raise ValueError("threshold is NaN, which no score can reach. Pass a number, such as 0.5.")
    return threshold


def read_costs(fp_cost: object, fn_cost: object) -> tuple[float, float]:
    """The cost of one false positive and of one false negative."""
    costs = _read_number(fp_cost, "fp_cost"), _read_number(fn_cost, "fn_cost")
    for name, cost in zip(("fp_cost", "fn_cost"), costs, strict=True):
        if not 0 <= cost < math.inf:
            raise ValueError(
                f"{name} is {cost:g}, but a cost must be finite and not negative. "
                "Pass what one such mistake costs, compared with the right call."
            )
    if not any(costs):
        raise ValueError(
            "fp_cost and fn_cost are both 0, so no threshold is cheaper than another. "
            "Give at least one mistake a cost."
        )
    return costs


def read_count(value: Any, name: str, *, least: int = 0) -> int:
    """A whole number, as a Python integer, which cannot overflow."""
    if type(value) is int and value >= least:
        return value
    number = _read_number(value, name)
    if not number.is_integer() or number < least:
        raise ValueError(f"{name} is {show(value)}. Pass a whole number, {least} or more.")
    return int(value)


def _read_number(value: Any, name: str) -> float:
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value[()]
    if type(value) in (bool, np.bool_) or not is_number(type(value)):
        raise TypeError(
            f"{name} is {show(value)}, of type {type(value).__name__}. Pass a single number."
        )
    try:
        return float(value)
    except OverflowError:
        raise ValueError(f"{name} is too large for float64. Pass a smaller number.") from None
