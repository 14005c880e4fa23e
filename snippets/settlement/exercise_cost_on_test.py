"""Put a price on the mistakes

`train` and `test` are each a pair of NumPy arrays: which trades failed, and their predicted
probabilities. Complete `cost_on_test`, so that it chooses a threshold with `sb.cheapest_threshold`,
and returns the total cost of the test trades' mistakes. A trade at or above the threshold is
predicted to fail. The test trades must play no part in the choice.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "Give `sb.cheapest_threshold` the training pair and both costs. Its result has a `threshold`.",
    "Count the test trades' false positives and false negatives, and multiply each by its cost.",
]


def starter(train, test, fp_cost, fn_cost):
    failed, probabilities = test
    matrix = sb.confusion(failed, probabilities >= 0.5)
    return matrix.fp * fp_cost + matrix.fn * fn_cost


def solution(train, test, fp_cost, fn_cost):
    """The threshold is part of the model, so it is chosen before the test set is opened."""
    best = sb.cheapest_threshold(*train, fp_cost=fp_cost, fn_cost=fn_cost)
    failed, probabilities = test
    matrix = sb.confusion(failed, probabilities >= best.threshold)
    return matrix.fp * fp_cost + matrix.fn * fn_cost


def _cost(trades, threshold, fp_cost, fn_cost):
    failed, probabilities = trades
    return np.where(probabilities >= threshold, fp_cost * ~failed, fn_cost * failed).sum()


def _cheapest(trades, *costs):
    return min([np.inf, *trades[1]], key=lambda threshold: _cost(trades, threshold, *costs))


def expected(train, test, *costs):
    return _cost(test, _cheapest(train, *costs), *costs)


def cases(rng):
    def trades(rows):
        order = rng.permutation(rows)
        return order % 3 == 1, rng.permutation(np.arange(1, 10))[:rows] / 10

    failed = np.array([False, True, False])
    yield (failed, np.array([0.1, 0.3, 0.4])), (failed, np.array([0.3, 0.4, 0.1])), 20, 170
    for rows in range(4, 10):
        yield trades(rows), trades(rows), 20, 170


def mistake_chosen_on_test(train, test, *costs):
    """You chose the threshold on the test trades, which flatters it. Choose on `train`."""
    return expected(test, test, *costs)


def mistake_training_cost(train, test, *costs):
    """That is the cost on the training trades. Apply the threshold to the test trades."""
    return expected(train, train, *costs)
