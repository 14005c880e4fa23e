"""Scores for numbers, against exact fractions and scikit-learn."""

import math
from fractions import Fraction
from functools import partial

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

import scoreboards as sb

close = partial(pytest.approx, rel=1e-12, abs=0)
NUMBERS = st.floats(-1e9, 1e9).map(lambda value: round(value, 9))


def exact_scores(actual, predicted):
    actual = [Fraction(value) for value in actual]
    misses = [a - Fraction(p) for a, p in zip(actual, predicted, strict=True)]
    n, mean = len(actual), sum(actual) / len(actual)
    squares, spread = sum(m * m for m in misses), sum((a - mean) ** 2 for a in actual)
    return squares / n, sum(map(abs, misses)) / n, squares / spread if spread else None


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(NUMBERS, NUMBERS), min_size=1, max_size=20))
def test_scores_match_exact_fractions(rows):
    actual, predicted = zip(*rows, strict=True)
    mse, mae, unexplained = exact_scores(actual, predicted)
    assert sb.mse(actual, predicted) == close(float(mse))
    assert sb.rmse(actual, predicted) == close(math.sqrt(mse))
    assert sb.mae(actual, predicted) == close(float(mae))
    if unexplained is not None:
        assert sb.r2(actual, predicted) == close(float(1 - unexplained), abs=1e-12)


@pytest.mark.parametrize("rows", [2, 45_678])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (sb.mse, metrics.mean_squared_error),
        (sb.rmse, metrics.root_mean_squared_error),
        (sb.mae, metrics.mean_absolute_error),
        (sb.r2, metrics.r2_score),
    ],
)
def test_scores_match_scikit_learn(ours, theirs, rows):
    actual, predicted = np.random.default_rng(rows).normal(5, 2, (2, rows))
    assert type(ours(actual, predicted)) is float
    assert ours(actual, predicted) == close(theirs(actual, predicted))


def test_adjusted_r2_matches_statsmodels():
    data = sm.datasets.stackloss.load()
    fit = sm.OLS(data.endog, sm.add_constant(data.exog)).fit()
    assert sb.adjusted_r2(data.endog, fit.fittedvalues, n_inputs=3) == close(fit.rsquared_adj)


@pytest.mark.parametrize("power", [-450, 450])
def test_huge_and_tiny_units_change_nothing(power):
    unit = 2.0**power
    actual, predicted = np.array([1, 3, 5, 7]) * unit, np.array([4, -1, 5, 7]) * unit
    assert sb.rmse(actual, predicted) == 2.5 * unit
    assert sb.mae(actual, predicted) == 1.75 * unit
    assert sb.r2(actual, predicted) == -0.25


@pytest.mark.parametrize("score", [sb.mae, sb.rmse, sb.r2, sb.score_numbers])
@pytest.mark.parametrize(("size", "unit"), [(1e200, "larger"), (1e-200, "smaller")])
def test_residuals_that_cannot_be_squared_are_refused(score, size, unit):
    with pytest.raises(ValueError, match=f"at position 1, too .* Use a {unit} unit") as caught:
        score([0, size, 0], [0, 0, 0])
    assert (caught.value.argument, caught.value.position) == ("predicted", 1)


def test_a_spread_that_cannot_be_squared_is_refused():
    with pytest.raises(ValueError, match="actual has a spread"):
        sb.r2([0, 1e200], [1, 1e200])


@pytest.mark.parametrize("offset", [1e9, 1e15, 2.0**53 - 16])
def test_a_big_offset_costs_r2_no_digits(offset):
    actual, predicted = np.array([0, 1, 3]) + offset, np.array([1, 1, 2]) + offset
    assert sb.r2(actual, predicted) == close(4 / 7)


def test_a_stray_first_value_costs_r2_no_digits():
    actual = np.append(1e6, np.random.default_rng(0).normal(size=200_000))
    spread = math.fsum((actual - math.fsum(actual) / len(actual)) ** 2)
    assert sb.r2(actual, -actual) == close(1 - math.fsum(4 * actual**2) / spread, rel=1e-13)


@pytest.mark.parametrize("actual", [[0.1] * 3, [0.0, -0.0], [1e300] * 7, [1e-320] * 2, [4]])
@pytest.mark.parametrize("score", [sb.r2, partial(sb.adjusted_r2, n_inputs=0)])
def test_r2_of_a_constant_outcome_is_undefined(score, actual):
    with pytest.warns(sb.UndefinedScoreWarning, match="R² is undefined") as caught:
        assert math.isnan(score(actual, actual))
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize("n_inputs", [2, 3, 10])
def test_too_few_rows_to_adjust(n_inputs):
    with pytest.warns(sb.UndefinedScoreWarning, match=f"at least {n_inputs + 2} rows"):
        assert math.isnan(sb.adjusted_r2([1, 2, 4], [1, 2, 3], n_inputs=n_inputs))
