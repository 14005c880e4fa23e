"""Metrics that judge a ranking at every threshold at once."""

from functools import partial
from typing import Any

import numpy as np

from scoreboards.inputs import Floats, Values, score_pair
from scoreboards.metrics.definition import formula_of, metric
from scoreboards.metrics.placements import Curve, Influences, on_the_curve
from scoreboards.metrics.probabilities import read_table_of_probabilities
from scoreboards.metrics.undefined import ONE_CLASS
from scoreboards.text.wording import decimal
from scoreboards.uncertainty.estimates import Statistic, average
from scoreboards.uncertainty.intervals import for_a_bounded_score
from scoreboards.uncertainty.scored import Column, Sample


def _rarest_class(sample: Sample, scores: Column) -> Floats:
    counts = [sample.segments.total(sample.actual == index) for index in range(len(sample.names))]
    return np.asarray(np.min(counts, axis=0))


def _why_no_pairs(actual: Values) -> str:
    return ONE_CLASS if len(set(np.ravel(actual).tolist())) == 1 else "a listed class never occurs"


RANKING: dict[str, Any] = {
    "interval": for_a_bounded_score,
    "higher_wins": True,
    "style": decimal,
    "support": _rarest_class,
}
_FROM_MINUS_ONE: dict[str, Any] = RANKING | {"interval": partial(for_a_bounded_score, least=-1.0)}


@metric("AUC", "scores", undefined_if=_why_no_pairs, **RANKING)
def auc(
    actual: Values, scores: Values, *, positive: object = None, labels: Values = None
) -> Statistic:
    """Area under the ROC curve: how often a positive row outscores a negative one.

    Only the order of the scores matters, so they need not be probabilities. Given `labels`,
    `scores` is a table of probabilities with a column for each class, in that order, and the result
    is the macro average of each class against the rest.

    - **Formula:** (pairs ranked rightly + ½ × tied pairs) / (positives × negatives)
    - **Range:** 0 to 1; guessing gets 0.5, and below that the ranking is backwards
    - **Direction:** higher is better
    - **Undefined:** unless every class occurs
    - **scikit-learn:** `roc_auc_score`, with `multi_class="ovr"` for a table

    >>> import scoreboards as sb
    >>> print(sb.auc([0, 0, 1, 1], [0.1, 0.6, 0.4, 0.9]))
    0.75
    """

    def formula(curve: Curve) -> Floats:
        return curve.pairs_won / (curve.positives * curve.negatives)

    if labels is None:
        return on_the_curve(*score_pair(actual, scores, positive), formula, _delong)
    actual, table = read_table_of_probabilities(actual, scores, positive, labels, "scores")
    return average([on_the_curve(actual == i, p, formula, _delong) for i, p in enumerate(table.T)])


def _delong(curve: Curve, auc: Floats) -> Influences:
    """A row's placement is the share of its pairs that are ranked rightly."""
    each, positives, negatives = curve.levels.each, curve.positives, curve.negatives
    of_a_positive = 1 - (curve.fp - curve.alarms / 2) / each(negatives)
    of_a_negative = (curve.tp - curve.hits / 2) / each(positives)

    def influence(placements: Floats, count: Floats) -> Floats:
        # Each class's placements are measured from their own mean, which costs it one row.
        weight = np.sqrt((1 - 1 / curve.rows.sizes) / (count * (count - 1)))
        return np.asarray((placements - each(auc)) * each(weight))

    return influence(of_a_positive, positives), influence(of_a_negative, negatives)


@metric("Gini", "scores", undefined_if=ONE_CLASS, **_FROM_MINUS_ONE)
def gini(actual: Values, scores: Values, *, positive: object = None) -> Statistic:
    """The Gini coefficient of credit scoring: AUC, stretched so that guessing gets 0.

    - **Formula:** 2 × AUC − 1
    - **Range:** −1 to 1; below 0 the ranking is backwards
    - **Direction:** higher is better
    - **Undefined:** unless both classes occur
    - **scikit-learn:** none; SciPy's `somersd` gives it

    >>> import scoreboards as sb
    >>> print(sb.gini([0, 0, 1, 1], [0.1, 0.6, 0.4, 0.9]))
    0.5
    """
    return 2 * formula_of(auc)(actual, scores, positive=positive) - 1


@metric("Average precision", "scores", undefined_if=ONE_CLASS, **RANKING)
def average_precision(actual: Values, scores: Values, *, positive: object = None) -> Statistic:
    """The precision at each positive row's own score, averaged over the positive rows.

    It is the area under the precision-recall curve drawn in steps. Joining the points with
    straight lines would flatter the model.

    - **Formula:** Σ(rise in recall × precision), over the distinct thresholds
    - **Range:** 0 to 1; a constant score gets the share of rows that are positive
    - **Direction:** higher is better
    - **Undefined:** unless both classes occur
    - **scikit-learn:** `average_precision_score`

    >>> import scoreboards as sb
    >>> print(sb.average_precision([1, 0, 0, 1], [0.9, 0.6, 0.4, 0.1]))
    0.75
    """

    def formula(curve: Curve) -> Floats:
        return curve.levels.total(curve.hits * curve.precision) / curve.positives

    return on_the_curve(*score_pair(actual, scores, positive), formula, _on_average_precision)


def _on_average_precision(curve: Curve, value: Floats) -> Influences:
    """A row changes the precision of every positive below it, and a positive adds its own."""
    levels, precision = curve.levels, curve.precision

    def from_here_down(column: Floats) -> Floats:
        return np.asarray(levels.each(levels.total(column)) - levels.running(column) + column)

    weights, positives = curve.hits / (curve.tp + curve.fp), levels.each(curve.positives)
    dilution = from_here_down(weights * precision)
    gain = precision - levels.each(value) + from_here_down(weights)
    return (gain - dilution) / positives, -dilution / positives


@metric("KS", "scores", undefined_if=ONE_CLASS, **RANKING)
def ks(actual: Values, scores: Values, *, positive: object = None) -> Statistic:
    """Kolmogorov–Smirnov: the widest gap that any threshold opens between the two classes.

    It ignores direction, so a backwards ranking scores as well as the right one.

    - **Formula:** the largest |recall − false positive rate|, over the thresholds
    - **Range:** 0 to 1; guessing gets a little over 0
    - **Direction:** higher is better
    - **Undefined:** unless both classes occur
    - **scikit-learn:** none; SciPy's `ks_2samp` gives it, from each class's scores

    >>> import scoreboards as sb
    >>> print(sb.ks([0, 0, 1, 1], [0.1, 0.6, 0.4, 0.9]))
    0.5
    """

    def formula(curve: Curve) -> Floats:
        gaps = abs(curve.recall - curve.false_positive_rate)
        return np.asarray(gaps[curve.levels.argmax(gaps)])

    return on_the_curve(*score_pair(actual, scores, positive), formula, _on_ks)


def _on_ks(curve: Curve, value: Floats) -> Influences:
    """On the two rates at the threshold that parts them most, taking that threshold as given."""
    each, recall, alarm_rate = curve.levels.each, curve.recall, curve.false_positive_rate
    best = curve.levels.argmax(abs(recall - alarm_rate))
    sign, is_above = np.sign(recall[best] - alarm_rate[best]), np.arange(len(recall)) <= each(best)
    return (
        (is_above - each(recall[best])) * each(sign / curve.positives),
        (each(alarm_rate[best]) - is_above) * each(sign / curve.negatives),
    )
