"""Score a forecast in buckets

Complete `bucket_accuracy(actual, predicted, width)`. The arrays hold prices, and the buckets start
at 0 and are `width` wide. A price on an edge belongs to the bucket above it.

Return a pair of shares: how often the prediction is in the same bucket as the actual price, and the
accuracy of always naming the bucket that holds the most actual prices.
"""

from collections import Counter

import numpy as np

HINTS = [
    "`actual // width` numbers each price's bucket.",
    "`np.unique(buckets, return_counts=True)` gives the buckets, and how many prices each holds.",
]


def starter(actual, predicted, width):
    accuracy = np.mean(actual == predicted)  # compare buckets, not prices
    baseline = 0.5
    return accuracy, baseline


def solution(actual, predicted, width):
    """Both shares depend on the width, so the first means little without the second."""
    buckets = actual // width
    accuracy = np.mean(predicted // width == buckets)
    _, counts = np.unique(buckets, return_counts=True)
    return accuracy, counts.max() / len(actual)


def expected(actual, predicted, width):
    edges = np.arange(0, 1000, width)
    truth, said = np.digitize(actual, edges), np.digitize(predicted, edges)
    return np.mean(truth == said), max(Counter(truth).values()) / len(truth)


def cases(rng):
    yield [120.0, 190.0, 160.0, 310.0], [180.0, 205.0, 210.0, 390.0], 100
    yield [200.0, 199.0, 250.0], [299.0, 200.0, 240.0], 100  # on an edge
    yield [200.0, 250.0], [260.0, 210.0], 100  # all in one bucket, if an edge goes up
    for rows in range(4, 12):
        actual = rng.integers(100, 400, rows).astype(float)
        yield actual, actual + rng.integers(-60, 60, rows), int(rng.choice([50, 100, 200]))


def mistake_near_enough(actual, predicted, width):
    """Being within a width is not being in the same bucket. Close prices can straddle an edge."""
    return np.mean(abs(actual - predicted) < width), solution(actual, predicted, width)[1]


def mistake_rounded(actual, predicted, width):
    """Rounding to the nearest moves every edge by half a bucket. Round down, with `//`."""
    return solution(np.round(actual / width), np.round(predicted / width), 1)


def mistake_even_buckets(actual, predicted, width):
    """That baseline picks a bucket at random. Always naming the fullest one can do better."""
    return solution(actual, predicted, width)[0], 1 / len(set(actual // width))
