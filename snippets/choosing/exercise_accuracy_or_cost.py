"""Let accuracy and cost each choose

Several models have been tried on one test set. The arrays `fp` and `fn` hold each model's count of
false positives and of false negatives. Each such error costs `fp_cost` or `fn_cost`.

Complete `accuracy_or_cost(fp, fn, fp_cost, fn_cost)`. It returns how much more you would pay by
choosing the most accurate model than by choosing the cheapest. If models tie on accuracy, take the
first of them.
"""

import numpy as np

HINTS = [
    "The models share a test set, so the most accurate is the one with the fewest errors.",
    "Work out each model's bill. `np.argmin` finds the position of the first smallest value.",
]


def starter(fp, fn, fp_cost, fn_cost):
    return 0  # true only if the most accurate model is also the cheapest


def solution(fp, fn, fp_cost, fn_cost):
    """Accuracy counts the errors, and the bill prices them. With equal prices, they agree."""
    bills = fp * fp_cost + fn * fn_cost
    most_accurate = np.argmin(fp + fn)
    return bills[most_accurate] - bills.min()


def expected(fp, fn, fp_cost, fn_cost):
    models = list(zip(fp, fn, strict=True))
    chosen_fp, chosen_fn = min(models, key=sum)
    return max((chosen_fp - p) * fp_cost + (chosen_fn - n) * fn_cost for p, n in models)


def cases(rng):
    yield [2, 12, 60], [8, 3, 1], 1, 10
    yield [2, 12], [8, 3], 5, 5  # equal prices
    yield [1, 4], [4, 1], 1, 10  # a tie on accuracy
    yield [4, 1], [1, 4], 1, 10  # the same tie, with the cheaper model first
    for _ in range(10):
        fp, fn = np.sort(rng.integers(0, 40, (2, 4)))
        yield fp, fn[::-1], int(rng.integers(1, 20)), int(rng.integers(1, 40))


def mistake_swapped(fp, fn, fp_cost, fn_cost):
    """The prices have changed places. `fp_cost` goes with `fp`."""
    return solution(fp, fn, fn_cost, fp_cost)


def mistake_whole_bill(fp, fn, fp_cost, fn_cost):
    """That is the most accurate model's whole bill. Take away the cheapest model's."""
    return (fp * fp_cost + fn * fn_cost)[np.argmin(fp + fn)]


def mistake_dearest(fp, fn, fp_cost, fn_cost):
    """That sets the dearest model against the cheapest. The most accurate need not be dearest."""
    return np.ptp(fp * fp_cost + fn * fn_cost)
