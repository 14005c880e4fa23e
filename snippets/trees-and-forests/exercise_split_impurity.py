"""Score a split

Complete `split_impurity(x, positive, cut)`, so that it returns the Gini impurity after a split,
with each side counting in proportion to its rows. `x` is a NumPy array of a feature, and `positive`
an array of `True` and `False`. Rows at or below `cut` go to one side, and the rest to the other.
Neither side is ever empty.
"""

import numpy as np

HINTS = [
    "`positive[x <= cut]` holds one side's classes, and its mean is their share of positives.",
    "Multiply each side's impurity by its number of rows. Add, and divide by the number in all.",
]


def gini(group):
    return 2 * group.mean() * (1 - group.mean())


def starter(x, positive, cut):
    return gini(positive)  # this is the impurity before the split


def solution(x, positive, cut):
    """Weighting by rows stops a tree from earning much by cutting off one pure row."""
    low, high = positive[x <= cut], positive[x > cut]
    return (len(low) * gini(low) + len(high) * gini(high)) / len(x)


def expected(x, positive, cut):
    # For each row, the probability that a row drawn from its side differs in class.
    side = x <= cut
    differs = [np.mean(positive[side == side[row]] != positive[row]) for row in range(len(x))]
    return np.mean(differs)


def cases(rng):
    yield [1.0, 2.0, 3.0, 4.0, 5.0], [False, True, False, True, True], 1.5
    yield [1.0, 2.0, 3.0, 4.0], [False, False, True, True], 2.0  # a row on the cut
    yield [1.0, 2.0, 3.0], [False, True, True], 2.0  # the row on the cut makes its side impure
    for rows in range(5, 13):
        x = rng.permutation(rows).astype(float)
        yield x, rng.random(rows) < 0.5, float(rng.integers(1, rows - 1))


def mistake_unweighted(x, positive, cut):
    """You gave the two sides equal weight. The side with more rows should count for more."""
    return (gini(positive[x <= cut]) + gini(positive[x > cut])) / 2


def mistake_added(x, positive, cut):
    """You added the two impurities. Weight each by its side's share of the rows first."""
    return gini(positive[x <= cut]) + gini(positive[x > cut])


def mistake_not_divided(x, positive, cut):
    """You weighted each side by its rows. Now divide by the number of rows in all."""
    return len(x) * solution(x, positive, cut)


def mistake_row_on_the_cut(x, positive, cut):
    """A row exactly on the cut belongs with those below it."""
    return solution(-x, positive, -cut)
