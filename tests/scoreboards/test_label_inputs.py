"""The input rules for labels."""

import enum
from functools import partial

import numpy as np
import pandas as pd
import polars as pl
import pytest

import scoreboards as sb

ACTUAL, CALLED = [1, 1, 1, 0, 0, 0, 0], [1, 0, 0, 1, 1, 1, 0]
TABLE = sb.Confusion(tp=1, fn=2, fp=3, tn=1)
EVIDENT_FORMS = [
    list,
    lambda v: [bool(x) for x in v],
    lambda v: [2 * x - 1 for x in v],
    lambda v: [1.0 if x else -0.0 for x in v],
    lambda v: np.array(v)[:, None],
    lambda v: pl.Series(v).cast(pl.Boolean),
    *(partial(np.array, dtype=dtype) for dtype in ["?", "i1", "u8", "f2", "g", ">i8", "O"]),
    *(partial(pd.Series, dtype=dtype) for dtype in ["boolean", "Int64", "category"]),
]
TEXT_FORMS = [
    list,
    tuple,
    np.array,
    lambda v: list(np.array(v)),
    lambda v: [[x] for x in v],
    lambda v: pd.DataFrame({"a": v}),
    lambda v: pl.DataFrame({"a": v}),
    lambda v: pd.Categorical(v, categories=["unused", "y", "Y", "n"]),
    pd.CategoricalIndex,
    pd.Index,
    *(partial(np.array, dtype=dtype) for dtype in ["O", "T"]),
    *(partial(pd.Series, dtype=dtype) for dtype in ["str", "string", "object", "category"]),
    *(partial(pl.Series, dtype=t) for t in [pl.String, pl.Categorical, pl.Enum(["x", "y", "n"])]),
]


def words(labels):
    return ["y" if label else "n" for label in labels]


@pytest.mark.parametrize("form", EVIDENT_FORMS)
def test_an_evident_positive_label(form):
    assert sb.confusion(form(ACTUAL), form(CALLED)) == TABLE
    assert sb.auc(form(ACTUAL), CALLED) == 7 / 24


@pytest.mark.parametrize("form", TEXT_FORMS)
def test_text_labels_in_every_form(form):
    actual = form(words(ACTUAL))
    assert sb.confusion(actual, words(CALLED), positive="y") == TABLE
    table = sb.class_table(actual, form(words(CALLED)))
    assert repr(table.labels) == "['n', 'y']"
    assert table.counts.tolist() == [[1, 3], [2, 1]]


def test_booleans_and_numbers_mix():
    actual, called = pd.Series([1, 1, 0], dtype="boolean"), pd.Series([1, 0, 0], dtype="Int64")
    assert sb.confusion(actual, called).recall == 1 / 2
    assert sb.confusion(ACTUAL, CALLED, positive=False) == sb.Confusion(tp=1, fn=3, fp=2, tn=1)


def test_other_values_can_be_labels():
    side = enum.Enum("side", "BUY SELL")
    assert sb.confusion([side.BUY, side.SELL], [side.BUY] * 2, positive=side.SELL).fn == 1
    buckets = pd.cut([1, 7, 12], [0, 5, 10, 20])
    assert sb.class_table(buckets, buckets[::-1]).counts.diagonal().tolist() == [0, 1, 0]
    assert sb.class_table([2**60, 2**60 + 1], [2**60, 2**60]).accuracy == 1 / 2
    assert sb.class_table([0.5, 1.5], [0.5, 0.5], labels=[0.5, 1.5]).accuracy == 1 / 2


@pytest.mark.parametrize(
    "actual",
    [
        ["y", np.nan, "n"],
        ["y", None, "n"],
        ["y", pd.NA, "n"],
        ["y", " ", "n"],
        [1, np.nan, 0.5],
        [True, None, False],
        [b"y", np.nan, b"n"],
        np.array(["y", np.nan, "n"]),
        np.array([1, np.nan, np.nan]),
        np.array(["2020", "NaT", "2021"], "M8[ns]"),
        np.ma.array(["y", "y", "n"], mask=[0, 1, 0]),
        *(pd.Series(["y", None, "n"], dtype=t) for t in ["str", "string", "object", "category"]),
        *(pl.Series(["y", None, "n"], dtype=t) for t in [pl.String, pl.Enum(["y", "n"])]),
        pl.Series([True, None, False]),
    ],
)
def test_a_gap_never_becomes_a_label(actual):
    with pytest.raises(ValueError, match=r"^actual has (?=.*missing value)(?=.*position 1\b)"):
        sb.class_table(actual, ["y", "n", "n"])


@pytest.mark.parametrize("actual", [["fraud", "ok"], [2, 1], [0, -1], ["1", "0"]])
def test_the_alphabet_never_picks_the_positive_label(actual):
    with pytest.raises(ValueError, match="positive="):
        sb.auc(actual, [0.9, 0.2])
    assert sb.auc(actual, [0.9, 0.2], positive=actual[0]) == 1
    assert sb.log_loss(actual, [0.9, 0.2], positive=actual[0]) == pytest.approx(0.16425, abs=5e-6)


@pytest.mark.parametrize(
    ("actual", "positive"),
    [(["yes", "no"], "Yes"), (["yes", "yes"], "Yes"), ([1, 0], "1"), ([1, 1], "1"), ([1, 0], 2)],
)
def test_a_mistyped_positive_label(actual, positive):
    with pytest.raises(ValueError, match=f"not among the labels: found .*{actual[0]!r}"):
        sb.confusion(actual, actual, positive=positive)


def test_a_batch_may_hold_no_positives():
    assert sb.confusion(["ok", "ok"], ["ok", "ok"], positive="fraud").tn == 2


@pytest.mark.parametrize(
    "pair", [("Yes", "yes "), ("caf\u00e9", "cafe\u0301"), ("a b", "a\xa0b"), ("\ufeffy", "y")]
)
def test_one_label_with_two_spellings(pair):
    actual = [*pair, "no"]
    with pytest.raises(ValueError, match="two spellings") as refusal:
        sb.class_table(actual, actual)
    assert all(repr(spelling) in str(refusal.value) for spelling in pair)
    with pytest.raises(ValueError, match="two spellings"):
        sb.confusion(pair[:1], pair[1:], positive=pair[0])
    assert sb.class_table(actual, actual, labels=actual).accuracy == 1


@pytest.mark.parametrize(
    ("actual", "called", "cause"),
    [
        ([0, 1], ["0", "1"], r"two types, int \(0 in actual.* str \('0' in called"),
        ([0, "1"], [0, 1], "two types, int.* str"),
        (["a", "b"], [b"a", b"b"], "two types, str.* bytes"),
        ([0, 1], [0.2, 0.9], "called has 0.2 at position 0.*classify"),
        ([0, 1, 1], [0, 1, 0.9], "called has 0.9 at position 2.*classify"),
        ([0.2, 0.9], [0, 1], "actual labels first"),
        ([0, 1], [0, np.inf], "infinite.*position 1"),
        ([0, 1], [1, -1], "the third is -1 in called at position 1.*class_table"),
        ([2, 2, 1, 0], [0, 0, 0, 0], "the third is 0 in actual at position 3"),
        (["a", ["b"]], ["a", "b"], "position 1, which cannot be a label"),
        ([0, 1], [[1, 0], [0, 1]], r"called has shape \(2, 2\)"),
        ("yn", "yn", "pass the column itself"),
        (pl.Series([], dtype=pl.String), [], "actual is empty"),
    ],
)
def test_faulty_calls_are_refused(actual, called, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        sb.confusion(actual, called)


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        (["a"], "actual has 'b' at position 1, but labels lists only 'a'"),
        (["a", "b", "a"], "a repeat.*position 2"),
        (["a", "b", None], "a missing value.*position 2"),
        ("ab", "labels must hold"),
    ],
)
def test_a_faulty_list_of_labels_is_refused(labels, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        sb.class_table(["a", "b"], ["a", "b"], labels=labels)


@pytest.mark.parametrize("form", [np.array, np.ndarray.tolist, pd.Series, pl.Series])
@pytest.mark.parametrize("dtype", [int, float, str])
def test_identifiers_are_not_labels(form, dtype):
    column = form(np.arange(5_001).astype(dtype))
    with pytest.raises(ValueError, match="actual has more than 5,000 distinct values"):
        sb.class_table(column, column)


@pytest.mark.parametrize("actual", [[-1, 1, 1], [1, 2, 2], [2.0, 1.0, 1.0]])
@pytest.mark.parametrize("called", [[False, True, True], [True, True, True]])
def test_booleans_beside_other_numbers_are_not_a_third_label(actual, called):
    for score in (sb.confusion, sb.class_table, sb.score_labels):
        with pytest.raises(TypeError, match=r"two types, bool \(.* in called at position 0"):
            score(actual, called)
    with pytest.raises(TypeError, match="two types"):
        sb.compare(actual, actual, called, score="accuracy")


@pytest.mark.parametrize("dtype", [np.float16, np.float64, object])
def test_whole_floats_print_as_whole_numbers(dtype):
    for whole in ([0, 1, 0], [0, 1, 2]):
        floats = np.array(whole, dtype=float).astype(dtype)
        for show in (sb.class_table, sb.score_labels):
            assert str(show(floats, floats)) == str(show(whole, whole))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("score", [sb.mse, sb.confusion, sb.auc])
@pytest.mark.parametrize("first", [1, 300, 1.0])
@pytest.mark.parametrize(("stray", "error"), [(np.ma.masked, ValueError), (1j, TypeError)])
def test_a_stray_value_in_a_list_is_refused_at_its_own_position(score, first, stray, error):
    with pytest.raises(error, match=r"actual .* at position 2"):
        score([first, 0, stray], [1, 0, 0])
