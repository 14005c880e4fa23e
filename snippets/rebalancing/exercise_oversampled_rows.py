"""Oversample without a leak

`oversampled_rows(rare, in_test, copies)` should return a pair of arrays of row numbers, each in
rising order: the rows to train on, and the rows to test on. A rare training row appears `copies`
times, and any other row once. This version spoils the test. Mend it.

`rare` and `in_test` are arrays of `True` and `False`, with one entry for each row.
"""

import numpy as np

HINTS = [
    "Try it on the example. Is any row in both arrays? Is any test row there twice?",
    "Split the row numbers first, with `in_test`. Then repeat only the training rows.",
]


def starter(rare, in_test, copies):
    rows = np.arange(len(rare))
    rows = rows.repeat(np.where(rare, copies, 1))
    return rows, rows[in_test[rows]]


def solution(rare, in_test, copies):
    """Splitting first keeps every test row unseen, and leaves the test set its real base rate."""
    rows = np.arange(len(rare))
    train, test = rows[~in_test], rows[in_test]
    return train.repeat(np.where(rare[train], copies, 1)), test


def expected(rare, in_test, copies):
    train = [row for row in range(len(rare)) if not in_test[row]]
    extra = [row for row in train if rare[row]] * (copies - 1)
    return sorted(train + extra), np.flatnonzero(in_test)


def cases(rng):
    yield [True, False, False, True, False], [False, False, False, True, True], 2
    for rows in range(5, 13):
        yield rng.permutation(rows) < 3, rng.permutation(rows) < 2, int(rng.integers(2, 4))


def mistake_copies_in_test(rare, in_test, copies):
    """The leak has gone, but the test set holds copies, so its base rate is false."""
    rows, test = starter(rare, in_test, copies)
    return rows[~in_test[rows]], test


def mistake_trains_on_test(rare, in_test, copies):
    """The test set is right now, but its rows are among the training rows too."""
    return starter(rare, in_test, copies)[0], np.flatnonzero(in_test)


def mistake_one_too_many(rare, in_test, copies):
    """A rare training row should appear `copies` times in all, counting the original."""
    return solution(rare, in_test, copies + 1)
