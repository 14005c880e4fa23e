"""Guesses that fill in the page's questions. None of them answers one."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

import scoreboards as sb
from handbook.forms.predictions.headings import (
    ABOUT,
    ACTUAL,
    CLASS,
    MODEL,
    PREDICTED,
    class_named,
    contains,
    says,
    usual_positive,
)
from handbook.forms.predictions.memory import remembered
from scoreboards.sheets import is_number

MOST_MODELS = 20
_GLANCE = 500  # rows
_FIRST_FEW = 6  # columns, among which a model's name and its case are looked for


class Glance:
    """What each column holds, judged from some of the rows."""

    def __init__(self, sheet: sb.Sheet) -> None:
        self.some = sheet.sample(_GLANCE)
        self.distinct = {name: set(self.some.text(name)) - {""} for name in sheet.headings}

    @cached_property
    def numeric(self) -> list[str]:
        def is_mostly_numbers(name: str) -> bool:
            cells = list(filter(None, self.some.text(name)))[:9]
            return 2 * sum(map(is_number, cells)) > len(cells)

        return list(filter(is_mostly_numbers, self.distinct))

    def numbers(self, name: str) -> NDArray[np.float64] | None:
        with suppress(sb.SheetError):
            return self.some.without_gaps(name).numbers(name)
        return None

    def counts_rows(self, name: str) -> bool:
        """Whether a column only numbers the rows, as 1, 2, 3 or as years do."""
        values = self.numbers(name)
        if values is None or len(values) != len(self.some) or len(values) < 3:
            return False
        steps, apart = np.diff(values), np.diff(self.some.row_numbers)
        return bool(((steps >= 1) & (steps <= apart)).all()) and not says(name, ACTUAL)

    def shares_classes(self, name: str, actual: str) -> bool:
        own, known = self.distinct[name], self.distinct[actual]
        if name in self.numeric and (values := self.numbers(name)) is not None:
            known_values = self.numbers(actual)
            if known_values is not None:  # 1.0 is the class 1
                return len(known) <= MOST_MODELS and bool(np.isin(values, known_values).all())
        return 2 * len(own & known) > len(own)

    def holds_shares(self, name: str) -> bool:
        values = self.numbers(name)
        return values is not None and bool(values.min() >= 0 and values.max() <= 1)

    def rivals_of(self, actual: str) -> list[str]:
        """Every column that could be scored against this one."""
        others = (name for name in self.distinct if name != actual)
        return [
            name
            for name in others
            if (name in self.numeric and not self.counts_rows(name))
            or self.shares_classes(name, actual)
        ]


def likely_actual(glance: Glance) -> str:
    plain = [name for name in glance.distinct if not says(name, PREDICTED)]
    named = [name for name in glance.distinct if says(name, ACTUAL)]
    predicted = [name for name in glance.distinct if name not in plain]
    for names in (
        [name for name in named if says(name, "actuals?")],
        [name for name in named if name in plain],
        [name for name in plain if any(contains(other, name) for other in predicted)],
        [name for name in plain if not glance.counts_rows(name)] if predicted else [],
        [name for name in plain if any(glance.shares_classes(one, name) for one in predicted)],
        [name for name in plain if predicted and name in glance.rivals_of(predicted[0])],
    ):
        if len(names) == 1:
            return names[0]
    return ""


def likely_predictions(glance: Glance, actual: str) -> list[str]:
    usable = [name for name in glance.rivals_of(actual) if not says(name, ACTUAL)]
    few = len(glance.distinct[actual]) <= min(MOST_MODELS, max(2, len(glance.some) / 2))
    classes = glance.distinct[actual] if few else set()
    named = [name for name in usable if says(name, f"{PREDICTED}|{CLASS}") or name in classes]
    named = [name for name in named if not says(name, ABOUT)] or named
    named = [name for name in usable if contains(actual, name)] or named  # prob1 for prob1_outcome
    if not named:
        return usable if len(usable) == 1 else []
    of_classes = [name for name in named if glance.shares_classes(name, actual)]
    scores = [name for name in named if name not in of_classes]
    # A column with a slip in it stays ticked, so that the slip is named.
    slips = [name for name in scores if glance.numbers(name) is None]
    shares = [name for name in scores if classes and (glance.holds_shares(name) or name in slips)]
    if _add_up_to_one(glance, shares):
        if len(shares) > 2:
            return shares
        positive = usual_positive(classes)  # two classes' probabilities say the same thing twice
        return [name for name in shares if positive and contains(name, positive)] or shares[-1:]
    if of_classes and (len(classes) > 2 or all(is_confidence(glance, name) for name in scores)):
        return of_classes
    return (shares or scores)[:MOST_MODELS]


def _add_up_to_one(glance: Glance, names: list[str]) -> bool:
    with suppress(sb.SheetError):
        if len(names) > 1:
            whole = glance.some.without_gaps(*names)
            return bool(np.allclose(sum(map(whole.numbers, names)), 1, atol=0.02))
    return False


def is_confidence(glance: Glance, name: str) -> bool:
    """A model's confidence in whichever of two classes it predicts is never below a half."""
    values = glance.numbers(name)
    return values is not None and bool(values.min() >= 0.5 and values.max() <= 1)


def likely_kind(guess: sb.Guess, actual_classes: set[str], heading: str) -> str:
    if guess.kind == "chances" and says(heading, "scores?"):
        return "chances" if class_named(heading, actual_classes) else "ranking"
    if guess.choices != ("numbers", "labels"):
        return guess.kind or next(iter(guess.choices), "")
    return "labels" if says(heading, CLASS) else "numbers" if says(heading, r"forecast\w*") else ""


def class_favoured(actual: NDArray[Any], scores: NDArray[np.float64]) -> str:
    """The class whose rows rank highest, if by two standard errors or more."""
    _, places, ties = np.unique(scores, return_inverse=True, return_counts=True)
    ranks = (ties.cumsum() - ties / 2)[places]
    best, lead = "", 2 * ranks.std()
    for name in list(dict.fromkeys(actual.tolist()))[:MOST_MODELS]:
        own = ranks[actual == name]
        if len(own) < len(ranks):
            ahead = (own.mean() - ranks.mean()) / np.sqrt(1 / len(own) - 1 / len(ranks))
            best, lead = (str(name), ahead) if ahead > lead else (best, lead)
    return best


def likely_model_column(
    sheet: sb.Sheet, actual: str, names: Sequence[str], spare: Sequence[str]
) -> str:
    """Of these columns, one that is named for models, or under which the same cases recur."""
    for name in names[:_FIRST_FEW]:
        if says(name, MODEL):
            return name
        case = likely_case(sheet, name, spare)
        first, second = _of_two_models(sheet, name, actual)
        if not case and len(first) > 3 and first == second:
            return name
        if case:
            columns = [_of_two_models(sheet, name, heading) for heading in (actual, *case)]
            first_keys, second_keys = (
                set(zip(*own, strict=True)) for own in zip(*columns, strict=True)
            )
            if len(first_keys & second_keys) > max(2, 0.9 * min(len(first), len(second))):
                return name
    return ""


def likely_case(sheet: sb.Sheet, model: str, spare: Sequence[str]) -> list[str]:
    """The columns whose values vary, and are much the same from one model to the next."""
    case = []
    for name in [name for name in spare if name != model][:_FIRST_FEW]:
        first, second = map(set, _of_two_models(sheet, model, name))
        if len(first) > 1 and len(first & second) > 0.9 * min(len(first), len(second)):
            case.append(name)
    return case


def _of_two_models(sheet: sb.Sheet, model: str, heading: str) -> list[list[str]]:
    """A column's cells in the rows of each of the two commonest models."""
    cells = sheet.text(heading)
    return [list(compress(cells, rows)) for rows in remembered(sheet, _two_models, model)]


def _two_models(sheet: sb.Sheet, model: str) -> list[list[bool]]:
    models = sheet.text(model)
    return [list(map(name.__eq__, models)) for name, _ in Counter(models).most_common(2)]
