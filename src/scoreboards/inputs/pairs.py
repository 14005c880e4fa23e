"""Actual labels beside predictions, scores or probabilities, with the positive label settled."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scoreboards.inputs.codes import MOST_LABELS, too_many
from scoreboards.inputs.columns import (
    Bools,
    Floats,
    Indices,
    Values,
    as_array,
    check_paired,
    is_missing,
    read_column,
    show,
    show_all,
)
from scoreboards.inputs.labels import Labels, kind_of, merge, plain, read_labels, spelling
from scoreboards.inputs.numbers import read_probabilities, read_scores
from scoreboards.inputs.refusals import refusal
from scoreboards.inputs.tables import column_names


def choose_positive(columns: Sequence[Labels], positive: object) -> Any:
    """The positive label of columns that hold at most two labels between them."""
    found = merge(columns)
    if len(found) > 2:
        raise _more_than_two(columns, found)
    if positive is None:
        if {0, 1}.issuperset(found) or {-1, 1}.issuperset(found):
            return True if isinstance(found[0], bool) else 1
        raise refusal(
            f"It is not evident which label is positive: found {show_all(found)} in "
            f"{_names(columns)}. Name the one you are looking for with positive=.",
            "positive",
        )
    positive = plain(positive)
    if type(positive).__hash__ is None or is_missing(positive):
        raise refusal(
            f"positive must be one label, not {show(positive)}. Name a single label.",
            "positive",
            kind=TypeError,
        )
    # A batch may hold negatives only, so an absent label is fine unless it looks like a slip.
    if positive in found or (
        len(found) == 1
        and kind_of(positive) == kind_of(found[0])
        and spelling(positive) != spelling(found[0])
    ):
        return positive
    raise refusal(
        f"positive={show(positive)} is not among the labels: found {show_all(found)} in "
        f"{_names(columns)}. Pass one of those, exactly as it is written.",
        "positive",
    )


def class_pair(actual: Values, predicted: Values, positive: object) -> tuple[Bools, Bools]:
    """Which rows are positive, and which were predicted positive."""
    truth, predictions = _label_columns(actual, {"called": predicted}, ())
    label = choose_positive([truth, predictions], positive)
    return truth.marks(label), predictions.marks(label)


def score_pair(
    actual: Values, scores: Values, positive: object, name: str = "scores"
) -> tuple[Bools, Floats]:
    """Which rows are positive, and their scores."""
    return _beside_numbers(actual, scores, positive, name, read_scores)


def probability_pair(
    actual: Values, probabilities: Values, positive: object, name: str = "chances"
) -> tuple[Bools, Floats]:
    """Which rows are positive, and their probabilities from 0 to 1."""
    return _beside_numbers(actual, probabilities, positive, name, read_probabilities)


def class_columns(
    actual: Values, predictions: Mapping[str, Values], labels: Values = None
) -> tuple[list[Any], list[Labels]]:
    """The labels in their final order, then `actual` and each column of predictions."""
    listed = {} if labels is None else dict.fromkeys(_list_labels(labels))
    columns = _label_columns(actual, predictions, listed)
    found = merge(columns, listed)
    if len(listed or found) > MOST_LABELS:
        raise too_many("labels" if listed else f"actual, together with {_names(columns[1:])},")
    for column in columns if listed else ():
        if left_out := [label for label in column.found if label not in listed]:
            position = _earliest(column, left_out)
            raise refusal(
                f"{column.name} has {show(column.found[column.codes[position]])} at position "
                f"{position}, but labels lists only {show_all(list(listed))}. "
                "Add it to labels, or drop those rows from every argument.",
                column.name,
                position,
            )
    return list(listed or found), columns


def probability_table(
    actual: Values, probabilities: Values, labels: Values, name: str = "chances"
) -> tuple[list[Any], Indices, Floats]:
    """The labels, each row's index among them, and a column of probabilities for each."""
    order, (truth,) = class_columns(actual, {}, labels)
    headings = column_names(probabilities, name) or ()
    # Headings that are the labels, or the labels as text, say which column is which.
    by_text = {str(heading): heading for heading in headings}
    if by_text.keys() == set(map(str, order)):
        given = [probabilities[by_text[str(label)]] for label in order]
    else:
        _require_in_order(headings, order, name)
        table = as_array(probabilities, name)
        if table.shape[1:] != (len(order),) or len(order) < 2:
            raise refusal(
                f"{name} has shape {table.shape}, but labels lists {len(order)}. Pass a column "
                "for each label, in that order, or one column and no labels.",
                name,
            )
        is_clean = table.dtype == np.float64 and table.size and 0 <= table.min() <= table.max() <= 1
        given = [] if is_clean else list(table.T)
    if given:
        table = np.array([read_probabilities(column, name) for column in given]).T
    check_paired(actual, probabilities, ("actual", name), (len(truth.codes), len(table)))
    totals = np.einsum("ij->i", table)
    slack = min(0.005 * len(order), 0.05) + 1e-9  # for probabilities saved with two decimals
    for position in np.flatnonzero(np.abs(totals - 1) > slack)[:1]:
        raise refusal(
            f"{name} adds up to {totals[position]:.4g} at position {position}, not to 1. "
            "Include every label's column, or divide each row by its total.",
            name,
            position,
        )
    return order, truth.indices(order), table


def _require_in_order(headings: Sequence[Any], order: list[Any], name: str) -> None:
    """Refuse headings, such as p_b and p_a, that end in the labels in some other order."""
    wanted = [str(label).casefold() for label in order]
    endings = [
        max(filter(str(heading).casefold().endswith, wanted), key=len, default="")
        for heading in headings
    ]
    if endings != wanted and sorted(endings) == sorted(wanted):
        raise refusal(
            f"{name} has the columns {show_all(headings)}, but labels lists {show_all(order)}. "
            "List the labels in the order of the columns.",
            name,
        )


def _list_labels(labels: Values) -> list[Any]:
    """The `labels=` argument as a list with no gaps and no repeats."""
    listed: dict[Any, None] = {}
    for position, label in enumerate(map(plain, read_column(labels, "labels"))):
        if is_missing(label) or label in listed:
            fault = "a missing value" if is_missing(label) else "a repeat"
            raise refusal(
                f"labels has {fault} ({show(label)}) at position {position}. List each label once.",
                "labels",
            )
        listed[label] = None
    return list(listed)


def _beside_numbers(
    actual: Values, values: Values, positive: object, name: str, read: Callable[..., Floats]
) -> tuple[Bools, Floats]:
    truth, numbers = read_labels(actual, "actual"), read(values, name)
    check_paired(actual, values, ("actual", name), (len(truth.codes), len(numbers)))
    return truth.marks(choose_positive([truth], positive)), numbers


def _label_columns(actual: Values, predictions: Mapping[str, Values], listed: Any) -> list[Labels]:
    columns = [read_labels(actual, "actual", listed=listed)]
    for name, predicted in predictions.items():
        columns.append(read_labels(predicted, name, listed=listed))
        lengths = len(columns[0].codes), len(columns[-1].codes)
        check_paired(actual, predicted, ("actual", name), lengths)
    return columns


def _names(columns: Sequence[Labels]) -> str:
    return " and ".join(column.name for column in columns)


def _earliest(column: Labels, labels: Sequence[Any]) -> int:
    """The first position that holds any of the labels."""
    wanted = set(labels)
    is_wanted: NDArray[Any] = np.array([label in wanted for label in column.found])
    return int(is_wanted[column.codes].argmax())


def _more_than_two(columns: Sequence[Labels], found: list[Any]) -> Exception:
    seen: list[Any] = []
    for column in columns:
        while len(seen) < 3 and (new := [label for label in column.found if label not in seen]):
            position, name = _earliest(column, new), column.name
            seen.append(column.found[column.codes[position]])
    return refusal(
        f"Expected two labels, but found {show_all(found)} in {_names(columns)}; the third is "
        f"{show(seen[2])} in {name} at position {position}. Use class_table for many labels, "
        "or reduce them to two: True for the one you are looking for, False for the rest.",
        name,
        position,
    )
