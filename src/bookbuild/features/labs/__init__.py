"""Notebooks as checked pages: run in a real kernel, and shown as lightly as any other page."""

from html import escape
from pathlib import PurePosixPath

from bookbuild.core.checking.findings import Evidence
from bookbuild.core.reading.claims import Item
from bookbuild.core.reading.manuscript import Manuscript
from bookbuild.core.reading.marks import CellMark
from bookbuild.core.source import Source
from bookbuild.features.labs import download, markup, notebooks
from bookbuild.rendering.feature import Article, Feature

_RUNNER = "bookbuild.features.labs.runner"
_PRINT_SOLUTIONS = (
    '<label class="print-solutions"><input type="checkbox"> Print the solutions too</label>'
)


class Labs(Feature):
    runners = dict.fromkeys(("cell", "cell figure"), f"{_RUNNER}:Runner")
    preload = (f"{__name__}.client", "matplotlib_inline.backend_inline")
    needs = ("nbclient", "ipykernel")
    signs = ('class="displayed"', 'class="cell"', 'class="printed"', '.ipynb" download')

    def read(self, file: Source) -> Manuscript | None:
        return notebooks.read(file) if file.origins[0].path.endswith(".ipynb") else None

    def draw(self, item: Item, article: Article) -> str | None:
        if not isinstance(item, CellMark):
            return None
        cell = article.evidence.claims.manuscript.cells[item.index]
        return markup.cell(cell, article.evidence.result(item).value or [])

    def append(self, article: Article) -> str:
        claims = article.evidence.claims
        if not claims.manuscript.cells:
            return ""
        name = PurePosixPath(claims.path).stem
        relative = "" if self.site.address else " data-relative-links"

        def offer(text: str, file: str, *, solutions: bool) -> None:
            content = download.notebook(claims, self.site, solutions=solutions)
            link = escape(article.attach(f"{file}.ipynb", content))
            article.tools.append(f'<a href="{link}" download{relative}>{text}</a>')

        if any(cell.is_solution for cell in claims.manuscript.cells):
            offer("Download the notebook without solutions", f"{name}-exercises", solutions=False)
            offer("Download it with solutions", name, solutions=True)
            article.tools.append(_PRINT_SOLUTIONS)
        else:
            offer("Download this lab as a notebook", name, solutions=True)
        return ""


def pictures(evidence: Evidence) -> dict[str, str]:
    """The SVG of each chart that a lab draws, by name."""
    cells = (evidence.result(cell).value or [] for cell in evidence.claims.items(CellMark))
    charts = [output["svg"] for outputs in cells for output in outputs if "svg" in output]
    return {f"chart_{number}": svg for number, svg in enumerate(charts, start=1)}
