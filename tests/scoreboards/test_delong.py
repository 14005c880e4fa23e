import numpy as np
import pytest
from scipy import special, stats
from sklearn.metrics import roc_auc_score

import scoreboards as sb


def naive_delong(actual, *models):
    """The AUCs and their covariance matrix, from every (positive, negative) pair."""
    wins = np.array([(1 + np.sign(s[actual, None] - s[~actual])) / 2 for s in models])
    by_positive, by_negative = wins.mean(axis=2), wins.mean(axis=1)
    covariance = np.cov(by_positive) / actual.sum() + np.cov(by_negative) / (~actual).sum()
    return wins.mean(axis=(1, 2)), covariance


@pytest.fixture(params=[(40, 0.5, 9), (300, 0.05, 9), (200, 0.8, 1)], ids=str)
def sample(request):
    rows, rate, digits = request.param
    random = np.random.RandomState(0)
    actual = random.random_sample(rows) < rate
    a = actual + random.standard_normal(rows)
    b = a + random.standard_normal(rows)
    return actual, special.expit(a).round(digits), b.round(digits)


def test_auc_interval_is_delongs_on_the_logit_scale(sample):
    actual, chances, _ = sample
    (auc,), variance = naive_delong(actual, chances)
    ends = stats.norm.interval(0.95, special.logit(auc), np.sqrt(variance) / (auc * (1 - auc)))
    found = sb.score_chances(actual, chances).to_dict()["auc"]
    assert found["value"] == pytest.approx(roc_auc_score(actual, chances))
    assert (found["low"], found["high"]) == pytest.approx(special.expit(ends))


def test_compare_is_delongs_paired_test(sample):
    aucs, covariance = naive_delong(*sample)
    gap, error = aucs[0] - aucs[1], np.sqrt([1, -1] @ covariance @ [1, -1])
    found = sb.compare(*sample, score="auc")
    assert (found.a, found.b, found.difference) == pytest.approx([*aucs, gap])
    assert (found.low, found.high) == pytest.approx(stats.norm.interval(0.95, gap, error))
    assert found.p_value == pytest.approx(2 * stats.norm.sf(abs(gap) / error))


@pytest.mark.parametrize(
    ("actual", "chances", "hits", "total"),
    [
        ([0] * 9 + [1] * 4, [0.1] * 9 + [0.9] * 4, 4, 4),
        ([0] * 9 + [1] * 4, [0.9] * 9 + [0.1] * 4, 0, 4),
        ([0] * 9 + [1] * 4, [0.5] * 13, 2, 4),
        ([0] * 99 + [1], [0.1] * 99 + [0.9], 1, 1),
    ],
)
def test_auc_interval_does_not_vanish_where_delong_has_no_spread(actual, chances, hits, total):
    found = sb.score_chances(actual, chances).to_dict()["auc"]
    assert (found["low"], found["high"]) == pytest.approx(sb.proportion_interval(hits, total))
