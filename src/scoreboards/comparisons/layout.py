"""What the caller has said about how the rows go together, and what to ask where they have not."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from scoreboards.inputs import Floats, Indices, Values, read_keys, read_ordered
from scoreboards.inputs.columns import library_of
from scoreboards.text.wording import Advised, counted
from scoreboards.uncertainty.differences import paired
from scoreboards.uncertainty.order import neighbours_are_alike
from scoreboards.uncertainty.rows import Rows
from scoreboards.uncertainty.scored import Scored
from scoreboards.uncertainty.segments import Segments

QUESTION = "Are the rows in time order?"
ASKING = Advised(
    f"{QUESTION} Neighbouring rows are alike, and the finding depends on why.",
    "Pass ordered=True if they are, or ordered=False if they are only sorted or stacked.",
)
HEAVY_TAIL = "A few large errors weigh heavily, so the intervals allow for one more like them."
_YEAR_FIRST = re.compile(r"(19|20)\d\d-[01]\d(-[0-3]\d|$)")


@dataclass(frozen=True, eq=False)
class Layout:
    """`ordered` is None if nothing says. `dates` holds each row's rank among any dates given."""

    groups: Indices | None
    ordered: bool | None
    dates: Indices | None = None

    @classmethod
    def read(cls, actual: Values, groups: Values, ordered: object, timed: bool = False) -> Layout:
        """`timed` is True if a history or a season was given, which only a time series has."""
        codes, dates, said = None, _index_dates(actual), read_ordered(ordered)
        if said is None and (timed or dates is not None):
            said = True
        if groups is not None:
            keys, codes = read_keys(groups, "groups", actual)
            if len(set(map(type, keys))) == 1 and all(map(_is_date, keys)):
                codes = dates = np.argsort(np.array(keys, dtype=object)).argsort()[codes]
        if said and codes is None and dates is not None and dates.max() + 1 < len(dates):
            codes = dates  # rows of the same date go together
        return cls(codes, said, dates)

    @property
    def may_ask(self) -> bool:
        return self.ordered is None and self.groups is None

    @property
    def has_dated_groups(self) -> bool:
        """Their order is known to be time, so if neighbours are alike there is no need to ask."""
        return self.groups is not None and self.groups is self.dates

    def in_time_order(self) -> Layout:
        return replace(self, ordered=True)

    def rows(self, segments: Segments) -> Rows:
        if not self.ordered:
            return Rows(segments, self.groups)
        positions = np.arange(int(segments.sizes.sum()))
        return Rows(segments, self.groups, positions if self.dates is None else self.dates)

    def neighbours_are_alike(self, first: Scored, *others: Scored) -> bool:
        """Check the models' residuals, and the differences from the first, or its own losses."""
        if self.ordered is not None:
            return False
        sample = first.sample
        series = _series(first, *others)
        if self.groups is not None:
            return any(neighbours_are_alike(Segments.of(self.groups).mean(s)) for s in series)
        return any(neighbours_are_alike(s, sample.actual if sample.names else None) for s in series)

    def allowances(self) -> Iterator[str]:
        if self.groups is not None:
            same = "of the same date" if self.has_dated_groups else "in the same group"
            yield (
                f"Rows {same} go together, so the evidence is weighed as "
                f"{counted(int(self.groups.max()) + 1, 'group')}, not as separate rows."
            )
        if self.ordered:
            yield (
                "The rows are in time order, so the evidence is weighed in a few long blocks, "
                "not as separate rows."
            )

    def caution(self) -> str:
        """For when neighbours are alike, but there is no question to ask."""
        if self.groups is not None:
            text = "Neighbouring groups are alike. If that is time, the evidence is overstated."
        else:
            text = (
                "Neighbouring rows are alike. The finding holds whether or not that is time, but "
                "if it is, the intervals are too narrow."
            )
        return Advised(text, "In that case, pass ordered=True.")


def both_ways(if_not: str, if_so: str) -> tuple[str, str, str]:
    """The question, and what follows from each answer."""
    return ASKING, f"If they are not: {if_not}", f"If they are: {if_so}"


def _series(first: Scored, *others: Scored) -> Iterator[Floats]:
    if not others:
        yield first.estimate.influence
    for other in others:
        yield paired(first.estimate, other.estimate)[1]
    for scored in (first, *others):
        actual, predicted = scored.sample.actual, scored.predicted
        if scored.metric.takes == "numbers" and actual.dtype.kind == "f":
            yield actual - predicted
        elif predicted.ndim == 1 and scored.metric.takes in ("scores", "probabilities"):
            yield predicted  # within a class, it differs from the residual only by a constant
        else:
            yield scored.estimate.influence


def _index_dates(actual: Values) -> Indices | None:
    index = getattr(actual, "index", None) if library_of(actual) == "pandas" else None
    if index is None or index.inferred_type not in ("datetime64", "datetime", "date", "period"):
        return None
    return None if index.hasnans else np.asarray(index.factorize(sort=True)[0], dtype=np.intp)


def _is_date(key: object) -> bool:
    return isinstance(key, date) or (isinstance(key, str) and bool(_YEAR_FIRST.match(key)))
