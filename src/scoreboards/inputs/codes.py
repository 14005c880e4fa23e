"""A column as its distinct values and a small code for each row, without sorting the rows."""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scoreboards.inputs.columns import Values, is_missing, library_of, missing, read_column, show
from scoreboards.inputs.refusals import refusal

MOST_LABELS = 5000

# The distinct values, and for each row the place of its value among them.
type Coded = tuple[list[Any], NDArray[Any]]


def encode(values: Values, name: str) -> Coded:
    """Only values that occur are listed, so unused categories never become labels."""
    if type(values) is not np.ndarray and (coded := _from_categories(values, name)):
        return coded
    if isinstance(values, list | tuple) and values and isinstance(values[0], str):
        return _from_objects(values, name)
    return _from_array(read_column(values, name), name)


def _from_array(column: NDArray[Any], name: str) -> Coded:
    kind = column.dtype.kind
    if kind in "OTVmM":
        return _from_objects(list(column) if kind in "mM" else column.tolist(), name)
    if kind == "b" or (kind in "iu" and 0 <= np.bitwise_or.reduce(column) <= 1):
        ones = column.astype(np.bool_, copy=False)
        count = np.count_nonzero(ones)
        if count in (0, len(column)):
            return column[:1].tolist(), np.zeros(len(column), dtype=np.uint8)
        return [False, True] if kind == "b" else [0, 1], ones.view(np.uint8)
    return _from_two_values(column) or _from_many_values(column, name)


def _from_two_values(column: NDArray[Any]) -> Coded | None:
    other = column != column[0]
    second = int(other.argmax())
    if not other[second]:
        return column[:1].tolist(), other.view(np.uint8)
    if np.count_nonzero(column == column[second]) != np.count_nonzero(other):
        return None
    return column[[0, second]].tolist(), other.view(np.uint8)


def _from_many_values(column: NDArray[Any], name: str) -> Coded:
    if column.dtype.kind in "iu":
        low, high = int(column.min()), int(column.max())
        if high - low < MOST_LABELS and high < 2**63:
            offsets = column.astype(np.int64, copy=False)
            offsets = (offsets - low if low else offsets).astype(np.intp, copy=False)
            present = np.bincount(offsets) > 0
            found = [low + offset for offset in np.flatnonzero(present).tolist()]
            return found, offsets if present.all() else (present.cumsum() - 1)[offsets]
    # The first rows usually hold every label, or else show at once that there are too many.
    distinct = np.unique(column[: 2 * MOST_LABELS])
    _require_few(len(distinct), name)
    codes = distinct.searchsorted(column)
    unseen = column[distinct.take(codes, mode="clip") != column]
    if len(unseen):
        distinct = np.union1d(distinct, unseen)
        _require_few(len(distinct), name)
        codes = distinct.searchsorted(column)
    return distinct.tolist(), codes


class _Codes(dict[Any, int]):
    """Gives each new value the next code."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __missing__(self, value: Any) -> int:
        if isinstance(value, float | np.floating) and value != value and value is not np.nan:
            return self[np.nan]  # no two NaNs are equal, but they are one fault
        _require_few(len(self) + 1, self.name)
        self[value] = len(self)
        return self[value]


def _from_objects(values: Values, name: str) -> Coded:
    places = _Codes(name)
    try:
        try:
            codes = np.frombuffer(bytearray(map(places.__getitem__, values)), dtype=np.uint8)
        except ValueError:  # more labels than a byte can number
            codes = np.fromiter(map(places.__getitem__, values), np.uint16, len(values))
    except TypeError:
        for position, value in enumerate(values):
            if is_missing(value):
                raise missing(name, show(value), position) from None
            if type(value).__hash__ is None:
                raise refusal(
                    f"{name} has {show(value)} at position {position}, which cannot be a label. "
                    "Pass one number or piece of text for each row.",
                    name,
                    position,
                    kind=TypeError,
                ) from None
        raise
    return list(places), codes


def _from_categories(values: Values, name: str) -> Coded | None:
    """Use the codes that pandas and Polars keep, or can make faster than Python can."""
    library, dtype = library_of(values), getattr(values, "dtype", None)
    if dtype is None or not library or not len(values):
        return None
    if library == "pandas" and dtype.name == "category":
        categorical: Any = getattr(values, "array", values)
        used, codes = _from_array(categorical.codes, name)
        if -1 in used:
            raise missing(name, "NaN", int(categorical.codes.argmin()))
        return categorical.categories[used].tolist(), codes
    if library == "pandas" and dtype.name in ("str", "string", "string[pyarrow]"):
        codes, distinct = values.factorize()
        if codes.min() < 0:
            raise missing(name, show(dtype.na_value), int(codes.argmin()))
        _require_few(len(distinct), name)
        return distinct.tolist(), codes
    polars = sys.modules.get("polars")
    if library == "polars" and polars and dtype in (polars.String, polars.Categorical, polars.Enum):
        if values.null_count():
            raise missing(name, "null", values.is_null().arg_max())
        distinct = values.unique(maintain_order=True)
        _require_few(len(distinct), name)
        found = distinct.to_list()
        return found, values.cast(polars.Enum(found)).to_physical().to_numpy()
    return None


def _require_few(count: int, name: str) -> None:
    if count > MOST_LABELS:
        raise too_many(name)


def too_many(name: str) -> Exception:
    """The refusal of a column that is not labels at all."""
    return refusal(
        f"{name} has more than {MOST_LABELS:,} distinct values, so they are numbers or "
        "identifiers, not labels. Turn scores into classes with classify(scores, threshold), "
        "or score numbers with score_numbers.",
        name.partition(",")[0],
    )
