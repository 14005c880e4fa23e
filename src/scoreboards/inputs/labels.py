"""Columns of labels, and the faults that make one label look like two."""

import math
import unicodedata
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from scoreboards.inputs.codes import encode
from scoreboards.inputs.columns import Bools, Values, is_missing, missing, show
from scoreboards.inputs.numbers import is_number, not_finite
from scoreboards.inputs.refusals import refusal

# What a gap becomes when a column is turned to text. "None" and "NA" are often real labels.
GAPS_AS_TEXT = ("", "nan", "NaN", "<NA>", "NaT")
# Labels of these types need no further checks.
_WHOLE = frozenset([int, bool])


class Labels(NamedTuple):
    """The labels `found` in the argument `name`; row i holds `found[codes[i]]`."""

    name: str
    found: list[Any]
    codes: NDArray[Any]

    def locate(self, label: object) -> str:
        """A label and where it first appears, for a message."""
        return f"{show(label)} in {self.name} at position {self.first(label)}"

    def first(self, label: object) -> int:
        """The first position that holds the label."""
        return int(self.marks(label).argmax())

    def indices(self, order: Sequence[Any]) -> NDArray[np.intp]:
        """For each row, the place of its label in `order`."""
        place = {label: index for index, label in enumerate(order)}
        indices = np.array([place[label] for label in self.found], dtype=np.intp)
        return np.asarray(indices.take(self.codes))

    def marks(self, label: object) -> Bools:
        """True for the rows that hold the label. It may be the caller's own array."""
        if label not in self.found:
            return np.zeros(len(self.codes), dtype=np.bool_)
        code = self.found.index(label)
        if code == 1 and len(self.found) == 2 and self.codes.itemsize == 1:
            return self.codes.view(np.bool_)
        marks: Bools = self.codes == code
        return marks


def read_labels(values: Values, name: str, *, listed: Collection[Any] = ()) -> Labels:
    """A column of labels. Those `listed` by the caller are accepted however odd they look."""
    found, codes = encode(values, name)
    if _WHOLE.issuperset(map(type, found)):
        return Labels(name, found, codes)
    column = Labels(name, [plain(label) for label in found], codes)
    faults = [_fault(label, listed) for label in column.found]
    if any(faults):
        # A gap is reported ahead of any other fault, since it turns whole numbers into floats.
        worst = "missing" if "missing" in faults else None
        bad = np.array([fault == worst if worst else bool(fault) for fault in faults])
        position = int(bad[codes].argmax())
        raise _refusal(faults[codes[position]], column.found[codes[position]], name, position)
    return column


def plain(label: Any) -> Any:
    """A label as the Python value that prints and compares as expected: 1.0 becomes 1."""
    if isinstance(label, float | np.floating):
        return int(label) if abs(float(label)) < 2**53 and label == int(label) else float(label)
    return label.item() if isinstance(label, np.generic) and label.dtype.kind not in "mM" else label


def kind_of(label: object) -> str:
    """Labels can be compared only within one kind. True, 1 and 1.0 are the same label."""
    if isinstance(label, str):
        return "text"
    return "numbers" if is_number(type(label)) else type(label).__name__


def spelling(label: Any) -> Any:
    """What is left of a label when case, spacing and Unicode form are ignored."""
    if isinstance(label, bytes):
        return b" ".join(label.lower().split())
    if isinstance(label, str):
        visible = label.replace("\ufeff", "").replace("\u200b", "")
        return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
    return label


def merge(columns: Sequence[Labels], listed: Collection[Any] = ()) -> list[Any]:
    """Every label in the columns, in sorted order, once they are known to be consistent."""
    if len(columns) == 1 and columns[0].found == [0, 1]:
        return columns[0].found
    homes: dict[Any, Labels] = {}
    for column in columns:
        for label in column.found:
            homes.setdefault(label, column)
    if not {0, 1}.issuperset(homes):
        _refuse_booleans(columns, homes)
    if _WHOLE.issuperset(map(type, homes)):
        return sorted(homes)
    first = next(iter(homes))
    spellings: dict[Any, Any] = {}
    for label, home in homes.items():
        if kind_of(label) != kind_of(first):
            raise _two_types((first, homes[first]), (label, home))
        twin = spellings.setdefault(spelling(label), label)
        if twin is not label and not (twin in listed and label in listed):
            raise refusal(
                f"One label seems to have two spellings: {homes[twin].locate(twin)}, and "
                f"{home.locate(label)}. Make them the same or, if they really differ, list both "
                "in class_table's labels=.",
                home.name,
                home.first(label),
            )
    try:
        return sorted(homes)
    except TypeError:  # such as the members of an Enum
        return sorted(homes, key=str)


def _refuse_booleans(columns: Sequence[Labels], homes: dict[Any, Labels]) -> None:
    """Beside −1 and 1, or 1 and 2, False would pass for a third label and True for either."""
    other = next(label for label in homes if label not in (0, 1))
    for column in columns:
        for label in column.found:
            if type(label) is bool:
                advice = ", such as True for the positive label and False for the rest"
                raise _two_types((label, column), (other, homes[other]), advice=advice)


def _two_types(*clash: tuple[Any, Labels], advice: str = "") -> Exception:
    types = " and ".join(f"{type(label).__name__} ({home.locate(label)})" for label, home in clash)
    label, home = clash[-1]
    return refusal(
        f"The labels are of two types, {types}. Convert them all to one type{advice}.",
        home.name,
        home.first(label),
        kind=TypeError,
    )


def _fault(label: Any, listed: Collection[Any]) -> str:
    if is_missing(label):
        return "missing"
    if isinstance(label, str):
        return "blank" if label.strip() in GAPS_AS_TEXT and label not in listed else ""
    if isinstance(label, complex):
        return "complex"
    if kind_of(label) != "numbers":
        return ""
    if abs(label) == math.inf:
        return "infinite"
    return "fraction" if label != int(label) and label not in listed else ""


def _refusal(fault: str, label: Any, name: str, position: int) -> Exception:
    if fault == "missing":
        return missing(name, "NaN" if isinstance(label, float) else show(label), position)
    if fault == "infinite":
        return not_finite(float(label), name, position)
    where = f"{name} has {show(label)} at position {position}"
    if fault == "blank":
        return refusal(
            f"{where}, which looks like a missing value held as text. "
            "Fill it in, drop that row from every argument, or give the label another name.",
            name,
            position,
        )
    if fault == "complex":
        return refusal(
            f"{where}, which cannot be a label. Use whole numbers or text.",
            name,
            position,
            kind=TypeError,
        )
    if name == "labels":
        return refusal(
            f"{where}, which looks like an amount, not a label. Use fit_linear for amounts, "
            "or turn them into labels with classify.",
            name,
            position,
        )
    if name == "actual":
        return refusal(
            f"{where}, which looks like a score or an amount, not a label. Pass the actual "
            "labels first; turn scores into classes with classify, or use score_numbers for "
            "amounts.",
            name,
            position,
        )
    return refusal(
        f"{where}, which looks like a score or a probability, not a label. "
        "Turn scores into classes with classify(scores, threshold).",
        name,
        position,
    )
