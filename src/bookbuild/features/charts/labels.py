"""Refuses a number that was typed into a chart's label instead of computed."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from matplotlib.axis import Axis
from matplotlib.category import StrCategoryFormatter
from matplotlib.figure import Figure
from matplotlib.table import Cell
from matplotlib.text import Text
from matplotlib.ticker import FixedFormatter, FuncFormatter

from bookbuild.core.checking import rounding
from bookbuild.core.failures import Failure, Origin
from bookbuild.core.reading import numerals, plain, tex
from bookbuild.core.reading.numerals import Numeral
from bookbuild.core.source import Source
from bookbuild.features.charts import typed

_LABEL = "a chart's label"

#: Draws the chart again with one typed number changed, and gives its labels if it can.
type Redraw = Callable[[typed.Literal, float], list[str] | None]


def labels_of(figure: Figure) -> list[str]:
    """All the text drawn, bar the ticks that only say where they stand."""
    labels: list[str] = []
    parts = figure.get_children()
    for part in parts:
        if not part.get_visible():
            continue
        if isinstance(part, Text):
            labels.append(part.get_text())
        elif isinstance(part, Cell):
            labels.append(part.get_text().get_text())
        elif isinstance(part, Axis):
            labels += [part.get_label_text(), *_named_ticks(part)]
        else:
            parts += part.get_children()
    return [label for label in labels if label]


def typed_in_cells(
    cells: tuple[Source, ...], labels: list[str], phrases: tuple[str, ...], place: str = _LABEL
) -> list[Failure]:
    """`labels` are what the last cell shows. Their text may have been typed in any of them."""
    in_text = [failure for cell in cells for failure in typed_text(cell, labels, phrases)]
    found = in_text or typed_numbers(cells[-1], labels, phrases)
    return [Failure(failure.origin, failure.message.replace(_LABEL, place)) for failure in found]


def typed_text(code: Source, labels: list[str], phrases: tuple[str, ...]) -> Iterator[Failure]:
    shown = "\n".join(_squeezed(label) for label in labels)
    for line, text, number in _numbers_in_strings(code.text, phrases):
        # A typed 0.5 is not the start of a computed 0.52.
        if text in shown and re.search(
            rf"(?<!\d)(?<!\d\.){re.escape(text)}(?!(?<=\d)\.?\d)", shown
        ):
            yield _refusal(code.origins[line - 1], number)


def typed_numbers(
    code: Source, labels: list[str], phrases: tuple[str, ...], redraw: Redraw | None = None
) -> Iterator[Failure]:
    """A label may equal a typed number by chance. `redraw` shows whether it follows that number."""
    drawn = _figures(labels, phrases)
    for literal in typed.numbers(code.text):
        if not _times_shown(literal.value, drawn) or not (redraw or literal.is_direct):
            continue
        is_whole = literal.text.lstrip("-").isdigit()
        other = int(literal.value) + 7 if is_whole else literal.value * 0.63
        if (texts := redraw(literal, other) if redraw else []) is None:
            continue
        again = _figures(texts, phrases)
        has_come = _times_shown(other, again) > _times_shown(other, drawn)
        has_gone = _times_shown(literal.value, again) < _times_shown(literal.value, drawn)
        if has_gone and (has_come or literal.is_direct):
            yield _refusal(code.origins[literal.line - 1], literal.text)


def _named_ticks(axis: Axis) -> Iterator[str]:
    formatter = axis.get_major_formatter()
    if not isinstance(formatter, FixedFormatter | FuncFormatter | StrCategoryFormatter):
        return
    places = list(axis.get_majorticklocs())
    for place, label in zip(places, map(str, formatter.format_ticks(places)), strict=True):
        found = numerals.read(label)
        if len(found) != 1 or not _times_shown(float(place), found):
            yield label


def _figures(labels: list[str], phrases: tuple[str, ...]) -> list[Numeral]:
    texts = (re.sub(r"(?<!\\)\$(.*?)\$", lambda m: tex.as_text(m[1]), label) for label in labels)
    texts = (re.sub(r"(?<=[^\W\d]|\))\^\{?\d+", "", text) for text in texts)  # a power, as in x^2
    found = ((label, numeral) for label in texts for numeral in numerals.figures_in(label))
    return [numeral for label, numeral in found if not plain.covers(phrases, label, numeral)]


def _times_shown(value: float, drawn: list[Numeral]) -> int:
    """As it is, in per cent, or with a unit beside it."""
    forms = (value, value * 100, value / 100) if abs(value) < 1 or value % 1 else (value,)
    return sum(
        n.digits == value or (bool(n.digits) and any(rounding.reports(n, form) for form in forms))
        for n in drawn
    )


@lru_cache(maxsize=32)
def _numbers_in_strings(code: str, phrases: tuple[str, ...]) -> list[tuple[int, str, str]]:
    return [
        (line, _squeezed(text), numeral.text)
        for line, text in typed.strings(code)
        for numeral in _figures([text], phrases)
    ]


def _squeezed(text: str) -> str:
    """Wrapping may break a label at any space or hyphen."""
    return re.sub(r"(?<=-) |[{}]", "", " ".join(text.casefold().split()))


def _refusal(origin: Origin, number: str) -> Failure:
    message = f'"{number}" is typed into {_LABEL}. Format it from a computed value.'
    return Failure(origin, message)
