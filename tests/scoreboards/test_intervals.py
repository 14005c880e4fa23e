import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint

import scoreboards as sb
from scoreboards.uncertainty import distributions

quick = settings(derandomize=True, max_examples=60, deadline=None, database=None)


@st.composite
def proportions(draw):
    total = draw(st.integers(1, 10**7))
    return draw(st.integers(0, total)), total


@pytest.mark.parametrize("degrees", [1, 2, 9, 39, 4_999, 10**7, 10**9, math.inf])
def test_t_distribution_matches_scipy(degrees):
    assert distributions.t_critical(degrees) == pytest.approx(stats.t.ppf(0.975, degrees))
    for t in (0, 0.001, -1, 1.74, 5, 20):
        expected = 2 * stats.t.sf(abs(t), degrees)
        assert distributions.t_p_value(t, degrees) == pytest.approx(expected, rel=1e-4, abs=0)


@quick
@given(proportions(), st.floats(0.001, 0.999))
def test_binomial_matches_scipy(proportion, chance):
    hits, total = proportion
    tail = stats.binom.sf(hits - 1, total, chance)
    assert distributions.binomial_at_least(hits, total, chance) == pytest.approx(tail)
    exact, _ = proportion_confint(hits, total, method="beta")
    assert distributions.lowest_probability(hits, total) == pytest.approx(exact)


@quick
@given(proportions())
def test_proportion_interval_is_wilsons(proportion):
    low, high = sb.proportion_interval(*proportion)
    assert (low, high) == pytest.approx(proportion_confint(*proportion, method="wilson"))
    assert 0 <= low <= proportion[0] / proportion[1] <= high <= 1


def test_proportion_interval_reaches_the_ends_exactly():
    assert sb.proportion_interval(0, 7)[0] == 0
    assert sb.proportion_interval(7, 7)[1] == 1


def test_proportion_interval_takes_narrow_numpy_counts():
    assert sb.proportion_interval(np.uint8(200), np.uint8(250)) == sb.proportion_interval(200, 250)


@pytest.mark.parametrize(
    ("hits", "total", "cause"),
    [(0.6, 10, "hits is 0.6"), (10, 6, "hits first"), (0, 0, "total is 0"), ("6", 10, "str")],
)
def test_proportion_interval_refuses_what_is_not_a_count(hits, total, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        sb.proportion_interval(hits, total)


def ends(score):
    actual, called = np.repeat([[1, 0, 1, 0], [1, 1, 0, 0]], [51, 40, 244, 4665], axis=1)
    found = sb.score_labels(actual, called).to_dict()[score]
    return found["low"], found["high"]


def test_balanced_accuracy_interval_is_newcombes_for_recall_minus_false_positive_rate():
    gap = np.array(confint_proportions_2indep(51, 295, 40, 4705, method="newcomb"))
    assert ends("balanced_accuracy") == pytest.approx((1 + gap) / 2)


def test_f1_interval_follows_from_the_share_of_hits_among_hits_and_mistakes():
    share = np.array(proportion_confint(51, 51 + 284, method="wilson"))
    assert ends("f1") == pytest.approx(2 / (1 + 1 / share))


def test_mean_loss_interval_is_a_t_interval_on_the_log_scale():
    losses = np.random.RandomState(0).chisquare(1, 30)
    mean = losses.mean()
    expected = np.exp(stats.t.interval(0.95, 29, np.log(mean), stats.sem(losses) / mean))
    found = sb.score_numbers(losses**0.5, np.zeros(30)).to_dict()["mse"]
    assert (found["low"], found["high"]) == pytest.approx(expected)
