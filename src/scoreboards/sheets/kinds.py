"""Guesses which question a column of predictions answers."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scoreboards.sheets.columns import LIKE_GAPS
from scoreboards.sheets.errors import listed, quoted

KINDS = ("numbers", "labels", "chances", "ranking")
_FEW = 20


@dataclass(frozen=True)
class Guess:
    """What `Sheet.guess` takes a column of predictions for.

    `kind` is "numbers", "labels", "chances" or "ranking", or None if the columns leave it in doubt.
    `reason` says why, and `choices` are the kinds that could work, the likeliest first. `labels`
    are the classes, if there are no more than two.

    >>> import scoreboards as sb
    >>> sheet = sb.read_sheet(b"Loan,Score\\nbad,520\\ngood,710\\ngood,655")
    >>> guess = sheet.guess("Loan", "Score")
    >>> print(guess.kind, guess.labels)
    ranking ('bad', 'good')
    """

    kind: str | None
    reason: str
    choices: tuple[str, ...] = ()
    labels: tuple[Any, ...] = ()


@dataclass(frozen=True)
class Side:
    """One of the two columns, as labels and, if it can be, as numbers."""

    heading: str
    labels: NDArray[Any]
    numbers: NDArray[np.float64] | None = None
    unit: str = ""

    @cached_property
    def distinct(self) -> set[Any]:
        return set((self.labels if self.numbers is None else np.unique(self.numbers)).tolist())

    @property
    def is_yes_or_no(self) -> bool:
        return not self.unit and (self.distinct <= {0, 1} or self.distinct <= {-1, 1})

    def __str__(self) -> str:
        examples = list(dict.fromkeys(map(str, self.labels[:1000].tolist())))
        return f"{quoted(self.heading)} holds {listed(examples, 3)}"


def guess_kind(actual: Side, predicted: Side, rows: NDArray[np.int64]) -> Guess:
    if predicted.numbers is None:
        guess = _from_words(actual, predicted)
    elif actual.numbers is None or len(actual.distinct) <= 2:
        guess = _from_scores(actual, predicted, predicted.numbers)
    elif _are_shares(predicted.numbers) and (odd := _odd_one_out(actual.numbers)) is not None:
        reason = f"Row {rows[odd]} of {quoted(actual.heading)} holds {actual.numbers[odd]:g}"
        guess = Guess(None, f"{reason}, where most rows hold 0 or 1.", ("chances", "numbers"))
    else:
        guess = _from_amounts(actual, predicted, actual.numbers, predicted.numbers)

    labels = set(actual.labels.tolist()) if len(actual.distinct) <= 2 else actual.distinct
    if guess.choices[:1] == ("labels",):
        calls = set(predicted.labels.tolist())
        as_text = object in (actual.labels.dtype, predicted.labels.dtype)
        labels = set(map(str, labels | calls)) if as_text else labels | calls
    if len(labels) <= 2:
        guess = replace(guess, labels=tuple(sorted(labels)))
    if len(labels) <= _FEW and (
        like_gaps := sorted(x for x in map(str, labels) if x.lower() in LIKE_GAPS)
    ):
        remark = f"{quoted(like_gaps[0])} counts as a class, unless you list it among the gaps."
        guess = replace(guess, reason=f"{guess.reason} {remark}")
    return guess


def _are_shares(values: NDArray[np.float64]) -> bool:
    return bool(values.min() >= -1e-9 and values.max() <= 1 + 1e-9)


def _odd_one_out(happened: NDArray[np.float64]) -> int | None:
    """Among mostly 0s and 1s, the first value that is not a count either, as 0.5 for a draw."""
    odd = np.flatnonzero((happened != happened.round()) | (happened < 0))
    return int(odd[0]) if len(odd) and np.isin(happened, (0, 1)).mean() > 0.5 else None


def _from_words(actual: Side, predicted: Side) -> Guess:
    known = {str(label).casefold() for label in set(actual.labels.tolist())}
    called = {str(label).casefold() for label in predicted.distinct}
    if all(re.match(r"\d+:\d\d|\d+[-/.]\d+[-/.]\d+", label) for label in called):
        reason = f"{predicted}. To score dates or times, turn them into numbers of days or minutes."
        return Guess(None, reason, ("labels",))
    shared = len(known & called)
    if (shared and len(known) <= _FEW) or 2 * shared > len(called):
        return Guess("labels", "Both columns hold the same classes.", ("labels",))
    reason = f"The columns have few or no classes in common: {actual}, and {predicted}."
    if actual.numbers is not None and len(called) <= 2 < len(known):
        return Guess(None, f"{reason} They may be the wrong way round.")
    return Guess(None, reason, ("labels",) if shared or len(known) == 1 else ())


def _from_scores(actual: Side, predicted: Side, scores: NDArray[np.float64]) -> Guess:
    """The outcome is words or takes at most two values, and the predictions are amounts."""
    if len(actual.distinct) > 2:
        if actual.distinct & set(map(str, set(predicted.labels.tolist()))):
            return Guess("labels", "Both columns hold the same classes.", ("labels",))
        return Guess(None, f"One column of numbers can score only two classes, but {actual}.")
    if actual.numbers is not None and len(actual.distinct | predicted.distinct) <= 2:
        return Guess("labels", "Both columns hold the same two values.", ("labels", "numbers"))
    if predicted.is_yes_or_no:
        reason = f"The columns have different classes: {actual}, and {predicted}."
        advice = "To score them as classes, write both with the same words."
        return Guess(None, f"{reason} {advice}", ("ranking",))

    if _are_shares(scores):
        choices: tuple[str, ...] = ("chances", "ranking")
        reason = "What happened is a class, and every prediction is between 0 and 1."
    else:
        choices = ("ranking",)
        reason = "What happened is a class, and the predictions are scores that go outside 0 to 1."
    if actual.numbers is None:
        return Guess(choices[0], reason, choices)
    if actual.is_yes_or_no:
        return Guess(choices[0], reason, (*choices, "numbers"))
    if len(actual.distinct) == len(scores) and "chances" not in choices:
        return Guess("numbers", "Both columns hold amounts.", ("numbers", *choices))
    return Guess(None, f"{actual}, which could be amounts or classes.", (*choices, "numbers"))


def _from_amounts(
    actual: Side, predicted: Side, happened: NDArray[np.float64], said: NDArray[np.float64]
) -> Guess:
    """Both columns are numbers, and the outcome takes more than two values."""
    whole_outcome = (happened == happened.round()).all()
    if predicted.is_yes_or_no and not whole_outcome:
        reason = f"{actual}, and {predicted}. They may be the wrong way round."
        return Guess(None, reason, ("numbers",))
    few = len(actual.distinct) <= _FEW and len(actual.distinct) < len(happened)
    if whole_outcome and not (actual.unit or predicted.unit):
        if (said == said.round()).all() and _could_be_codes(happened, said, few):
            reason = (
                "Both columns hold whole numbers. They could be counts, where a small error is "
                "better than a large one, or codes for classes, where it is not."
            )
            return Guess(None, reason, ("numbers", "labels"))
        if few and _are_shares(said):
            reason = f"{actual}. If those are counts, the predictions are amounts."
            return Guess(None, f"{reason} Probabilities need two classes.", ("numbers",))
    return Guess("numbers", "Both columns hold amounts.", ("numbers",))


def _could_be_codes(happened: NDArray[np.float64], said: NDArray[np.float64], few: bool) -> bool:
    """A classifier predicts only codes that exist, and is often exactly right."""
    if np.isin(said, happened).mean() < 0.5:
        return False
    return bool(few or np.abs(happened).max() <= 100 or (happened == said).mean() > 0.25)
