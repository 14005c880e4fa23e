"""Verdicts, tables and notes put together as a report, which asks if time order would matter."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from scoreboards.comparisons.layout import HEAVY_TAIL, QUESTION, both_ways
from scoreboards.display.charts import Chart
from scoreboards.inputs import Indices, Values, read_keys
from scoreboards.reports import breakdown, tables
from scoreboards.reports.naive import Naive, previous_row, seasonal, with_naive
from scoreboards.reports.report import Report
from scoreboards.reports.segments import Segment, score_segments
from scoreboards.reports.trial import Trial
from scoreboards.reports.verdicts import Topic, Verdict, against, verdict
from scoreboards.text.wording import Advised
from scoreboards.uncertainty.scored import Metric, Scored

_FAIR_RIVAL = Advised(
    "The previous row is a fair rival only if it was known when each prediction was made.",
    "If it was not, pass a rival that was as baseline=.",
)


class Outline(NamedTuple):
    """What one kind of report holds. `printed` names the metrics for its table."""

    topics: Sequence[Topic]
    printed: Sequence[str]
    caption: str
    notes: Callable[[Trial], Iterable[str]]
    charts: Callable[[Trial], list[Chart]]
    by: tuple[list[Any], Indices] | None


class _Judged(NamedTuple):
    trial: Trial
    verdicts: list[Verdict]
    segments: dict[Any, Segment]
    naive: dict[str, Naive]
    notes: list[str]

    @property
    def has_a_finding(self) -> bool:
        results: list[Verdict | Segment] = [*self.verdicts, *self.segments.values()]
        return any(result.finding != "undecided" for result in results)


def read_segments(by: Values, actual: Values) -> tuple[list[Any], Indices] | None:
    return None if by is None else read_keys(by, "by", actual)


def assemble(trial: Trial, outline: Outline) -> Report:
    plain, layout = _judge(trial, outline), trial.layout
    tested: list[Sequence[Scored]] = [trial.sides(name) for name in trial.leads]
    if plain.segments:  # these compare the model with itself
        tested.append(trial.sides(_segment_metric(trial, outline).name)[:1])
    if not (plain.has_a_finding and any(layout.neighbours_are_alike(*each) for each in tested)):
        return _report(plain, outline)
    if layout.has_dated_groups:
        return _report(_judge(trial.in_time_order(), outline), outline)
    if layout.may_ask and (
        asking := _asking(plain, _judge(trial.in_time_order(), outline), outline)
    ):
        return asking
    return _report(plain._replace(notes=[layout.caution(), *plain.notes]), outline)


def _judge(trial: Trial, outline: Outline) -> _Judged:
    verdicts = [verdict(trial, topic) for topic in outline.topics]
    found = {"seasonal": seasonal(trial), "previous": trial.layout.ordered and previous_row(trial)}
    naive = {name: forecast for name, forecast in found.items() if forecast}
    notes: list[str] = []
    for name, forecast in naive.items():
        before, verdicts[0] = verdicts[0], with_naive(verdicts[0], forecast, outline.topics[0])
        if verdicts[0].finding != before.finding:
            notes += [_FAIR_RIVAL] * (name == "previous")
            break
    segments = {}
    if outline.by:
        scored = {name: trial.sides(name)[0] for name in trial.names}
        baseline = trial.sides(_segment_metric(trial, outline).name)[1]
        segments = score_segments(*outline.by, scored, baseline, trial.layout)
    return _Judged(trial, verdicts, segments, naive, notes)


def _segment_metric(trial: Trial, outline: Outline) -> Metric:
    """Segments are easier to read, and steadier, in MAE than in squared error."""
    topic = outline.topics[0]
    metric = trial.metric("mae" if topic.second == "mae" else topic.name)
    return replace(metric, title="Cost per row") if metric.name == "cost" else metric


def _asking(plain: _Judged, in_time: _Judged, outline: Outline) -> Report | None:
    """The report with its question, or None if time order would change no finding."""

    def depends(if_not: Verdict | Segment, if_so: Verdict | Segment) -> bool:
        return if_not.finding not in ("undecided", if_so.finding)

    changes = list(map(depends, plain.verdicts, in_time.verdicts, strict=True))
    segments = {
        key: each._replace(finding="depends") if depends(each, in_time.segments[key]) else each
        for key, each in plain.segments.items()
    }
    if segments:
        changes.append(any(each.finding == "depends" for each in segments.values()))
    if not any(changes):
        return None
    texts = list(zip(_texts(plain, outline), _texts(in_time, outline), changes, strict=True))
    settled = [text for text, _, changed in texts if not changed]
    asked = both_ways(
        " ".join(if_not for if_not, _, changed in texts if changed),
        " ".join(if_so for _, if_so, changed in texts if changed),
    )
    report = _report(plain._replace(segments=segments), outline)
    return replace(
        report,
        finding="depends" if changes[0] else report.finding,
        verdicts=(*asked, *settled) if changes[0] else (*settled, *asked),
        question=QUESTION,
        answers={True: _report(in_time, outline), False: _report(plain, outline)},
    )


def _texts(judged: _Judged, outline: Outline) -> list[str]:
    texts = [each.text for each in judged.verdicts]
    if judged.segments:
        texts.append(breakdown.verdict(_segment_metric(judged.trial, outline), judged.segments))
    return texts


def _report(judged: _Judged, outline: Outline) -> Report:
    trial, (first, *_), segments, naive, notes = judged
    lines, classes = trial.lines, tables.by_class(trial)
    shown = [name for name in lines if name in outline.printed]
    drawn, charts = [tables.metrics_table(trial, shown)], outline.charts(trial)
    notes = [*notes, *_runs_note(trial, first), *outline.notes(trial)]
    if classes:
        drawn.append(tables.classes_table(classes))
    if len(classes) > tables.MOST_CLASSES:
        text = f"The table shows the {tables.MOST_CLASSES} commonest classes."
        notes.append(Advised(text, "The rest are in .classes."))
    if segments:
        metric, chosen = _segment_metric(trial, outline), breakdown.notable(segments)
        whole = lines[metric.name].value / (
            len(trial.sample.actual) if metric.name == "cost" else 1
        )
        drawn.append(breakdown.table(metric, chosen))
        notes += breakdown.notes(segments)
        charts = [*charts, breakdown.chart(metric, chosen, whole)]
    allowances = (*trial.layout.allowances(), *[HEAVY_TAIL] * trial.has_heavy_tail)
    notes += [
        *tables.undefined_notes(trial),
        *tables.size_notes(trial),
        tables.legend(trial, shown),
    ]
    return Report(
        finding=first.finding,
        verdicts=tuple(dict.fromkeys(_texts(judged, outline))),
        caption=outline.caption,
        notes=(*allowances, *notes),
        charts=charts,
        _tables=tuple(drawn),
        score=first.name,
        p_value=first.difference.p_value,
        allowances=allowances,
        previous=naive["previous"].values() if "previous" in naive else None,
        seasonal=naive["seasonal"].values() if "seasonal" in naive else None,
        classes=classes,
        segments=segments,
        _lines=lines,
    )


def _runs_note(trial: Trial, first: Verdict) -> Iterator[str]:
    """Runs of one class come from a sorted or stacked file as often as from time."""
    if trial.layout.ordered is not None or first.finding != "better":
        return
    actual = trial.sample.actual
    is_sorted = (actual[1:] != actual[:-1]).sum() < len(trial.sample.names)
    if "classes" in trial.columns and not is_sorted and (naive := previous_row(trial)):
        ours, theirs = naive.sides("accuracy")
        if theirs.value > ours.value:
            yield Advised(
                f"The classes come in runs, and {naive.words} is more accurate: "
                f"{against(theirs, ours)}. That matters only if the rows are in time order.",
                "If they are, pass ordered=True.",
            )
