"""The numbers in a report, against independent answers."""

import math
from fractions import Fraction

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import stats
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

import scoreboards as sb

pytestmark = pytest.mark.filterwarnings("error")

random = np.random.RandomState(0)
CHANCES = random.randint(1, 48, 200) / 64  # exact in float32, and often tied
LABELS = random.random_sample(200) < CHANCES
PREDICTED = random.randint(20, 230, 200)
AMOUNTS = PREDICTED + random.randint(-20, 20, 200)


def pair(score):
    return score["value"], score["baseline"]


def ends(score):
    return score["low"], score["high"]


def test_ten_months_match_exact_fractions():
    months = sb.datasets.ten_months()
    found = sb.score_numbers(months.vasant, 0.5 + 1.5 * months.nakshatra).to_dict()
    assert pair(found["mse"]) == pytest.approx((Fraction(218, 10), Fraction(893, 10)))
    assert pair(found["mae"]) == pytest.approx((Fraction(36, 10), Fraction(75, 10)))
    assert pair(found["r2"]) == pytest.approx((1 - Fraction(218, 893), 0))


@pytest.mark.parametrize(
    ("name", "oracle", "guess"),
    [
        ("mae", metrics.mean_absolute_error, np.median),
        ("mse", metrics.mean_squared_error, np.mean),
        ("rmse", metrics.root_mean_squared_error, np.mean),
        ("r2", metrics.r2_score, np.mean),
    ],
)
def test_numbers_match_scikit_learn(name, oracle, guess):
    found = sb.score_numbers(AMOUNTS, PREDICTED).to_dict()[name]
    expected = oracle(AMOUNTS, PREDICTED), oracle(AMOUNTS, np.full(200, guess(AMOUNTS)))
    assert pair(found) == pytest.approx(expected)
    assert found["low"] < found["value"] < found["high"]


def test_r2_interval_is_the_delta_method_on_the_log_of_the_ratio():
    losses = np.array([AMOUNTS - PREDICTED, AMOUNTS - AMOUNTS.mean()]) ** 2
    means = losses.mean(axis=1)
    gradient = np.array([1, -1]) / means
    error = np.sqrt(gradient @ np.cov(losses) @ gradient / 200)
    low, high = stats.t.interval(0.95, 199, np.log(means[0] / means[1]), error)
    found = sb.score_numbers(AMOUNTS, PREDICTED).to_dict()["r2"]
    assert ends(found) == pytest.approx(1 - np.exp([high, low]))


@pytest.mark.parametrize("unit", [1e-140, 1e140])
def test_the_unit_changes_only_the_scale(unit):
    plain = sb.score_numbers(AMOUNTS, PREDICTED)
    scaled = sb.score_numbers(AMOUNTS * unit, PREDICTED * unit)
    assert scaled.verdicts == plain.verdicts
    for name, factor in (("mae", unit), ("rmse", unit), ("r2", 1)):
        found = {key: value / factor for key, value in scaled.to_dict()[name].items()}
        assert found == pytest.approx(plain.to_dict()[name])


@pytest.mark.parametrize(
    ("name", "oracle"),
    [
        ("auc", metrics.roc_auc_score),
        ("average_precision", metrics.average_precision_score),
        ("brier", metrics.brier_score_loss),
        ("log_loss", metrics.log_loss),
    ],
)
def test_chances_match_scikit_learn(name, oracle):
    expected = oracle(LABELS, CHANCES), oracle(LABELS, np.full(200, LABELS.mean()))
    assert pair(sb.score_chances(LABELS, CHANCES).to_dict()[name]) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("name", "oracle"),
    [
        ("accuracy", metrics.accuracy_score),
        ("error_rate", metrics.zero_one_loss),
        ("recall", metrics.recall_score),
        ("f1", metrics.f1_score),
        ("balanced_accuracy", metrics.balanced_accuracy_score),
    ],
)
def test_calls_match_scikit_learn(name, oracle):
    called = CHANCES >= 0.25
    found = sb.score_labels(LABELS, called).to_dict()[name]
    assert pair(found) == pytest.approx((oracle(LABELS, called), oracle(LABELS, np.zeros(200))))
    assert sb.score_chances(LABELS, CHANCES, threshold=0.25).to_dict()[name] == found


@pytest.mark.parametrize(
    ("name", "hits", "total"),
    [
        ("accuracy", 4716, 5000),
        ("error_rate", 284, 5000),
        ("precision", 51, 91),
        ("recall", 51, 295),
        ("specificity", 4665, 4705),
        ("false_positive_rate", 40, 4705),
    ],
)
def test_each_proportion_has_its_own_denominator(name, hits, total):
    actual, called = np.repeat([[1, 0, 1, 0], [1, 1, 0, 0]], [51, 40, 244, 4665], axis=1)
    found = sb.score_labels(actual, called).to_dict()[name]
    assert found["value"] == hits / total
    assert ends(found) == pytest.approx(proportion_confint(hits, total, method="wilson"))


def test_many_labels_match_scikit_learn():
    actual, called = AMOUNTS // 90, PREDICTED // 90
    constant = np.full(200, np.bincount(actual).argmax())
    found = sb.score_labels(actual, called).to_dict()
    for name in ("recall", "f1"):
        oracle = getattr(metrics, f"{name}_score")
        expected = [oracle(actual, calls, average="macro") for calls in (called, constant)]
        assert pair(found[name]) == pytest.approx(expected)
    precision = metrics.precision_score(actual, called, average="macro")
    assert pair(found["precision"]) == pytest.approx((precision, math.nan), nan_ok=True)
    assert pair(found["accuracy"]) == ((actual == called).mean(), (actual == constant).mean())


@pytest.mark.parametrize("fn_cost", [1, 10])
def test_cost_stands_beside_the_cheaper_constant_call(fn_cost):
    _, fp, fn, _ = metrics.confusion_matrix(LABELS, CHANCES >= 0.5).ravel()
    cheaper = min(2 * (~LABELS).sum(), fn_cost * LABELS.sum())
    found = sb.score_chances(LABELS, CHANCES, fp_cost=2, fn_cost=fn_cost).to_dict()["cost"]
    assert pair(found) == (2 * fp + fn_cost * fn, cheaper)


CONTAINERS = {
    "list": np.ndarray.tolist,
    "tuple": tuple,
    "float32": lambda values: values.astype(np.float32),
    "column": lambda values: values[:, None],
    "pandas": pd.Series,
    "nullable": lambda values: pd.Series(values).convert_dtypes(),
    "polars": pl.Series,
    "polars table": pl.DataFrame,
}


@pytest.mark.parametrize("container", CONTAINERS.values(), ids=CONTAINERS)
@pytest.mark.parametrize(
    ("report", "columns"),
    [
        (sb.score_numbers, (AMOUNTS.astype(np.uint8), PREDICTED.astype(np.uint8))),
        (sb.score_labels, (LABELS, CHANCES >= 0.5)),
        (sb.score_chances, (LABELS, CHANCES)),
    ],
)
def test_containers_agree_and_are_left_unchanged(report, columns, container):
    frozen = [column.copy() for column in columns]
    for column in frozen:
        column.flags.writeable = False
    assert report(*map(container, frozen)).to_dict() == report(*columns).to_dict()


@pytest.mark.parametrize(
    "container", [list, np.array, pd.Categorical, lambda v: pl.Series(v, dtype=pl.Categorical)]
)
def test_text_labels_agree(container):
    actual, called = (
        container(np.where(marks, "fails", "settles").tolist()) for marks in (LABELS, CHANCES > 0.5)
    )
    labels = sb.score_labels(actual, called, positive="fails")
    chances = sb.score_chances(actual, CHANCES, positive="fails")
    assert labels.to_dict() == sb.score_labels(LABELS, CHANCES > 0.5).to_dict()
    assert chances.to_dict() == sb.score_chances(LABELS, CHANCES).to_dict()


@pytest.mark.parametrize(
    ("report", "columns", "options", "cause"),
    [
        (sb.score_numbers, ([1, 2], [1, None]), {}, "predicted has a missing value"),
        (sb.score_labels, (["a", "b"], ["a", "b"]), {}, "positive="),
        (sb.score_labels, (["yes", "no"], ["no", "no"]), {"positive": "Yes"}, "'no' and 'yes'"),
        (sb.score_labels, ([0, 1, 2], [0, 1, 2]), {"positive": 1}, "more than two labels"),
        (sb.score_labels, ([0, 1], [0.2, 0.9]), {}, "classify"),
        (sb.score_chances, ([0, 1], [0.2]), {}, "chances has length 1"),
        (sb.score_chances, ([0, 1], [20, 90]), {}, "between 0 and 1"),
        (sb.score_chances, ([0, 1], [0.2, 0.9]), {"threshold": math.nan}, "threshold is NaN"),
        (sb.score_chances, ([0, 1], [0.2, 0.9]), {"fp_cost": 1}, "fn_cost is missing"),
    ],
)
def test_refusals_name_the_cause(report, columns, options, cause):
    with pytest.raises(ValueError, match=cause):
        report(*columns, **options)
