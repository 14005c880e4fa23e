"""Check folds for a leak

A model is meant for new customers. `customers` says whose each row is, and `folds` says in which
fold that row is tested. Both are NumPy arrays.

Complete `leaking_rows(customers, folds)`, so that it returns how many rows are predicted by a model
that was fitted to some row of the same customer.
"""

import numpy as np

HINTS = [
    "A row is predicted by a model that was fitted to all the *other* folds.",
    "So a row leaks if its customer also has a row in another fold.",
    "For each fold, `np.isin(customers[folds == fold], customers[folds != fold])` marks the leaks.",
]


def starter(customers, folds):
    return len(customers) - len(set(customers))  # just the repeats


def solution(customers, folds):
    """Repeats do no harm inside one fold. They leak when they lie on both sides of a split."""
    leaks = 0
    for fold in np.unique(folds):
        tested, fitted = customers[folds == fold], customers[folds != fold]
        leaks += np.isin(tested, fitted).sum()
    return leaks


def expected(customers, folds):
    same_customer = customers[:, None] == customers
    return (same_customer & (folds[:, None] != folds)).any(axis=1).sum()


def cases(rng):
    yield ["a", "a", "a", "b", "b", "b"], [0, 0, 1, 1, 1, 1]
    yield ["a", "a", "b", "b"], [0, 0, 1, 1]  # as GroupKFold would deal them
    for rows in range(5, 13):
        yield rng.choice(list("abcde"), rows), rng.permutation(rows) % 3


def mistake_any_repeat(customers, folds):
    """You counted every row of a repeat customer. Rows that all share one fold do not leak."""
    return sum(np.sum(customers == name) > 1 for name in customers)


def mistake_customers(customers, folds):
    """That is the number of customers who leak. Count all of their rows."""
    return sum(len(set(folds[customers == name])) > 1 for name in set(customers))
