"""How much of the gain needs a model?

`entries` is a dictionary from each entry's name to its predicted probabilities. Each writes to a
donor when their probability, times their mean past gift, is at least the `cost` of a letter.
Complete `most_profitable`, so that it returns the name of the entry that makes most from `gifts`,
after paying for its letters. There is no tie.
"""

import numpy as np

HINTS = [
    "An entry's profit is the sum of `gifts - cost` over the donors that it writes to.",
    "Keep the profits in a dictionary, and return `max(profits, key=profits.get)`.",
]


def starter(gifts, entries, mean_gifts, cost):
    profits = dict.fromkeys(entries, 0)
    return max(profits, key=profits.get)


def solution(gifts, entries, mean_gifts, cost):
    """Probabilities earn money only through the letters that they lead to."""
    profits = {}
    for name, probabilities in entries.items():
        write = probabilities * mean_gifts >= cost
        profits[name] = np.sum(gifts[write] - cost)
    return max(profits, key=profits.get)


def _profits(gifts, entries, mean_gifts, cost):
    return (np.array([*entries.values()]) >= cost / mean_gifts) @ (gifts - cost)


def expected(gifts, entries, mean_gifts, cost):
    return [*entries][_profits(gifts, entries, mean_gifts, cost).argmax()]


def cases(rng):
    entries = {"base rate": np.array([0.6, 0.6]), "past share": np.array([0.5, 0.2])}
    yield [20.0, 0.0], entries, [20.0, 20.0], 5.0
    entries = {"tree": np.array([0.2, 0.1]), "logistic": np.array([0.3, 0.9])}
    yield [20.0, 0.0], entries, [20.0, 20.0], 5.0  # the better Brier score makes less
    entries = {"base rate": np.array([0.5, 0.5]), "tree": np.array([0.25, 0.125])}
    yield [20.0, 0.0], entries, [20.0, 20.0], 5.0  # exactly at the cost
    for rows in [3, 4, 5, 6] * 3:
        mean_gifts = rng.choice([7.0, 13.0, 23.0], rows)  # no product lands on the cost
        entries = {name: rng.uniform(0.1, 0.9, rows).round(1) for name in "abc"}
        case = mean_gifts * (rng.random(rows) < 0.4), entries, mean_gifts, 5.0
        if np.sum(_profits(*case) == _profits(*case).max()) == 1:
            yield case


def mistake_most_raised(gifts, entries, mean_gifts, cost):
    """That entry raises the most, but you have not paid for its letters."""
    return max(entries, key=lambda name: gifts[entries[name] * mean_gifts >= cost].sum())


def mistake_brier(gifts, entries, mean_gifts, cost):
    """That entry has the best Brier score, which knows nothing of money. Work out the profits."""
    return min(entries, key=lambda name: np.mean((entries[name] - (gifts > 0)) ** 2))


def mistake_above(gifts, entries, mean_gifts, cost):
    """A donor whose expected gift exactly equals the cost gets a letter too. Use `>=`."""
    return max(entries, key=lambda name: np.sum(gifts[entries[name] * mean_gifts > cost] - cost))
