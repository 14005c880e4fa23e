"""What the order of the rows means: the caller's word, the question, and the naive forecasts."""

import json
import pickle

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import signal, stats

import scoreboards as sb
from scoreboards.uncertainty.order import neighbours_are_alike

pytestmark = pytest.mark.filterwarnings("error")

random = np.random.RandomState(0)
KNOWN, NOISE, OTHER = random.standard_normal((3, 600))
ACTUAL = KNOWN + NOISE
PRICE = 100 + np.cumsum(NOISE)
YESTERDAY = np.append(100, PRICE[:-1])
DATES = pd.date_range("2024-01-01", periods=600)
SHUFFLE = random.permutation(600)
# One model is worse only for the last fifth of the rows.
STEADY, LAPSING = ACTUAL + OTHER, ACTUAL + KNOWN * np.where(np.arange(600) < 480, 1, 3)
MONTHS = 100 + 30 * np.sin(np.arange(96) * np.pi / 6) + NOISE[:96]


def said(result):
    return " ".join(str(result).split())


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.integers(0, 2**32 - 1), st.sampled_from(["mse", "accuracy", "brier", "auc"]))
def test_reordering_rows_never_changes_a_finding_except_to_depends(seed, score):
    draw = np.random.RandomState(seed)
    rows = draw.choice([30, 200])
    region = draw.randint(4, size=rows)
    actual = draw.standard_t(draw.choice([3, 30]), rows) + region * draw.random_sample()
    a, b = actual + draw.uniform(0.3, 2, (2, 1)) * draw.standard_normal((2, rows)) * (
        1 + region / 3
    )
    report = sb.score_numbers
    if score != "mse":
        actual, a, b = actual > np.median(actual), stats.norm.cdf(a - 1), stats.norm.cdf(b - 1)
        report = sb.score_ranking if score == "auc" else sb.score_chances
    if score == "accuracy":
        a, b, report = a > 0.5, b > 0.5, sb.score_labels
    keys = [actual, a, b, abs(1.0 * actual - a), region, draw.random_sample(rows)]
    order = np.lexsort([keys[index] for index in draw.choice(6, 2)])

    def results(rows, **said):
        whole = report(actual[rows], a[rows], by=region[rows], **said)
        pair = sb.compare(actual[rows], a[rows], b[rows], score=score, **said)
        board = sb.leaderboard(actual[rows], {"a": a[rows], "b": b[rows]}, score=score, **said)
        named = "depends" if board.finding == "depends" else board.contenders
        return [whole.finding, pair.finding, named, *(s.finding for s in whole.segments.values())]

    for found, plain in zip(results(order), results(slice(None), ordered=False), strict=True):
        assert found in (plain, "depends")


def test_folds_that_are_each_sorted_by_class_are_not_time():
    actual = np.tile(np.repeat([0, 1], 100), 5)
    predicted = actual.copy()
    predicted[::10] ^= 1
    assert sb.score_labels(actual, predicted).finding == "better"
    assert sb.score_labels(actual, predicted, ordered=True).finding == "mixed"


@pytest.mark.parametrize(
    ("result", "if_not", "if_so"),
    [
        (lambda **said: sb.compare(ACTUAL, STEADY, LAPSING, score="mae", **said), "better", None),
        (lambda **said: sb.score_numbers(PRICE, PRICE + 2 * OTHER, **said), "better", "mixed"),
        (
            lambda **said: sb.leaderboard(ACTUAL, {1: STEADY, 2: LAPSING}, score="mae", **said),
            "better",
            None,
        ),
    ],
)
def test_where_the_order_matters_the_result_asks_and_gives_both_answers(result, if_not, if_so):
    found = result()
    assert (found.finding, found.question) == ("depends", "Are the rows in time order?")
    assert said(found).startswith(found.question)
    assert "ordered=True" in said(found)
    assert "ordered=False" in said(found)
    for ordered, finding in ((False, if_not), (True, if_so or "undecided")):
        told = result(ordered=ordered)
        assert (told.finding, told.question, told.answers) == (finding, None, {})
        assert str(found.answers[ordered]) == str(told)
        assert said(told)[:25] in said(found)
    assert str(pickle.loads(pickle.dumps(found))) == str(found)


def test_a_form_gets_the_question_with_no_python_in_it():
    data = sb.score_numbers(PRICE, PRICE + 2 * OTHER).to_data()
    assert [(each["ordered"], each["finding"]) for each in data["answers"]] == [
        (True, "mixed"),
        (False, "better"),
    ]
    assert "ordered=" in data.pop("advice")[0]
    assert "ordered=" not in json.dumps(data)


def test_a_form_gets_its_own_row_numbers():
    report = sb.score_numbers(ACTUAL, KNOWN + 99 * (np.arange(600) == 7), ordered=True)
    data = report.to_data(row_numbers=range(2, 602))
    assert "in row 9," in " ".join(data["notes"])
    assert data["charts"][1]["series"][0]["x"][0] == 2 + report.charts[1]["series"][0]["x"][0]


def test_a_segment_that_differs_only_if_rows_are_independent_is_asked_about():
    report = sb.score_numbers(
        ACTUAL, ACTUAL + (LAPSING - ACTUAL) / 9, by=np.arange(600) % 300 >= 150
    )
    assert (report.finding, report.segments[True].finding) == ("better", "depends")
    assert report.answers[False].segments[True].finding == "worse"
    assert report.verdicts[1].startswith(report.question)


def test_a_finding_that_holds_either_way_is_given_with_a_caution():
    report = sb.score_numbers(PRICE, PRICE + OTHER / 4)
    assert (report.finding, report.question, report.allowances) == ("better", None, ())
    assert "intervals are too narrow" in report.notes[0]


@pytest.mark.parametrize("words", [{"history": [1, 2]}, {"season": 2}])
def test_a_history_or_a_season_says_that_the_rows_are_in_time_order(words):
    found = sb.compare(ACTUAL, STEADY, LAPSING, score="mae", **words)
    assert found == sb.compare(ACTUAL, STEADY, LAPSING, score="mae", ordered=True)


@pytest.mark.parametrize("index", [DATES, DATES.to_period(), DATES.date])
def test_a_date_index_gives_the_order_however_the_rows_are_shuffled(index):
    actual, forecast = pd.Series(PRICE, index).iloc[SHUFFLE], (PRICE + 2 * OTHER)[SHUFFLE]
    expected = sb.score_numbers(PRICE, PRICE + 2 * OTHER, ordered=True)
    assert sb.score_numbers(actual, forecast).verdicts == expected.verdicts
    assert sb.score_numbers(actual, forecast, ordered=False).finding == "better"


@pytest.mark.parametrize("dates", [DATES, DATES.strftime("%Y-%m-%d")])
def test_dates_given_as_groups_keep_their_own_order(dates):
    day = np.tile(SHUFFLE, 2)
    found = sb.compare(ACTUAL[day], STEADY[day], LAPSING[day], score="mae", groups=dates[day])
    in_time = sb.compare(ACTUAL, STEADY, LAPSING, score="mae", ordered=True)
    assert found.p_value == pytest.approx(in_time.p_value)


def test_other_groups_are_taken_at_their_word():
    found = sb.compare(ACTUAL, STEADY, LAPSING, score="mae", groups=np.arange(600) // 10)
    assert (found.finding, found.question) == ("better", None)
    assert "Neighbouring groups are alike" in found.notes[-1]


@pytest.mark.parametrize(
    ("forecast", "baseline", "finding"),
    [
        (PRICE + 2 * OTHER, None, "mixed"),
        (YESTERDAY, None, "undecided"),
        (PRICE + OTHER / 4, None, "better"),
        (PRICE + 2 * OTHER, YESTERDAY, "worse"),
    ],
)
def test_a_price_forecast_must_beat_yesterday(forecast, baseline, finding):
    assert sb.score_numbers(PRICE, forecast, baseline=baseline, ordered=True).finding == finding


def test_the_previous_row_is_taken_within_each_group():
    prices = np.column_stack([PRICE, 300 + np.cumsum(KNOWN)])
    forecast, shop = prices + 2 * OTHER[:, None], np.tile([1, 2], 600)
    report = sb.score_numbers(prices.ravel(), forecast.ravel(), groups=shop, ordered=True)
    assert report.previous["mae"]["baseline"] == pytest.approx(np.abs(np.diff(prices.T)).mean())
    customer = np.arange(600) // 15
    actual = 5 * KNOWN[customer] + NOISE
    assert sb.score_numbers(actual, actual + OTHER, groups=customer, ordered=True).previous is None


@pytest.mark.parametrize("history", [MONTHS[:60], None])
@pytest.mark.parametrize(("error", "finding"), [(5, "mixed"), (0.6, "undecided")])
def test_losing_to_the_seasonal_naive_forecast_is_never_better(history, error, finding):
    actual, last_year = MONTHS[60:], MONTHS[48:-12]
    report = sb.score_numbers(actual, last_year + error, season=12, history=history)
    assert report.finding == finding
    assert "seasonal naive forecast" in report.verdicts[0]
    errors = abs(actual - last_year)[12 if history is None else 0 :]
    assert report.seasonal["mae"]["baseline"] == pytest.approx(errors.mean())
    close = sb.score_numbers(actual, actual + OTHER[:36] / 9, season=12, history=history)
    assert close.finding == "better"


def test_a_season_longer_than_the_rows_needs_a_history():
    with pytest.raises(ValueError, match="Pass the earlier values as history="):
        sb.score_numbers(MONTHS[:12], MONTHS[12:24], season=12)


def test_neighbours_are_alike_when_their_ranks_are_autocorrelated():
    for carried in (0, 0.05, 0.1, 0.15, 0.9):
        series = signal.lfilter([1], [1, -carried], OTHER)
        ranks = stats.zscore(stats.rankdata(series))
        expected = ranks[1:] @ ranks[:-1] / 600 > 2.58 / 600**0.5
        assert neighbours_are_alike(np.exp(5 * series)) == expected
    assert expected
    classes = np.arange(600) // 100 % 2
    with np.errstate(all="ignore"):
        assert neighbours_are_alike(OTHER + 3 * classes)
        assert not neighbours_are_alike(OTHER + 3 * classes, classes)
