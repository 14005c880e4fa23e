"""Audit a reported accuracy

A report gives a classifier's `accuracy`, as a share, on a test set of `rows` rows. Of those rows,
`positives` were positive, and the model `caught` some of them. Positives are the rarer class.

Complete `audit_accuracy(rows, accuracy, positives, caught)`, so that it returns a pair: the number
of false positives, and whether the model is more accurate than always predicting negative. A tie
is `False`. The accuracy may have been rounded, so take the nearest whole number of right
predictions.
"""

import scoreboards as sb

HINTS = [
    "Count the right predictions first. The rest are errors, of one kind or the other.",
    "The false negatives are the positives that were not caught.",
    "Always predicting negative makes one error for each positive.",
]


def starter(rows, accuracy, positives, caught):
    right = round(accuracy * rows)
    return rows - right, accuracy > 0.5


def solution(rows, accuracy, positives, caught):
    """The errors that are not false negatives are false positives. The baseline gets every
    positive wrong and nothing else, so the model must make fewer errors than that.
    """
    errors = rows - round(accuracy * rows)
    false_negatives = positives - caught
    return errors - false_negatives, errors < positives


def expected(rows, accuracy, positives, caught):
    tn = round(accuracy * rows) - caught
    matrix = sb.Confusion(tp=caught, fn=positives - caught, tn=tn, fp=rows - positives - tn)
    return matrix.fp, matrix.tp > matrix.fp


def cases(rng):
    yield 100, 0.93, 5, 3
    yield 100, 0.95, 5, 2  # level with the baseline
    yield 300, 0.9633, 20, 12  # rounded down
    for _ in range(12):
        positives, caught, fp = (int(n) for n in rng.integers([40, 1, 0], [90, 30, 30]))
        if fp == caught:  # a tie here would hang on how a reader's shares round
            fp += 1
        yield 1000, (1000 - positives + caught - fp) / 1000, positives, caught


def mistake_all_errors(rows, accuracy, positives, caught):
    """That counts every error. Take away the false negatives."""
    fp, beats = solution(rows, accuracy, positives, caught)
    return fp + positives - caught, beats


def mistake_beats_a_coin(rows, accuracy, positives, caught):
    """Beating a coin is not enough. Always predicting negative is right about every negative."""
    return solution(rows, accuracy, positives, caught)[0], True


def mistake_tie_wins(rows, accuracy, positives, caught):
    """A model that is only level with the baseline has not beaten it."""
    fp, _ = solution(rows, accuracy, positives, caught)
    return fp, caught >= fp
