"""Many models, many segments, and the charts of both."""

import json
import pickle
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib import pyplot as plt

import scoreboards as sb
from scoreboards.metrics.catalogue import names_taking

pytestmark = pytest.mark.filterwarnings("error")

random = np.random.RandomState(0)
ACTUAL, *NOISES = random.standard_normal((7, 900))
EQUALS = {f"model {i}": ACTUAL + noise for i, noise in enumerate(NOISES)}
SHOP = random.choice(["north", "south", "<$east$>"], 900)


def test_equal_models_all_stay_and_a_clearly_better_one_stands_alone():
    board = sb.leaderboard(ACTUAL, pd.DataFrame(EQUALS), score="rmse")
    assert list(board.contenders) == sorted(EQUALS, key=lambda name: sb.rmse(ACTUAL, EQUALS[name]))
    board = sb.leaderboard(ACTUAL, {**EQUALS, "sharp": ACTUAL + NOISES[0] / 2}, score="r2")
    assert (board.best, board.contenders) == ("sharp", ("sharp",))
    assert board.to_dict()["model 1"]["gap_high"] < 0 == board.to_dict()["sharp"]["gap"]


def test_more_models_need_a_wider_gap():
    pair = {"a": EQUALS["model 0"], "b": ACTUAL + 1.1 * NOISES[0] + NOISES[1] / 9}
    two, more = (sb.leaderboard(ACTUAL, m, score="mae") for m in (pair, {**pair, "c": -ACTUAL}))
    assert more.to_dict()["b"]["p_value"] == pytest.approx(4 * two.to_dict()["b"]["p_value"], abs=0)
    assert more.to_dict()["b"]["gap_low"] < two.to_dict()["b"]["gap_low"]


def test_a_column_of_gaps_has_one_number_of_decimals():
    models = {"a": NOISES[0], "b": 1.0001 * NOISES[0], "c": 1.5 * NOISES[0]}
    rows = sb.leaderboard(np.zeros(900), models, score="mae").to_data()["tables"][0]["rows"]
    assert [row[2] for row in rows] == ["-", "0.000", f"{np.abs(NOISES[0]).mean() / 2:.3f}"]


def test_a_model_with_no_score_comes_last_with_the_reason():
    models = {"silent": ACTUAL > 99, "fair": EQUALS["model 0"] > 0}
    board = sb.leaderboard(ACTUAL > 0, models, score="precision")
    assert (list(board.to_dict()), board.contenders) == (["fair", "silent"], ("fair",))
    assert "since nothing was predicted True" in " ".join(board.notes)


def test_an_infinite_loss_is_no_contender():
    models = {"good": [0.1, 0.9] * 200, "wrong": [1.0, 0.0] * 200}
    board = sb.leaderboard([0, 1] * 200, models, score="log_loss")
    assert board.contenders == ("good",)
    assert "score='brier'" in " ".join(board.notes)


def test_a_backwards_ranking_is_named():
    models = {"risk": EQUALS["model 0"], "credit": -EQUALS["model 1"]}
    assert "backwards for 'credit'." in sb.leaderboard(ACTUAL > 0, models, score="auc").notes[0]


def test_only_a_segment_that_differs_is_named():
    even = sb.score_numbers(ACTUAL, EQUALS["model 0"], by=SHOP)
    assert even.verdicts[-1].startswith("No segment")
    uneven = sb.score_numbers(ACTUAL, ACTUAL + NOISES[0] * (1 + (SHOP == "south")), by=SHOP)
    assert uneven.segments["south"].finding == "worse"
    assert uneven.verdicts[-1].startswith("MAE is worse in 'south' than")


def test_segments_that_cannot_be_judged_say_why():
    actual, kind = ACTUAL > 0, np.where(np.arange(900) < 6, "tiny", SHOP)
    kind[actual & (SHOP == "north")] = "sure"
    segments = sb.score_ranking(actual, EQUALS["model 0"], by=kind).segments
    assert np.isnan(segments["sure"].value)
    assert (segments["sure"].reason, segments["tiny"].reason) == ("only one class", "too few rows")
    nested = sb.score_ranking(actual, EQUALS["model 0"], by=SHOP, groups=SHOP).segments
    assert {segment.reason for segment in nested.values()} == {"too few groups"}


def test_a_report_on_many_segments_stays_short():
    report = sb.score_numbers(ACTUAL, EQUALS["model 0"], by=np.arange(900) % 80)
    assert len(report.segments) == 80
    assert len(str(report).splitlines()) < 40


def test_a_rare_label_is_calibrated_in_bins_of_equal_count():
    chances = random.beta(1, 60, 1000)
    actual = random.random_sample(1000) < chances
    assert sb.calibration(actual, chances, equal="count").count.tolist() == [100] * 10
    chart = sb.score_chances(actual, chances).charts[1]
    assert chart["series"][0]["x"] == pytest.approx(np.sort(chances).reshape(10, -1).mean(axis=1))
    assert sb.calibration([0, 1, 1], [0.3] * 3, equal="count").count.tolist() == [3]


def test_the_figure_draws_the_charts_data():
    report = sb.score_chances(ACTUAL > 0, 1 / (1 + np.exp(-EQUALS["model 0"])), by=SHOP)
    roc, _, segments = (figure := report.plot()).axes
    assert roc.lines[0].get_ydata().tolist() == report.charts[0]["series"][0]["y"]
    area = np.trapezoid(*roc.lines[0].get_data()[::-1])
    assert area == pytest.approx(report.to_dict()["auc"]["value"], abs=0.002)
    assert [label.get_text() for label in segments.get_yticklabels()] == sorted(set(SHOP))
    (table,) = (other := sb.score_labels([1, 1, 0], [1, 0, 0]).plot()).axes
    assert [text.get_text() for text in table.texts] == ["1", "1", "0", "1"]
    plt.close(figure)
    plt.close(other)


@settings(derandomize=True, max_examples=120, deadline=None, database=None)
@given(st.integers(0, 2**32 - 1))
def test_any_mix_of_keywords_gives_a_well_formed_result(seed):
    draw = np.random.RandomState(seed)
    rows = draw.choice([1, 2, 9, 14, 60])

    def column(kind):
        if kind == "numbers":
            return draw.standard_cauchy(rows).round(draw.choice([-1, 0, 5])) * draw.choice(
                [1, 1e130]
            )
        if kind == "classes":
            return draw.random_sample(rows) < draw.choice([0, 0.1, 0.5, 1])
        return draw.random_sample(rows).round(draw.choice([0, 1, 5]))

    report, kind = [
        (sb.score_numbers, "numbers"),
        (sb.score_labels, "classes"),
        (sb.score_chances, "probabilities"),
        (sb.score_ranking, "scores"),
    ][draw.randint(4)]
    actual, a, b = column("numbers" if kind == "numbers" else "classes"), column(kind), column(kind)
    score = str(draw.choice(names_taking(kind)))
    shared = {
        "mase": {"history": [1, draw.randint(2)]},
        "pinball": {"quantile": 0.9},
        "cost": {"fp_cost": draw.randint(2), "fn_cost": 1 + draw.pareto(1, rows)},
    }.get(score, {})
    shared["ordered"] = [None, True][draw.randint(2)]
    shared["groups"] = [None, draw.randint(12, size=rows)][draw.randint(2)]
    own = {"by": draw.randint(3, size=rows), "baseline": [None, b][draw.randint(2)]}
    for result in (
        report(actual, a, score=score if seed % 2 else None, **shared, **own),
        sb.leaderboard(actual, {"a": a, "b": b, "<c>": a}, score=score, **shared),
    ):
        assert not {"nan", "inf"} & set(str(result).replace(".", " ").replace("%", " ").split())
        json.dumps(result.to_data(), allow_nan=False)
        ElementTree.fromstring(result._repr_html_())
        assert str(pickle.loads(pickle.dumps(result))) == str(result)
