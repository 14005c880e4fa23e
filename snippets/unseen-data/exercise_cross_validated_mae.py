"""Mend a leaking cross-validation

The model here is the simplest there is: it predicts the mean of the targets that it was trained on.
`cross_validated_mae(y, fold)` should cross-validate it, but it leaks. Mend it.

`y` holds the targets, and `fold` the number of each row's fold. There are at least two folds.
Return the mean of the folds' MAEs, with each fold counting equally.
"""

import numpy as np

HINTS = [
    "Which rows does the model learn from in each round? Which should it?",
    "`y[~left_out]` holds the targets of all the other folds.",
]


def starter(y, fold):
    errors = []
    for number in np.unique(fold):
        left_out = fold == number
        prediction = y.mean()
        errors.append(np.abs(y[left_out] - prediction).mean())
    return np.mean(errors)


def solution(y, fold):
    """Even a mean is learnt from the data, so it must be learnt without the fold that tests it."""
    errors = []
    for number in np.unique(fold):
        left_out = fold == number
        prediction = y[~left_out].mean()
        errors.append(np.abs(y[left_out] - prediction).mean())
    return np.mean(errors)


def expected(y, fold):
    sizes, totals = np.bincount(fold), np.bincount(fold, y)
    others = (y.sum() - totals) / (len(y) - sizes)
    return np.mean(np.bincount(fold, abs(y - others[fold])) / sizes)


def cases(rng):
    yield [1.0, 3.0, 5.0, 11.0], [0, 0, 1, 1]
    yield [2.0, 4.0, 9.0], [0, 1, 2]  # leave-one-out
    yield [2.0, 4.0, 9.0, 20.0], [0, 0, 0, 1]  # folds of unequal size
    for rows in range(5, 13):
        yield rng.integers(0, 30, rows).astype(float), rng.permutation(rows) % 3


def mistake_trains_on_the_fold(y, fold):
    """Now the model learns from the very rows that test it. Train on all the others."""
    return np.mean([abs(y[fold == k] - y[fold == k].mean()).mean() for k in set(fold)])


def mistake_training_error(y, fold):
    """The fit is right, but that is its training error. Score it on the fold that was left out."""
    return np.mean([abs(y[fold != k] - y[fold != k].mean()).mean() for k in set(fold)])


def mistake_pooled(y, fold):
    """That pools the rows, so a large fold counts for more. Here, average the folds' MAEs."""
    return np.mean([abs(value - y[fold != k].mean()) for value, k in zip(y, fold, strict=True)])
