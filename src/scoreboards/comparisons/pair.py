"""Whether one model really scores better than another on the same rows."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from scoreboards.comparisons.layout import QUESTION, Layout, both_ways
from scoreboards.comparisons.samples import read_models
from scoreboards.inputs import Values
from scoreboards.metrics.catalogue import Loss
from scoreboards.metrics.undefined import undefined
from scoreboards.text.grids import show_in_notebook
from scoreboards.text.wording import amount, mid_sentence, p_equals, wrap
from scoreboards.uncertainty.differences import Difference, Finding, judge
from scoreboards.uncertainty.scored import Scored

_VERBS = {"better": "beats", "worse": "is worse than", "undecided": "cannot be told from"}


@dataclass(frozen=True)
class Comparison:
    """The result of `compare`, which prints as a verdict.

    `a` and `b` are the two models' values of `score`, and `difference` is a − b. `low` and `high`
    bound its 95% confidence interval, which leaves out 0 exactly when `p_value` is below 0.05. The
    p-value is how often luck alone would open so wide a difference between two equally good models.

    `finding` is `"better"` or `"worse"`, said of A, or else `"undecided"` or `"depends"`.
    `question` and `answers` work as in a `Report`. `notes` says what allowance was made for groups
    or time order, why a finding was withheld, or why there is no test.

    >>> import scoreboards as sb
    >>> actual, a, b = [1, 1, 0, 0], [1, 1, 0, 0], [1, 0, 1, 0]
    >>> result = sb.compare(actual, a, b, score="accuracy")
    >>> print(result.a, result.b, result.difference, result.finding)
    1.0 0.5 0.5 undecided
    """

    score: str
    a: float
    b: float
    difference: float
    low: float
    high: float
    p_value: float
    finding: Finding = "undecided"
    notes: tuple[str, ...] = ()
    question: str | None = None
    answers: dict[bool, Comparison] = field(default_factory=dict, repr=False, compare=False)
    _verdict: str = field(default="", repr=False)
    _direction: str = field(default="", repr=False)

    def __str__(self) -> str:
        scores = f"A scores {_shown(self.a)} and B {_shown(self.b)}; {self._direction} is better."
        if self.answers:
            each = (self.answers[ordered] for ordered in (False, True))
            paragraphs = both_ways(*(f"{result._verdict} {result._interval()}" for result in each))
            return "\n\n".join(map(wrap, (*paragraphs, scores)))
        notes = () if math.isnan(self.p_value) else self.notes
        return "\n".join(map(wrap, (self._verdict, scores, self._interval(), *notes)))

    def _interval(self) -> str:
        ends = "undefined" if math.isnan(self.low) else f"{amount(self.low)} to {amount(self.high)}"
        return f"A - B is {_shown(self.difference)} (95% interval {ends})."

    _repr_pretty_ = show_in_notebook


def _shown(value: float) -> str:
    return "undefined" if math.isnan(value) else amount(value)


@np.errstate(all="ignore")
def compare(
    actual: Values,
    a: Values,
    b: Values,
    *,
    score: str | Loss,
    positive: object = None,
    labels: Values = None,
    groups: Values = None,
    ordered: bool | None = None,
    fp_cost: Values = None,
    fn_cost: Values = None,
    quantile: float | None = None,
    history: Values = None,
    season: int = 1,
    top: float | None = None,
) -> Comparison:
    """Judge whether two models' scores differ by more than luck, as a `Comparison`.

    `a` and `b` are predictions for the same rows. The method is paired: it weighs the two row by
    row, which is far sharper than asking whether their separate intervals overlap. The verdict
    assumes rows that neither model was fitted to. `groups` and `ordered` work as in a `Report`.

    `score` names a metric, and so says what the predictions are:

    - **Numbers:** `"mae"`, `"mse"`, `"rmse"`, `"r2"`, `"mape"`, `"wape"`, `"mase"` with `history`
      and `season`, or `"pinball"` with `quantile`
    - **Classes:** `"accuracy"`, `"error_rate"`, `"balanced_accuracy"`, `"precision"`, `"recall"`,
      `"specificity"`, `"false_positive_rate"`, `"npv"`, `"f1"`, `"mcc"`, `"kappa"`, or `"cost"`
      with `fp_cost` and `fn_cost`. Precision, recall and F1 may end in `_macro` or `_weighted`.
      Among many classes they are macro averages, unless `positive` sets one against the rest.
    - **Scores on any scale:** `"auc"`, `"gini"`, `"ks"`, `"average_precision"`, or `"caught"` and
      `"lift"` with `top`, the share of rows that you can check
    - **Probabilities:** `"brier"`, `"log_loss"` and `"auc"`, with `labels` if there is a column for
      each class

    scikit-learn's names, such as `"roc_auc"` and `"neg_mean_absolute_error"`, give the same metrics
    as ours, and so are never negated. `score` may also be a function, `loss(actual, predicted)`,
    that gives each row's loss. Its mean is then the metric, under the name `"loss"`.

    The difference is always a − b, so for a loss a negative difference favours `a`. The interval
    and p-value are NaN, with a warning, if there are too few rows or groups, or a score is
    undefined or infinite.

    >>> import scoreboards as sb
    >>> actual = [1] * 50 + [0] * 50
    >>> a = [1] * 45 + [0] * 55
    >>> b = [1] * 35 + [0] * 65
    >>> print(sb.compare(actual, a, b, score="accuracy", ordered=False))
    A beats B on accuracy (p = 0.002).
    A scores 0.9500 and B 0.8500; higher is better.
    A - B is 0.1000 (95% interval 0.03596 to 0.1744).
    """
    settings = {"fp_cost": fp_cost, "fn_cost": fn_cost, "quantile": quantile, "top": top}
    first, second = read_models(
        actual,
        {"a": a, "b": b},
        score,
        positive,
        labels,
        history=history,
        season=season,
        **settings,
    )
    layout = Layout.read(actual, groups, ordered, first.sample.is_time_series)
    plain = _compare(first, second, layout)
    if plain.finding == "undecided" or not layout.neighbours_are_alike(first, second):
        return plain
    if layout.has_dated_groups:
        return _compare(first, second, layout.in_time_order())
    if layout.may_ask:
        in_time = _compare(first, second, layout.in_time_order())
        if in_time.finding != plain.finding:
            answers = {True: in_time, False: plain}
            return replace(plain, finding="depends", question=QUESTION, answers=answers)
    return replace(plain, notes=(*plain.notes, layout.caution()))


def _compare(a: Scored, b: Scored, layout: Layout) -> Comparison:
    found, title = judge(a, b, layout.rows(a.sample.segments)), mid_sentence(a.metric.title)
    notes = tuple(layout.allowances())
    if doubt := why_untested(found, {"a": a, "b": b}):
        undefined(f"The interval for the difference in {title}", doubt)
        notes = (f"It cannot be tested, since {doubt}.",)
        verdict = f"No verdict on {title}. {notes[0]}"
    elif reason := why_withheld(found):
        notes = (f"The difference {reason}.", *notes)
        ahead = "ahead of" if found.lead > 0 else "behind"
        verdict = f"A is {ahead} B on {title} ({p_equals(found.p_value)}), but there is no finding."
    else:
        verdict = f"A {_VERBS[found.finding]} B on {title} ({p_equals(found.p_value)})."
    values = a.value, b.value, found.value, found.low, found.high, found.p_value
    direction = "higher" if a.metric.higher_wins else "lower"
    return Comparison(
        a.metric.name, *values, found.finding, notes, _verdict=verdict, _direction=direction
    )


def why_withheld(found: Difference) -> str:
    """Why a p-value below 0.05 gives no finding, or nothing if that is not so."""
    if found.lone_row is not None:
        return f"rests on one row, at position {found.lone_row}"
    return "would not survive one more row, twice as bad as the leader's worst" * found.fragile


def why_untested(found: Difference, models: dict[str, Scored]) -> str:
    """Why the difference has no p-value, or nothing if it has one."""
    if not math.isnan(found.p_value):
        return ""
    for name, scored in models.items():
        if math.isnan(scored.value):
            return scored.why
        if scored.value == math.inf and scored.metric.takes == "probabilities":
            return f"{name} {scored.why}"
    return f"there are too few {found.too_few}" if found.too_few else "a score is beyond float64"
