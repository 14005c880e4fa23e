"""Input that once gave a wrong answer or a wrong cause, and refusals of the newer arguments."""

from collections import namedtuple
from functools import partial

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import scoreboards as sb

pytestmark = pytest.mark.filterwarnings("error")

random = np.random.RandomState(0)
SCORES = random.standard_normal(200)
LABELS = SCORES + random.standard_normal(200) > 0
FRAME = pd.DataFrame({"a": [0, 1, 0, 2], "b": [0, 0, 1, 3]})
LINE = sb.fit_linear(FRAME, 2 * FRAME.a + 10 * FRAME.b)
Y, P = [0, 1, 1], [0.2, 0.6, 0.7]


@pytest.mark.parametrize(
    "inputs",
    [
        [pd.Series({"b": 1, "a": 5})],
        [{"b": 1, "a": 5}],
        [namedtuple("Row", "b a")(1, 5)],
        pa.table({"b": [1], "a": [5]}),
        pa.record_batch({"b": [1], "a": [5]}),
    ],
)
def test_named_values_are_matched_by_name(inputs):
    assert LINE.predict(inputs) == pytest.approx([20])


@pytest.mark.parametrize(
    "form",
    [
        lambda column: column,
        lambda column: pa.chunked_array([column]),
        lambda column: pa.table({"x": column}),
        lambda column: pd.Series(pd.arrays.ArrowExtensionArray(column)),
    ],
)
def test_a_gap_in_an_arrow_dictionary_is_refused(form):
    with pytest.raises(ValueError, match=r"missing value .* at position 1"):
        sb.class_table(form(pa.array(["a", None, "b"]).dictionary_encode()), list("aab"))
    assert (
        sb.class_table(form(pa.array(list("aab")).dictionary_encode()), list("aab")).accuracy == 1
    )


def test_rounding_just_past_the_scale_is_accepted():
    assert sb.log_loss([1, 0], [1.0000000000000002, -1e-17]) == 0


def test_infinite_scores_have_their_rank():
    assert sb.auc([0, 0, 1, 1], [-np.inf, -1, -2, -0.1]) == 0.75
    actual, scores = [0, 1, 0, 1], [-np.inf, -np.inf, 3, np.inf]
    assert sb.score_ranking(actual, scores).to_dict()["auc"]["value"] == 0.625
    best = sb.cheapest_threshold(actual, scores, fp_cost=5, fn_cost=1)
    assert sb.confusion(actual, sb.classify(scores, best.threshold)) == best.table
    assert not sb.classify(scores, np.inf).any()


def test_a_label_that_is_only_ever_called_can_be_left_out_of_the_average():
    actual, called = list("aaabbbccc"), list("aaabbbccd")
    assert sb.class_table(actual, called).f1("macro", labels=list("abc")) == pytest.approx(14 / 15)
    assert sb.score_labels(actual, called).to_dict()["f1"]["value"] == pytest.approx(14 / 15)


def test_the_winners_confidence_is_named():
    chances = 1 / (1 + np.exp(-SCORES))
    notes = [sb.score_chances(LABELS, c).notes for c in (np.maximum(chances, 1 - chances), chances)]
    assert ["confidence" in " ".join(each) for each in notes] == [True, False]


@pytest.mark.parametrize(("third", "noted"), [("rock,pop", True), ("Paris, Texas", False)])
def test_several_labels_in_one_cell_are_named(third, noted):
    report = sb.score_labels(["rock", "pop", third], ["rock", "pop", "pop"])
    assert ("several labels in one cell" in " ".join(report.notes)) == noted


@pytest.mark.parametrize("far", [1e15, -1e15, 1e100])
def test_one_far_input_is_not_called_separation(far):
    plain = sb.fit_logistic(SCORES, LABELS)
    found = sb.fit_logistic(np.append(SCORES, far), np.append(LABELS, far > 0))
    assert found.slopes == pytest.approx(plain.slopes)
    try:  # on the wrong side, the far row all but forbids any slope
        assert (
            abs(sb.fit_logistic(np.append(SCORES, far), np.append(LABELS, far < 0)).slopes) < 1e-9
        )
    except ValueError as error:
        assert "position 200, so far from the other rows" in str(error)


def test_a_credit_score_is_read_in_its_own_direction():
    credit = 600 - 50 * SCORES
    assert sb.score_ranking(LABELS, credit).finding == "worse"
    found = sb.score_ranking(LABELS, credit, low_is_positive=True, threshold=600)
    assert found.to_dict() == sb.score_ranking(LABELS, SCORES, threshold=0).to_dict()
    assert found.verdicts[1].startswith("The predictions at 600 beat")


@pytest.mark.parametrize(
    "form",
    [
        lambda ids: [f"shop {i}" for i in ids],
        lambda ids: pd.Series(pd.Timestamp("2024-01-01", tz="UTC") + pd.to_timedelta(ids, "D")),
        lambda ids: np.datetime64("2024-01-01", "ns") + ids * np.timedelta64(1, "D"),
        lambda ids: pl.Series(ids.astype(str), dtype=pl.Categorical),
        lambda ids: ids / 2,
        lambda ids: [10**18 + i for i in ids.tolist()],
    ],
)
def test_groups_may_be_names_dates_or_numbers(form):
    ids = np.arange(200) * 7 % 25
    found, plain = (sb.score_ranking(LABELS, SCORES, groups=each) for each in (form(ids), ids))
    assert found.verdicts == plain.verdicts
    assert found.to_dict()["auc"] == pytest.approx(plain.to_dict()["auc"])
    assert len(sb.score_ranking(LABELS, SCORES, by=form(ids)).segments) == 25


@pytest.mark.parametrize(
    ("call", "argument", "position", "cause"),
    [
        (partial(sb.mae, [0.0, 10**17 + 1], [0.0, 10**17]), "actual", 1, "float64 would round"),
        (partial(sb.brier, [0, 1], [0, 1.00001]), "chances", 1, "clip them"),
        (partial(sb.brier, [0, 1], [0, 80]), "chances", 1, "Divide percentages"),
        (partial(LINE.predict, [{"a": 1, "b": 2}, {"a": 1}]), "inputs", 1, "same names"),
        (
            partial(sb.cheapest_threshold, LABELS, -SCORES, fp_cost=1, fn_cost=5),
            "scores",
            None,
            "runs backwards.* high means safe",
        ),
        (partial(sb.score_numbers, Y, P, groups=[1, np.nan, 2]), "groups", 1, "missing"),
        (partial(sb.score_numbers, Y, P, groups=["a", "b", " "]), "groups", 2, "missing"),
        (partial(sb.score_numbers, Y, P, groups="shop"), "groups", None, "names a column"),
        (partial(sb.score_numbers, Y, P, by=[1, 2]), "by", None, "has length 2"),
        (partial(sb.score_numbers, Y, P, baseline=[1, None, 2]), "baseline", 1, "missing"),
        (partial(sb.score_numbers, Y, P, ordered=[1, 2, 3]), "ordered", None, "Sort the rows"),
        (partial(sb.score_numbers, Y, P, score="auc"), "score", None, "Pass 'mae'"),
        (partial(sb.score_numbers, Y, P, score="mase"), "history", None, "is missing"),
        (partial(sb.score_labels, Y, Y, score="cost"), "fp_cost", None, "is missing"),
        (partial(sb.score_labels, Y, Y, fp_cost=[1, -1, 1], fn_cost=1), "fp_cost", 1, "negative"),
        (partial(sb.score_labels, [0, 1, 2], Y, score="npv"), "score", None, "two labels"),
        (partial(sb.score_ranking, Y, P, score="f1"), "threshold", None, "is missing"),
        (partial(sb.compare, Y, P, P, score="auc", quantile=0.5), "quantile", None, "only for"),
        (partial(sb.leaderboard, Y, [P, P], score="auc"), "models", None, "dictionary"),
        (partial(sb.leaderboard, Y, {"x": [1, None, 2]}, score="auc"), "models['x']", 1, "missing"),
        (partial(sb.pinball, Y, P, quantile=90), "quantile", None, "between 0 and 1"),
        (partial(sb.mape, Y, [1, np.nan, 1]), "predicted", 1, "missing"),
        (partial(sb.mase, Y, P, history=[1, 2], season=2), "history", None, "at least 3 rows"),
        (partial(sb.coverage, Y, [0, 2, 0], [1, 1, 1]), "low", 1, "lower end first"),
        (partial(sb.log_loss, [0], [[0.5, 0.2]], labels=[0, 1]), "chances", 0, "adds up to 0.7"),
        (partial(sb.log_loss, Y, P, labels=[0, 1]), "chances", None, "for each label"),
        (partial(sb.log_loss, [0], [[0.5, 0.2, 0.3]]), "chances", None, "labels="),
        (
            partial(sb.brier, ["a"], pd.DataFrame({"p_b": [0.3], "p_a": [0.7]}), labels=["a", "b"]),
            "chances",
            None,
            "order of the columns",
        ),
        (partial(sb.calibration, Y, P, equal="size"), "equal", None, "'width' or 'count'"),
    ],
)
def test_a_refusal_points_at_its_argument_and_row(call, argument, position, cause):
    with pytest.raises((ValueError, TypeError), match=cause) as caught:
        call()
    assert (caught.value.argument, caught.value.position) == (argument, position)
