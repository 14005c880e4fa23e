"""A rule with no model

A rule has flagged some trades. Let the model pick the same number, starting from its highest
probability. Complete `rule_against_model`, so that it returns how many fails the rule finds, and
then how many the model does. `failed` and `flagged` are NumPy arrays of `True` and `False`, and no
probabilities are tied.
"""

import numpy as np

HINTS = [
    "The workload is the number of trades flagged, rightly or wrongly.",
    "The model's picks are `np.argsort(-probabilities)[:workload]`.",
]


def starter(failed, flagged, probabilities):
    by_rule = np.sum(failed & flagged)
    by_model = 0
    return by_rule, by_model


def solution(failed, flagged, probabilities):
    """Checking more trades can only find more fails, so a fair contest gives both as many."""
    picks = np.argsort(-probabilities)[: flagged.sum()]
    return np.sum(failed & flagged), failed[picks].sum()


def expected(failed, flagged, probabilities):
    higher = np.sum(probabilities[:, None] < probabilities, axis=1)
    return failed[flagged].sum(), failed[higher < flagged.sum()].sum()


def cases(rng):
    yield [True, True, False, False], [True, False, True, False], [0.6, 0.3, 0.2, 0.1]
    for rows in range(5, 13):
        flagged = rng.permutation(rows) < rng.integers(1, rows)
        yield rng.random(rows) < 0.5, flagged, (rng.permutation(rows) + 1) / 20


def mistake_too_few(failed, flagged, probabilities):
    """You gave the model only as many picks as the rule got right. False alarms are work too."""
    return solution(failed, failed & flagged, probabilities)


def mistake_threshold(failed, flagged, probabilities):
    """You used the usual threshold, so the workloads differ. Take the model's top trades."""
    return np.sum(failed & flagged), np.sum(failed & (probabilities >= 0.5))
