"""HTML for a notebook's code cell and its outputs."""

import re
from html import escape

import markdown

from bookbuild.core.reading import marks
from bookbuild.core.reading.manuscript import Cell
from bookbuild.core.source import Source
from bookbuild.features import code, maths
from bookbuild.features.charts import markup as charts

# Without pandas' own styling, a table takes the site's.
_FROM_PANDAS = re.compile(r'<style scoped>.*?</style>| (?:border="1"|class="dataframe")', re.DOTALL)


def cell(source: Cell, outputs: list[dict[str, str]]) -> str:
    listing, shown = code.listing(source.code.text, "python"), "".join(map(_output, outputs))
    if source.is_solution:
        return f'<div class="solution">{_folded("Solution", listing + shown)}</div>'
    return (_folded("The code", listing) if source.is_collapsed else listing) + shown


def _folded(title: str, html: str) -> str:
    return f'<details class="cell"><summary>{title}</summary>{html}</details>'


def _output(output: dict[str, str]) -> str:
    match output:
        case {"svg": svg, "title": title}:
            return charts.still(svg, title)
        case {"text": text}:
            return f'<pre class="printed" tabindex="0">{escape(text.rstrip())}</pre>'
        case {"image": address}:
            html = f'<img src="{escape(address)}" alt="An image that this cell shows">'
        case {"markdown": text}:
            html = _from_markdown(text)
        case _:
            html = _FROM_PANDAS.sub("", output["html"]).replace("<th></th>", "<td></td>")
    return f'<div class="displayed" tabindex="0">{html}</div>'


def _from_markdown(text: str) -> str:
    formulas: list[str] = []
    for start, end, mark in reversed(list(marks.find(Source.whole(text, ""), {}))):
        if isinstance(mark, marks.Maths):
            text = f"{text[:start]}{marks.CELL_MARK}{text[end:]}"
            formulas.append(maths.html_of(mark))
    html = markdown.markdown(text, extensions=["fenced_code", "tables"])
    return re.sub(marks.CELL_MARK, lambda _: formulas.pop(), html)
