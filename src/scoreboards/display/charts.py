"""What each chart shows, as plain data, so that Matplotlib and a browser draw the same thing."""

import math
from collections.abc import Collection, Mapping
from itertools import islice
from typing import Any

import numpy as np

from scoreboards.inputs import Bools, Floats, Places
from scoreboards.scores.calibration import calibration
from scoreboards.scores.ranking import counts
from scoreboards.uncertainty.definitions import Column, Sample, Score

type Chart = dict[str, Any]
_MOST_POINTS, _MOST_LABELS, _MOST_RANGES = 500, 12, 20


def for_numbers(actual: Floats, predicted: Floats, in_time: bool) -> list[Chart]:
    misses = actual - predicted
    rows = np.union1d(_evenly(len(actual), _MOST_POINTS - 2), [misses.argmin(), misses.argmax()])
    ends = predicted[rows].min(), predicted[rows].max()
    label = "Rows" if len(rows) == len(actual) else f"{len(rows)} of {len(actual):,} rows"
    fit = [_series(label, "points", predicted[rows], actual[rows]), _guide("No miss", ends, ends)]
    along, axis = (rows, "Position of the row") if in_time else (predicted[rows], "Predicted")
    level = _guide("No miss", [along.min(), along.max()], [0, 0])
    return [
        _xy("fit", "Actual against predicted", "Predicted", "Actual", fit),
        _xy(
            "misses",
            "The misses in time order" if in_time else "The misses against the predictions",
            axis,
            "Actual minus predicted",
            [_series(label, "points", along, misses[rows]), level],
        ),
    ]


def for_calls(sample: Sample, called: Column) -> Chart:
    """The confusion table: the positive label first, or the commonest labels in their order."""
    kept = np.sort(np.argsort(-sample.label_counts, kind="stable")[:_MOST_LABELS])
    kept = kept[::-1] if len(kept) == 2 else kept
    has, got = ([column == label for label in kept.tolist()] for column in (sample.actual, called))
    names = [sample.names[label] for label in kept]
    title = "The calls" if len(kept) == len(sample.names) else "The calls, for the commonest labels"
    table = [[int(np.count_nonzero(row & column)) for column in got] for row in has]
    chart = _chart("confusion", "grid", title, "Called", "Actual")
    return chart | {"rows": names, "columns": names, "counts": table}


def for_ranking(is_positive: Bools, scores: Floats) -> list[Chart]:
    """The ROC curve and the gains curve, or neither if only one label occurs."""
    tp, fp = counts(is_positive, scores)
    if not (tp[-1] and fp[-1]):
        return []
    # Even steps along the curve, so that the steep start of a rare label's curve is kept.
    travelled = tp / tp[-1] + fp / fp[-1]
    marks = travelled.searchsorted(np.linspace(0, 2, _MOST_POINTS))
    kept = np.unique(marks) if len(tp) > _MOST_POINTS else slice(None)
    caught, guessing = tp[kept] / tp[-1], _guide("Guessing", [0, 1], [0, 1])
    roc = _series("Model", "line", fp[kept] / fp[-1], caught)
    gains = _series("Model", "line", (tp[kept] + fp[kept]) / len(scores), caught)
    checked, found = "Share of rows checked, from the top", "Share of positives caught"
    return [
        _xy("roc", "The ROC curve", "False positive rate", "Recall", [roc, guessing]),
        _xy("gains", "The gains curve", checked, found, [gains, guessing]),
    ]


def for_chances(happened: Bools, chances: Floats, event: str) -> Chart:
    table = calibration(happened, chances, bins=min(10, max(len(chances) // 10, 2)), equal="count")
    top = max(table.mean_chance.max(), table.observed.max())
    series = [
        _series("Bins of equal count", "points", table.mean_chance, table.observed),
        _guide("Calibrated", [0, top], [0, top]),
    ]
    return _xy("calibration", "Calibration", "Mean chance", f"Share that were {event}", series)


def ranges(
    name: str,
    title: str,
    score: Score,
    items: Mapping[Any, tuple[float, float, float]],
    marked: Collection[Any],
    reference: float = math.nan,
) -> Chart:
    """Each item's value and 95% limits. The `marked` differ by more than luck."""
    known = (item for item in items.items() if math.isfinite(item[1][0]))
    lines = [
        {"label": str(key), "value": value, "low": _finite(low), "high": _finite(high)}
        | {"marked": key in marked}
        for key, (value, low, high) in islice(known, _MOST_RANGES)
    ]
    chart = _chart(name, "ranges", title, f"{score.title}, with its 95% interval", "")
    return chart | {"items": lines, "reference": _finite(reference)}


def _evenly(rows: int, most: int) -> Places:
    return np.linspace(0, rows - 1, min(rows, most)).round().astype(np.intp)


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None


def _chart(name: str, kind: str, title: str, x_label: str, y_label: str) -> Chart:
    return {"name": name, "kind": kind, "title": title, "x_label": x_label, "y_label": y_label}


def _xy(name: str, title: str, x_label: str, y_label: str, series: list[Chart]) -> Chart:
    return _chart(name, "xy", title, x_label, y_label) | {"series": series}


def _series(label: str, mark: str, x: Any, y: Any, role: str = "model") -> Chart:
    points = np.array([x, y], dtype=np.float64)
    x, y = points[:, np.isfinite(points).all(axis=0)].tolist()
    return {"label": label, "mark": mark, "role": role, "x": x, "y": y}


def _guide(label: str, x: Any, y: Any) -> Chart:
    return _series(label, "line", x, y, role="reference")
