"""Confusion tables for two labels and for many."""

import math
from dataclasses import FrozenInstanceError

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

import scoreboards as sb

CELLS = st.integers(1, 30)


@settings(derandomize=True, deadline=None, database=None, max_examples=25)
@given(CELLS, CELLS, CELLS, CELLS)
def test_two_label_scores_match_scikit_learn(tp, fp, fn, tn):
    pair = np.repeat([[1, 0, 1, 0], [1, 1, 0, 0]], [tp, fp, fn, tn], axis=1)
    table = sb.confusion(*pair)
    assert table == sb.Confusion(tp=tp, fp=fp, fn=fn, tn=tn)
    expected = {
        "accuracy": metrics.accuracy_score(*pair),
        "error_rate": metrics.zero_one_loss(*pair),
        "baseline": np.bincount(pair[0]).max() / pair.shape[1],
        "precision": metrics.precision_score(*pair),
        "recall": metrics.recall_score(*pair),
        "specificity": metrics.recall_score(*pair, pos_label=0),
        "false_positive_rate": pair[1][pair[0] == 0].mean(),
        "f1": metrics.f1_score(*pair),
        "balanced_accuracy": metrics.balanced_accuracy_score(*pair),
        "mcc": metrics.matthews_corrcoef(*pair),
    }
    assert {name: getattr(table, name) for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize(
    ("actual", "called", "scores"),
    [
        ([1, 1, 1], [1, 1, 1], "specificity false_positive_rate balanced_accuracy mcc"),
        ([1, 0], [0, 0], "precision mcc"),
        ([0, 0], [0, 0], "precision recall f1 balanced_accuracy mcc"),
    ],
)
def test_an_undefined_score_is_nan_with_one_warning(actual, called, scores):
    for score in scores.split():
        with pytest.warns(sb.UndefinedScoreWarning, match="is undefined: ") as caught:
            assert math.isnan(getattr(sb.confusion(actual, called), score))
        assert [warning.filename for warning in caught] == [__file__]


def test_one_class_and_no_positive_calls():
    assert sb.confusion([1, 1, 1], [1, 1, 1]) == sb.Confusion(tp=3, fp=0, fn=0, tn=0)
    table = sb.confusion([1, 0], [0, 0])
    assert (table.recall, table.f1) == (0, 0)


def test_narrow_counts_do_not_wrap():
    many, few = np.int32(2 * 10**9), np.int32(10**9)
    assert sb.Confusion(tp=many, fp=few, fn=few, tn=many).mcc == pytest.approx(1 / 3)


@pytest.mark.parametrize("tp", [-1, 0.5, math.nan, "4", None, True])
def test_a_count_is_a_whole_number(tp):
    with pytest.raises((TypeError, ValueError), match=r"^tp is"):
        sb.Confusion(tp=tp, fp=1, fn=1, tn=1)


def test_a_table_is_frozen_and_never_empty():
    with pytest.raises(ValueError, match="empty"):
        sb.Confusion(tp=0, fp=0, fn=0, tn=0)
    with pytest.raises(FrozenInstanceError):
        sb.confusion([1], [1]).tp = 2


def test_classify_has_no_tolerance():
    scores = [np.nextafter(0.5, 0), 0.5, np.nextafter(0.5, 1)]
    assert sb.classify(scores).tolist() == [False, True, True]
    assert sb.classify(np.float32([0.7]), 0.7).tolist() == [False]
    assert not sb.classify(scores, math.inf).any()


@pytest.mark.parametrize("names", [range(4), [-7, 0, 3, 9], [5, 10**6, 10**12], list("dacb")])
@pytest.mark.parametrize("average", ["macro", "micro", "weighted", None])
def test_class_table_matches_scikit_learn(names, average):
    actual, called = np.random.default_rng(0).choice(names, (2, 300))
    table = sb.class_table(actual, called)
    assert table.labels == sorted(names)
    assert table.counts.tolist() == metrics.confusion_matrix(actual, called).tolist()
    assert table.accuracy == metrics.accuracy_score(actual, called)
    assert table.baseline == np.unique(actual, return_counts=True)[1].max() / 300
    expected = metrics.precision_recall_fscore_support(actual, called, average=average)[:3]
    ours = table.precision(average), table.recall(average), table.f1(average)
    np.testing.assert_allclose(ours, expected, rtol=1e-13)


@pytest.mark.parametrize("form", [list, np.array])
def test_many_labels_and_one_that_appears_late(form):
    actual = [f"label {i % 300}" for i in range(12_000)] + ["a latecomer"]
    called = actual[::-1]
    expected = metrics.confusion_matrix(actual, called)
    assert np.array_equal(sb.class_table(form(actual), form(called)).counts, expected)


def test_labels_set_the_order_and_may_add_more():
    table = sb.class_table(list("aab"), list("abb"), labels=list("cba"))
    assert table.counts.tolist() == [[0, 0, 0], [0, 1, 0], [0, 1, 1]]
    assert table.recall("weighted") == pytest.approx(2 / 3)
    with pytest.warns(sb.UndefinedScoreWarning, match="no row is actually 'c'"):
        assert math.isnan(table.recall("macro"))


def test_labels_never_called_have_no_precision():
    table = sb.class_table(list("abc"), list("aaa"))
    with pytest.warns(sb.UndefinedScoreWarning, match="predicted 'b' or 'c'") as caught:
        np.testing.assert_array_equal(table.precision(None), [1 / 3, np.nan, np.nan])
    assert len(caught) == 1
    with pytest.warns(sb.UndefinedScoreWarning):
        assert math.isnan(table.precision("weighted"))
    assert table.f1("macro") == pytest.approx(1 / 6)


def test_an_unknown_average_is_refused():
    with pytest.raises(ValueError, match=r"average is 'mean'.*'macro'"):
        sb.class_table([1], [1]).f1("mean")


@pytest.mark.parametrize("count", [3, 15, 40])
def test_a_printed_table_fits_the_page(count):
    labels = [f"{'a long name ' * (i % 5)}{i}" for i in range(count)]
    assert max(map(len, str(sb.class_table(labels, labels)).splitlines())) <= 64


@pytest.mark.parametrize("count", [1, 9_999_999, 10**12])
def test_the_printed_table_fits_a_phone(count):
    text = str(sb.Confusion(tp=count, fp=count, fn=count, tn=count))
    assert max(map(len, text.splitlines())) <= 40
    assert text.count(str(count)) == 4
