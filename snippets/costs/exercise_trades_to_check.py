"""Decide how many trades to check

`probabilities` holds each of today's trades' probability of failing, and can be trusted. A needless
check costs `fp_cost`, and an uncaught fail `fn_cost`. The team has time for at most `limit` checks,
and starts with the riskiest trade.

Complete `trades_to_check(probabilities, fp_cost, fn_cost, limit)`, so that it returns the number
of checks that gives the lowest expected cost. A trade exactly at the break-even point is worth a
check.
"""

import numpy as np

HINTS = [
    "First suppose that there is time for everything. Which trades are worth a check?",
    "The break-even threshold is `fp_cost / (fp_cost + fn_cost)`.",
    "Count the trades at or above it, and take that count or `limit`, whichever is smaller.",
]


def starter(probabilities, fp_cost, fn_cost, limit):
    return min(limit, len(probabilities))  # keeps the team busy


def solution(probabilities, fp_cost, fn_cost, limit):
    """Below the break-even point a check costs more than it saves, even with time to spare."""
    threshold = fp_cost / (fp_cost + fn_cost)
    return min(limit, (probabilities >= threshold).sum())


def expected(probabilities, fp_cost, fn_cost, limit):
    queue = np.sort(probabilities)[::-1][:limit]
    return np.count_nonzero(queue * fn_cost >= (1 - queue) * fp_cost)


def cases(rng):
    yield [0.6, 0.05, 0.22, 0.3, 0.15], 10, 40, 4
    yield [0.9, 0.8, 0.7], 10, 40, 2  # too little time
    yield [0.25, 0.125], 10, 30, 2  # exactly at the break-even point
    yield [0.02, 0.04], 20, 180, 2  # a quiet day
    for rows in range(5, 13):
        odd_hundredths = (2 * rng.integers(0, 35, rows) + 1) / 100  # never on a threshold below
        yield odd_hundredths, 10, int(rng.choice([15, 40, 90])), int(rng.integers(3, rows + 2))


def mistake_wrong_cost_on_top(probabilities, fp_cost, fn_cost, limit):
    """You put the false negative's cost on top. Dearer fails should lower the threshold."""
    return solution(probabilities, fn_cost, fp_cost, limit)


def mistake_ratio(probabilities, fp_cost, fn_cost, limit):
    """You divided one cost by the other. Divide by their sum."""
    return min(limit, (probabilities >= fp_cost / fn_cost).sum())


def mistake_no_limit(probabilities, fp_cost, fn_cost, limit):
    """Those trades are all worth a check, but the team has time for only `limit` of them."""
    return solution(probabilities, fp_cost, fn_cost, len(probabilities))


def mistake_above(probabilities, fp_cost, fn_cost, limit):
    """A trade exactly at the break-even point is checked too. Compare with `>=`."""
    return min(limit, (probabilities > fp_cost / (fp_cost + fn_cost)).sum())
