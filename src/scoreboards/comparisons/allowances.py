"""Which allowances these rows need, and how to say so."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np

from scoreboards.inputs import Floats, Places, Values, read_keys, read_ordered
from scoreboards.scores.numbers import misses_of
from scoreboards.text.wording import counted
from scoreboards.uncertainty.definitions import Column, Sample, Scored
from scoreboards.uncertainty.gaps import FEWEST_ROWS, difference
from scoreboards.uncertainty.order import follows_neighbours, is_merely_sorted
from scoreboards.uncertainty.parts import Parts
from scoreboards.uncertainty.rows import Rows

_YEAR_FIRST = re.compile(r"(19|20)\d\d-[01]\d(-[0-3]\d|$)")


@dataclass(frozen=True, eq=False)
class Arrangement:
    """What the caller said about the rows, and the columns that they may have been sorted by."""

    actual: Column
    predictions: Sequence[Column]
    groups: Places | None
    ordered: bool | None
    dated: bool = False  # the groups are numbered by their dates, whatever the order of the rows

    @classmethod
    def read(
        cls,
        sample: Sample,
        columns: Sequence[Column],
        actual: Values,
        groups: Values,
        ordered: object,
    ) -> Arrangement:
        in_time = read_ordered(ordered)
        if groups is None:
            return cls(sample.actual, columns, None, in_time)
        keys, codes = read_keys(groups, "groups", actual)
        # Shuffled rows have no order of their own, so it can only be that of the groups' numbers.
        numbered = in_time and isinstance(keys[0], int | float) and (np.diff(codes) < 0).any()
        if dated := len(set(map(type, keys))) == 1 and bool(numbered or all(map(_is_date, keys))):
            codes = np.argsort(np.array(keys, dtype=object)).argsort()[codes]
        return cls(sample.actual, columns, codes, in_time, dated)

    @cached_property
    def may_be_time(self) -> bool:
        if self.ordered is not None:
            return self.ordered
        return not is_merely_sorted(self.actual, self.predictions)

    def rows(self, parts: Parts, probes: Iterable[Floats]) -> Rows:
        """The rows are in time order if the caller says so, or if any of the probes shows it."""
        rows = Rows(parts, self.groups)
        if self.ordered is None:
            follows = any(follows_neighbours(rows.series(probe)) for probe in probes)
            return Rows(parts, self.groups, follows and (self.dated or self.may_be_time))
        return Rows(parts, self.groups, self.ordered)

    def _looks_sorted(self) -> bool:
        with np.errstate(all="ignore"):
            return len(self.actual) >= FEWEST_ROWS and not self.may_be_time

    def allowances(self, rows: Rows, heavy: bool, kind: str) -> tuple[str, ...]:
        notes = []
        if rows.groups is not None:
            notes.append(
                "Rows in the same group go together, so the evidence is weighed as "
                f"{counted(int(rows.group_counts[0]), 'group')}, not as separate rows."
            )
        if rows.ordered:
            units = "rows" if rows.groups is None else "groups"
            cause = f"Neighbouring {units} are alike, as in time order"
            notes.append(
                f"{f'The {units} are in time order' if self.ordered else cause}, so the evidence "
                f"is weighed in long stretches, not as separate {units}."
                + ("" if self.ordered else " If the order is not time, pass ordered=False.")
            )
        elif kind == "numbers" and self.ordered is None and self._looks_sorted():
            notes.append(
                "The rows look sorted, so their order was not taken for time. If it is time, pass "
                "ordered=True."
            )
        if heavy:
            what = "large misses" if kind == "numbers" else "costly mistakes"
            notes.append(
                f"A few {what} weigh heavily, so the intervals and verdicts allow for more like "
                "them."
            )
        return tuple(notes)


def _is_date(key: object) -> bool:
    return isinstance(key, date) or (isinstance(key, str) and bool(_YEAR_FIRST.match(key)))


def probes(first: Scored, *others: Scored) -> Iterator[Floats]:
    """The series in which an order in time would show: influences, their gaps, and the misses."""
    yield first.estimate.influence
    for other in others:
        yield difference(first.estimate, other.estimate, first.sample.parts).influence
    for scored in (first, *others) if first.score.takes == "numbers" else ():
        misses = scored.sample.once(misses_of, scored.predicted)[0]
        yield misses - scored.sample.parts.each(scored.sample.parts.mean(misses))
