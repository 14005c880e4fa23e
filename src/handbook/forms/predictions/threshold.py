"""Each stop of the threshold's slider, worked out beforehand so that it can follow the hand."""

import contextlib
import math
import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

import scoreboards as sb
from handbook.forms.markup import html
from handbook.forms.predictions.links import linked
from handbook.forms.predictions.reading import Reading
from handbook.forms.predictions.scoring import Scored
from handbook.forms.tables import confusion_matrix, hint

type Floats = NDArray[np.float64]


def slider(
    scored: Scored, reading: Reading, threshold: float | None, links: Mapping[str, str]
) -> dict[str, Any]:
    """The `stops` from low to high, the one it stands `at`, and the `cheapest` if there is one."""
    sign = -1 if scored.low_is_positive else 1
    is_positive = scored.actual == reading.two_classes[0]
    stops = _round_stops(scored.predicted)
    if reading.kind == "chances":
        stops = {*(stop for stop in stops if 0 < stop < 1), *(step / 100 for step in range(101))}
    cheapest = _cheapest(is_positive, sign * scored.predicted, scored.costs)
    if cheapest is not None:
        cheapest *= sign
    if threshold is None:
        middle = sorted(stops)[len(stops) // 2]
        threshold = 0.5 if reading.kind == "chances" else middle if cheapest is None else cheapest
    levels = sorted({*stops, threshold} | ({cheapest} if cheapest is not None else set()))

    # One pass over the rows, however many stops there are.
    passed = np.searchsorted(np.sort(sign * np.array(levels)), sign * scored.predicted, "right")

    def flagged(weights: Any) -> Floats:
        """At each stop, the total of these weights over the rows that are predicted positive."""
        totals = np.bincount(passed, weights, len(levels) + 1)
        return totals[::-1].cumsum()[::-1][1:][::sign]

    positives, rows = int(is_positive.sum()), len(is_positive)
    tables = [
        sb.Confusion(tp=int(tp), fp=int(fp), fn=positives - int(tp), tn=rows - positives - int(fp))
        for tp, fp in zip(flagged(is_positive), flagged(~is_positive), strict=True)
    ]
    costs = [None] * len(levels)
    if scored.costs:
        alarms, misses = (
            ~is_positive * scored.costs["fp_cost"],
            is_positive * scored.costs["fn_cost"],
        )
        costs = (flagged(alarms) + np.maximum(misses.sum() - flagged(misses), 0)).tolist()
    terms = {name: linked(name, links) for name in ("Recall", "Precision", "Accuracy", "Cost")}
    side = "below" if scored.low_is_positive else "above"
    return {
        "stops": [
            _stop(*one, reading, side, terms) for one in zip(levels, tables, costs, strict=True)
        ],
        "at": levels.index(threshold),
        "cheapest": None if cheapest is None else levels.index(cheapest),
    }


def _round_stops(scores: Floats) -> set[float]:
    """About a hundredth of the rows apart, with no more digits than keep most of them distinct."""
    finite = np.sort(scores[np.isfinite(scores)])
    spaced = set(finite[np.linspace(0, len(finite) - 1, 101).astype(int)] if len(finite) else [0])
    rounded = ({float(f"{score:.{digits}g}") for score in spaced} for digits in range(2, 18))
    return next(stops for stops in rounded if len(stops) >= 0.7 * len(spaced))


def _cheapest(is_positive: Any, scores: Floats, costs: dict[str, Any]) -> float | None:
    if costs:
        with contextlib.suppress(ValueError):  # scores that run backwards, as the report says
            return sb.cheapest_threshold(is_positive, scores, **costs).threshold
    return None


def _stop(
    level: float,
    table: sb.Confusion,
    cost: float | None,
    reading: Reading,
    side: str,
    terms: Mapping[str, str],
) -> dict[str, str]:
    positive, negative = map(str, reading.two_classes)
    text = repr(level + 0.0).removesuffix(".0")  # in full, since it comes back as the threshold
    text += "0" * (text[-4:-3] == "." and abs(level) >= 1)  # and 1.234 could be thousands
    with warnings.catch_warnings(action="ignore", category=sb.UndefinedScoreWarning):
        shares = {"Recall": table.recall, "Precision": table.precision, "Accuracy": table.accuracy}
    figures = {name: "undefined" if math.isnan(v) else f"{v:.2%}" for name, v in shares.items()}
    if cost is not None:
        figures["Cost"] = f"{cost:,.2f}".removesuffix(".00") if cost >= 1 else f"{cost:.3g}"
    flagged = f"{table.tp + table.fp:,} of {table.total:,} rows"
    rule = f"At {text} or {side}, {flagged} are predicted to be {positive}."
    readout = (t"<div>{terms[name]}<b>{value}</b></div>" for name, value in figures.items())
    spoken = f"{text}: {table.fn:,} false negatives, {table.fp:,} false positives"
    matrix = confusion_matrix(table, positive, negative)
    return {
        "threshold": text,
        "spoken": spoken + (f", cost {figures['Cost']}" if "Cost" in figures else ""),
        "html": html(t'{matrix}<div class="readings">{readout}</div>{hint(rule)}'),
    }
