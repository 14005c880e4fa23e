"""The book's three made-up data sets."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import ClassVar, TypeVar

import numpy as np
from numpy.typing import NDArray

__all__ = ["SettlementDays", "TenMonths", "Trades", "settlement_days", "ten_months", "trades"]

Record = TypeVar("Record", "Trades", "SettlementDays")


@dataclass(frozen=True, eq=False)
class TenMonths:
    """Two units' monthly price changes in per cent, `nakshatra` and `vasant`, in time order."""

    nakshatra: NDArray[np.float64]
    vasant: NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Trades:
    """Simulated trades: one array for each input in `input_names`, and the outcome, `failed`."""

    input_names: ClassVar[tuple[str, ...]] = (
        "size",
        "mismatched",
        "cross_border",
        "new_counterparty",
        "hours_late",
    )

    size: NDArray[np.float64]
    mismatched: NDArray[np.bool_]
    cross_border: NDArray[np.bool_]
    new_counterparty: NDArray[np.bool_]
    hours_late: NDArray[np.float64]
    failed: NDArray[np.bool_]

    @property
    def inputs(self) -> NDArray[np.float64]:
        """The five inputs as a table with one row for each trade; yes is 1 and no is 0."""
        return _table(self)

    @property
    def train(self) -> Trades:
        """The first 75 per cent of the trades."""
        return _split(self)[0]

    @property
    def test(self) -> Trades:
        """The last 25 per cent of the trades."""
        return _split(self)[1]


@dataclass(frozen=True, eq=False)
class SettlementDays:
    """Simulated days: one array for each input in `input_names`, and the outcome, `fails`."""

    input_names: ClassVar[tuple[str, ...]] = ("thousands_of_trades", "cross_border_share")

    thousands_of_trades: NDArray[np.float64]
    cross_border_share: NDArray[np.float64]
    fails: NDArray[np.int64]

    @property
    def inputs(self) -> NDArray[np.float64]:
        """The two inputs as a table with one row for each day."""
        return _table(self)

    @property
    def train(self) -> SettlementDays:
        """The first 75 per cent of the days, rounded down."""
        return _split(self)[0]

    @property
    def test(self) -> SettlementDays:
        """The days after those in `train`."""
        return _split(self)[1]


def ten_months() -> TenMonths:
    """Ten months of price changes for two invented traded units.

    `nakshatra` is the input and `vasant` the outcome. Both are in per cent, in time order.

    >>> import scoreboards as sb
    >>> months = sb.datasets.ten_months()
    >>> print(months.nakshatra[:4], months.vasant[:4])
    [ 1.  6. -4. 11.] [ 3.  18.5  2.5 17. ]
    """
    return TenMonths(
        nakshatra=np.array([1.0, 6, -4, 11, 1, -9, 6, 1, -4, 1]),
        vasant=np.array([3, 18.5, 2.5, 17, -3, -13, 6.5, -1, -7.5, -3]),
    )


def trades() -> Trades:
    """20,000 made-up trades, of which about 6 per cent fail to settle.

    - `size`: the size of the trade, in millions of dollars.
    - `mismatched`: whether the two sides' settlement instructions differ.
    - `cross_border`: whether the trade crosses a border.
    - `new_counterparty`: whether the other side is new to the desk.
    - `hours_late`: hours booked after the cut-off, or 0 if booked in time.
    - `failed`: the outcome, drawn from a logistic curve of those five inputs.

    `inputs` holds the five as a table, in the order of `input_names`. `train` (15,000 trades)
    and `test` (5,000) have the same attributes. Every call gives the same values in new arrays.

    >>> import scoreboards as sb
    >>> trades = sb.datasets.trades()
    >>> print(trades.train.inputs.shape, trades.test.failed.shape)
    (15000, 5) (5000,)
    """
    # NumPy freezes RandomState's stream; Generator's may change between releases.
    # Rounding hides last-bit differences between platforms' exp and log.
    random, rows = np.random.RandomState(0), 20_000
    size = random.lognormal(1.5, 0.75, rows).round(1)
    mismatched = random.random_sample(rows) < 0.05
    cross_border = random.random_sample(rows) < 0.25
    new_counterparty = random.random_sample(rows) < 0.10
    late = random.random_sample(rows) < 0.20
    hours_late = late * random.uniform(0, 6, rows).round(1)
    log_odds = (
        -4.05
        + 0.03 * size
        + 3.2 * mismatched
        + 0.6 * cross_border
        + 0.9 * new_counterparty
        + 0.33 * hours_late
    )
    failed = random.random_sample(rows) < 1 / (1 + np.exp(-log_odds))
    return Trades(size, mismatched, cross_border, new_counterparty, hours_late, failed)


def settlement_days() -> SettlementDays:
    """250 made-up days on a desk that can expect 123 failed trades a day.

    - `thousands_of_trades`: the day's volume, so 14 means 14,000 trades.
    - `cross_border_share`: the share that crosses a border, so 0.3 means 30 per cent.
    - `fails`: the outcome, a straight line of those two inputs plus normal noise, rounded.

    `inputs` holds the two as a table, in the order of `input_names`. `train` (the first 187 days)
    and `test` (the last 63) have the same attributes. Every call gives the same values in new
    arrays. This desk has nothing to do with the one in `trades`.

    >>> import scoreboards as sb
    >>> days = sb.datasets.settlement_days()
    >>> print(days.train.inputs.shape, days.test.fails.shape)
    (187, 2) (63,)
    """
    random, rows = np.random.RandomState(1), 250
    thousands_of_trades = random.normal(11.5, 2, rows).round(1)
    cross_border_share = random.uniform(0.10, 0.38, rows).round(2)
    fails = 7 + 8 * thousands_of_trades + 100 * cross_border_share + random.normal(0, 8.4, rows)
    return SettlementDays(thousands_of_trades, cross_border_share, fails.round().astype(np.int64))


def _table(record: Trades | SettlementDays) -> NDArray[np.float64]:
    return np.column_stack([getattr(record, name) for name in record.input_names])


def _split[Record: ("Trades", "SettlementDays")](record: Record) -> tuple[Record, Record]:
    columns = [getattr(record, field.name) for field in fields(record)]
    cut = len(columns[0]) * 3 // 4
    first = type(record)(*(column[:cut].copy() for column in columns))
    last = type(record)(*(column[cut:].copy() for column in columns))
    return first, last
