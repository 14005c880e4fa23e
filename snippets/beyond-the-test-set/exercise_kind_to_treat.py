"""Decide who gets the offer

You have run an A/B test. For each kind of customer, `control_left` of the `control_rows` who got no
offer left, and so did `offer_left` of the `offer_rows` who got one. Each argument is an array, with
one count for each kind.

Make `kind_to_treat(control_left, control_rows, offer_left, offer_rows)` return the position,
counting from 0, of the kind for which the test suggests that each offer keeps the most customers.
There are no ties. This version picks the kind most at risk.
"""

from fractions import Fraction

import numpy as np

HINTS = [
    "For each kind, compare the share who left without the offer and the share who left with it.",
    "Take one share from the other, and find where the fall is largest.",
]


def starter(control_left, control_rows, offer_left, offer_rows):
    risk = control_left / control_rows
    return risk.argmax()


def solution(control_left, control_rows, offer_left, offer_rows):
    """What an offer is worth is the change that it makes to the risk."""
    uplift = control_left / control_rows - offer_left / offer_rows
    return uplift.argmax()


def falls(*counts):
    rows = np.transpose(counts).tolist()
    return [Fraction(a, m) - Fraction(b, n) for a, m, b, n in rows]


def expected(control_left, control_rows, offer_left, offer_rows):
    each = falls(control_left, control_rows, offer_left, offer_rows)
    return each.index(max(each))


def cases(rng):
    yield [90, 40, 6], [100, 100, 100], [85, 20, 1], [100, 100, 100]
    yield [200, 30], [1000, 100], [150, 10], [1000, 100]
    yield [50, 20], [100, 100], [20, 30], [50, 100]
    for _ in range(12):
        control_rows, offer_rows = rng.choice([100, 200, 500], (2, 4))
        risk = rng.uniform(0.1, 0.9, 4)
        control_left = rng.binomial(control_rows, risk)
        offer_left = rng.binomial(offer_rows, risk * rng.uniform(0.5, 1, 4))
        counts = control_left, control_rows, offer_left, offer_rows
        if len(set(falls(*counts))) == len(risk):
            yield counts


def mistake_counts(control_left, control_rows, offer_left, offer_rows):
    """You compared counts, but the groups differ in size. Compare shares."""
    return (control_left - offer_left).argmax()


def mistake_ratio(control_left, control_rows, offer_left, offer_rows):
    """That kind's risk falls by the largest proportion. But a large part of a tiny risk is few
    customers, so subtract the shares."""
    return ((offer_left / offer_rows) / (control_left / control_rows)).argmin()


def mistake_backwards(control_left, control_rows, offer_left, offer_rows):
    """That is the kind that the offer helps least. Leaving is bad, so look for the largest fall."""
    return (offer_left / offer_rows - control_left / control_rows).argmax()
