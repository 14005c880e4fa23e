"""A column that says which rows belong together: `groups=` and `by=`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from scoreboards.inputs.columns import (
    Indices,
    Values,
    check_paired,
    is_missing,
    missing,
    read_column,
    show,
)
from scoreboards.inputs.labels import GAPS_AS_TEXT, plain
from scoreboards.inputs.refusals import refusal


def read_keys(values: Values, name: str, actual: Values) -> tuple[list[Any], Indices]:
    """The distinct values in order of first appearance, and each row's place among them.

    Unlike labels they may be dates or fractions, and there may be any number of them.
    """
    column = read_column(values, name)
    check_paired(actual, values, ("actual", name), (len(actual), len(column)))
    codes = _codes(column, name)
    firsts = np.full(codes.max() + 1, len(codes))
    np.minimum.at(firsts, codes, np.arange(len(codes)))
    order = firsts.argsort()
    keys = column[firsts[order]]
    if keys.dtype.kind not in "biu":
        for place, key in enumerate(keys):
            if is_missing(key) or (isinstance(key, str) and key.strip() in GAPS_AS_TEXT):
                raise missing(name, show(key), int(firsts[order[place]]))
    return _plain_keys(keys), order.argsort()[codes]


def _codes(column: NDArray[Any], name: str) -> Indices:
    if column.dtype.kind in "biufmM":
        return np.unique(column, return_inverse=True)[1]
    places: dict[Any, int] = {}
    try:
        return np.array([places.setdefault(key, len(places)) for key in column.tolist()], np.intp)
    except TypeError:
        message = f"{name} holds lists or the like. Pass one number, date or name for each row."
        raise refusal(message, name, kind=TypeError) from None


def _plain_keys(keys: NDArray[Any]) -> list[Any]:
    if keys.dtype.kind == "M":  # as dates, since nanoseconds would come back as whole numbers
        days = keys.astype("datetime64[D]")
        return list((days if (days == keys).all() else keys.astype("datetime64[us]")).tolist())
    return list(keys.tolist() if keys.dtype.kind in "biu" else map(plain, keys))
