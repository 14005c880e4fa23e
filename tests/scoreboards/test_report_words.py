"""What a report says, and how it is laid out."""

import math
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

import scoreboards as sb
from scoreboards.text import wording

pytestmark = pytest.mark.filterwarnings("error")
quick = settings(derandomize=True, max_examples=60, deadline=None, database=None)

random = np.random.RandomState(0)
SIGNAL, NOISE = random.standard_normal((2, 400))
AMOUNTS = SIGNAL + NOISE / 2
CHANCES = random.uniform(0.01, 0.99, 400)
LABELS = random.random_sample(400) < CHANCES
ONE_IN_400 = np.arange(400) == 7


def calls(tp, fp, fn, tn):
    rows = np.repeat([[1, 0, 1, 0], [1, 1, 0, 0]], [tp, fp, fn, tn], axis=1)
    return np.random.default_rng(0).permutation(rows, axis=1)


@pytest.mark.parametrize(
    ("report", "columns", "opening"),
    [
        (sb.score_numbers, (AMOUNTS, SIGNAL), "The predictions beat"),
        (sb.score_numbers, (AMOUNTS, AMOUNTS), "The predictions beat"),
        (sb.score_numbers, (AMOUNTS, -SIGNAL), "The predictions are worse"),
        (sb.score_numbers, (AMOUNTS, np.full(400, AMOUNTS.mean())), "The predictions cannot be"),
        (sb.score_numbers, ([1, 2, 3], [1, 2, 3]), "There are too few rows"),
        (sb.score_numbers, ([0.1] * 400, SIGNAL), "No verdict"),
        (
            sb.score_labels,
            calls(51, 40, 244, 4665),
            "The predictions cannot be told from always predicting 0",
        ),
        (
            sb.score_labels,
            calls(4665, 244, 40, 51),
            "The predictions cannot be told from always predicting 1",
        ),
        (sb.score_labels, calls(40, 10, 10, 40), "The predictions beat"),
        (sb.score_labels, calls(9, 40, 1, 150), "The result is mixed"),
        (sb.score_labels, calls(2, 40, 8, 150), "The predictions are worse"),
        (sb.score_labels, calls(2, 0, 0, 998), "The predictions cannot be told"),
        (sb.score_labels, calls(2, 0, 0, 2), "There are too few rows"),
        (sb.score_labels, calls(0, 3, 0, 50), "No verdict"),
        (sb.score_labels, (list("abc") * 9, list("abc") * 9), "The predictions beat"),
        (sb.score_labels, (list("abc") * 9, list("bca") * 9), "The predictions are worse"),
        (sb.score_labels, (list("abc"), list("abc")), "There are too few rows"),
        (sb.score_labels, (list("aaa") * 9, list("abc") * 9), "No verdict"),
        (sb.score_chances, (LABELS, CHANCES), "The probabilities beat"),
        (sb.score_chances, (LABELS, LABELS), "The probabilities beat"),
        (sb.score_chances, (LABELS, 1 - CHANCES), "The probabilities are worse"),
        (
            sb.score_chances,
            (LABELS, np.full(400, LABELS.mean())),
            "The probabilities cannot be told",
        ),
        (sb.score_chances, (ONE_IN_400, ONE_IN_400), "There are too few rows"),
        (sb.score_chances, ([1] * 400, CHANCES), "No verdict"),
    ],
)
def test_the_verdict_comes_first(report, columns, opening):
    assert str(report(*columns)).startswith(opening)


@pytest.mark.parametrize(
    ("report", "columns", "remark"),
    [
        (sb.score_numbers, (AMOUNTS, SIGNAL + 99 * ONE_IN_400), "One row, at position 7"),
        (sb.score_numbers, (AMOUNTS, SIGNAL + NOISE**3), "A few large errors"),
        (sb.score_numbers, (AMOUNTS, AMOUNTS + 2), "run too high, by 2.000"),
        (sb.score_numbers, (AMOUNTS, AMOUNTS), "leaked"),
        (sb.score_numbers, (AMOUNTS, np.zeros(400)), "Every prediction is the same"),
        (sb.score_numbers, ([0] * 9 + [90], [9] * 9 + [80]), "the median does better"),
        (sb.score_numbers, (LABELS, CHANCES), "use score_chances"),
        (sb.score_numbers, ([0.1] * 3, [0.1, 0.2, 0.3]), "R-squared is undefined"),
        (sb.score_labels, calls(51, 40, 244, 4665), "catches 51 of 295"),
        (sb.score_labels, calls(9, 40, 1, 150), "does find them better than guessing"),
        (
            sb.score_labels,
            calls(0, 0, 5, 95),
            "Precision and MCC are undefined: nothing was predicted 1",
        ),
        (sb.score_labels, calls(3, 1, 2, 94), "Too few rows (5) are labelled 1"),
        (
            sb.score_labels,
            (list("abcc"), list("abbb")),
            "predicting 'b' when the class is 'c', on 2",
        ),
        (
            sb.score_chances,
            ([0, 0, 1, 1], [0, 1, 1, 1]),
            "only 0 and 1, so they are predicted classes",
        ),
        (
            sb.score_chances,
            ([0, 1], [0.5, 0]),
            "Log loss is infinite: on 1 row, first at position 1",
        ),
        (sb.score_chances, (LABELS, 1 - CHANCES), "backwards"),
        (sb.score_chances, (LABELS, CHANCES / 10), "run too low"),
        (sb.score_chances, (LABELS, CHANCES / 10), "recalibrating"),
        (sb.score_chances, ([1, 1, 1], [0.9, 0.8, 0.6]), "AUC and average precision are undefined"),
    ],
)
def test_the_notes_say_what_a_colleague_would(report, columns, remark):
    assert remark in " ".join(report(*columns).notes)


def test_a_sound_model_draws_no_cautions():
    assert len(sb.score_numbers(AMOUNTS, SIGNAL).notes) == 1  # the baseline
    assert len(sb.score_chances(LABELS, CHANCES).notes) == 2  # the catch, and the baseline


@pytest.mark.parametrize(
    ("counts", "finding"),
    [((6, 15, 14, 165), "always predicting 0"), ((94, 85, 6, 15), "always predicting 1")],
)
def test_costs_turn_the_verdict_into_an_exact_test_of_cost(counts, finding):
    tp, fp, fn, tn = counts
    test = stats.binomtest(tp, tp + fp, 1 / 6) if tp < tn else stats.binomtest(fn, fn + tn, 1 / 6)
    p_value = 2 * stats.binom.sf(test.k - 1, test.n, 1 / 6)
    verdict = sb.score_chances(*calls(*counts), fp_cost=1, fn_cost=5).verdicts[1]
    assert f"{finding}. They cost" in verdict
    assert f"(p = {p_value:.2f})" in verdict


def test_labels_may_differ_only_in_spelling_if_both_are_listed():
    report = sb.score_labels(["a", "A"], ["a", "a"], positive="A", labels=["a", "A"])
    assert report.to_dict()["recall"]["value"] == 0


def check_form(report):
    """What holds for every report, however odd its input."""
    text = str(report)
    assert text == repr(report)
    assert max(map(len, text.splitlines())) <= 68
    assert not {"nan", "inf", "…"} & {*text.split(), *text}
    assert ElementTree.fromstring(report._repr_html_()).get("class") == "scoreboards-report"
    for score in report.to_dict().values():
        assert [type(score[key]) for key in ("value", "baseline", "low", "high")] == [float] * 4
        assert not score["low"] > score["value"]
        assert not score["high"] < score["value"]
        assert not math.isnan(score["value"]) or "undefined:" in " ".join(report.notes)


def columns_of(first, second):
    rows = st.lists(st.tuples(first, second), min_size=1, max_size=14)
    return rows.map(lambda pairs: tuple(zip(*pairs, strict=True)))


any_number = st.floats(-1e140, 1e140).filter(lambda x: abs(x) > 1e-120) | st.sampled_from(
    [0.0, 0.1, 1.0]
)


@quick
@given(columns_of(any_number, any_number))
def test_any_numbers_give_a_well_formed_report(columns):
    check_form(sb.score_numbers(*columns))


@quick
@given(st.integers(1, 3).flatmap(lambda top: columns_of(st.integers(0, top), st.integers(0, top))))
def test_any_labels_give_a_well_formed_report(columns):
    labels = range(max(1, *columns[0], *columns[1]) + 1)
    check_form(sb.score_labels(*columns, labels=list(labels)))


@quick
@given(columns_of(st.booleans(), st.floats(0, 1)), st.sampled_from([(None, None), (0, 1), (3, 1)]))
def test_any_chances_give_a_well_formed_report(columns, costs):
    report = sb.score_chances(*columns, fp_cost=costs[0], fn_cost=costs[1])
    check_form(report)
    assert report == sb.score_chances(*columns, fp_cost=costs[0], fn_cost=costs[1])


def test_html_is_semantic_and_shows_labels_as_text():
    label = "<b>$5 & up</b>"
    report = sb.score_labels([label, "x" * 99], [label, label], positive=label)
    check_form(report)
    page = ElementTree.fromstring(report._repr_html_())
    assert [child.tag for child in page] == ["p", "p", "table", "ul"]
    assert page.find(".//b") is None
    assert label in "".join(page.itertext())
    assert {cell.get("scope") for cell in page.iter("th")} == {"row", "col"}
    assert "style" not in report._repr_html_()


@pytest.mark.parametrize(
    ("style", "value", "text"),
    [
        (wording.amount, 4.66905, "4.669"),
        (wording.amount, 999.96, "1,000"),
        (wording.amount, 126_350.2, "126,350"),
        (wording.amount, 3.5e9, "3.500e+09"),
        (wording.amount, 1.25e-9, "1.250e-09"),
        (wording.decimal, -1e-9, "0.0000"),
        (wording.percent, 0.9432, "94.32%"),
        (wording.percent, 0.999999, "99.9999%"),
        (wording.p_equals, 0.0004, "p < 0.001"),
    ],
)
def test_digits_suit_the_size(style, value, text):
    assert style(value) == text


def test_one_lucky_catch_is_not_called_better_than_guessing():
    assert stats.fisher_exact([[1, 0], [75, 424]]).pvalue > 0.1
    assert "better than guessing" not in " ".join(sb.score_labels(*calls(1, 75, 0, 424)).notes)


def test_a_long_column_with_few_positives_names_the_rows_it_lacks():
    assert "too few rows labelled True to tell" in sb.score_chances(ONE_IN_400, CHANCES).verdicts[0]


def test_rounding_error_is_a_sign_of_a_leak_and_not_of_a_bias():
    notes = sb.score_numbers(AMOUNTS, np.nextafter(AMOUNTS, np.inf)).notes
    assert len(notes) == 2
    assert "right but for rounding" in notes[0]


@pytest.mark.parametrize(("threshold", "noted"), [(50, 1), (-1, 1), (0, 0), (1, 0), (math.inf, 0)])
def test_a_threshold_that_no_chance_could_straddle_is_noted(threshold, noted):
    notes = sb.score_chances(LABELS, CHANCES, threshold=threshold).notes
    assert " ".join(notes).count("outside 0 to 1") == noted


def test_calls_in_another_coding_are_noted():
    notes = " ".join(sb.score_labels(2 * LABELS - 1, 1 * LABELS).notes)
    assert "The predictions use 0 but never -1" in notes
    assert "coded alike" not in " ".join(sb.score_labels(list("abc"), list("abb")).notes)


@pytest.mark.parametrize("labels", [100])
def test_guessing_among_even_labels_is_seldom_called_worse_than_a_constant(labels):
    guesses = np.random.RandomState(0).randint(labels, size=(60, 2, 1500))
    assert np.mean(["worse" in sb.score_labels(*pair).verdicts[0] for pair in guesses]) <= 0.05
