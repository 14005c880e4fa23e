"""The scores for each segment, and which segments differ by more than luck."""

import contextlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from scoreboards.comparisons.layout import Layout
from scoreboards.inputs import Bools, Floats, Indices, refusal
from scoreboards.text.wording import mid_sentence
from scoreboards.uncertainty.differences import FEWEST_OF_A_CLASS, FEWEST_ROWS, ROUNDING, Finding
from scoreboards.uncertainty.distributions import ALPHA, t_criticals
from scoreboards.uncertainty.estimates import Estimate
from scoreboards.uncertainty.intervals import interval
from scoreboards.uncertainty.rows import FEWEST_GROUPS, Rows
from scoreboards.uncertainty.scored import Scored
from scoreboards.uncertainty.segments import Segments

_MOST_CELLS = 10**7  # segments × classes
_FINDINGS: tuple[Finding, ...] = ("undecided", "better", "worse")


class Segment(NamedTuple):
    """One segment of a report that was given `by`.

    `value`, with its 95% limits `low` and `high`, is the model's `score` on these `rows`, and
    `baseline` is that of the whole report's baseline on them. The score is the report's leading
    one, or MAE for numbers, and a cost is given for each row. `scores` holds every other value.

    `finding` is `"better"` or `"worse"` if the value differs from the other segments' by more than
    luck, allowing for their number. It is `"depends"` if that holds only for independent rows, and
    the report asks. Otherwise it is `"undecided"`, and `reason` says why if no test could be made.

    >>> import scoreboards as sb
    >>> shop = ["east", "east", "west", "west"]
    >>> report = sb.score_numbers([4, 6, 5, 9], [5, 5, 8, 4], by=shop)
    >>> west = report.segments["west"]
    >>> print(west.value, west.finding, west.reason)
    4.0 undecided too few rows
    """

    rows: int
    score: str
    value: float
    baseline: float
    low: float
    high: float
    finding: Finding
    reason: str
    scores: dict[str, float]


def score_segments(
    keys: list[Any],
    codes: Indices,
    scores: Mapping[str, Scored],
    baseline: Scored,
    layout: Layout,
) -> dict[Any, Segment]:
    """`scores` are the model's on the whole, and `baseline` is the baseline on the tested one."""
    segments, name = Segments.of(codes), baseline.metric.name
    if len(keys) * len(baseline.sample.names) > _MOST_CELLS:
        message = f"by has {len(keys):,} segments, too many for so many classes. Merge some."
        raise refusal(message, "by")
    sample = replace(baseline.sample, segments=segments, cost_per_row=True)
    baselines = Scored(baseline.metric, sample, baseline.predicted).estimate.value
    ours = replace(scores[name], sample=sample)
    values = {k: replace(each, sample=sample).estimate.value.tolist() for k, each in scores.items()}
    rows = layout.rows(segments)
    low, high = interval(ours, rows)
    if (
        ours.metric.takes != "classes"
    ):  # Wilson's limits hold on a handful of rows, and these do not
        low[segments.sizes < FEWEST_ROWS] = high[segments.sizes < FEWEST_ROWS] = np.nan
    reasons = _reasons(ours, rows)
    leads = _stand_out(ours.estimate, rows, reasons == "") * ours.metric.direction
    columns = (column.tolist() for column in (segments.sizes, baselines, low, high, leads, reasons))
    each_score = (dict(zip(values, row, strict=True)) for row in zip(*values.values(), strict=True))
    found = {
        key: Segment(int(size), name, own[name], base, lower, upper, _FINDINGS[lead], reason, own)
        for key, own, size, base, lower, upper, lead, reason in zip(
            keys, each_score, *columns, strict=True
        )
    }
    with contextlib.suppress(TypeError):  # keys of mixed types stay in order of appearance
        return {key: found[key] for key in sorted(found)}
    return found


def _reasons(scored: Scored, rows: Rows) -> Any:
    """For each segment, why it cannot be tested, if it cannot."""
    estimate, sample = scored.estimate, scored.sample
    undefined = f"{mid_sentence(scored.metric.title)} undefined or infinite"
    if scored.metric.takes == "scores":
        undefined = "only one class"
    reasons = np.select(
        [
            ~np.isfinite(estimate.value),
            sample.segments.sizes < FEWEST_ROWS,
            rows.group_counts < FEWEST_GROUPS,
            scored.support < FEWEST_OF_A_CLASS,
        ],
        [undefined, "too few rows", "too few groups", "too few rows of one class"],
        "",
    ).astype(object)
    if np.count_nonzero(reasons == "") == 1:
        reasons[reasons == ""] = "no other segment to compare with"
    return reasons


def _stand_out(estimate: Estimate, rows: Rows, tested: Bools) -> Any:
    """1 or −1 for a segment that is clearly above or below the others' mean, and otherwise 0."""
    signs = np.zeros(len(tested), dtype=np.intp)
    if not (count := int(np.count_nonzero(tested))):
        return signs
    unit = float(np.abs(estimate.value[tested]).max()) or 1.0  # so that no power below overflows
    spread = rows.spread(estimate.influence / unit)
    value, size, own, degrees = (
        column[tested]
        for column in (estimate.value / unit, rows.segments.sizes, spread.error**2, spread.degrees)
    )
    # A small segment that happened to see no large error would otherwise look sure of itself.
    variance = np.maximum(own, (own * size * size).sum() / size.sum() / size)

    def of_others(column: Floats) -> Floats:
        return np.asarray(column.sum() - column)

    gap = value - of_others(size * value) / of_others(size)
    shares = size * size * variance
    theirs = of_others(shares) / of_others(size) ** 2
    # Welch's degrees of freedom; past a few hundred they make no difference.
    doubt = variance**2 / degrees + of_others(shares**2 / degrees) / of_others(size) ** 4
    degrees = np.fmin((variance + theirs) ** 2 / doubt, 300).round()
    reach = t_criticals(degrees, ALPHA / (count if count > 2 else 1)) * np.sqrt(variance + theirs)
    signs[tested] = np.sign(gap) * (np.abs(gap) > reach + ROUNDING * np.abs(value))
    return signs
