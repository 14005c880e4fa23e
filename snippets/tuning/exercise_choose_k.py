"""Mend a search that always picks the smallest k

`choose_k(x, y, ks)` should return the value in `ks` with the lowest leave-one-out MAE. Each row is
predicted by the mean `y` of the `k` *other* rows whose `x` is nearest to its own. No two distances
from a row are equal, and no two values of `k` tie. This version runs, but has a fault. Mend it.
"""

HINTS = [
    "Print `nearest`. Which row comes first in each line?",
    "Every row is its own nearest neighbour. Skip the first column, and take the next `k`.",
]


def starter(x, y, ks):
    nearest = abs(x[:, None] - x).argsort(axis=1)

    def mae(k):
        predicted = y[nearest[:, :k]].mean(axis=1)
        return abs(y - predicted).mean()

    return min(ks, key=mae)


def solution(x, y, ks):
    """A row that helps to predict itself gives a training error, which favours a small `k`."""
    nearest = abs(x[:, None] - x).argsort(axis=1)

    def mae(k):
        predicted = y[nearest[:, 1 : k + 1]].mean(axis=1)
        return abs(y - predicted).mean()

    return min(ks, key=mae)


def total_errors(x, y, ks):
    totals = dict.fromkeys(ks, 0.0)
    for here, actual in zip(x, y, strict=True):
        others = sorted((abs(a - here), b) for a, b in zip(x, y, strict=True) if a != here)
        for k in ks:
            totals[k] += abs(actual - sum(b for _, b in others[:k]) / k)
    return totals


def expected(x, y, ks):
    totals = total_errors(x, y, ks)
    return min(totals, key=totals.get)


def cases(rng):
    yield [0.0, 1.0, 3.0, 7.0, 15.0], [2.0, 8.0, 3.0, 7.0, 5.0], (1, 2, 3)
    yield [0.0, 1.0, 10.0, 12.0, 30.0, 33.0], [1.0, 2.0, 20.0, 21.0, 50.0, 52.0], (1, 2, 3)
    yield [0.0, 1.0, 3.0, 20.0, 24.0, 29.0], [1.0, 5.0, 2.0, 31.0, 35.0, 30.0], (2, 3, 4)
    places = [0.0, 1.0, 4.0, 9.0, 15.0, 22.0, 32.0, 34.0]  # all their distances differ
    for _ in range(12):
        x = rng.choice(places, 7, replace=False)
        y = (rng.uniform(0, 0.5) * x + rng.normal(10, 3, len(x))).round(1)
        best, second, *_ = sorted(total_errors(x, y, (1, 2, 3, 4)).values())
        if second - best > 0.01:
            yield x, y, (1, 2, 3, 4)


def mistake_position(x, y, ks):
    """That is the winner's position in `ks`. Return the value of `k` itself."""
    return ks.index(solution(x, y, ks))


def mistake_one_short(x, y, ks):
    """You have left the row itself out, but now average one neighbour too few."""
    nearest = abs(x[:, None] - x).argsort(axis=1)
    return min(ks, key=lambda k: abs(y - y[nearest[:, 1:k]].sum(axis=1) / (k - 1)).mean())


def mistake_highest(x, y, ks):
    """That value has the highest error. For MAE, lower is better."""
    totals = total_errors(x, y, ks)
    return max(totals, key=totals.get)
