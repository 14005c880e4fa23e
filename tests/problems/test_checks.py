"""What stops a wrong key from being published, and a poor draw from being set."""

import pytest

import scoreboards as sb
from handbook.problem_pages import faults
from handbook.problems.dice import Dice
from handbook.problems.kinds import KINDS
from handbook.problems.problem import Kind, calculation, judgement, lowest, step


def half(**changes):
    usual = {"case": "One of two.", "question": "What share?", "answer": 0.5}
    usual |= {"working": [step("The share", t"1 ÷ 2")], "mistakes": {"Upside down.": 2}}
    return calculation(**usual | changes)


def choice(right):
    return judgement(
        case="", question="", options=dict.fromkeys("xyz", ""), right=right, working=[]
    )


BROKEN = {
    "the answer is 0.6, but the working says": lambda _: half(answer=0.6),
    "the answer is nan": lambda _: half(answer=float("nan")),
    'the answer is 3, but the working says "Sum: 1 + 1 = 2."': lambda _: step("Sum", t"1 + 1", 3),
    "needs a step of arithmetic": lambda _: half(working=["Trust me."]),
    "a whole number is asked for": lambda _: half(places=0),
    "differ in length": lambda _: half(table=[[1, 2], [3]]),
    "with 'w' among them": lambda _: choice("w"),
    "ZeroDivisionError": lambda _: step("Share", t"1 ÷ 0"),
}
UNSUITABLE = {
    "a mistake gives the answer": lambda _: half(mistakes={"Alike.": 0.501}),
    "two mistakes are alike": lambda _: half(mistakes={"One.": 2, "Another.": 2.001}),
    "it could round either way": lambda _: half(answer=0.125, working=[step("", t"1 ÷ 8")]),
    "a tie": lambda _: lowest({"x": 0.1 + 0.2, "y": 0.3}),
}


def messages(make, chapter="costs"):
    return [str(failure) for failure in faults([Kind("trial", chapter, make)], ["costs"])]


def test_sound_kinds_pass():
    assert messages(lambda _: half()) == messages(lambda _: choice("x")) == []


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_kind_stops_the_build(cause):
    [message] = messages(BROKEN[cause])
    assert "trial is broken" in message and cause in message


@pytest.mark.parametrize("flaw", UNSUITABLE)
def test_a_poor_draw_is_never_set(flaw):
    [message] = messages(UNSUITABLE[flaw])
    assert "draws gave a suitable problem" in message


def test_a_kind_for_no_chapter_stops_the_build():
    [message] = messages(lambda _: half(), "cost")
    assert "cost.md, which is in no part of the nav" in message


def test_a_helper_that_goes_wrong_is_reported_at_the_kinds_line(monkeypatch):
    assert KINDS["rmse"].draw(Dice())
    monkeypatch.setattr(sb, "rmse", sb.mae)
    [failure] = faults([KINDS["rmse"]], ["scoring-a-number"])
    assert failure.origin.path == "src/handbook/problems/kinds/amounts.py"
    assert "but the working says" in failure.message
