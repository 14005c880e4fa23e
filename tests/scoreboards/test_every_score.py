"""Each score's value against an oracle, and its influences against the jackknife."""

import math
from fractions import Fraction
from functools import partial

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn import metrics as sk

import scoreboards as sb
from scoreboards.comparisons.samples import read_sample, with_settings
from scoreboards.metrics.catalogue import FOR_MANY_CLASSES, METRICS, for_sample
from scoreboards.uncertainty.scored import Scored

pytestmark = pytest.mark.filterwarnings("error")

ROWS = 300
random = np.random.RandomState(0)
AMOUNTS, PAST, PRICES = random.uniform(5, 20, (3, ROWS))
GUESSES = AMOUNTS + random.normal(0, 2, (2, ROWS))
LABELS = random.random_sample(ROWS) < 0.4
CHANCES = stats.norm.cdf(LABELS - 0.6 + random.standard_normal((2, ROWS))).round(2).clip(0.01, 0.99)
KINDS = random.choice(4, ROWS, p=[0.4, 0.3, 0.2, 0.1])
TABLES = np.exp(np.eye(4)[KINDS] + random.standard_normal((2, ROWS, 4)))
TABLES /= TABLES.sum(axis=2, keepdims=True)
SEGMENT = random.randint(3, size=ROWS)


def caught(actual, scores):
    """Each row counts for the share of its tie that lies within the top fifth."""
    above, tied = ((op(scores, scores[:, None])).sum(axis=1) for op in (np.greater, np.equal))
    inside = ((math.ceil(len(scores) / 5) - above) / tied).clip(0, 1)
    return inside @ actual / actual.sum()


ORACLES = {
    "mae": sk.mean_absolute_error,
    "mse": sk.mean_squared_error,
    "rmse": sk.root_mean_squared_error,
    "r2": sk.r2_score,
    "mape": sk.mean_absolute_percentage_error,
    "wape": lambda a, p: sk.mean_absolute_percentage_error(a, p, sample_weight=a),
    "mase": lambda a, p: sk.mean_absolute_error(a, p) / sk.mean_absolute_error(PAST[7:], PAST[:-7]),
    "pinball": partial(sk.mean_pinball_loss, alpha=0.8),
    "accuracy": sk.accuracy_score,
    "error_rate": sk.zero_one_loss,
    "balanced_accuracy": sk.balanced_accuracy_score,
    "precision": sk.precision_score,
    "recall": sk.recall_score,
    "specificity": partial(sk.recall_score, pos_label=0),
    "false_positive_rate": lambda a, c: 1 - sk.recall_score(a, c, pos_label=0),
    "npv": partial(sk.precision_score, pos_label=0),
    "f1": sk.f1_score,
    "mcc": sk.matthews_corrcoef,
    "kappa": sk.cohen_kappa_score,
    "cost": lambda a, c: sk.confusion_matrix(a, c).ravel() @ [0, 2, 5, 0],
    "auc": sk.roc_auc_score,
    "gini": lambda a, s: stats.somersd(a, s).statistic,
    "average_precision": sk.average_precision_score,
    "ks": lambda a, s: stats.ks_2samp(s[a], s[~a]).statistic,
    "caught": caught,
    "lift": lambda a, s: 5 * caught(a, s),
    "brier": sk.brier_score_loss,
    "log_loss": sk.log_loss,
} | {
    f"{name}_{average}": partial(getattr(sk, f"{name}_score"), average=average)
    for name in ("precision", "recall", "f1")
    for average in ("macro", "weighted")
}
SETTINGS = {
    "mase": {"history": PAST, "season": 7},
    "pinball": {"quantile": 0.8},
    "cost": {"fp_cost": 2, "fn_cost": 5},
    "caught": {"top": 0.2},
    "lift": {"top": 0.2},
}
CASES = [(name, False) for name in METRICS] + [(name, True) for name in FOR_MANY_CLASSES]


def case(name, many):
    """The outcome, two models, the oracle, and the keywords."""
    kind, oracle = METRICS[name].takes, ORACLES[name]
    if many:
        oracle = (
            partial(oracle, average="macro") if name in ("precision", "recall", "f1") else oracle
        )
        oracle = partial(oracle, multi_class="ovr") if name == "auc" else oracle
        models = TABLES.argmax(axis=2) if kind == "classes" else TABLES
        return KINDS, models, oracle, {"labels": [0, 1, 2, 3]}
    actual, models = (AMOUNTS, GUESSES) if kind == "numbers" else (LABELS, CHANCES)
    return actual, models >= 0.5 if kind == "classes" else models, oracle, SETTINGS.get(name, {})


@pytest.mark.parametrize(("name", "many"), CASES)
def test_every_way_to_a_score_agrees_with_its_oracle(name, many):
    actual, (a, b), oracle, settings = case(name, many)
    expected = oracle(actual, a), oracle(actual, b)
    found = sb.compare(actual, a, b, score=name, **settings)
    assert (found.a, found.b, found.difference) == pytest.approx(
        (*expected, np.subtract(*expected))
    )
    assert found.low < found.difference < found.high
    assert (found.low > 0 or found.high < 0) == (found.p_value < 0.05)
    board = sb.leaderboard(actual, {"a": a, "b": b}, score=name, **settings).to_dict()
    assert board["a"]["low"] < board["a"]["value"] == found.a < board["a"]["high"]
    assert list(board.values())[1]["p_value"] == pytest.approx(found.p_value)
    if hasattr(sb, name):
        assert getattr(sb, name)(actual, a, **settings) == pytest.approx(expected[0])
    table = sb.class_table if many else sb.confusion
    if METRICS[name].takes == "classes" and isinstance(
        x := getattr(table(actual, a), name, 0), float
    ):
        assert x == pytest.approx(expected[0])


@pytest.mark.parametrize(("name", "many"), [c for c in CASES if c[0] not in ("caught", "lift")])
def test_each_segment_is_scored_as_if_alone(name, many):
    actual, (a, _), oracle, settings = case(name, many)
    report = {
        "numbers": sb.score_numbers,
        "classes": sb.score_labels,
        "scores": sb.score_ranking,
        "probabilities": sb.score_chances,
    }["probabilities" if a.ndim == 2 else METRICS[name].takes]
    for key, found in report(actual, a, score=name, by=SEGMENT, **settings).segments.items():
        rows = key == SEGMENT
        alone = report(actual[rows], a[rows], score=name, **settings).to_dict()[found.score]
        size = found.rows if name == "cost" else 1
        assert found.value * size == pytest.approx(oracle(actual[rows], a[rows]))
        assert (found.low * size, found.high * size) == pytest.approx((alone["low"], alone["high"]))


@pytest.mark.parametrize(("name", "many"), CASES)
def test_influences_are_what_leaving_a_row_out_would_change(name, many):
    actual, (a, _), _, settings = case(name, many)
    sample, (column,) = read_sample(
        METRICS[name].takes, actual, {"a": a}, None, settings.get("labels"), name
    )
    sample = with_settings(sample, actual, [name], **({} if many else settings))
    scored = Scored(for_sample(METRICS[name], sample), sample, column)
    without = np.array([scored.take(np.delete(np.arange(ROWS), i)).value for i in range(ROWS)])
    jackknife = (ROWS - 1) * (without.mean() - without)
    found = scored.estimate.influence
    rough = name in ("ks", "caught", "lift")  # these jump as a row crosses their threshold
    assert np.linalg.norm(found - jackknife) < (0.5 if rough else 0.06) * np.linalg.norm(jackknife)


def test_one_label_against_the_rest():
    a, b = TABLES.argmax(axis=2)
    found = sb.compare(KINDS, a, b, score="f1", positive=2)
    assert found == sb.compare(KINDS == 2, a == 2, b == 2, score="f1")


def test_gains_share_tied_rows_fairly():
    table = sb.gains([1, 0, 0, 1, 1, 0, 0], [9, 5, 5, 5, 2, 2, 1], bins=3)
    assert table.rows.tolist() == [3, 5, 7]
    assert table.positives == pytest.approx([1 + Fraction(2, 3), 2 + Fraction(1, 2), 3])
    assert table.lift[0] == pytest.approx(Fraction(5, 9) / Fraction(3, 7))
    assert table.bin_lift[2] == pytest.approx(Fraction(1, 4) / Fraction(3, 7))
    assert sb.gains(LABELS, CHANCES[0]).caught[1] == pytest.approx(caught(LABELS, CHANCES[0]))


def test_coverage_counts_the_ends_and_allows_an_open_range():
    assert sb.coverage([1, 2, 3, 9], [1, 0, 4, -np.inf], [5, 2, np.inf, 8]) == Fraction(2, 4)


def test_each_rows_own_cost_moves_the_cheapest_threshold():
    def cost(threshold):
        called = CHANCES[0] >= threshold
        return 3 * (called & ~LABELS).sum() + PRICES[LABELS & ~called].sum()

    best = sb.cheapest_threshold(LABELS, CHANCES[0], fp_cost=3, fn_cost=pd.Series(PRICES))
    assert best.cost == pytest.approx(min(map(cost, CHANCES[0]))) == cost(best.threshold)
    report = sb.score_ranking(LABELS, CHANCES[0], threshold=0.3, fp_cost=3, fn_cost=PRICES)
    assert report.to_dict()["cost"]["value"] == pytest.approx(cost(0.3))


def test_a_table_of_chances_is_matched_by_its_headings():
    frame = pd.DataFrame(TABLES[0], columns=list("0123"))[list("3102")]
    assert sb.brier(KINDS, frame, labels=range(4)) == sb.brier(KINDS, TABLES[0], labels=range(4))
    both = np.column_stack([CHANCES[0], 1 - CHANCES[0]])
    assert sb.brier(LABELS, both, labels=[1, 0]) == pytest.approx(sb.brier(LABELS, CHANCES[0]))
    assert sb.score_chances(LABELS, both, labels=[True, False]) == sb.score_chances(
        LABELS, CHANCES[0]
    )


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (partial(sb.mape, [3, 0], [3, 0]), "0 at position 1"),
        (partial(sb.wape, [0, 0], [1, 2]), "every actual value is 0"),
        (partial(sb.mase, [1], [2], history=[4, 5, 4, 5], season=2), "never wrong"),
        (partial(sb.gini, [1, 1], [1, 2]), "same actual class"),
        (partial(sb.ks, [0, 0], [1, 2]), "same actual class"),
        (lambda: sb.gains([0, 0], [1, 2]).lift[0], "no row is actually positive"),
        (lambda: sb.confusion([0, 1], [1, 1]).npv, "nothing was predicted negative"),
        (lambda: sb.confusion([1, 1], [1, 1]).kappa, "every row is, and was predicted, positive"),
        (lambda: sb.class_table(["a"], ["a"]).kappa, "every actual and predicted class"),
    ],
)
def test_an_undefined_score_warns_once(call, reason):
    with pytest.warns(sb.UndefinedScoreWarning, match=reason) as caught:
        assert math.isnan(call())
    assert [warning.filename for warning in caught] == [__file__]
