"""How reports measure predictions among many classes, from each class against the rest."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from scoreboards.metrics import confusion  # noqa: F401  # defines the rates that are averaged
from scoreboards.metrics.classes import SAME_THROUGHOUT, kappa, why_lacking
from scoreboards.metrics.definition import METRICS, define
from scoreboards.metrics.rates import RATES, Counts
from scoreboards.metrics.undefined import ONE_CLASS
from scoreboards.text.wording import mid_sentence, percent
from scoreboards.uncertainty.estimates import Statistic, mean, tally
from scoreboards.uncertainty.intervals import for_a_bounded_score, for_a_mean_of_shares
from scoreboards.uncertainty.rows import Rows
from scoreboards.uncertainty.scored import Column, Limits, Metric, Sample, Scored
from scoreboards.uncertainty.segments import Segments


def _tallies(sample: Sample, predicted: Column, segments: Segments) -> Counts:
    actual, count, is_right = sample.actual, len(sample.names), sample.actual == predicted
    tp, fn = tally(actual, count, is_right), tally(actual, count, ~is_right)
    return Counts(tp, tally(predicted, count, ~is_right), fn, math.nan)  # no average needs tn


def _each_class(sample: Sample, predicted: Column) -> Counts:
    return sample.segments.once(_tallies, sample, predicted)


def counts_by_class(sample: Sample, predicted: Column) -> Counts:
    """tp, fp and fn as arrays, with a row for each class and a column for each segment."""
    tp, fp, fn = (c.estimate(sample.segments).value for c in _each_class(sample, predicted)[:3])
    return Counts(tp, fp, fn, math.nan)


def _average(name: str, weighted: bool, sample: Sample, predicted: Column) -> Statistic:
    """The mean over the classes that occur. Predicting any other class is just a mistake."""
    each = _each_class(sample, predicted)
    scores: Statistic = RATES[name].formula(each)
    rows: Statistic = each.tp + each.fn
    weights = rows if weighted else rows > 0
    return (scores * weights).sum(where=rows > 0) / weights.sum()


def _mcc(sample: Sample, predicted: Column) -> Statistic:
    each = _each_class(sample, predicted)
    has, got = each.tp + each.fn, each.tp + each.fp
    rows: Statistic = has.sum()
    spreads: Statistic = (rows * rows - (has * has).sum()) * (rows * rows - (got * got).sum())
    agreement: Statistic = rows * each.tp.sum() - (has * got).sum()
    return agreement / spreads**0.5


def _for_a_macro_average(name: str, scored: Scored, rows: Rows) -> Limits:
    """The wider of two: one allows for classes that share mistakes, the other for small counts."""
    counts, rate = counts_by_class(scored.sample, scored.predicted), RATES[name]
    out_of = counts.tp + (counts.fp + counts.fn) / 2 if name == "f1" else rate.needs[0].size(counts)
    totals = np.where(counts.tp + counts.fn, out_of, 0)
    by_class = for_a_mean_of_shares(scored, rows, rate.formula(counts), totals)
    ends = np.array([*for_a_bounded_score(scored, rows), *by_class])
    return ends.min(axis=0), ends.max(axis=0)


def _why_no_precision(sample: Sample, predicted: Column) -> str:
    is_unused = np.bincount(predicted, minlength=len(sample.names)) == 0
    return why_lacking("precision", sample.names, is_unused & (sample.class_counts > 0))


def _why_no_mcc(sample: Sample, predicted: Column) -> str:
    return "every row was given the same class" if np.ptp(sample.actual) else ONE_CLASS


def _define_average(name: str, kind: str) -> Metric:
    return define(
        Metric(
            f"{name}_{kind}",
            f"{kind.capitalize()} {mid_sentence(METRICS[name].title)}",
            "classes",
            partial(_average, name, kind == "weighted"),
            partial(_for_a_macro_average, name) if kind == "macro" else for_a_bounded_score,
            higher_wins=True,
            style=percent,
            why=_why_no_precision,
        )
    )


def _for_many(name: str, **changes: Any) -> Metric:
    return replace(METRICS[name], support=lambda sample, _: sample.segments.sizes, **changes)


AVERAGES = {
    (name, kind): _define_average(name, kind)
    for kind in ("macro", "weighted")
    for name in ("precision", "recall", "f1")
}
# What each of these names means when there are more than two classes.
FOR_MANY = (
    _for_many("accuracy", formula=lambda sample, guess: mean(1.0 * (guess == sample.actual))),
    _for_many("error_rate", formula=lambda sample, guess: mean(1.0 * (guess != sample.actual))),
    replace(AVERAGES["recall", "macro"], name="balanced_accuracy", title="Balanced accuracy"),
    *(replace(AVERAGES[name, "macro"], name=name) for name in ("precision", "recall", "f1")),
    _for_many("mcc", formula=_mcc, why=_why_no_mcc),
    _for_many(
        "kappa",
        formula=lambda sample, guess: kappa(_each_class(sample, guess)),
        why=lambda sample, guess: SAME_THROUGHOUT,
    ),
    *AVERAGES.values(),
)
