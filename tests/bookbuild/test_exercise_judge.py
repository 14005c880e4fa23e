"""What the judge of exercises takes for a right answer, and what it says of a wrong one."""

import itertools
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import scoreboards as sb
from benchmarks.copies import ROOT
from bookbuild.features.exercises.assets.judge import Exercise, plain, same


def exercise(name):
    [file] = ROOT.glob(f"snippets/*/exercise_{name}.py")
    return Exercise(name, file.read_text("utf-8"))


def verdict(name, function):
    found = exercise(name)
    return found.judge(function, found.key(seed=7))


@pytest.mark.parametrize(
    ("wanted", "right", "wrong"),
    [
        (0.5, [np.float32(0.5), np.array(0.5), Fraction(1, 2), Decimal("0.5")], ["0.5", [0.5], 50]),
        (0, [1e-12, -0.0, np.int8(0)], [1e-6, None, np.nan, ""]),
        (np.nan, [float("nan")], [0, None, np.inf]),
        (np.inf, [float("inf")], [1e308, -np.inf]),
        (True, [np.True_, 1], [False, 2, "True"]),
        ("Ship it", ["ship it ", np.str_("SHIP IT")], ["ship", ["Ship it"]]),
        ([1, 2], [(1, 2), np.array([1.0, 2]), pd.Series([1, 2]), range(1, 3)], [[2, 1], [1], 1]),
        ([1, 2], [iter([1, 2])], [itertools.count(1), [[1, 2]], [[1], [2]], {1, 2}]),
        (("B", [3]), [["b", np.array([3])]], [("B", 3), ("A", [3])]),
        ({"a": 1}, [{np.str_("a"): np.int64(1)}], [{"a": 2}, {"a": 1, "b": 1}, ["a"]]),
        ({1, 2}, [[2, 1], np.array([1, 2])], [[1, 1], [1, 2, 2]]),
        (None, [None], [0, np.nan]),
    ],
)
def test_answers_are_compared_by_value_and_not_by_type(wanted, right, wrong):
    found = [same(plain(wanted), plain(got), 1e-9) for got in (*right, *wrong)]
    assert found == [True] * len(right) + [False] * len(wrong)


def in_place(actual, predicted):
    actual -= predicted
    actual **= 2
    print(actual, np.ones(1) / 0)
    return actual.mean() ** 0.5


def test_a_function_may_change_its_arguments_print_and_warn(capsys):
    found = verdict("rmse", in_place)
    assert found.passed and "inf" in found.printed
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda a, p: 5, "It fails"),
        (lambda a: 5, "Check calls rmse(actual, predicted)."),
        (lambda a, p: None, "returned nothing"),
        (lambda a, p: abs(a - p), "should return a number, not 2 values"),
        (lambda a, p: round(in_place(a, p), 2), "looks rounded"),
        (lambda a, p: exit(), "stopped with an error"),
        (lambda a, p: 10**400, "stopped with an error"),
        (sb.rmse, "without scoreboards"),
        (lambda a, p: sb.mse(a, p) ** 0.5, "without scoreboards"),
    ],
)
def test_a_wrong_function_is_told_why(function, message):
    found = verdict("rmse", function)
    assert (found.passed, found.mistake, message in found.message) == (False, "", True), found


@pytest.mark.parametrize(
    "precision",
    [
        lambda a, p: (a & p).sum() / p.sum(),
        lambda a, p: int((a & p).sum()) / int(p.sum()),
        lambda a, p: a[p].mean() if p.any() else 0,
    ],
)
def test_a_mistake_is_recognised_however_it_treats_a_case_with_no_answer(precision):
    assert verdict("recall", precision).mistake == "mistake_precision"


def test_answers_learnt_from_one_check_fail_the_next():
    rmse = exercise("rmse")
    learnt = {str(case): wanted.value for case, wanted in rmse.key()}
    assert not rmse.judge(lambda *case: learnt.get(str(case), 0), rmse.key()).passed


@pytest.mark.parametrize(
    ("name", "answer", "message"),
    [
        ("failing_segments", {"island"}, "It fails"),
        ("failing_segments", ["a", "b", "c", "d"], "It fails"),
        ("failing_segments", {}, "should return a set, not a dictionary"),
        ("failing_segments", None, "returned nothing"),
        ("changed_by_tie", range(20), "It fails"),
        ("conformal_margin", None, "It fails"),
        ("conformal_margin", 1234, "It fails"),
        ("three_metrics", (1, 1), "should return 3 values, not 2 values"),
    ],
)
def test_an_answer_of_a_form_that_can_be_right_is_only_wrong(name, answer, message):
    assert message in verdict(name, lambda *_: answer).message


def test_an_empty_set_is_shown_as_python_writes_it():
    found = verdict("failing_segments", lambda *_: {"island"})
    assert found.case.endswith("Should return: set()\nYours returned: {'island'}")
