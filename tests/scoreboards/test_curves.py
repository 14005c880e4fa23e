"""The sweep, AUC, average precision and costs, against counting by brute force."""

import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

import scoreboards as sb

AWKWARD = [0.0, -0.0, 5e-324, -5e-324, 1.0, 1 + 2e-16, 1 - 1e-16, -1.0, 2.0, -2.0, 1.7e308]
SCORES = st.sampled_from(AWKWARD) | st.floats(allow_nan=False, allow_infinity=False)
ROWS = st.lists(st.tuples(st.booleans(), SCORES), min_size=1, max_size=12)
RNG = np.random.default_rng(0)
SHAPES = {
    "probabilities": RNG.random(70_000),
    "both signs": RNG.normal(0, 50, 70_000),
    "few ties": RNG.random(70_000).round(5),
    "many ties": RNG.normal(size=70_000).round(1),
    "all tied": np.full(70_000, 0.3),
    "last digits": 1 + RNG.integers(0, 9_000, 70_000) * 2.0**-52,
    "every size": RNG.choice([-1, 1], 70_000) * 10.0 ** RNG.uniform(-320, 300, 70_000),
}


def counts_at(rows, threshold):
    cells = [(label, score >= threshold) for label, score in rows]
    return [cells.count(cell) for cell in [(1, 1), (0, 1), (1, 0), (0, 0)]]


def thresholds_of(rows):
    return [math.inf, *sorted({score for _, score in rows}, reverse=True)]


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(ROWS)
def test_curves_match_brute_force(rows):
    actual, scores = zip(*rows, strict=True)
    curve = sb.sweep(actual, scores)
    assert curve.thresholds.tolist() == thresholds_of(rows)
    cells = np.column_stack([curve.tp, curve.fp, curve.fn, curve.tn])
    assert cells.tolist() == [counts_at(rows, threshold) for threshold in curve.thresholds]
    if len(set(actual)) == 2:
        high, low = ([score for label, score in rows if label == side] for side in (1, 0))
        wins = [(p > n) + Fraction(p == n, 2) for p in high for n in low]
        assert sb.auc(actual, scores) == float(sum(wins) / len(wins))
        precisions = [tp / (tp + fp) for tp, fp, _, _ in (counts_at(rows, p) for p in high)]
        assert sb.average_precision(actual, scores) == pytest.approx(np.mean(precisions))


@pytest.mark.parametrize("shape", SHAPES)
def test_long_columns_match_scikit_learn(shape):
    scores = SHAPES[shape]
    actual = np.random.default_rng(1).random(len(scores)) < 0.2 + 0.3 * (scores > 0.5)
    curve = sb.sweep(actual, scores)
    expected = metrics.roc_curve(actual, scores, drop_intermediate=False)
    assert np.array_equal([curve.false_positive_rate, curve.recall, curve.thresholds], expected)
    assert sb.auc(actual, scores) == pytest.approx(metrics.auc(*expected[:2]), rel=1e-12)
    assert sb.average_precision(actual, scores) == pytest.approx(
        metrics.average_precision_score(actual, scores), rel=1e-12
    )


def test_ties():
    assert sb.auc([1, 0, 0, 1, 0], [0.4, 0.7, 0.4, 0.7, 0.1]) == 2 / 3
    assert sb.auc([0, 0, 1, 1], [0, 1, 1, 1]) == 3 / 4
    assert sb.average_precision([1, 0, 0, 0, 0], [0.3] * 5) == 1 / 5


def test_a_score_of_exactly_one():
    curve = sb.sweep([0, 1, 1], [1, 1, 0.2])
    assert curve.false_positive_rate.tolist() == [0, 1, 1]
    assert curve.recall.tolist() == [0, 0.5, 1]
    np.testing.assert_array_equal(curve.precision, [np.nan, 1 / 2, 2 / 3])
    assert sb.auc([0, 1, 1], [1, 1, 0.2]) == 1 / 4


@pytest.mark.parametrize("score", [sb.auc, sb.average_precision])
@pytest.mark.parametrize("label", [0, 1])
def test_one_class_cannot_be_ranked(score, label):
    with pytest.warns(sb.UndefinedScoreWarning, match="same actual class") as caught:
        assert math.isnan(score([label] * 3, [0.9, 0.8, 0.6]))
    assert len(caught) == 1


@pytest.mark.filterwarnings("error")
def test_undefined_points_on_a_curve_are_quiet():
    assert np.isnan(sb.sweep([1, 1], [0.2, 0.4]).false_positive_rate).all()


@settings(derandomize=True, deadline=None, database=None)
@given(ROWS, st.integers(0, 9), st.integers(1, 9))
def test_the_cheapest_threshold_is_the_highest_of_least_cost(rows, fp_tenths, fn_tenths):
    def tenths(threshold):
        _, fp, fn, _ = counts_at(rows, threshold)
        return fp * fp_tenths + fn * fn_tenths

    actual, scores = zip(*rows, strict=True)
    best = sb.cheapest_threshold(actual, scores, fp_cost=fp_tenths / 10, fn_cost=fn_tenths / 10)
    assert best.threshold == min(thresholds_of(rows), key=tenths)
    assert best.cost == pytest.approx(tenths(best.threshold) / 10)
    assert best.table == sb.confusion(actual, sb.classify(scores, best.threshold))


def test_rounding_does_not_break_a_tie_in_cost():
    best = sb.cheapest_threshold([1, 1, 1, 0], [0.5] * 4, fp_cost=0.3, fn_cost=0.1)
    assert best.threshold == math.inf
