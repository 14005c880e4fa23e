"""Whether reported metrics can all be true of one confusion matrix."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

from scoreboards.claims.figures import COUNTS, POSITIVES, RATIOS, Bound, bounds_of, exactly, fault
from scoreboards.claims.tables import Tables
from scoreboards.inputs import read_count
from scoreboards.metrics.confusion import Confusion
from scoreboards.text.grids import grid, show_in_notebook
from scoreboards.text.wording import percent, wrap

_MOST_ROWS = 10**12


@dataclass(frozen=True)
class Claim:
    """The confusion matrices that fit some reported figures, from `check_claim`.

    `count` is how many there are. Figures that can all be true may still be false, and they say
    nothing of whether the model was tested on rows that it had seen.

    >>> import scoreboards as sb
    >>> claim = sb.check_claim(rows=200, positives=20, accuracy="0.96", recall="0.50")
    >>> print(claim.possible, claim.conflict)
    False ('positives', 'accuracy', 'recall')
    """

    rows: int
    count: int
    _bounds: dict[str, list[Bound]] = field(repr=False)
    _tables: Tables = field(repr=False, compare=False)

    @property
    def possible(self) -> bool:
        """Whether any table fits."""
        return self.count > 0

    @property
    def table(self) -> Confusion | None:
        """The `Confusion` that fits, if just one does, and otherwise None."""
        if self.count != 1:
            return None
        return Confusion(**{name: int(self.ranges[name][0]) for name in COUNTS})

    @cached_property
    def ranges(self) -> dict[str, tuple[float, float]]:
        """The least and the most of each count and metric, by name, over the tables that fit.

        The names are those of the figures, with `tp`, `fp`, `fn`, `tn` and `baseline`. A metric
        that is undefined in every table has NaN at both ends. Where over half a million tables
        fit, a range may be a little too wide, but never too narrow. It is empty if none fits.
        """
        if not self.possible:
            return {}
        ranges: dict[str, tuple[float, float]] = {}
        for name, total in {**COUNTS, "positives": POSITIVES}.items():
            low, high = self._tables.between(total)
            ranges[name] = math.ceil(low - 1e-6), math.floor(high + 1e-6)
        ranges |= {name: self._tables.between(*ratio) for name, ratio in RATIOS.items()}
        fewest, most = ranges["positives"]
        commoner = (
            max(fewest, self.rows - most, (self.rows + 1) // 2),
            max(most, self.rows - fewest),
        )
        return ranges | {"baseline": (commoner[0] / self.rows, commoner[1] / self.rows)}

    @cached_property
    def conflict(self) -> tuple[str, ...]:
        """The names of the fewest figures that cannot be true together. Empty if all can."""
        if self.possible:
            return ()
        for size in range(1, len(self._bounds)):
            for names in combinations(self._bounds, size):
                bounds = [bound for name in names for bound in self._bounds[name]]
                if not Tables(self.rows, bounds).may_exist():
                    return names
        return tuple(self._bounds)

    def __str__(self) -> str:
        if not self.possible:
            return wrap(f"No table of {self.rows:,} rows fits: see {', '.join(self.conflict)}.")
        if self.table:
            return f"Just one table fits.\n\n{self.table}"
        rows = [["", "least", "most"]]
        for name, ends in self.ranges.items():
            show = percent if name in (*RATIOS, "baseline") else "{:,}".format
            rows.append([name, *("undefined" if math.isnan(end) else show(end) for end in ends)])
        return f"{self.count:,} tables fit.\n\n{grid(rows)}"

    _repr_pretty_ = show_in_notebook


def check_claim(
    *,
    rows: int,
    positives: int | None = None,
    accuracy: str | None = None,
    precision: str | None = None,
    recall: str | None = None,
    specificity: str | None = None,
    f1: str | None = None,
    npv: str | None = None,
) -> Claim:
    """Find the confusion matrices that fit some reported figures, as a `Claim`.

    Give each metric as text, exactly as it was printed: `"94.32%"` or `"0.94"`. It is taken as true
    to half a unit of its last digit, and an interval after it is set aside. `"51 of 295"` or
    `"51/295"` gives both counts exactly. `npv` is the negative predictive value. The metrics are
    for one positive class on one set of rows, not averages over classes or folds. A table in which
    a given metric is undefined does not fit.

    >>> import scoreboards as sb
    >>> print(sb.check_claim(rows=5000, accuracy="94.32%", recall="51 of 295"))
    Just one table fits.
    <BLANKLINE>
                     predicted  predicted
                      positive   negative
    actual positive      tp 51     fn 244
    actual negative      fp 40    tn 4665
    """
    rows = read_count(rows, "rows")
    if not 1 <= rows <= _MOST_ROWS:
        raise fault("rows", f"must be from 1 to {_MOST_ROWS:,}, not {rows:,}.")
    bounds = {}
    if positives is not None:
        positives = read_count(positives, "positives")
        if positives > rows:
            raise fault("positives", f"is {positives:,}, but there are only {rows:,} rows.")
        bounds["positives"] = exactly(POSITIVES, positives)
    figures = accuracy, precision, recall, specificity, f1, npv
    for name, printed in zip(RATIOS, figures, strict=True):
        if printed is not None:
            bounds[name] = bounds_of(name, printed)
    tables = Tables(rows, [bound for some in bounds.values() for bound in some])
    return Claim(rows, tables.count, bounds, tables)
