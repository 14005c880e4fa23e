"""Answers as people type them."""

import contextlib
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handbook.problems.marking import Unreadable, mark
from handbook.problems.problem import Choice, Number, Problem


def problem(value, places=2):
    answer = Number(Decimal(value), places, ((Decimal("0.40"), "That is precision."),))
    return Problem("A delivery.", (), "How long, in minutes?", answer, ())


RIGHT = {
    ("0.75", 2): ["0.75", ".75", "0,75", ",75", "75%", " 75 % ", "75 per cent", "75 Percent", "3/4",
                  "3 / 4", "6÷8", "¾", "0.750", "0,750", "= 0.75", "+0.75", "０.７５", "0.75."],
    ("0.666666667", 2): ["0.67", "2/3", "66.7%", "66,67 %", "0.6667", "0.666"],
    ("-85", 0): ["-85", "−85", "–85", "- 85", "-$85", "$-85", "-85.0", "-85 minutes"],
    ("5125", 0): ["5125", "5,125", "5 125", "5\N{NARROW NO-BREAK SPACE}125"],
    ("1.25", 3): ["1,250", "1.250", "5/4", "2.5/2", "1.25 minute", "1,250/1,000"],
    ("0.625", 3): ["1.250/2", "5/8"],
    ("0", 3): ["0", "-0", "0%"],
}  # fmt: skip


@pytest.mark.parametrize(("value", "places"), RIGHT)
def test_every_way_to_write_the_answer_is_right(value, places):
    marks = {typed: mark(problem(value, places), typed).outcome for typed in RIGHT[value, places]}
    assert marks == dict.fromkeys(marks, "right")


@pytest.mark.parametrize(
    ("value", "places", "typed", "outcome", "remark"),
    [
        ("0.75", 2, "2/5", "wrong", "That is precision."),
        ("0.75", 2, "-0.75", "wrong", "not one of the usual"),
        ("0.75", 2, "0.75%", "wrong", "not one of the usual"),
        ("385", 0, "384.6", "wrong", "not one of the usual"),
        ("0.666666667", 2, "0.66", "close", "2 decimal places"),
        ("0.666666667", 2, "0.7", "close", "2 decimal places"),
    ],
)
def test_other_numbers_are_not(value, places, typed, outcome, remark):
    result = mark(problem(value, places), typed)
    assert result.outcome == outcome and remark in result.remark


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "Type one number") for typed in ["", "x", "1 1/2", "1½", "2²", "0.7.5", "3k"]),
        *((typed, "Type one number") for typed in ["nan", "1e5", "--1", "<b>1</b>", "9" * 10**5]),
        ("75", "put % after it"),
        ("3/0", "divides by zero"),
        ("9" * 30, "far larger"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_read_is_not_marked(typed, cause):
    with pytest.raises(Unreadable, match=cause):
        mark(problem("0.75"), typed)


def test_a_point_that_may_part_thousands_is_asked_about():
    with pytest.raises(Unreadable, match="thousands or decimals"):
        mark(problem("5125", 0), "5.125")


@settings(derandomize=True, database=None, max_examples=200)
@given(st.text("0123456789.,/%-− $e½٣"), st.sampled_from([0, 4]))
def test_nothing_typed_is_an_error(typed, places):
    with contextlib.suppress(Unreadable):
        assert mark(problem("3", places), typed).outcome in ("right", "close", "wrong")


def test_a_choice_is_marked_by_its_letter():
    choice = Problem("", (), "", Choice(("x", "y", "z"), ("Not x.", "", "Not z."), 1), ())
    assert mark(choice, "B").outcome == "right"
    assert (mark(choice, "C").outcome, mark(choice, "C").remark) == ("wrong", "Not z.")
    for typed in ("", "D", "AB"):
        with pytest.raises(Unreadable, match="Choose one"):
            mark(choice, typed)
