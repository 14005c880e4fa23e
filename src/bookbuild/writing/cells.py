"""HTML for a notebook's code cell and its outputs."""

import re
from html import escape

from bookbuild.reading.notebooks import Cell
from bookbuild.writing import charts, code


def cell(source: Cell, outputs: list[dict[str, str]]) -> str:
    listing, shown = code.listing(source.code.text, "python"), "".join(map(_output, outputs))
    if source.is_solution:
        return _folded("Solution", listing + shown)
    return (_folded("The code", listing) if source.is_collapsed else listing) + shown


def _folded(title: str, html: str) -> str:
    return f'<details class="cell"><summary>{title}</summary>{html}</details>'


def _output(output: dict[str, str]) -> str:
    if "svg" in output:
        return charts.still(output["svg"], output["title"])
    if "text" in output:
        return f'<pre class="printed" tabindex="0">{escape(output["text"].rstrip())}</pre>'
    # Without pandas' own styling, a table takes the site's.
    bare = re.sub(r'(?s)<style.*?</style>| (?:border="1"|class="dataframe")', "", output["html"])
    return f'<div class="displayed" tabindex="0">{bare.replace("<th></th>", "<td></td>")}</div>'
