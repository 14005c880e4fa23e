"""Write McNemar's test

`a_right` and `b_right` are NumPy arrays that say, for each test row, whether model A and model B
got it right. Complete `mcnemar_p_value(a_right, b_right)`, without using `scoreboards`.

Return the probability that a fair coin, tossed once for each discordant pair, would split at least
as unevenly in either direction. An even split gives 1, and so does having no discordant pairs.
"""

from math import comb

import numpy as np

WITHOUT = ["scoreboards"]
HINTS = [
    "A wins the rows in `a_right & ~b_right`. Rows on which the two agree play no part.",
    "Count the ways of getting the larger of the two counts, or more, and divide by `2**tosses`.",
    "Double that, for the other direction. An even split is then counted twice, so stop at 1.",
]


def starter(a_right, b_right):
    wins = int((a_right & ~b_right).sum())
    losses = int((b_right & ~a_right).sum())
    tosses = wins + losses
    return comb(tosses, wins) / 2**tosses  # exactly this split, and no other


def solution(a_right, b_right):
    """Starting from the larger count makes the answer the same whichever model is A."""
    wins = int((a_right & ~b_right).sum())
    losses = int((b_right & ~a_right).sum())
    tosses, most = wins + losses, max(wins, losses)
    ways = sum(comb(tosses, k) for k in range(most, tosses + 1))
    return min(1, 2 * ways / 2**tosses)


def expected(a_right, b_right):
    tosses, lead = int((a_right != b_right).sum()), abs(int(a_right.sum()) - int(b_right.sum()))
    uneven = [k for k in range(tosses + 1) if abs(2 * k - tosses) >= lead]
    return sum(comb(tosses, k) for k in uneven) / 2**tosses


def cases(rng):
    yield [True, True, True, True, False], [True, False, False, False, False]
    yield [False, False, False, True], [True, True, True, True]  # B is ahead
    yield [True, False, True], [False, True, True]  # an even split
    yield [True, False], [True, False]  # no discordant pairs
    for rows in range(6, 14):
        yield rng.random(rows) < 0.75, rng.random(rows) < 0.4


def counts(a_right, b_right):
    return int(np.sum(a_right & ~b_right)), int(np.sum(b_right & ~a_right))


def at_least(heads, tosses):
    return sum(comb(tosses, k) for k in range(heads, tosses + 1)) / 2**tosses


def mistake_one_direction(a_right, b_right):
    """That counts one direction only. Luck could as easily have favoured the other model."""
    split = counts(a_right, b_right)
    return at_least(max(split), sum(split))


def mistake_assumes_a_leads(a_right, b_right):
    """That works only when A is ahead. Start from the larger of the two counts."""
    split = counts(a_right, b_right)
    return min(1, 2 * at_least(split[0], sum(split)))


def mistake_above_one(a_right, b_right):
    """A probability cannot exceed 1. Doubling counts an even split twice, so stop at 1."""
    split = counts(a_right, b_right)
    return 2 * at_least(max(split), sum(split))
