"""How a report shows its segments."""

from collections.abc import Iterator
from typing import Any

from scoreboards.display.charts import Chart, ranges
from scoreboards.display.page import Table, cell, span
from scoreboards.inputs.columns import show
from scoreboards.reports.segments import Segment
from scoreboards.text.wording import Advised, counted, listed, mid_sentence
from scoreboards.uncertainty.scored import Metric

_MOST_SEGMENTS = 12  # that are printed
_MARKS = {"worse": " *", "better": " *", "depends": " ?", "undecided": ""}


def notable(segments: dict[Any, Segment]) -> dict[Any, Segment]:
    """Those that differ, and then the largest, in their own order."""

    def rank(key: Any) -> tuple[int, int]:
        return list(_MARKS).index(segments[key].finding), -segments[key].rows

    kept = set(sorted(segments, key=rank)[:_MOST_SEGMENTS])
    return {key: segment for key, segment in segments.items() if key in kept}


def verdict(metric: Metric, segments: dict[Any, Segment]) -> str:
    title = mid_sentence(metric.title)
    if all(segment.reason for segment in segments.values()):
        return f"The segments cannot be compared on {title}."
    worse, better, rest = (
        [_quoted(key) for key, each in segments.items() if each.finding == finding]
        for finding in ("worse", "better", "undecided")
    )
    if worse and better and not rest:
        claim = f"worse in {listed(worse)} than in {listed(better)}"
    elif worse and better:
        claim = f"worse in {listed(worse)} than elsewhere, and better in {listed(better)}"
    elif worse or better:
        claim = f"{'worse' if worse else 'better'} in {listed(worse or better)} than elsewhere"
    else:
        return f"No segment's {title} differs from the others' by more than luck."
    return f"{metric.title} is {claim}, by more than luck."


def table(metric: Metric, segments: dict[Any, Segment]) -> Table:
    rows = [
        [
            f"{key}{_MARKS[each.finding]}",
            f"{each.rows:,}",
            cell(each.value, metric.style, "undefined"),
            cell(each.baseline, metric.style),
            span(each.low, each.high, metric.style),
        ]
        for key, each in segments.items()
    ]
    headings = ["Segment", "Rows", metric.title, "Baseline", "95% interval"]
    return Table("segments", headings, rows, [str(key) for key in segments])


def notes(segments: dict[Any, Segment]) -> Iterator[str]:
    marks = {_MARKS[segment.finding] for segment in segments.values()}
    if " *" in marks:
        yield "A star marks a segment that differs, allowing for the number of segments."
    if " ?" in marks:
        yield "A question mark marks a segment that differs only if the rows are not in time order."
    if len(segments) > _MOST_SEGMENTS:
        yield Advised(
            f"The table shows {_MOST_SEGMENTS} of {counted(len(segments), 'segment')}: any that "
            "differ, then the largest.",
            "The rest are in .segments.",
        )
    for reason in dict.fromkeys(segment.reason for segment in segments.values() if segment.reason):
        keys = [_quoted(key) for key, segment in segments.items() if segment.reason == reason]
        yield f"Not compared, with {reason}: {listed(keys, most=4)}."


def chart(metric: Metric, segments: dict[Any, Segment], whole: float) -> Chart:
    items = {key: (each.value, each.low, each.high) for key, each in segments.items()}
    marked = [key for key, each in segments.items() if _MARKS[each.finding] == " *"]
    return ranges("segments", f"{metric.title} by segment", metric, items, marked, whole)


def _quoted(key: object) -> str:
    return show(key) if isinstance(key, str) else f"{'segment ' * isinstance(key, int)}{key}"
