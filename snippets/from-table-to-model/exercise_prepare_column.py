"""Find the leak

`prepare_column(train, test)` takes one feature's values in the training and test sets, with gaps as
`nan`. It should fill the gaps with the median, standardise the filled values, and return the
prepared `test`. But the test set is helping to prepare itself. Mend that, and keep the steps in
their order.
"""

import statistics

import numpy as np

HINTS = [
    "List everything that the function learns from data. Which rows does each come from?",
    """Take the median from `train`, and fill both sets with it. Then take the mean and the standard
    deviation from the filled `train`.""",
]


def fill(values, filler):
    return np.where(np.isnan(values), filler, values)


def starter(train, test):
    both = np.concatenate([train, test])
    median = np.nanmedian(both)
    filled = fill(both, median)
    return (fill(test, median) - filled.mean()) / filled.std()


def solution(train, test):
    """The median, the mean and the standard deviation are all learnt from the training set. A test
    row now gets the same value, whichever rows come with it.
    """
    median = np.nanmedian(train)
    filled = fill(train, median)
    return (fill(test, median) - filled.mean()) / filled.std()


def expected(train, test):
    median = statistics.median(value for value in train if not np.isnan(value))
    filled = np.nan_to_num(train, nan=median).tolist()
    mean, spread = statistics.fmean(filled), statistics.pstdev(filled)
    return (np.nan_to_num(test, nan=median) - mean) / spread


def cases(rng):
    yield [2.0, 6.0], [np.nan, 10.0]
    yield [1.0, np.nan, 2.0, 9.0], [np.nan, 5.0, 8.0]  # a gap in training too
    for rows in range(4, 12):
        train, test = np.split(rng.choice(60, rows + 3, replace=False).astype(float), [rows])
        train[rng.integers(rows)] = test[rng.integers(3)] = np.nan
        yield train, test


def mistake_scaled_by_test(train, test):
    """You standardised the test set by its own mean and standard deviation. Use the training
    set's, so that a value means the same in both.
    """
    filled = fill(test, np.nanmedian(train))
    return (filled - filled.mean()) / (filled.std() or np.nan)


def mistake_only_the_median(train, test):
    """The median is right now, but the mean and the standard deviation still see the test set."""
    median = np.nanmedian(train)
    filled = fill(np.concatenate([train, test]), median)
    return (fill(test, median) - filled.mean()) / filled.std()


def mistake_only_the_scaling(train, test):
    """The scaling is right now, but the median still sees the test set."""
    median = np.nanmedian(np.concatenate([train, test]))
    filled = fill(train, median)
    return (fill(test, median) - filled.mean()) / filled.std()


def mistake_scaled_before_filling(train, test):
    """Nothing leaks now, but you measured the training set before its gaps were filled. Each step
    learns from what the last one passes on.
    """
    return (fill(test, np.nanmedian(train)) - np.nanmean(train)) / np.nanstd(train)
