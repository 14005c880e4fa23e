"""HTML for a notebook's code cell and its outputs."""

import re
from html import escape

from bookbuild.reading.notebooks import Cell
from bookbuild.writing import charts, code


def cell(source: Cell, outputs: list[dict[str, str]]) -> str:
    html = code.listing(source.code.text, "python") + "".join(map(_output, outputs))
    if source.is_solution:
        return f'<details class="solution"><summary>Solution</summary>{html}</details>'
    return html


def _output(output: dict[str, str]) -> str:
    if "svg" in output:
        return charts.still(output["svg"], output["title"])
    if "text" in output:
        return f'<pre class="printed" tabindex="0">{escape(output["text"].rstrip())}</pre>'
    # Without pandas' own styling, a table takes the site's.
    bare = re.sub(r'(?s)<style.*?</style>| (?:border="1"|class="dataframe")', "", output["html"])
    return f'<div class="displayed" tabindex="0">{bare.replace("<th></th>", "<td></td>")}</div>'
