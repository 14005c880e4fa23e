"""Put a price on a vendor's model

Of your `rows` customers, a share `base_rate` would buy if contacted. Each contact costs
`cost`, and each buyer reached brings in `gain`. A vendor's model picks whom to contact, with a
known `recall` and false positive rate, `fpr`.

Complete `worth_of_list(rows, base_rate, recall, fpr, cost, gain)`. It returns the profit from using
the model, less that from the better of contacting everyone and contacting nobody. The answer may be
negative. Round nothing.
"""

HINTS = [
    "Count the true positives and the false positives. You pay to contact both.",
    "Contacting nobody earns 0, so the profit with no model is never below that.",
]


def starter(rows, base_rate, recall, fpr, cost, gain):
    buyers_reached = rows * base_rate * recall
    return buyers_reached * gain  # as the vendor would put it


def solution(rows, base_rate, recall, fpr, cost, gain):
    """A model is worth only what it adds to the best that you could do without it."""
    tp = rows * base_rate * recall
    fp = rows * (1 - base_rate) * fpr
    profit = tp * gain - (tp + fp) * cost
    everyone = rows * (base_rate * gain - cost)
    return profit - max(everyone, 0)


def earned(rows, base_rate, recall, fpr, cost, gain):
    return rows * (base_rate * recall * (gain - cost) - (1 - base_rate) * fpr * cost)


def expected(rows, base_rate, recall, fpr, cost, gain):
    ours, everyone = (
        earned(rows, base_rate, *rates, cost, gain) for rates in [(recall, fpr), (1, 1)]
    )
    return min(ours, ours - everyone)


def cases(rng):
    yield 100, 0.4, 0.75, 0.1, 10, 50
    yield 100, 0.1, 0.8, 0.2, 10, 50  # contacting everyone would lose money
    for _ in range(10):
        rates = rng.uniform([0.02, 0.5, 0.05], [0.6, 0.95, 0.4]).round(2).tolist()
        yield 1000, *rates, int(rng.integers(5, 15)), int(rng.integers(30, 80))


def mistake_whole_profit(rows, base_rate, recall, fpr, cost, gain):
    """That is the list's whole profit. Take away what contacting everyone earns, if that pays."""
    return earned(rows, base_rate, recall, fpr, cost, gain)


def mistake_must_contact_all(rows, base_rate, recall, fpr, cost, gain):
    """If contacting everyone loses money, you would contact nobody. Compare with the better."""
    return earned(rows, base_rate, recall, fpr, cost, gain) - rows * (base_rate * gain - cost)


def mistake_buyers_are_free(rows, base_rate, recall, fpr, cost, gain):
    """You pay only for the false positives. Contacting a buyer costs just as much."""
    return solution(rows, base_rate, recall, fpr, cost, gain) + rows * base_rate * recall * cost
