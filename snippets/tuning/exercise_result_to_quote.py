"""Choose a setting, and quote its result

A search has tried several settings. `validation` and `test` hold each setting's error on the
validation rows and on the test rows, in the same order. Lower is better, and there are no ties.

Write `result_to_quote(validation, test)`. Return a pair: the position of the setting that you
should choose, counting from 0, and the error that you should report for it.
"""

import numpy as np

HINTS = [
    "One array is for choosing, and the other for reporting.",
    "`validation.argmin()` gives the position. Look that position up in the other array.",
]


def starter(validation, test):
    return 0, test.mean()


def solution(validation, test):
    """The test error is fair only because it had no say in the choice."""
    chosen = validation.argmin()
    return chosen, test[chosen]


def expected(validation, test):
    _, position, error = min(zip(validation, range(len(test)), test, strict=True))
    return position, error


def cases(rng):
    yield [5.2, 4.1, 4.6], [5.0, 4.9, 4.4]
    yield [3.0, 3.5], [2.8, 3.9]
    for settings in range(3, 11):
        yield tuple(rng.choice(np.arange(30, 70) / 10, (2, settings), replace=False))


def mistake_quotes_validation(validation, test):
    """You chose rightly, but quoted the validation error, which includes the winner's luck."""
    return validation.argmin(), validation.min()


def mistake_chooses_on_test(validation, test):
    """You chose on the test rows, so their error is no longer a fair one."""
    return test.argmin(), test.min()


def mistake_highest(validation, test):
    """That setting has the highest validation error. Lower is better."""
    return validation.argmax(), test[validation.argmax()]
