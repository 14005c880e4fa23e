"""Actual labels beside calls, scores or chances, with the positive label settled."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scoreboards._inputs.codes import MOST_LABELS, too_many
from scoreboards._inputs.columns import (
    Bools,
    Floats,
    Values,
    check_paired,
    is_missing,
    read_column,
    show,
    show_all,
)
from scoreboards._inputs.labels import Labels, kind_of, merge, plain, read_labels, spelling
from scoreboards._inputs.numbers import read_chances, read_scores


def choose_positive(columns: Sequence[Labels], positive: object) -> Any:
    """The positive label of columns that hold at most two labels between them."""
    found = merge(columns)
    if len(found) > 2:
        raise _more_than_two(columns, found)
    if positive is None:
        if {0, 1}.issuperset(found) or {-1, 1}.issuperset(found):
            return True if isinstance(found[0], bool) else 1
        raise ValueError(
            f"It is not evident which label is positive: found {show_all(found)} in "
            f"{_names(columns)}. Name the one you are looking for with positive=."
        )
    positive = plain(positive)
    if type(positive).__hash__ is None or is_missing(positive):
        raise TypeError(f"positive must be one label, not {show(positive)}. Name a single label.")
    # A batch may hold negatives only, so an absent label is fine unless it looks like a slip.
    if positive in found or (
        len(found) == 1
        and kind_of(positive) == kind_of(found[0])
        and spelling(positive) != spelling(found[0])
    ):
        return positive
    raise ValueError(
        f"positive={show(positive)} is not among the labels: found {show_all(found)} in "
        f"{_names(columns)}. Pass one of those, exactly as it is written."
    )


def call_pair(actual: Values, called: Values, positive: object) -> tuple[Bools, Bools]:
    """Which rows are positive, and which were called positive."""
    truth, calls = _label_pair(actual, called, "called", ())
    label = choose_positive([truth, calls], positive)
    return truth.marks(label), calls.marks(label)


def score_pair(
    actual: Values, scores: Values, positive: object, name: str = "scores"
) -> tuple[Bools, Floats]:
    """Which rows are positive, and their finite scores."""
    return _beside_numbers(actual, scores, positive, name, read_scores)


def chance_pair(
    actual: Values, chances: Values, positive: object, name: str = "chances"
) -> tuple[Bools, Floats]:
    """Which rows are positive, and their chances from 0 to 1."""
    return _beside_numbers(actual, chances, positive, name, read_chances)


def class_pair(
    actual: Values, called: Values, labels: Values = None, name: str = "called"
) -> tuple[list[Any], Labels, Labels]:
    """The labels in their final order, then both columns, each with its own codes."""
    listed = {} if labels is None else dict.fromkeys(_list_labels(labels))
    columns = _label_pair(actual, called, name, listed)
    found = merge(columns, listed)
    if len(listed or found) > MOST_LABELS:
        raise too_many("labels" if listed else f"actual, together with {name},")
    for column in columns if listed else ():
        if left_out := [label for label in column.found if label not in listed]:
            position = _earliest(column, left_out)
            raise ValueError(
                f"{column.name} has {show(column.found[column.codes[position]])} at position "
                f"{position}, but labels lists only {show_all(list(listed))}. "
                "Add it to labels, or drop those rows from every argument."
            )
    return list(listed or found), *columns


def _list_labels(labels: Values) -> list[Any]:
    """The `labels=` argument as a list with no gaps and no repeats."""
    listed: dict[Any, None] = {}
    for position, label in enumerate(map(plain, read_column(labels, "labels"))):
        if is_missing(label) or label in listed:
            fault = "a missing value" if is_missing(label) else "a repeat"
            raise ValueError(
                f"labels has {fault} ({show(label)}) at position {position}. List each label once."
            )
        listed[label] = None
    return list(listed)


def _beside_numbers(
    actual: Values, values: Values, positive: object, name: str, read: Callable[..., Floats]
) -> tuple[Bools, Floats]:
    truth, numbers = read_labels(actual, "actual"), read(values, name)
    check_paired(actual, values, ("actual", name), (len(truth.codes), len(numbers)))
    return truth.marks(choose_positive([truth], positive)), numbers


def _label_pair(actual: Values, called: Values, name: str, listed: Any) -> tuple[Labels, Labels]:
    truth = read_labels(actual, "actual", listed=listed)
    calls = read_labels(called, name, listed=listed)
    check_paired(actual, called, ("actual", name), (len(truth.codes), len(calls.codes)))
    return truth, calls


def _names(columns: Sequence[Labels]) -> str:
    return " and ".join(column.name for column in columns)


def _earliest(column: Labels, labels: Sequence[Any]) -> int:
    """The first position that holds any of the labels."""
    wanted = set(labels)
    is_wanted: NDArray[Any] = np.array([label in wanted for label in column.found])
    return int(is_wanted[column.codes].argmax())


def _more_than_two(columns: Sequence[Labels], found: list[Any]) -> ValueError:
    seen: list[Any] = []
    for column in columns:
        while len(seen) < 3 and (new := [label for label in column.found if label not in seen]):
            position, name = _earliest(column, new), column.name
            seen.append(column.found[column.codes[position]])
    return ValueError(
        f"Expected two labels, but found {show_all(found)} in {_names(columns)}; the third is "
        f"{show(seen[2])} in {name} at position {position}. Use class_table for many labels, "
        "or reduce them to two: True for the one you are looking for, False for the rest."
    )
