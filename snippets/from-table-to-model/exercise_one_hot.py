"""Write one-hot encoding

Complete `one_hot(train, new)`. Both arguments are NumPy arrays of category names. Return a table of
0s and 1s, with a row for each value in `new`, and a column for each category in `train`, in
alphabetical order. A category that `train` lacks gets 0 in every column.
"""

import numpy as np

HINTS = [
    "The columns are learnt from the training set. `np.unique` gives its categories, in order.",
    "`categories == value` gives one row, as `True` and `False`. Make a row for each new value.",
]


def starter(train, new):
    categories = np.unique(train)
    return np.zeros((len(new), len(categories)), dtype=int)  # put the 1s in


def solution(train, new):
    """The columns come from the training set alone, so they mean the same for any new rows."""
    categories = np.unique(train)
    return np.array([categories == value for value in new]).astype(int)


def expected(train, new):
    return [[int(value == name) for name in sorted(set(train))] for value in new]


def cases(rng):
    yield ["van", "bus", "car"], ["car", "van"]
    yield ["van", "bus", "van"], ["tram", "bus"]  # a category that training lacked
    names = ["bike", "bus", "car", "tram", "van"]
    for rows in range(3, 11):
        yield rng.choice(names, rows), rng.choice(names, 3)


def mistake_columns_from_new(train, new):
    """Your columns are the categories in `new`, so they would change from one batch of rows to the
    next. Learn them from `train`.
    """
    return solution(new, new)


def mistake_columns_from_both(train, new):
    """You gave a column to a category that `train` lacks. The model has no coefficient for it."""
    return solution(np.concatenate([train, new]), new)


def mistake_order_of_appearance(train, new):
    """Your columns are in the order in which the categories first appear. Sort them."""
    return [[int(value == name) for name in dict.fromkeys(train)] for value in new]
