"""What users of scikit-learn reach for: its names, a loss of their own, tables and curves."""

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics as sk
from sklearn.base import BaseEstimator
from sklearn.dummy import DummyClassifier, DummyRegressor

import scoreboards as sb
from scoreboards.metrics.catalogue import METRICS, read_metric
from scoreboards.metrics.definition import metric
from scoreboards.uncertainty.estimates import mean

pytestmark = pytest.mark.filterwarnings("error")

ROWS = 300
random = np.random.RandomState(0)
AMOUNTS, PRICES = random.uniform(8, 20, (2, ROWS))
GUESSES = AMOUNTS + random.normal(0, 2, (2, ROWS))
LABELS = random.random_sample(ROWS) < 0.4
CHANCES = stats.norm.cdf(LABELS - 0.6 + random.standard_normal((2, ROWS)))
KINDS = random.choice(4, ROWS, p=[0.4, 0.3, 0.2, 0.1])
TABLES = np.eye(4)[KINDS] + random.standard_normal((2, ROWS, 4))


@pytest.mark.parametrize(
    "name",
    [
        *("r2", "neg_mean_absolute_error", "neg_mean_squared_error"),
        *("neg_root_mean_squared_error", "neg_mean_absolute_percentage_error"),
        *("roc_auc", "roc_auc_ovr", "average_precision", "neg_log_loss", "neg_brier_score"),
        *("accuracy", "f1_macro", "f1_micro", "recall_weighted", "matthews_corrcoef"),
    ],
)
def test_scikit_learns_names_give_its_metrics(name):
    class Fixed(BaseEstimator):
        classes_ = np.array([False, True])

        def __sklearn_tags__(self):
            return (DummyRegressor() if is_amount else DummyClassifier()).__sklearn_tags__()

        def predict(self, rows):
            return GUESSES[0] if is_amount else CHANCES[0] >= 0.5

        def predict_proba(self, rows):
            return np.column_stack([1 - CHANCES[0], CHANCES[0]])

    ours, kind = read_metric(name).name, read_metric(name).takes
    actual, models = (AMOUNTS, GUESSES) if (is_amount := kind == "numbers") else (LABELS, CHANCES)
    a, b = models >= 0.5 if kind == "classes" else models
    found = sb.compare(actual, a, b, score=name)
    assert found.a == pytest.approx(abs(sk.get_scorer(name)(Fixed(), a, actual)))
    assert found.score == ours == sb.leaderboard(actual, {"a": a}, score=name).score
    report = sb.score_numbers if is_amount else sb.score_chances
    assert report(actual, 1.0 * a, score=name).score == ours


def test_a_loss_of_ones_own_is_treated_like_ours():
    def absolute(actual, predicted):
        return np.abs(actual - predicted)

    own, ours = (sb.compare(AMOUNTS, *GUESSES, score=score) for score in (absolute, "mae"))
    assert (own.score, own.a, own.low, own.p_value) == ("loss", ours.a, ours.low, ours.p_value)
    lines = sb.score_numbers(AMOUNTS, GUESSES[0], score=absolute).to_dict()
    assert lines["loss"] == pytest.approx(lines["mae"])
    board = sb.leaderboard(AMOUNTS, {"a": GUESSES[0], "off": GUESSES[0] + 5}, score=absolute)
    assert board.contenders == ("a",)


def test_a_loss_may_weigh_each_row_be_negative_or_take_named_classes():
    def loss(actual, predicted):
        return PRICES * np.abs(actual - predicted) - 20

    series = np.cumsum(AMOUNTS - 14)
    report = sb.score_numbers(series, series + GUESSES[0] - AMOUNTS, score=loss, ordered=False)
    losses = loss(GUESSES[0], AMOUNTS)
    line = report.to_dict()["loss"]
    assert (line["low"], line["high"]) == pytest.approx(
        tuple(stats.ttest_1samp(losses, 0).confidence_interval())
    )
    previous = sb.score_numbers(series, series + 1, score=loss, ordered=True).previous["loss"]
    assert previous["baseline"] == pytest.approx(np.mean(PRICES[1:] * abs(np.diff(series)) - 20))
    named = (np.array(list("wxyz"))[each] for each in (KINDS, *TABLES.argmax(axis=2)))
    found = sb.compare(*named, score=lambda actual, predicted: 3 * (actual != predicted))
    assert found.a == pytest.approx(3 * sk.zero_one_loss(KINDS, TABLES[0].argmax(axis=1)))


@pytest.mark.parametrize(
    ("loss", "cause"),
    [
        (sk.mean_absolute_error, "a loss for each of the 300 rows"),
        (lambda a, p: np.where(np.arange(ROWS) == 4, np.nan, 1), "missing value .* position 4"),
    ],
)
def test_a_loss_must_give_a_number_for_each_row(loss, cause):
    with pytest.raises(ValueError, match=cause):
        sb.compare(AMOUNTS, *GUESSES, score=loss)


def test_a_new_metric_needs_only_its_formula(monkeypatch):
    monkeypatch.setitem(METRICS, "msle", None)  # so that it is taken out again

    @metric("MSLE", "numbers")
    def msle(actual, predicted):
        return mean((np.log1p(actual) - np.log1p(predicted)) ** 2)

    losses = (np.log1p(AMOUNTS) - np.log1p(GUESSES)) ** 2
    assert msle(AMOUNTS, GUESSES[0]) == pytest.approx(
        sk.mean_squared_log_error(AMOUNTS, GUESSES[0])
    )
    found = sb.compare(AMOUNTS, *GUESSES, score="msle")
    assert found.p_value == pytest.approx(stats.ttest_rel(*losses).pvalue)
    line = sb.score_numbers(AMOUNTS, GUESSES[0], score="msle").to_dict()["msle"]
    assert line["low"] < found.a < line["high"] < line["baseline"]
    assert line["baseline"] == pytest.approx(np.log1p(AMOUNTS).var(), rel=1e-3)


def test_a_report_on_many_classes_has_a_row_for_each():
    predicted = TABLES[0].argmax(axis=1)
    report = sb.score_labels(KINDS, predicted)
    expected = np.transpose(sk.precision_recall_fscore_support(KINDS, predicted, average=None))
    found = [list(report.classes[label].values()) for label in range(4)]
    assert np.array(found) == pytest.approx(expected)
    last = report.to_data()["tables"][1]["rows"][3]
    assert last == ["3", *(f"{rate:.2%}" for rate in expected[3, :3]), f"{expected[3, 3]:.0f}"]
    assert sb.score_labels(LABELS, CHANCES[0] > 0.5).classes == {}


@pytest.mark.parametrize("report", [sb.score_chances, sb.score_ranking])
def test_only_a_rare_class_gets_the_precision_recall_curve(report):
    assert "precision_recall" not in [chart["name"] for chart in report(LABELS, CHANCES[0]).charts]
    rare = LABELS & (KINDS == 1)
    chart = report(rare, CHANCES[0]).charts[-1]
    area = np.trapezoid(chart["series"][0]["y"], chart["series"][0]["x"])
    assert area == pytest.approx(sk.average_precision_score(rare, CHANCES[0]))
