"""Read the right column

`multiclass_log_loss(actual, probabilities, classes)` should return the log loss. `actual` holds
each row's true class. `probabilities` has a row for each of those, and a column for each name in
the tuple `classes`, in that order. No probability is 0.

This version passed its author's test, but gives wild results for a colleague's model. Mend it,
without using `scoreboards`.
"""

import numpy as np

WITHOUT = ["scoreboards"]
HINTS = [
    "One argument is never used.",
    "The code supposes that the columns are in alphabetical order, and that every class occurs.",
    "`classes.index(name)` gives the column of a class.",
]


def starter(actual, probabilities, classes):
    names = sorted(set(actual))
    columns = [names.index(name) for name in actual]
    given = probabilities[np.arange(len(actual)), columns]
    return -np.log(given).mean()


def solution(actual, probabilities, classes):
    """Only the model knows which column is which class, so the order must come from it."""
    columns = [classes.index(name) for name in actual]
    given = probabilities[np.arange(len(actual)), columns]
    return -np.log(given).mean()


def expected(actual, probabilities, classes):
    happened = actual[:, None] == np.array(classes)
    return -(happened * np.log(probabilities)).sum() / len(actual)


def cases(rng):
    classes = "sell", "hold", "buy"
    yield ["buy", "sell", "hold"], [[0.1, 0.1, 0.8], [0.5, 0.4, 0.1], [0.6, 0.2, 0.2]], classes
    yield ["hold", "sell"], [[0.1, 0.7, 0.2], [0.3, 0.2, 0.5]], classes[::-1]  # no row is "buy"
    for rows in 2, 2, 3, 3, 4, 4, 5, 5:
        tenths = 1 + rng.multinomial(7, [1 / 3] * 3, rows)
        yield rng.choice(classes, rows), tenths / 10, tuple(rng.permutation(classes).tolist())


def mistake_sorted_classes(actual, probabilities, classes):
    """Sorting `classes` loses the very order that you need. Use it as it is given."""
    return solution(actual, probabilities, sorted(classes))


def mistake_likeliest(actual, probabilities, classes):
    """You took each row's largest probability. Log loss takes that of the *true* class."""
    return -np.log(probabilities.max(axis=1)).mean()
