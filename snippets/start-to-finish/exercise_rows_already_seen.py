"""The repeated rows

`person` and `fold` are NumPy arrays, which say whose each row is and which fold holds it. Complete
`rows_already_seen(person, fold)`, so that it counts the rows that cross-validation would score with
a model that was fitted to another row of the same person.
"""

import numpy as np

HINTS = [
    "A row is scored by a model that was fitted to all the *other* folds.",
    "For each row, ask whether its person is among `person[fold != fold[row]]`.",
]


def starter(person, fold):
    return len(person) - len(np.unique(person))


def solution(person, fold):
    """Repeats do no harm while they share a fold, which is what `GroupKFold` arranges."""
    seen = 0
    for row in range(len(person)):
        seen += person[row] in person[fold != fold[row]]
    return seen


def _split_people(person, fold):
    return [one for one in np.unique(person) if np.ptp(fold[person == one]) > 0]


def expected(person, fold):
    return np.isin(person, _split_people(person, fold)).sum()


def cases(rng):
    yield [7, 7, 7, 8, 8, 9], [0, 0, 1, 1, 1, 0]
    yield [7, 7, 8, 8], [0, 0, 1, 1]  # each person is kept together
    for rows in range(5, 13):
        yield rng.integers(1, 6, rows), rng.integers(0, 3, rows)


def mistake_people(person, fold):
    """That counts the people who are split between folds. Count their rows."""
    return len(_split_people(person, fold))


def mistake_any_repeat(person, fold):
    """You counted every row whose person repeats. Rows that share a fold are left out together."""
    return np.sum(np.bincount(person)[person] > 1)
