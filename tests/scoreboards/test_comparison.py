import math

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.contingency_tables import mcnemar

import scoreboards as sb

pytestmark = pytest.mark.filterwarnings("error")

random = np.random.RandomState(0)
A, B = random.uniform(0.05, 0.95, (2, 60))
ACTUAL = (random.random_sample(60) < A).astype(np.int64)
LOSSES = {
    "mse": lambda p: (ACTUAL - p) ** 2,
    "mae": lambda p: abs(ACTUAL - p),
    "brier": lambda p: (ACTUAL - p) ** 2,
    "log_loss": lambda p: -stats.bernoulli.logpmf(ACTUAL, p),
}
SCORES = [*LOSSES, "auc", "accuracy"]


def models(score, a=A):
    return (a > 0.5, B > 0.5) if score == "accuracy" else (a, B)


@pytest.mark.parametrize("score", LOSSES)
def test_losses_get_the_paired_t_test(score):
    a, b = LOSSES[score](A), LOSSES[score](B)
    expected = stats.ttest_rel(a, b)
    found = sb.compare(ACTUAL, A, B, score=score)
    assert (found.a, found.b) == pytest.approx((a.mean(), b.mean()))
    assert found.difference == pytest.approx(a.mean() - b.mean())
    assert (found.low, found.high) == pytest.approx(tuple(expected.confidence_interval()))
    assert found.p_value == pytest.approx(expected.pvalue)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.integers(0, 60), st.integers(0, 60), st.integers(1, 500))
def test_accuracy_gets_mcnemars_exact_test_and_an_interval_that_agrees(wins, losses, ties):
    a = np.repeat([1, 0, 1], [wins, losses, ties])
    b = np.repeat([0, 1, 1], [wins, losses, ties])
    found = sb.compare(np.ones_like(a), a, b, score="accuracy")
    assert found.difference == (wins - losses) / len(a)
    assert found.p_value == pytest.approx(mcnemar([[ties, wins], [losses, 0]]).pvalue)
    assert -1 <= found.low < found.difference < found.high <= 1
    assert (found.low > 0 or found.high < 0) == (found.p_value < 0.05)


def test_accuracy_takes_many_labels_that_not_every_model_calls():
    found = sb.compare(list("abcabc"), list("bbcbbc"), list("abzzzz"), score="accuracy")
    assert (found.a, found.b) == (4 / 6, 2 / 6)


@pytest.mark.parametrize("score", SCORES)
def test_swapping_the_models_mirrors_the_result(score):
    a, b = models(score, a=(ACTUAL + A) / 2)  # halfway to the answer, so clearly the better
    forward, back = sb.compare(ACTUAL, a, b, score=score), sb.compare(ACTUAL, b, a, score=score)
    assert (back.difference, back.low, back.p_value) == pytest.approx(
        (-forward.difference, -forward.high, forward.p_value)
    )
    assert str(forward).startswith("A beats B")
    assert str(back).startswith("A is worse than B")


@pytest.mark.parametrize("score", SCORES)
def test_a_model_cannot_be_told_from_itself(score):
    a, _ = models(score)
    found = sb.compare(ACTUAL, a, a, score=score)
    assert (found.difference, found.p_value) == (0, 1)
    assert found.low <= 0 <= found.high
    assert str(found).startswith("A cannot be told from B")


@pytest.mark.parametrize("score", LOSSES)
def test_rounding_is_not_evidence(score):
    nudged = np.nextafter(A, ACTUAL)
    assert sb.compare(ACTUAL, A, nudged, score=score).p_value == 1


@pytest.mark.parametrize("score", SCORES)
@pytest.mark.parametrize("container", [list, tuple, pd.Series, pl.Series, pd.DataFrame])
def test_containers_agree(score, container):
    columns = ACTUAL, *models(score)
    found = sb.compare(*(container(column.tolist()) for column in columns), score=score)
    assert found == sb.compare(*columns, score=score)
    assert {type(x) for x in (found.a, found.difference, found.low, found.p_value)} == {float}


@pytest.mark.parametrize("score", ["auc", "brier", "log_loss"])
def test_the_positive_label_is_honoured(score):
    named = np.where(ACTUAL, "fails", "settles")
    found = sb.compare(named, A, B, score=score, positive="fails")
    assert found == sb.compare(ACTUAL, A, B, score=score)


@pytest.mark.parametrize("unit", [1e-140, 1e140])
@pytest.mark.parametrize("score", ["mse", "mae"])
def test_the_p_value_ignores_the_unit(score, unit):
    scaled = sb.compare(ACTUAL * unit, A * unit, B * unit, score=score)
    assert scaled.p_value == pytest.approx(sb.compare(ACTUAL, A, B, score=score).p_value)


def test_a_gap_that_never_varies_is_judged_by_its_count():
    found = sb.compare([0] * 12, [1] * 12, [2] * 12, score="mae")
    assert (found.low, found.high, found.p_value) == pytest.approx((-1, -1, 2 / 2**12))


@pytest.mark.parametrize(
    ("actual", "a", "b", "score", "difference", "reason"),
    [
        ([1], [2], [4], "mae", -2, "too few rows"),
        ([0, 0], [1, 1], [2, 2], "mae", -1, "too few rows"),
        ([1, 1], [0.2, 0.4], [0.4, 0.2], "auc", math.nan, "same actual class"),
        ([0] * 17 + [1] * 3, range(20), range(20, 0, -1), "auc", 1, "too few rows labelled 1"),
        (
            [0, 1],
            [0.5, 0.5],
            [0.5, 0],
            "log_loss",
            -math.inf,
            "b gave a probability of 0 .* position 1",
        ),
    ],
)
def test_an_undefined_interval_warns_once(actual, a, b, score, difference, reason):
    with pytest.warns(sb.UndefinedScoreWarning, match=reason) as caught:
        found = sb.compare(actual, a, b, score=score)
    assert len(caught) == 1
    assert found.difference == pytest.approx(difference, nan_ok=True)
    assert np.isnan([found.low, found.high]).all()
    assert not found.p_value < 0.05
    assert "interval undefined" in str(found).replace("\n", " ")


@pytest.mark.parametrize(
    ("b", "options", "cause"),
    [
        ([0, 1], {"score": "f2"}, "score is 'f2'. Pass 'mae'"),
        ([0], {"score": "mse"}, "b has length 1"),
        ([0, None], {"score": "auc"}, "b has a missing value"),
        ([0, 2], {"score": "brier"}, "b must lie between 0 and 1"),
        ([0.2, 0.9], {"score": "accuracy"}, "classify"),
        ([0, 1], {"score": "accuracy", "positive": 7}, "not among the labels"),
        ([0, 1], {"score": "mse", "positive": 1}, "no positive label"),
        (pd.Series([0, 1])[::-1], {"score": "mse"}, "a and b have the same pandas index"),
    ],
)
def test_refusals_name_the_cause(b, options, cause):
    with pytest.raises(ValueError, match=cause):
        sb.compare([0, 1], pd.Series([0, 1]), b, **options)


def test_a_huge_miss_that_both_models_share_does_not_hide_their_gap():
    a = np.append(0, np.linspace(0.1, 0.2, 50))
    actual = np.append(9_999_999, np.zeros(50))
    found = sb.compare(actual, a, 2 * a, score="mse")
    assert found.difference == pytest.approx(np.mean(-3 * a**2))
    assert found.finding == "better"
