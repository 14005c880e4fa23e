"""Carry a precision to a rarer class

A vendor tested its model on a set in which the classes were even. A colleague's function works out
the precision that you would see, but its answers are far too good. Mend
`precision_at_base_rate(recall, false_positive_rate, base_rate)`.

All the arguments are shares above 0 and below 1, and so is the answer. `base_rate` is the share of
your own rows that are positive. The two other rates stay as they were in the vendor's test.
"""

HINTS = [
    "The function never uses `base_rate`. Which rows is each of the other rates a share of?",
    "As shares of all rows, the true positives are `recall * base_rate`. Do the same for the rest.",
]


def starter(recall, false_positive_rate, base_rate):
    true_positives = recall
    false_positives = false_positive_rate
    return true_positives / (true_positives + false_positives)


def solution(recall, false_positive_rate, base_rate):
    """Recall is a share of the positives, and the false positive rate a share of the negatives.
    Each must be scaled by the size of its class before they can be added.
    """
    true_positives = recall * base_rate
    false_positives = false_positive_rate * (1 - base_rate)
    return true_positives / (true_positives + false_positives)


def expected(recall, false_positive_rate, base_rate):
    odds = base_rate / (1 - base_rate) * recall / false_positive_rate
    return odds / (1 + odds)


def cases(rng):
    yield 0.9, 0.1, 0.1
    yield 0.8, 0.2, 0.5  # even classes, as in the vendor's test
    for _ in range(8):
        yield tuple(rng.uniform([0.3, 0.01, 0.01], [0.95, 0.2, 0.3]).round(2).tolist())


def mistake_all_rows(recall, false_positive_rate, base_rate):
    """Only a negative can become a false positive. Scale that rate by `1 - base_rate`."""
    return recall * base_rate / (recall * base_rate + false_positive_rate)


def mistake_swapped(recall, false_positive_rate, base_rate):
    """The classes have changed places. `base_rate` is the share that are positive."""
    return solution(recall, false_positive_rate, 1 - base_rate)


def mistake_accuracy(recall, false_positive_rate, base_rate):
    """That is the accuracy. Precision looks only at the rows that are predicted positive."""
    return recall * base_rate + (1 - false_positive_rate) * (1 - base_rate)
