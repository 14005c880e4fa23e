"""Write the lift

Complete `lift_at_top(actual, scores, top)`, so that it returns the lift among the `top` rows with
the highest scores. `actual` is an array of 1 and 0, with at least one 1. No two scores are equal,
and `top` is a number of rows, from 1 up to all of them. Work it out without the book's helpers.
"""

import numpy as np

WITHOUT = ["scoreboards"]
HINTS = [
    "`np.argsort` puts the lowest first, so sort by `-scores`.",
    "Divide the share of positives in the top rows by their share in all the rows.",
]


def starter(actual, scores, top):
    chosen = actual[:top]  # these are not yet the highest scores
    return chosen.mean()


def solution(actual, scores, top):
    """Lift is the precision at that depth, over the base rate, which a random pick would get."""
    chosen = actual[np.argsort(-scores)][:top]
    return chosen.mean() / actual.mean()


def expected(actual, scores, top):
    recall = np.mean(scores[actual == 1] >= sorted(scores)[-top])
    return recall / (top / len(actual))


def cases(rng):
    yield [0, 1, 0, 0, 0], [20, 90, 70, 10, 40], 2
    yield [1, 0, 0, 1], [30, 80, 50, 60], 4  # the whole list
    for rows in range(5, 13):
        actual = (rng.permutation(rows) < 3).astype(int)
        yield actual, rng.permutation(100)[:rows], int(rng.integers(1, rows))


def mistake_lowest_first(actual, scores, top):
    """You took the lowest scores. Turn the order round."""
    return solution(actual, -scores, top)


def mistake_precision(actual, scores, top):
    """That is the precision at this depth. Divide it by the base rate."""
    return solution(actual, scores, top) * actual.mean()


def mistake_recall(actual, scores, top):
    """That is the share of the positives reached. Divide it by the share of the list taken."""
    return solution(actual, scores, top) * top / len(actual)
