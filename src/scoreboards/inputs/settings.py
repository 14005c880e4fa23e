"""Arguments that set how to score: thresholds, costs, counts and shares."""

import math
from typing import Any

import numpy as np

from scoreboards.inputs.columns import Floats, Values, check_paired, show
from scoreboards.inputs.numbers import is_number, read_numbers
from scoreboards.inputs.refusals import refusal

type Costs = tuple[float | Floats, float | Floats]
_DEAREST = 1e290


def read_threshold(value: object) -> float:
    """Any number but NaN. Infinity is allowed, since it is how to predict nothing positive."""
    threshold = _read_number(value, "threshold")
    if math.isnan(threshold):
        raise refusal(
            "threshold is NaN, which no score can reach. Pass a number, such as 0.5.", "threshold"
        )
    return threshold


def read_costs(fp_cost: Values, fn_cost: Values, actual: Values) -> Costs:
    """The cost of a false positive and of a false negative: each a number, or one for each row."""
    costs = _read_cost(fp_cost, "fp_cost", actual), _read_cost(fn_cost, "fn_cost", actual)
    if not (np.any(costs[0]) or np.any(costs[1])):
        raise refusal(
            "fp_cost and fn_cost are both 0, so no threshold is cheaper than another. "
            "Give at least one mistake a cost.",
            "fp_cost",
        )
    for cost, name in zip(costs, ("fp_cost", "fn_cost"), strict=True):
        if np.max(cost) > _DEAREST:
            message = f"{name} reaches {np.max(cost):.3g}, too large to add up. Use a larger unit."
            raise refusal(message, name)
    return costs


def _read_cost(value: Values, name: str, actual: Values) -> float | Floats:
    way_out = "Pass what one such mistake costs, compared with the right prediction."
    if value is None:
        raise refusal(f"{name} is missing. Pass both fp_cost and fn_cost.", name)
    if isinstance(value, str) or not hasattr(value, "__len__") or getattr(value, "ndim", 1) == 0:
        cost = _read_number(value, name)
        if not 0 <= cost < math.inf:
            message = f"{name} is {cost:g}, but a cost must be finite and not negative. {way_out}"
            raise refusal(message, name)
        return cost
    costs = read_numbers(value, name)
    check_paired(actual, value, ("actual", name), (len(actual), len(costs)))
    for position in np.flatnonzero(costs < 0)[:1]:
        raise refusal(
            f"{name} has {costs[position]:g} at position {position}, but a cost cannot be "
            f"negative. {way_out}",
            name,
            position,
        )
    return float(costs[0]) if costs.min() == costs.max() else costs


def read_share(value: object, name: str, example: str) -> float:
    """A number above 0 and below 1."""
    share = math.nan if value is None else _read_number(value, name)
    if not 0 < share < 1:
        message = f"{name} is {show(value)}. Pass a number between 0 and 1, such as {example}."
        raise refusal(message, name)
    return share


def read_ordered(value: object) -> bool | None:
    """Whether the rows are in time order, or None if the caller has not said."""
    if value is None or isinstance(value, bool | np.bool_):
        return None if value is None else bool(value)
    raise refusal(
        f"ordered is of type {type(value).__name__}. Sort the rows by time and pass True, pass "
        "False if their order means nothing, or leave it out.",
        "ordered",
        kind=TypeError,
    )


def read_count(value: Any, name: str, *, least: int = 0) -> int:
    """A whole number, as a Python integer, which cannot overflow."""
    if type(value) is int and value >= least:
        return value
    number = _read_number(value, name)
    if not number.is_integer() or number < least:
        raise refusal(f"{name} is {show(value)}. Pass a whole number, {least} or more.", name)
    return int(value)


def _read_number(value: Any, name: str) -> float:
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value[()]
    if type(value) in (bool, np.bool_) or not is_number(type(value)):
        raise refusal(
            f"{name} is {show(value)}, of type {type(value).__name__}. Pass a single number.",
            name,
            kind=TypeError,
        )
    try:
        return float(value)
    except OverflowError:
        raise refusal(f"{name} is too large for float64. Pass a smaller number.", name) from None
