"""What each chart shows, as plain data, so that Matplotlib and a browser draw the same thing."""

import copy
import math
from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import Any

import numpy as np

from scoreboards.inputs import Bools, Floats, Indices
from scoreboards.metrics.calibration import calibration
from scoreboards.metrics.sorting import counts
from scoreboards.uncertainty.scored import Column, Metric, Sample

type Chart = dict[str, Any]
_MOST_POINTS, _MOST_CLASSES, _MOST_RANGES = 500, 12, 20
_POSITION = "Position of the row"
RARE = 0.2  # a class with no more than this share of the rows


def for_numbers(actual: Floats, predicted: Floats, in_time: bool) -> list[Chart]:
    residuals = actual - predicted
    rows = np.union1d(
        _evenly(len(actual), _MOST_POINTS - 2), [residuals.argmin(), residuals.argmax()]
    )
    ends = predicted[rows].min(), predicted[rows].max()
    label = "Rows" if len(rows) == len(actual) else f"{len(rows)} of {len(actual):,} rows"
    fit = [_series(label, "points", predicted[rows], actual[rows]), _guide("No error", ends, ends)]
    along, axis = (rows, _POSITION) if in_time else (predicted[rows], "Predicted")
    level = _guide("No error", [along.min(), along.max()], [0, 0])
    return [
        _xy("fit", "Actual against predicted", "Predicted", "Actual", fit),
        _xy(
            "residuals",
            "The residuals in time order" if in_time else "The residuals against the predictions",
            axis,
            "Actual minus predicted",
            [_series(label, "points", along, residuals[rows]), level],
        ),
    ]


def for_classes(sample: Sample, predicted: Column) -> Chart:
    """The confusion matrix: the positive class first, or the commonest classes in their order."""
    kept = np.sort(np.argsort(-sample.class_counts, kind="stable")[:_MOST_CLASSES])
    kept = kept[::-1] if len(kept) == 2 else kept
    has, got = (
        [column == label for label in kept.tolist()] for column in (sample.actual, predicted)
    )
    names = [sample.names[label] for label in kept]
    title = "The confusion matrix" + ", for the commonest classes" * (len(kept) < len(sample.names))
    table = [[int(np.count_nonzero(row & column)) for column in got] for row in has]
    chart = _chart("confusion", "grid", title, "Predicted", "Actual")
    return chart | {"rows": names, "columns": names, "counts": table}


def for_ranking(is_positive: Bools, scores: Floats) -> list[Chart]:
    """The ROC and gains curves, and for a rare class precision-recall. One class has none."""
    tp, fp = counts(is_positive, scores)
    if not (tp[-1] and fp[-1]):
        return []
    # Even steps along the curve, so that the steep start of a rare class's curve is kept.
    travelled = tp / tp[-1] + fp / fp[-1]
    marks = travelled.searchsorted(np.linspace(0, 2, _MOST_POINTS))
    kept = np.unique(marks) if len(tp) > _MOST_POINTS else slice(None)
    caught, guessing = tp[kept] / tp[-1], _guide("Guessing", [0, 1], [0, 1])
    roc = _series("Model", "line", fp[kept] / fp[-1], caught)
    gains = _series("Model", "line", (tp[kept] + fp[kept]) / len(scores), caught)
    checked, found = "Share of rows checked, from the top", "Share of positives caught"
    curves = [
        _xy("roc", "The ROC curve", "False positive rate", "Recall", [roc, guessing]),
        _xy("gains", "The gains curve", checked, found, [gains, guessing]),
    ]
    if min(base_rate := tp[-1] / len(scores), 1 - base_rate) <= RARE:
        recall, precision = caught[1:], tp[kept][1:] / (tp + fp)[kept][1:]
        # In steps, as for average precision. Straight lines would flatter the model.
        steps = _series("Model", "line", np.append(0, recall.repeat(2)[:-1]), precision.repeat(2))
        series = [steps, _guide("Guessing", [0, 1], [base_rate] * 2)]
        title = "The precision-recall curve"
        curves.append(_xy("precision_recall", title, "Recall", "Precision", series))
    return curves


def for_probabilities(happened: Bools, probabilities: Floats, event: str) -> Chart:
    table = calibration(
        happened, probabilities, bins=min(10, max(len(probabilities) // 10, 2)), equal="count"
    )
    top = max(table.mean_chance.max(), table.observed.max())
    series = [
        _series("Bins of equal count", "points", table.mean_chance, table.observed),
        _guide("Calibrated", [0, top], [0, top]),
    ]
    return _xy("calibration", "Calibration", "Mean probability", f"Share that were {event}", series)


def ranges(
    name: str,
    title: str,
    metric: Metric,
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
    chart = _chart(name, "ranges", title, f"{metric.title}, with its 95% interval", "")
    return chart | {"items": lines, "reference": _finite(reference)}


def renumbered(chart: Chart, row_numbers: Sequence[int] | None) -> Chart:
    """A copy, with any positions replaced by the rows' numbers in a sheet."""
    chart = copy.deepcopy(chart)
    if row_numbers is not None and chart["x_label"] == _POSITION:
        chart["x_label"] = "Row"
        for series in chart["series"]:
            series["x"] = [float(row_numbers[int(position)]) for position in series["x"]]
    return chart


def _evenly(rows: int, most: int) -> Indices:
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
