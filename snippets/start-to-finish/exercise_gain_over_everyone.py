"""Another price for a letter

The plan writes to a donor when their probability of giving, times their mean past gift, is at least
the `cost` of a letter. `gifts` holds what each would send if asked. Complete `gain_over_everyone`,
so that it returns the plan's profit less that of writing to everyone, as a mean over all donors.
"""

import numpy as np

HINTS = [
    "A letter makes `gifts - cost`. A donor who gets no letter makes nothing, and costs nothing.",
    "Find the mean profit of each plan over *all* the donors, and subtract.",
]


def starter(gifts, probabilities, mean_gifts, cost):
    write = probabilities * mean_gifts >= cost
    return np.mean(gifts * write)


def solution(gifts, probabilities, mean_gifts, cost):
    """Both plans are averaged over the same donors, so that they can be compared."""
    write = probabilities * mean_gifts >= cost
    return np.mean((gifts - cost) * write) - np.mean(gifts - cost)


def expected(gifts, probabilities, mean_gifts, cost):
    skipped = probabilities < cost / mean_gifts
    return (cost * skipped.sum() - gifts[skipped].sum()) / len(gifts)


def cases(rng):
    yield [20.0, 0.0], [0.8, 0.1], [15.0, 10.0], 5.0
    yield [20.0, 0.0], [0.25, 0.125], [20.0, 20.0], 5.0  # exactly at the cost
    for rows in range(3, 11):
        mean_gifts = rng.choice([7.0, 13.0, 23.0], rows)  # no product lands on a cost
        gifts = mean_gifts * (rng.random(rows) < 0.4)
        yield gifts, rng.uniform(0.1, 0.9, rows).round(1), mean_gifts, rng.choice([2.0, 5.0])


def mistake_no_baseline(gifts, probabilities, mean_gifts, cost):
    """That is the plan's profit. Take away the profit of writing to everyone."""
    return np.mean((gifts - cost) * (probabilities * mean_gifts >= cost))


def mistake_per_letter(gifts, probabilities, mean_gifts, cost):
    """You averaged the plan's profit over those who get a letter. Average over all the donors."""
    return np.mean((gifts - cost)[probabilities * mean_gifts >= cost]) - np.mean(gifts - cost)


def mistake_above(gifts, probabilities, mean_gifts, cost):
    """A donor whose expected gift exactly equals the cost gets a letter too. Use `>=`."""
    return np.mean((gifts - cost) * (probabilities * mean_gifts > cost)) - np.mean(gifts - cost)
