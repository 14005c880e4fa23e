"""Whether one model really scores better than another on the same rows."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from scoreboards._delong import gap_error, wins_by_row
from scoreboards._distributions import ALPHA
from scoreboards._grids import show_in_notebook
from scoreboards._inputs import (
    Bools,
    Floats,
    Values,
    chance_pair,
    check_paired,
    choose_positive,
    class_pair,
    number_pair,
    score_pair,
)
from scoreboards._inputs.columns import show, show_all
from scoreboards._losses import scaled_misses, surprises
from scoreboards._paired import Gap, mcnemar, mean_gap, t_test
from scoreboards._wording import amount, p_equals, wrap
from scoreboards.regression import mae, mse
from scoreboards.undefined import undefined


@dataclass(frozen=True)
class Comparison:
    """The result of `compare`, which prints as a verdict.

    `a` and `b` are the two models' values of `score`, and `difference` is a − b. `low` and `high`
    bound its 95% interval, which leaves out 0 exactly when `p_value` is below 0.05. The p-value
    is how often luck alone would open so wide a gap between two equally good models.

    >>> import scoreboards as sb
    >>> actual, a, b = [1, 1, 0, 0], [1, 1, 0, 0], [1, 0, 1, 0]
    >>> result = sb.compare(actual, a, b, score="accuracy")
    >>> print(result.a, result.b, result.difference)
    1.0 0.5 0.5
    """

    score: str
    a: float
    b: float
    difference: float
    low: float
    high: float
    p_value: float

    def __str__(self) -> str:
        method = _METHODS[self.score]
        if math.isnan(self.p_value):
            verdict = f"No verdict on {method.title}: the p-value is undefined."
        else:
            better = "beats" if (self.difference > 0) == method.higher_wins else "is worse than"
            finding = better if self.p_value < ALPHA else "cannot be told from"
            verdict = f"A {finding} B on {method.title} ({p_equals(self.p_value)})."
        a, b, difference, low, high = (
            "undefined" if math.isnan(value) else amount(value)
            for value in (self.a, self.b, self.difference, self.low, self.high)
        )
        interval = low if math.isnan(self.low) else f"{low} to {high}"
        scores = f"A scores {a} and B {b}; {'higher' if method.higher_wins else 'lower'} is better."
        gap = f"A - B is {difference} (95% interval {interval})."
        return "\n".join(map(wrap, (verdict, scores, gap)))

    _repr_pretty_ = show_in_notebook


def compare(
    actual: Values, a: Values, b: Values, *, score: str, positive: object = None
) -> Comparison:
    """Judge whether two models' scores differ by more than luck, as a `Comparison`.

    `a` and `b` are predictions for the same rows. The method is paired: it weighs the two row by
    row, which is far sharper than asking whether their separate intervals overlap. The verdict
    assumes rows that neither model was fitted to.

    - `score="accuracy"` takes calls, among any number of labels: McNemar's exact test
    - `"auc"` takes scores: DeLong's test
    - `"mse"` and `"mae"` take numbers: the paired t-test
    - `"brier"` and `"log_loss"` take chances: the paired t-test

    The difference is always a − b, so for a loss a negative difference favours `a`. The interval
    and p-value are NaN, with a warning, if there are too few rows or a loss is infinite.

    >>> import scoreboards as sb
    >>> actual = [1] * 50 + [0] * 50
    >>> a = [1] * 45 + [0] * 55
    >>> b = [1] * 35 + [0] * 65
    >>> print(sb.compare(actual, a, b, score="accuracy"))
    A beats B on accuracy (p = 0.002).
    A scores 0.9500 and B 0.8500; higher is better.
    A - B is 0.1000 (95% interval 0.03596 to 0.1744).
    """
    if not isinstance(score, str) or score not in _METHODS:
        raise ValueError(f"score is {show(score)}. Pass {show_all(list(_METHODS), joiner='or')}.")
    method = _METHODS[score]
    (truth, first), (_, second) = (
        method.read(actual, values, positive, name) for name, values in (("a", a), ("b", b))
    )
    check_paired(a, b, ("a", "b"), (len(first), len(second)))
    score_a, score_b, gap, doubt = method.judge(truth, first, second)
    if math.isnan(gap.low):
        undefined(f"The interval for the difference in {method.title}", doubt)
    return Comparison(score, score_a, score_b, *gap)


# A's score, B's score, their gap, and why the gap would lack an interval.
_Judgement = tuple[float, float, Gap, str]
_FEW_ROWS = "there are too few rows"


def _read_calls(actual: Values, called: Values, positive: object, name: str) -> tuple[None, Bools]:
    """Which calls are right."""
    order, *columns = class_pair(actual, called, name=name)
    if positive is not None:
        choose_positive(columns, positive)  # accuracy has no use for it, but a slip should show
    place = {label: index for index, label in enumerate(order)}
    truth, calls = (np.take([place[label] for label in c.found], c.codes) for c in columns)
    return None, truth == calls


def _read_numbers(actual: Values, values: Values, positive: object, name: str) -> tuple[Any, Any]:
    if positive is not None:
        raise ValueError(
            f"positive is {show(positive)}, but numbers have no positive label. "
            "Leave it out, or use score='brier' for chances."
        )
    return number_pair(actual, values, name)


def _accuracy(_: None, a: Bools, b: Bools) -> _Judgement:
    right_a, right_b, both = (int(np.count_nonzero(right)) for right in (a, b, a & b))
    return right_a / len(a), right_b / len(a), mcnemar(right_a - both, right_b - both, len(a)), ""


def _auc(is_positive: Bools, a: Floats, b: Floats) -> _Judgement:
    positives = int(np.count_nonzero(is_positive))
    rarer, pairs = min(positives, len(a) - positives), positives * (len(a) - positives)
    if not rarer:
        return math.nan, math.nan, Gap(math.nan), "every row has the same actual label"
    wins = wins_by_row(is_positive, a), wins_by_row(is_positive, b)
    auc_a, auc_b = (float(by_row.sum()) / (2 * pairs) for by_row in wins)
    gap = Gap(auc_a - auc_b)
    if rarer > 1:
        gap = t_test(gap.value, gap_error(is_positive, wins[0] - wins[1]), math.inf, rarer)
    return auc_a, auc_b, gap, f"{_FEW_ROWS} with the rarer label"


def _misses(actual: Floats, a: Floats, b: Floats, *, power: int) -> _Judgement:
    misses, unit = scaled_misses(actual, np.stack([a, b]))
    value, low, high, p_value = mean_gap(*np.abs(misses) ** power)
    value, low, high = (math.prod([unit] * power, start=x) for x in (value, low, high))
    score = mse if power == 2 else mae
    return score(actual, a), score(actual, b), Gap(value, low, high, p_value), _FEW_ROWS


def _log_loss(is_positive: Bools, a: Floats, b: Floats) -> _Judgement:
    losses = surprises(is_positive, a), surprises(is_positive, b)
    loss_a, loss_b = (float(by_row.mean()) for by_row in losses)
    if math.inf in (loss_a, loss_b):
        name, worst = ("a", losses[0]) if loss_a == math.inf else ("b", losses[1])
        doubt = f"{name} gave no chance to what happened at position {worst.argmax()}"
        return loss_a, loss_b, Gap(loss_a - loss_b), doubt
    return loss_a, loss_b, mean_gap(*losses), _FEW_ROWS


class _Method(NamedTuple):
    title: str
    read: Callable[[Values, Values, object, str], tuple[Any, Any]]
    judge: Callable[[Any, Any, Any], _Judgement]
    higher_wins: bool = False


_METHODS = {
    "accuracy": _Method("accuracy", _read_calls, _accuracy, higher_wins=True),
    "auc": _Method("AUC", score_pair, _auc, higher_wins=True),
    "mse": _Method("MSE", _read_numbers, partial(_misses, power=2)),
    "mae": _Method("MAE", _read_numbers, partial(_misses, power=1)),
    "brier": _Method("Brier score", chance_pair, partial(_misses, power=2)),
    "log_loss": _Method("log loss", chance_pair, _log_loss),
}
