"""Write Cohen's kappa

Complete `cohens_kappa(counts)`, so that it returns the unweighted kappa. `counts` is a square
NumPy array: a confusion matrix with a row for each actual class, and a column for each predicted
one. At least two of its rows hold cases. Work it out without the book's helpers.
"""

import numpy as np

WITHOUT = ["scoreboards"]
HINTS = [
    "`counts.sum(axis=1)` gives each actual class's total, and `axis=0` each predicted class's.",
    """Shuffled, a class is rightly predicted with its share of the actual rows times its share of
    the predictions. Add that up over the classes, and you have the luck.""",
]


def starter(counts):
    accuracy = counts.trace() / counts.sum()
    luck = 0  # what would shuffled predictions get?
    return (accuracy - luck) / (1 - luck)


def solution(counts):
    """Luck depends on how common each class is, and on how often the model predicts it."""
    shares = counts / counts.sum()
    accuracy = shares.trace()
    luck = np.sum(shares.sum(axis=1) * shares.sum(axis=0))
    return (accuracy - luck) / (1 - luck)


def expected(counts):
    shuffled = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / counts.sum()
    wrong = ~np.eye(len(counts), dtype=bool)
    return 1 - counts[wrong].sum() / shuffled[wrong].sum()


def cases(rng):
    yield ([[60, 20], [0, 20]],)
    yield ([[30, 0], [10, 0]],)  # always the majority class
    for classes in [2, 3, 4] * 3:
        yield (rng.integers(1, 12, (classes, classes)) + 10 * np.eye(classes, dtype=int),)


def beyond(counts, luck):
    return (counts.trace() / counts.sum() - luck) / (1 - luck)


def mistake_even_classes(counts):
    """That luck supposes that the classes are equally common. Use the matrix's own totals."""
    return beyond(counts, 1 / len(counts))


def mistake_majority(counts):
    """That is the majority class's accuracy. Kappa's luck comes from shuffling the predictions."""
    return beyond(counts, counts.sum(axis=1).max() / counts.sum())


def mistake_gain_only(counts):
    """That is the gain over luck. Divide it by the most that could be gained."""
    shares = counts / counts.sum()
    return shares.trace() - shares.sum(axis=1) @ shares.sum(axis=0)
