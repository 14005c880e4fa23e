"""Write F-beta

Complete `f_beta_from_counts(tp, fp, fn, beta)`, so that it returns F-beta from a confusion matrix's
counts. There is at least one true positive.
"""

import numpy as np

HINTS = [
    "Precision divides `tp` by the predicted positives, and recall divides it by the actual ones.",
    """Start from F1, and use `beta**2` twice. On the bottom of the fraction, it multiplies the
    precision.""",
]


def starter(tp, fp, fn, beta):
    precision = tp / (tp + fp)
    recall = 0  # work this out too
    return (precision + recall) / 2  # and combine them properly


def solution(tp, fp, fn, beta):
    """As beta grows, the term with the precision swamps the bottom of the fraction, and cancels
    the precision on top. What remains is the recall.
    """
    precision = tp / (tp + fp)
    recall = tp / (tp + fn)
    return (1 + beta**2) * precision * recall / (beta**2 * precision + recall)


def expected(tp, fp, fn, beta):
    return 1 / np.average([1 + fp / tp, 1 + fn / tp], weights=[1, beta**2])


def cases(rng):
    yield 4, 4, 0, 2
    yield 1, 0, 4, 1  # F1, for the timid model
    yield 4, 3, 1, 0.5
    for _ in range(8):
        yield *rng.integers(1, 20, 3).tolist(), float(rng.choice([0.5, 2, 3]))


def mistake_leans_to_precision(tp, fp, fn, beta):
    """Yours leans the wrong way: a larger beta should favour recall. Check that `beta**2`
    multiplies the precision, and that it is recall that uses `fn`.
    """
    return solution(tp, fn, fp, beta)


def mistake_beta_not_squared(tp, fp, fn, beta):
    """Beta is squared in both places where it appears."""
    return solution(tp, fp, fn, beta**0.5)


def mistake_f1(tp, fp, fn, beta):
    """That is F1, whatever beta is."""
    return solution(tp, fp, fn, 1)


def mistake_ordinary_mean(tp, fp, fn, beta):
    """That is the ordinary mean of precision and recall. F-beta is a harmonic mean, weighted by
    beta.
    """
    return (tp / (tp + fp) + tp / (tp + fn)) / 2
