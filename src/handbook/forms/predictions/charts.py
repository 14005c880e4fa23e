"""A report's chart data, drawn as SVG and HTML. The styles give the colours, in either theme."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping
from string.templatelib import Template
from typing import Any

from handbook.forms.markup import Html, html
from handbook.forms.predictions.axes import Axis
from handbook.forms.tables import table

type Chart = Mapping[str, Any]

# Narrow enough that a phone shows the labels at full size.
_WIDTH, _HEIGHT = 300, 240
_LETTER = 7  # the width of a digit
_ITEM = 36  # the height of one line of a chart of ranges


def figure(chart: Chart, title: Html) -> Html:
    drawing = {"xy": _plot, "grid": _grid, "ranges": _ranges}[chart["kind"]](chart)
    return html(
        t'<figure class="drawing {chart["kind"]}-chart">'
        t"<figcaption>{title}</figcaption>{drawing}</figure>"
    )


def _plot(chart: Chart) -> Html:
    series = sorted(chart["series"], key=lambda one: one["role"] == "model")  # the model on top
    across, up = (Axis.around(v for one in series for v in one[side]) for side in "xy")
    ticks = up.ticks(6)
    left, right = 24 + _LETTER * max(map(len, ticks.values())), _WIDTH - 10
    top, bottom = 6, _HEIGHT - 38
    parts = list(_across(across, chart["x_label"], left, right, top, bottom))
    for value, label in ticks.items():
        y = up.place(value, bottom, top)
        parts.append(t'<path d="M{left} {y}H{right}" class="rule"/>')
        parts.append(t'<text x="{left - 5}" y="{y + 4}" text-anchor="end">{label}</text>')
    turned = f"translate(11 {(top + bottom) / 2}) rotate(-90)"
    parts.append(t'<text transform="{turned}" text-anchor="middle">{chart["y_label"]}</text>')
    for one in series:
        xs = [across.place(x, left, right) for x in one["x"]]
        parts.append(_marks(one, xs, [up.place(y, bottom, top) for y in one["y"]]))
    legend = _legend((_key(one), one["label"]) for one in chart["series"])
    return html([_svg(parts, _HEIGHT, f"{chart['y_label']} against {chart['x_label']}."), legend])


def _legend(keys: Iterable[tuple[Template, str]]) -> Template:
    entries = (
        t'<span><svg viewBox="0 0 22 10" aria-hidden="true">{mark}</svg>{label}</span>'
        for mark, label in keys
    )
    return t'<div class="legend">{entries}</div>'


def _marks(series: Chart, xs: list[float], ys: list[float]) -> Template:
    points = [f"{x} {y}" for x, y in zip(xs, ys, strict=True)]
    style = f"{series['role']} {series['mark']}"
    if series["mark"] == "line":
        return t'<polyline points="{" ".join(points)}" class="{style}"/>'
    # A stroke of almost no length with round ends is a dot.
    dots = "".join(f"M{point}h.01" for point in points)
    return t'<path d="{dots}" class="{style}{" many" if len(points) > 100 else ""}"/>'


def _key(series: Chart) -> Template:
    return (
        _marks(series, [1, 21], [5, 5]) if series["mark"] == "line" else _marks(series, [11], [5])
    )


def _ranges(chart: Chart) -> Html:
    items, reference = chart["items"], chart["reference"]
    values = [reference, *(item[key] for item in items for key in ("value", "low", "high"))]
    axis = Axis.around(value for value in values if value is not None)
    left, right, bottom = 12, _WIDTH - 12, _ITEM * len(items) + 4
    parts = list(_across(axis, chart["x_label"], left, right, 0, bottom))
    if reference is not None:
        x = axis.place(reference, left, right)
        parts.append(t'<path d="M{x} 0V{bottom}" class="reference line"/>')
    for place, item in enumerate(items):
        y, style = _ITEM * place + 26, "marked" if item["marked"] else "model"
        name = textwrap.wrap(item["label"], 36, max_lines=1, placeholder="…")
        parts.append(t'<text x="{left}" y="{y - 11}" class="name">{name}</text>')
        if None not in (item["low"], item["high"]):
            low, high = (axis.place(item[end], left, right) for end in ("low", "high"))
            parts.append(t'<path d="M{low} {y}H{high}" class="{style} line"/>')
        x = axis.place(item["value"], left, right)
        parts.append(t'<path d="M{x} {y}h.01" class="{style} points large"/>')
    described = f"{chart['x_label']}, with intervals. The table gives the figures."
    dot = t'<path d="M11 5h.01" class="marked points large"/>'
    marked = any(item["marked"] for item in items)
    legend = _legend([(dot, "Differs by more than luck")]) if marked else None
    return html([_svg(parts, bottom + 38, described), legend])


def _across(
    axis: Axis, name: str, left: int, right: int, top: int, bottom: int
) -> Iterator[Template]:
    for value, label in axis.ticks_along((right - left) // _LETTER).items():
        x, reach = axis.place(value, left, right), len(label) * _LETTER / 2
        yield t'<path d="M{x} {top}V{bottom}" class="rule"/>'
        inside = min(max(x, reach), _WIDTH - reach)
        yield t'<text x="{inside}" y="{bottom + 15}" text-anchor="middle">{label}</text>'
    yield t'<text x="{(left + right) / 2}" y="{bottom + 33}" text-anchor="middle">{name}</text>'


def _svg(parts: list[Template], height: int, described: str) -> Template:
    return t'<svg viewBox="0 0 {_WIDTH} {height}" role="img" aria-label="{described}">{parts}</svg>'


def _grid(chart: Chart) -> Html:
    """Each count is shaded by its share of its row: blue if the prediction was right."""
    rows = []
    for place, (actual, counts) in enumerate(zip(chart["rows"], chart["counts"], strict=True)):
        cells = []
        for predicted, count in enumerate(counts):
            style, share = "right" if predicted == place else "wrong", count / (sum(counts) or 1)
            cells.append(t'<td class="{style}" style="--share:{share:.2f}">{count:,}</td>')
        rows.append(t'<tr><th scope="row">Actually {actual}</th>{cells}</tr>')
    headings = ["", *(f"Predicted {name}" for name in chart["columns"])]
    return table("Confusion matrix", headings, rows, "counts")
