"""A short run of benchmarks/coverage.py and benchmarks/verdicts.py, on their hardest cases."""

import pytest

from benchmarks import verdicts
from benchmarks.coverage import measure, off_target
from benchmarks.coverage_grid import Chances, Labels, Numbers
from benchmarks.verdict_grid import CASES


@pytest.mark.parametrize(
    ("world", "checks"),
    [(Numbers(40, 0.8), 9), (Chances(500, 0.05, 0.9), 26), (Labels(40, 0.8), 6)],
    ids=str,
)
def test_intervals_cover_the_truth_and_verdicts_raise_few_false_alarms(world, checks):
    rates = measure(world, repeats=300)
    assert len(rates) == checks
    assert off_target(rates) == {}


def test_the_target_has_two_sides():
    assert off_target({"a": 0.89, "b": 0.95, "c": 0.995}) == {"a": 0.89, "c": 0.995}


@pytest.mark.parametrize("kind", ["t(3)", "AR 0.9", "runs of ten", "uneven groups"])
def test_unlike_sides_of_equal_skill_seldom_get_a_winner(kind):
    case = next(case for case in CASES if case.name == f"`mse`: {kind} against normal")
    # So few samples can only show that the rate is far below the 20% to 53% of a plain t-test.
    assert verdicts.measure(case, 500, repeats=200) < 0.11
    assert verdicts.misses(case, 500, 0.2)
