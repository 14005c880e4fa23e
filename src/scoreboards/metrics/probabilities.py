"""Metrics for predicted probabilities."""

import numpy as np

from scoreboards.inputs import Floats, Values, probability_pair, probability_table, refusal
from scoreboards.metrics.definition import metric
from scoreboards.uncertainty.estimates import Statistic, mean
from scoreboards.uncertainty.intervals import for_a_loss
from scoreboards.uncertainty.rows import Rows
from scoreboards.uncertainty.scored import Column, Limits, Sample, Scored


def _for_brier(scored: Scored, rows: Rows) -> Limits:
    low, high = for_a_loss(scored, rows)
    return low, np.minimum(high, 2 if len(scored.sample.names) > 2 else 1)


@metric("Brier score", "probabilities", interval=_for_brier)
def brier(
    actual: Values, chances: Values, *, positive: object = None, labels: Values = None
) -> Statistic:
    """Brier score: the mean squared error of probabilities, with the classes as 1 and 0.

    Given `labels`, `chances` is a table with a column for each, in that order. With more than two,
    a row's squares are summed over the classes, so the score runs from 0 to 2.

    - **Formula:** Σ(actual − probability)² / n, where the `positive` class is 1 and the other is 0
    - **Range:** 0 to 1; always saying 0.5 gets 0.25
    - **Direction:** lower is better
    - **Undefined:** never
    - **scikit-learn:** `brier_score_loss`

    >>> import scoreboards as sb
    >>> print(sb.brier([1, 0], [0.75, 0.25]))
    0.0625
    """
    actual, probabilities = _read(actual, chances, positive, labels)
    if probabilities.ndim == 1:
        return mean((actual - probabilities) ** 2)
    happened = actual[:, None] == np.arange(probabilities.shape[1])
    squares = (happened - probabilities) ** 2 @ np.ones(happened.shape[1])  # summed along each row
    return mean(squares / 2 if probabilities.shape[1] == 2 else squares)


def _why_infinite(sample: Sample, probabilities: Floats) -> str:
    position = given_to(sample.actual, probabilities).argmin()
    return f"gave a probability of 0 to what happened at position {position}"


@metric("Log loss", "probabilities", unbounded=True, why=_why_infinite)
def log_loss(
    actual: Values, chances: Values, *, positive: object = None, labels: Values = None
) -> Statistic:
    """Log loss: the average surprise at what happened, which punishes confident mistakes.

    `chances` are the probabilities of the `positive` class or, given `labels`, a table with a
    column for each class, in that order. They are not clipped, so giving a probability of 0 to
    something that then happens scores infinity.

    - **Formula:** the mean of −ln(the probability given to the actual class)
    - **Range:** 0 to infinity; always saying 0.5 gets 0.693
    - **Direction:** lower is better
    - **Undefined:** never
    - **scikit-learn:** `log_loss`, which clips probabilities of 0 and 1

    >>> import scoreboards as sb
    >>> print(round(sb.log_loss([1, 0], [0.9, 0.2]), 4))
    0.1643
    """
    actual, probabilities = _read(actual, chances, positive, labels)
    return mean(-np.log(given_to(actual, probabilities)))


def given_to(actual: Column, probabilities: Floats) -> Floats:
    """The probability that each row gave to its actual class."""
    if probabilities.ndim == 2:
        return probabilities[np.arange(len(actual)), actual]
    return np.asarray(abs(~actual - probabilities))  # p on a positive row, and 1 − p on a negative


def _read(
    actual: Values, chances: Values, positive: object, labels: Values
) -> tuple[Column, Floats]:
    if labels is None:
        return probability_pair(actual, chances, positive)
    return read_table_of_probabilities(actual, chances, positive, labels)


def read_table_of_probabilities(
    actual: Values, table: Values, positive: object, labels: Values, name: str = "chances"
) -> tuple[Column, Floats]:
    if positive is not None:
        message = "positive is not needed with a column for each class. Leave it out."
        raise refusal(message, "positive")
    return probability_table(actual, table, labels, name)[1:]
