"""The inputs of a fit: one column, or a table whose columns may have names."""

from typing import Any, NamedTuple

import numpy as np

from scoreboards._inputs.columns import (
    Floats,
    Values,
    as_array,
    library_of,
    read_column,
    show,
    show_all,
)
from scoreboards._inputs.numbers import as_floats, require_finite


class Table(NamedTuple):
    """Columns of float64 numbers, with their names if they came from a data frame."""

    columns: list[Floats]
    names: tuple[Any, ...] | None

    def title(self, index: int) -> str:
        """How a message refers to one column."""
        return _title(self.names, index, len(self.columns))

    def require_finite(self) -> None:
        """Refuse NaN and infinity. Call this on finding either in a result."""
        for index, column in enumerate(self.columns):
            require_finite(column, self.title(index))


def read_table(inputs: Values, wanted: tuple[Any, ...] | None = None) -> Table:
    """Read the inputs, leaving NaN and infinity for the caller's own pass over them to find.

    From a data frame, the `wanted` columns are taken by name, in that order.
    """
    names = _column_names(inputs)
    if names is not None:
        if absent := [name for name in wanted or () if name not in names]:
            raise ValueError(
                f"inputs lacks {show_all(absent)}: the fit used the columns "
                f"{show_all(wanted or ())}, but these are {show_all(names)}. "
                "Pass the same columns, or an array to match them by position."
            )
        names = wanted or names
        given = [inputs[name] for name in names]
    else:
        array = as_array(inputs, "inputs")
        if array.ndim > 2:
            raise ValueError(
                f"inputs has shape {array.shape}. Pass one column, or a table of rows and columns."
            )
        given = list(array.T) if array.ndim == 2 and array.size else [array]
    titles = [_title(names, index, len(given)) for index in range(len(given))]
    columns = [
        as_floats(read_column(column, title), title)
        for column, title in zip(given, titles, strict=True)
    ]
    return Table(columns, names)


def _column_names(inputs: Values) -> tuple[Any, ...] | None:
    if isinstance(inputs, np.ndarray):
        fields: tuple[str, ...] | None = inputs.dtype.names
        return fields
    if not (library_of(inputs) and hasattr(inputs, "to_numpy") and len(inputs.shape) == 2):
        return None
    names = tuple(inputs.columns)
    if len(set(names)) < len(names):
        position = next(i for i, name in enumerate(names) if name in names[:i])
        raise ValueError(
            f"inputs has a second column named {show(names[position])}, at position {position}. "
            "Give each column its own name."
        )
    return names or None


def _title(names: tuple[Any, ...] | None, index: int, width: int) -> str:
    if names is not None:
        return f"inputs column {show(names[index])}"
    return "inputs" if width == 1 else f"inputs column {index}"
