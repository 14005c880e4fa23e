"""Every kind on 200 seeds, against a student who has only the printed words."""

import re
from collections import Counter

import pytest

from benchmarks.copies import ROOT
from handbook.problems.contents import chapters_in
from handbook.problems.dice import Dice
from handbook.problems.kinds import KINDS
from handbook.problems.marking import mark
from handbook.problems.problem import LETTERS, Choice
from tests.problems import student

SEEDS = 200
pytestmark = pytest.mark.filterwarnings("error")  # such as that a score is undefined


def students_answer(name, problem):
    worked = getattr(student, name.replace("-", "_"))(student.Printed(problem))
    if not isinstance(problem.answer, Choice):
        assert worked == pytest.approx(float(problem.answer.value), abs=1e-8), problem
        return f"{worked + 0.0:.{problem.answer.places}f}"
    options = zip(LETTERS, problem.answer.options, strict=False)
    [letter] = [letter for letter, option in options if option.startswith(worked)]
    return letter


@pytest.mark.parametrize("name", KINDS)
def test_a_student_with_no_key_gets_the_keys_answer(name):
    problems = [KINDS[name].draw(Dice(seed)) for seed in range(SEEDS)]
    for problem in problems:
        key, typed = problem.answer.key, students_answer(name, problem)
        assert typed == key or float(typed) == float(key) == 0, problem
        assert mark(problem, typed).outcome == "right"
        for number, remark in getattr(problem.answer, "mistakes", ()):
            result = mark(problem, str(number))
            assert (result.outcome, result.remark) == ("wrong", remark)
        words = " ".join([problem.case, problem.question, *problem.working])
        assert not re.search(r"[{}]|\bnan\b|np\.|Template|\d\.\d{5}|\s-\d", words), words
    # Enough variety for the largest class, and no answer that is worth guessing.
    assert len(set(problems)) >= 170
    [(_, commonest)] = Counter(problem.answer.key for problem in problems).most_common(1)
    assert commonest <= 0.55 * SEEDS


def test_there_are_enough_kinds_and_over_a_third_ask_for_a_judgement():
    choices = [kind for kind in KINDS.values() if isinstance(kind.draw(Dice()).answer, Choice)]
    assert 36 <= len(KINDS) < 3 * len(choices)


def test_every_kind_is_for_a_chapter_of_the_book():
    assert {kind.chapter for kind in KINDS.values()} == {c.name for c in chapters_in(ROOT)}


def test_the_dice_roll_as_they_always_have():
    """A change here would give every teacher's seed other papers."""
    dice = Dice("crème", 1)
    assert (dice.several(4, 1, 1000), dice.sample(3, "abcdef")) == (
        [746, 499, 485, 357],
        ["a", "f", "d"],
    )
