"""Any container as one NumPy column, and whether two columns describe the same rows."""

import contextlib
import struct
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scoreboards.inputs.refusals import refusal
from scoreboards.text.wording import listed

# A list, tuple, array, or pandas or Polars object. It is checked when read, not by its type.
type Values = Any
type Floats = NDArray[np.float64]
type Ints = NDArray[np.int64]
type Bools = NDArray[np.bool_]
type Indices = NDArray[np.intp]
LAST_EXACT_INTEGER = 2**53


def library_of(values: Values) -> str:
    """Recognise pandas, Polars and Arrow objects, and their subclasses, without importing them."""
    for kind in type(values).__mro__:
        library = kind.__module__.partition(".")[0]
        if library in ("pandas", "polars", "pyarrow"):
            return library
    return ""


def show(value: object) -> str:
    """A value as the reader would type it, cut short if it is long."""
    if isinstance(value, np.generic) and value.dtype.kind not in "mM":
        value = float(value) if isinstance(value, np.floating) else value.item()
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."


def show_all(values: Sequence[object], most: int = 6, joiner: str = "and") -> str:
    """A list in words: 'a', 'b' and 'c'."""
    return listed([show(value) for value in values], most, joiner)


def is_missing(value: Any) -> bool:
    """True for None, NaN, NaT, pandas' NA and NumPy's masked constant."""
    if value is None or type(value).__name__ in ("NAType", "MaskedConstant"):
        return True
    return isinstance(differs := value != value, bool | np.bool_) and bool(differs)


def missing(name: str, shown: str, position: int) -> Exception:
    """The refusal of a gap."""
    return refusal(
        f"{name} has a missing value ({shown}) at position {position}. "
        "Fill it in, or drop that row from every argument.",
        name,
        position,
    )


def as_array(values: Values, name: str) -> NDArray[Any]:
    """The values as an array of any shape, copied only if need be."""
    if type(values) is np.ndarray:
        return values
    if isinstance(values, list | tuple):
        return _with_exact_integers(_from_sequence(values, name), values)
    if library_of(values) == "pyarrow":
        if hasattr(values, "column_names"):
            return np.column_stack([as_array(column, name) for column in values.columns])
        if getattr(values, "null_count", 0):  # NumPy would fill a dictionary's gap with a label
            raise missing(name, "null", values.to_pylist().index(None))
        if hasattr(values, "null_count"):
            return np.asarray(values)
    if hasattr(values, "_mask") and isinstance(values, np.ma.MaskedArray):
        if values.ndim and values.dtype.names is None and np.any(values.mask):
            raise missing(name, "masked", int(np.argwhere(values.mask)[0, 0]))
        return np.asarray(values)
    if library_of(values) and hasattr(values, "to_numpy"):
        if str(getattr(values, "dtype", "")) in ("Int128", "UInt128"):  # NumPy has no such type
            return np.array(values.to_list(), dtype=object)
        return np.asarray(values.to_numpy())
    array = np.asarray(values)
    if array.ndim == 0 or isinstance(values, Mapping):
        raise _not_a_column(values, name)
    return array


def read_column(values: Values, name: str, *, hint: str = "") -> NDArray[Any]:
    """One value for each row, of any type. `hint` is the way out if given two columns."""
    array = as_array(values, name)
    if array.ndim == 1 and array.size:
        return array
    if array.ndim == 0:
        raise _not_a_column(array.item(), name)
    if array.size == 0:
        raise refusal(f"{name} is empty. Pass at least one row.", name)
    if array.shape[1:] == (1,):
        return array[:, 0]
    if not (hint and array.shape[1:] == (2,)):
        hint = "Pass a single column, with one value for each row."
    raise refusal(f"{name} has shape {array.shape}, but must be one column. {hint}", name)


def check_paired(
    first: Values, second: Values, names: tuple[str, str], lengths: tuple[int, int]
) -> None:
    """Refuse two arguments, as the caller gave them, whose rows do not line up."""
    if lengths[0] != lengths[1]:
        raise refusal(
            f"{names[0]} has length {lengths[0]:,} but {names[1]} has length {lengths[1]:,}, "
            f"so position {min(lengths)} has no partner. Pass the same rows in both.",
            names[1],
        )
    if not (hasattr(first, "iloc") and hasattr(second, "iloc")):
        return
    ours, theirs = first.index, second.index
    if ours.nlevels != theirs.nlevels or ours.equals(theirs):
        return
    if ours[:1].isin(theirs).all() and ours.isin(theirs).all() and theirs.isin(ours).all():
        # Codes, unlike the entries themselves, can be compared when some are missing.
        codes = ours.append(theirs).factorize()[0].reshape(2, -1)
        for position in np.flatnonzero(codes[0] != codes[1])[:1]:
            raise refusal(
                f"{names[0]} and {names[1]} have the same pandas index in a different order: "
                f"position {position} is {show(ours[position])} in one and "
                f"{show(theirs[position])} in the other. To pair by index, pass "
                f"{names[1]}.loc[{names[0]}.index]; to pair by position, {names[1]}.to_numpy().",
                names[1],
                position,
            )


def _from_sequence(values: Sequence[Any], name: str) -> NDArray[Any]:
    first = values[0] if values else None
    if isinstance(first, str):
        return np.fromiter(values, dtype=object, count=len(values))
    # Python packs its own numbers several times faster than NumPy reads them.
    with contextlib.suppress(TypeError, ValueError, ArithmeticError, struct.error):
        if type(first) is float and type(sum(values)) is float:
            return np.frombuffer(struct.Struct(f"{len(values)}d").pack(*values))
        if type(first) in (int, bool):
            try:
                small = np.frombuffer(bytearray(values), dtype=np.uint8)
            except ValueError:
                return np.frombuffer(struct.Struct(f"{len(values)}q").pack(*values), np.int64)
            return small.view(np.bool_) if type(first) is bool and small.max() < 2 else small
    if any(kind.__name__ == "MaskedConstant" for kind in set(map(type, values))):
        return np.fromiter(values, dtype=object, count=len(values))  # NumPy would warn
    try:
        array = np.asarray(values)
    except ValueError:
        sizes = [len(row) if hasattr(row, "__len__") else None for row in values]
        position = next((i for i, size in enumerate(sizes) if size != sizes[0]), 0)
        raise refusal(
            f"{name} has rows of different shapes, first at position {position}. "
            "Give every row the same number of values.",
            name,
            position,
        ) from None
    # Given a mixture, NumPy turns everything to text, and NaN would become the label "nan".
    # One complex number spreads in the same way, which would hide its position.
    return np.array(values, dtype=object) if array.dtype.kind in "USc" else array


def _with_exact_integers(array: NDArray[Any], values: Sequence[Any]) -> NDArray[Any]:
    """Beside a float, a huge whole number is rounded. Keep it, for the check on rounding."""
    if array.dtype.kind == "f" and (np.abs(array) >= np.float64(LAST_EXACT_INTEGER)).any():
        given = np.array(values, dtype=object)
        if any(isinstance(value, int | np.integer) for value in given.flat):
            return given
    return array


def _not_a_column(values: object, name: str) -> Exception:
    if isinstance(values, str | bytes):
        way_out = f"If {show(values)} names a column, pass the column itself."
    elif isinstance(values, Mapping):
        way_out = (
            f"If it holds columns, make a data frame of it; if rows, pass list({name}.values())."
        )
    elif isinstance(values, Set):
        way_out = "A set has no order and no repeats, so pass a list."
    elif isinstance(values, Iterator) or type(values).__name__ == "dict_values":
        way_out = f"Pass list({name})."
    elif hasattr(values, "toarray"):
        way_out = f"Pass {name}.toarray()."
    elif hasattr(values, "collect"):
        way_out = f"Pass {name}.collect()."
    else:
        way_out = "Pass a list, an array or a column; put a single value in a list."
    return refusal(
        f"{name} must hold one value for each row, but is of type {type(values).__name__}. "
        + way_out,
        name,
        kind=TypeError,
    )
