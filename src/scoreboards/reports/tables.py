"""A report's tables of metrics and of classes, and the notes that explain them."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from scoreboards.display.page import Table, cell, numbers, span
from scoreboards.metrics.averages import counts_by_class
from scoreboards.metrics.rates import RATES
from scoreboards.reports.trial import AT_RANDOM, Trial
from scoreboards.text.wording import listed, mid_sentence, percent

# The smallest samples on which benchmarks/coverage.py holds the intervals to their target.
_TESTED_ROWS, _TESTED_OF_A_CLASS = 40, 20
MOST_CLASSES = 20  # that are printed
_BY_CLASS = ("precision", "recall", "f1")


def by_class(trial: Trial) -> dict[Any, dict[str, float]]:
    """Each class against the rest, if there are more than two."""
    if len(trial.sample.names) <= 2:
        return {}
    counts = counts_by_class(trial.sample, trial.columns["classes"][0])
    rates = {name: RATES[name].formula(counts)[:, 0] for name in _BY_CLASS}
    return {
        label: numbers({name: rates[name][index] for name in rates}) | {"rows": int(rows)}
        for index, (label, rows) in enumerate(
            zip(trial.sample.labels, trial.sample.class_counts, strict=True)
        )
    }


def classes_table(classes: dict[Any, dict[str, float]]) -> Table:
    """The commonest classes, in their own order."""
    kept = sorted(classes, key=lambda label: -classes[label]["rows"])[:MOST_CLASSES]
    rows = [
        [str(label), *(cell(own[name], percent) for name in _BY_CLASS), f"{own['rows']:,}"]
        for label, own in classes.items()
        if label in kept
    ]
    headings = ["Class", "Precision", "Recall", "F1", "Rows"]
    return Table("classes", headings, rows, [row[0] for row in rows])


def metrics_table(trial: Trial, shown: Sequence[str]) -> Table:
    rows = []
    for name in shown:
        value, baseline, low, high = trial.lines[name]
        title, style = trial.metric(name).title, trial.metric(name).style
        cells = cell(value, style, "undefined"), cell(baseline, style), span(low, high, style)
        rows.append([title, *cells])
    return Table("scores", ["Metric", "Model", "Baseline", "95% interval"], rows, list(shown))


def undefined_notes(trial: Trial) -> Iterator[str]:
    causes: dict[str, list[str]] = {}
    for name, line in trial.lines.items():
        if math.isnan(line.value) and name not in ("false_positive_rate", "gini"):
            ours = trial.sides(name)[0]
            causes.setdefault(ours.why, []).append(ours.metric.title)
    for reason, (first, *rest) in causes.items():
        titles = listed([first, *map(mid_sentence, rest)])
        yield f"{titles} {'are' if rest else 'is'} undefined: {reason}."


def size_notes(trial: Trial) -> Iterator[str]:
    sample, rows = trial.sample, len(trial.sample.actual)
    if rows < _TESTED_ROWS:
        yield f"Too few rows ({rows}) to tell much, so the intervals are rough."
    elif sample.names:
        counts = sample.class_counts.tolist()
        rarest = min(filter(None, counts))
        if rarest < min(_TESTED_OF_A_CLASS, rows / 4):
            label = sample.names[counts.index(rarest)]
            yield f"Too few rows ({rarest}) are labelled {label} to tell much about them."


def legend(trial: Trial, shown: Sequence[str]) -> str:
    """What the baseline column holds, and which way is better."""
    titles = {name: mid_sentence(trial.metric(name).title) for name in shown}
    ways: dict[str, dict[str, list[str]]] = {}
    for name in shown:
        _, what, does = trial.baseline(name)
        what = what if math.isnan(trial.at_random(name)) else AT_RANDOM
        if (
            does != "is" or "probabilities" not in trial.columns
        ):  # a base rate is a random order too
            ways.setdefault(does, {}).setdefault(what, []).append(titles[name])
    clauses = []
    for does, whats in ways.items():
        usual, *others = sorted(whats, key=lambda what: not {"RMSE", "accuracy"} & {*whats[what]})
        rest = "; ".join(f"for {listed(whats[what])}, {what}" for what in others)
        clauses.append(f"{does} {usual} ({rest})" if rest else f"{does} {usual}")
    baseline = "" if trial.has_baseline else f"The baseline {', and '.join(clauses)}. "
    lower = [titles[name] for name in shown if not trial.metric(name).higher_wins]
    higher = [title for title in titles.values() if title not in lower]
    if not (lower and higher):
        return f"{baseline}{'Lower' if lower else 'Higher'} is better."
    way, odd = ("Lower", higher) if len(lower) > len(higher) else ("Higher", lower)
    return f"{baseline}{way} is better, except for {listed(odd)}."
