"""The least-squares line, against exact fractions, and what both fits share."""

from fractions import Fraction

import numpy as np
import pandas as pd
import polars as pl
import pytest
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st

import scoreboards as sb

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
RNG = np.random.default_rng(0)
A, B, C = RNG.normal(size=(3, 60))
LABELS = RNG.random(60) < 0.5
either_fit = pytest.mark.parametrize("fit", [sb.fit_linear, sb.fit_logistic])


def exact_coefficients(inputs, outcome):
    """Solve the normal equations with no rounding at all."""
    table = np.column_stack([np.ones(len(outcome)), inputs, outcome])
    table = np.vectorize(Fraction, otypes=[object])(table)
    equations = (table.T @ table)[:-1]
    for j in range(len(equations)):
        pivot = equations[j] / equations[j, j]
        equations -= np.outer(equations[:, j], pivot)
        equations[j] = pivot
    return equations[:, -1].astype(float)


def coefficients(fit):
    return np.append(fit.intercept, fit.slopes)


@settings(derandomize=True, deadline=None, database=None, max_examples=25)
@given(st.permutations(range(10)), st.sampled_from([1, 3, 2000]))
def test_the_ten_months_land_exactly_on_their_thresholds(order, copies):
    months = sb.datasets.ten_months()
    rows = np.tile(order, copies)
    inputs, outcome = months.nakshatra[rows], months.vasant[rows]
    assert coefficients(sb.fit_linear(inputs, outcome)).tolist() == [0.5, 1.5]
    scores = sb.fit_linear(inputs, outcome > 0).predict(months.nakshatra)
    assert scores.tolist() == [0.5, 0.75, 0.25, 1, 0.5, 0, 0.75, 0.5, 0.25, 0.5]


def test_longley_keeps_ten_digits():
    data = sm.datasets.longley.load()
    expected = exact_coefficients(data.exog, data.endog)
    np.testing.assert_allclose(coefficients(sb.fit_linear(data.exog, data.endog)), expected, 1e-10)


@pytest.mark.parametrize(
    ("columns", "tolerance"),
    [
        ([A, B, C], 1e-12),
        ([A * 1e-150, B * 1e200, C], 1e-12),
        ([A + 1e12, B - 1e6], 1e-12),
        ([A, A + 0.03 * B], 1e-10),
        ([A, A + 1e-6 * B], 1e-8),
        ([(A + 4) ** power for power in range(1, 8)], 1e-7),
    ],
)
def test_awkward_columns_match_exact_fractions(columns, tolerance):
    inputs, outcome = np.column_stack(columns), 3 + A - 2 * B + C**2
    expected = exact_coefficients(inputs, outcome)
    np.testing.assert_allclose(coefficients(sb.fit_linear(inputs, outcome)), expected, tolerance)


@pytest.mark.parametrize("overlap", [0, 1000])
def test_many_rows_match_statsmodels(overlap):
    rng = np.random.default_rng(1)
    inputs = rng.normal(size=(25_001, 3)) + overlap * rng.normal(size=(25_001, 1))
    outcome = 4 + inputs @ [1, 2, 3] + rng.normal(size=25_001)
    fit, expected = sb.fit_linear(inputs, outcome), sm.OLS(outcome, sm.add_constant(inputs)).fit()
    np.testing.assert_allclose(coefficients(fit), expected.params, 1e-10)
    np.testing.assert_allclose(fit.predict(inputs), expected.fittedvalues, atol=1e-8)


@pytest.mark.parametrize("start", [1_700_000_000, 1_700_000_000_000, 1_700_000_000_000_000])
def test_timestamps_as_input(start):
    fit = sb.fit_linear(start + np.arange(4, dtype=np.int64), [1, 3, 5, 7])
    assert coefficients(fit).tolist() == [1 - 2 * start, 2]


def test_columns_of_very_different_size():
    inputs, outcome = [[0, 0], [1e8, 1], [2e8, 1], [3e8, 0]], [0, 6, 7, 3]
    fit = sb.fit_linear(inputs, outcome)
    np.testing.assert_allclose(fit.slopes, [1e-8, 5], 1e-15)
    assert sb.r2(outcome, fit.predict(inputs)) == 1


def test_a_constant_outcome_gets_a_flat_line():
    assert coefficients(sb.fit_linear([1, 2, 4], [7, 7, 7])).tolist() == [7, 0]


@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_a_slope_beyond_float64_is_refused(unit):
    with pytest.raises(ValueError, match="Rescale"):
        sb.fit_linear(A * unit, B / unit)


@either_fit
@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({"a": A, "b": 2 * A}, "'a' and 'b' are dependent"),
        ({"a": A, "b": B, "c": 1.8 * A + 32}, "'a' and 'c' are dependent"),
        ({"a": A, "b": B, "c": 0.1 * A + 1e9}, "'a' and 'c' are dependent"),
        ({"a": A, "b": B, "c": C, "d": 0.1 * A - 0.7 * C}, "'a', 'c' and 'd' are dependent"),
        ({"a": A, "up": B > 0, "down": B <= 0}, "'up' and 'down' are dependent"),
        ({"a": A, "b": np.full(60, 0.1)}, "column 'b' is constant"),
        ({"a": np.zeros(60), "b": B}, "column 'a' is constant"),
        ({"a": A, "b": np.where(B > 0, 0.3, 0.1 + 0.2)}, "column 'b' is constant"),
        ({"a": A, "b": np.where(np.arange(60) == 7, np.nan, B)}, "'b' has a missing.*position 7"),
        ({"a": A, "b": np.where(np.arange(60) == 7, np.inf, B)}, "'b' has an infinite.*position 7"),
        ({"a": A, "b": B.astype(str)}, "column 'b' must hold numbers"),
    ],
)
def test_a_bad_column_is_refused_by_name(fit, columns, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        fit(pd.DataFrame(columns), LABELS)


@either_fit
def test_tables_of_the_wrong_shape_are_refused(fit):
    with pytest.raises(ValueError, match="at least 3 rows"):
        fit([[1, 2], [3, 5]], [0, 1])
    with pytest.raises(ValueError, match="inputs has length 2 but"):
        fit([A, B], LABELS)
    with pytest.raises(ValueError, match="different shapes, first at position 1"):
        fit([[1, 2], [3]], [0, 1])
    with pytest.raises(ValueError, match="second column named 'a'"):
        fit(pd.DataFrame(np.column_stack([A, B]), columns=["a", "a"]), LABELS)
    with pytest.raises(ValueError, match="same pandas index in a different order"):
        fit(pd.DataFrame({"a": A, "b": B}), pd.Series(LABELS)[::-1])
    for empty in ([], np.empty((60, 0)), pd.DataFrame(), pl.DataFrame()):
        with pytest.raises(ValueError, match="inputs is empty"):
            fit(empty, LABELS)


@either_fit
@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_predict_matches_columns_by_name(fit, frame):
    array = np.column_stack([A, B])
    model, expected = fit(frame({"a": A, "b": B}), LABELS), fit(array, LABELS).predict(array)
    assert np.array_equal(model.predict(frame({"note": ["x"] * 60, "b": B, "a": A})), expected)
    assert np.array_equal(model.predict(array.tolist()), expected)
    with pytest.raises(ValueError, match="lacks 'b'"):
        model.predict(frame({"a": A, "c": C}))
    with pytest.raises(ValueError, match="list within a list"):
        model.predict([1, 2])
    with pytest.raises(ValueError, match=r"column 1 has a missing value \(NaN\) at position 0"):
        model.predict([[1, np.nan]])
