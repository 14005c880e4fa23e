"""What working down a ranked list finds."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from scoreboards.inputs import Floats, Ints, Values, read_count, score_pair
from scoreboards.metrics.curves import RANKING
from scoreboards.metrics.definition import define
from scoreboards.metrics.placements import Curve, Influences, on_the_curve
from scoreboards.metrics.sorting import counts
from scoreboards.metrics.undefined import ONE_CLASS, shares, undefined
from scoreboards.text.grids import grid, show_in_notebook
from scoreboards.text.wording import percent
from scoreboards.uncertainty.estimates import Statistic
from scoreboards.uncertainty.intervals import for_a_loss
from scoreboards.uncertainty.scored import Metric, Sample


@dataclass(frozen=True, eq=False)
class Gains:
    """The result of `gains`: arrays with one entry for each bin, from the highest scores down.

    `rows` and `positives` are running totals, as are the share `caught` and the `lift`. The arrays
    whose names start with `bin_` are for each bin alone.

    >>> import scoreboards as sb
    >>> table = sb.gains([1, 0, 1, 0], [9, 7, 7, 2], bins=2)
    >>> print(table.rows, table.positives, table.lift)
    [2 4] [1.5 2. ] [1.5 1. ]
    """

    rows: Ints
    positives: Floats

    @property
    def caught(self) -> Floats:
        """The share of all the positives found so far."""
        return shares(self.positives, self.positives[-1])

    @property
    def lift(self) -> Floats:
        """The positives found so far, over what a random pick of as many rows would find."""
        return shares(self.caught, self.rows / self.rows[-1])

    @property
    def bin_rows(self) -> Ints:
        """The rows in each bin."""
        return np.diff(self.rows, prepend=0)

    @property
    def bin_positives(self) -> Floats:
        """The positives in each bin."""
        return np.diff(self.positives, prepend=0)

    @property
    def bin_lift(self) -> Floats:
        """Each bin's share of positives, over the base rate."""
        return shares(self.bin_positives / self.bin_rows, self.positives[-1] / self.rows[-1])

    def __str__(self) -> str:
        lines = [["top", "rows", "positives", "caught", "lift"]]
        places = 1 if (self.positives % 1).any() else 0
        for rows, found, caught, lift in zip(
            self.rows, self.positives, self.caught, self.lift, strict=True
        ):
            top = f"{100 * (rows / self.rows[-1]):.{2 if len(self.rows) > 100 else 0}f}%"
            rates = [f"{caught:.1%}", f"{lift:.2f}"] if self.positives[-1] else ["-", "-"]
            lines.append([top, f"{rows:,}", f"{found:,.{places}f}", *rates])
        return grid(lines)

    _repr_pretty_ = show_in_notebook


def gains(actual: Values, scores: Values, *, bins: int = 10, positive: object = None) -> Gains:
    """The decile table: what the highest-scored rows hold, as `Gains`.

    The rows are cut into `bins` of nearly equal size, and never more bins than rows. Where a cut
    falls among tied rows, each side gets its share of their positives, so the order of the rows
    never matters. The share caught and the lift are undefined if no row is positive.

    >>> import scoreboards as sb
    >>> actual = [1, 1, 0, 1, 0, 0, 0, 1]
    >>> print(sb.gains(actual, [8, 7, 6, 5, 4, 3, 2, 1], bins=4))
    top   rows  positives  caught  lift
    25%      2          2   50.0%  2.00
    50%      4          3   75.0%  1.50
    75%      6          3   75.0%  1.00
    100%     8          4  100.0%  1.00
    """
    tp, fp = counts(*score_pair(actual, scores, positive))
    total = int(tp[-1] + fp[-1])
    bins = min(read_count(bins, "bins", least=1), total)
    rows = (np.arange(1, bins + 1, dtype=np.int64) * total + bins - 1) // bins
    if not tp[-1]:
        undefined("Lift", "no row is actually positive")
    return Gains(rows, np.interp(rows, tp + fp, tp))


def _top_rows(sizes: Any, top: float) -> Any:
    return np.ceil(sizes * top - 1e-9)


def _caught(sample: Sample, scores: Floats) -> Statistic:
    """The share of the positives that lie in the top share of the rows."""

    def inside(curve: Curve) -> Floats:
        """The share of each level that is within the top. A tie across the cut is shared."""
        beyond = curve.tp + curve.fp - curve.levels.each(_top_rows(curve.rows.sizes, sample.top))
        return np.asarray((1 - beyond / (curve.hits + curve.alarms)).clip(0, 1))

    def formula(curve: Curve) -> Floats:
        return curve.levels.total(curve.hits * inside(curve)) / curve.positives

    def influences(curve: Curve, value: Floats) -> Influences:
        """A row that enters the top pushes out one at the cut, which might have been positive."""
        levels, rows, depth = curve.levels, curve.hits + curve.alarms, curve.tp + curve.fp
        cut = levels.each(_top_rows(curve.rows.sizes, sample.top))
        is_near = (depth >= cut - cut ** (2 / 3)) & (depth - rows <= cut + cut ** (2 / 3))
        at_cut = levels.each(levels.total(curve.hits * is_near) / levels.total(rows * is_near))
        pushed = at_cut * (inside(curve) - cut / levels.each(curve.rows.sizes))
        positives = levels.each(curve.positives)
        return (inside(curve) - levels.each(value) - pushed) / positives, -pushed / positives

    return on_the_curve(sample.actual, scores, formula, influences)


def _lift(sample: Sample, scores: Floats) -> Statistic:
    checked: float = _top_rows(len(scores), sample.top) / len(scores)
    return _caught(sample, scores) / checked


_CAUGHT = Metric("caught", "Share caught", "scores", _caught, why=lambda *_: ONE_CLASS, **RANKING)
define(replace(_CAUGHT, style=percent))
define(replace(_CAUGHT, name="lift", title="Lift", formula=_lift, interval=for_a_loss))
