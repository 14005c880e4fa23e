"""A leak

A feature that ranks the rows almost perfectly on its own, forwards or backwards, may be a leak.
`features` is a dictionary from names to NumPy arrays. Complete `likeliest_leak(actual, features)`,
so that it returns the name of the one whose AUC is furthest from the [0.5](# "GUESSING") that
guessing gets. There is no tie.
"""

import numpy as np

import scoreboards as sb

GUESSING = 0.5
HINTS = [
    "`sb.auc(actual, values)` takes a feature's values as readily as a model's scores.",
    "Find each AUC's distance from guessing. `max(distances, key=distances.get)` helps.",
]


def starter(actual, features):
    names = list(features)
    return names[0]


def solution(actual, features):
    """An AUC near 0 gives the target away as surely as one near 1. This only raises a suspicion:
    what settles it is when the column becomes known.
    """
    distances = {}
    for name, values in features.items():
        distances[name] = abs(sb.auc(actual, values) - 0.5)
    return max(distances, key=distances.get)


def _lean(actual, values):
    """Pairs ranked forwards, less pairs ranked backwards."""
    return np.sign(np.subtract.outer(values[actual], values[~actual])).sum()


def expected(actual, features):
    return max(features, key=lambda name: abs(_lean(actual, features[name])))


def cases(rng):
    actual = np.array([True, True, False, False])
    yield actual, {"age": np.array([50, 70, 60, 40]), "reminders": np.array([0, 1, 3, 2])}
    yield actual, {"age": np.array([50, 70, 60, 40]), "gift": np.array([1, 90, 0, 0])}
    for _ in range(10):
        actual = rng.permutation(6) < 3
        features = {name: rng.integers(0, 10, 6) for name in "abc"}
        if len({abs(_lean(actual, values)) for values in features.values()}) == len(features):
            yield actual, features


def mistake_highest(actual, features):
    """You took the highest AUC. A feature that ranks the rows backwards can leak just as much."""
    return max(features, key=lambda name: _lean(actual, features[name]))


def mistake_lowest(actual, features):
    """You took the lowest AUC. Look on both sides of guessing, at the size of the distance."""
    return min(features, key=lambda name: _lean(actual, features[name]))
