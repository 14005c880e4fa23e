"""The folded section that ends a page: "Where these figures come from"."""

from html import escape

from bookbuild.core.checking.findings import Evidence
from bookbuild.core.reading import quizzes
from bookbuild.core.reading.claims import Claims, Item
from bookbuild.core.reading.fences import Include
from bookbuild.core.reading.marks import Figure
from bookbuild.core.running.tasks import python_name
from bookbuild.features import code
from bookbuild.rendering.feature import INSIDE, Article, Feature

_SWITCH = (
    '<label class="mark-figures"><input type="checkbox" role="switch" autocomplete="off"> '
    "Mark the checked figures</label>"
)
_PROMISE = (
    "<p>Each was computed when this page was built. Had one differed from the text, "
    "the page would not have been published.</p>"
)
_ANSWERS = "The figures in the exercises and questions, which give the answers away"

Row = tuple[int, Figure]


class Sources(Feature):
    signs = ('<details class="sources"',)

    def draw(self, item: Item, article: Article) -> str | None:
        if not isinstance(item, Figure):
            return None
        row = list(_rows(article.evidence.claims.items(Figure))).index(_key(item)) + 1
        return f'<span data-figure="{row}">{INSIDE}</span>'

    def append(self, article: Article) -> str:
        evidence = article.evidence
        rows = list(enumerate(_rows(article.figures).values(), start=1))
        telling = _only_in_questions(evidence.claims)
        asked = [row for row in rows if _key(row[1]) in telling or row[1].is_denied]
        stated = [row for row in rows if row not in asked]
        shown = {item.path for item in evidence.claims.items(Include)}
        unseen = [path for path in evidence.snippets if path not in shown]
        answering = _read_by(asked, evidence) - _read_by(stated, evidence)
        body = self._listed(stated, [path for path in unseen if path not in answering], article)
        if asked:
            answers = self._listed(asked, [path for path in unseen if path in answering], article)
            body += f'<details class="answers"><summary>{_ANSWERS}</summary>{answers}</details>'
        if evidence.claims.items(Figure):
            article.tools.append(_SWITCH)
        return body and (
            '<details class="sources" data-search-exclude>'
            f"<summary>Where these figures come from</summary>{_PROMISE if rows else ''}{body}"
            "</details>"
        )

    def _listed(self, rows: list[Row], snippets: list[str], article: Article) -> str:
        # The script links a number in a formula to the row of its definition.
        defined = {_key(figure) for figure in article.evidence.claims.definitions.values()}
        cells = "".join(
            f'<tr id="figure-{number}"{" data-defined" * (_key(figure) in defined)}>'
            f"<td>{escape(figure.written)}</td>"
            f"<td>{_explanation(figure, article.evidence.result(figure).reads)}</td></tr>"
            for number, figure in rows
        )
        table = cells and (
            '<table class="origins"><thead><tr><th>Figure</th><th>Computed by</th></tr></thead>'
            f"<tbody>{cells}</tbody></table>"
        )
        return table + "".join(
            f'<div id="{escape(code.anchor(path))}" data-snippet="{escape(python_name(path))}">'
            f"{code.snippet(path, '', article, self.site.browser_packages)}</div>"
            for path in snippets
        )


def _only_in_questions(claims: Claims) -> set[tuple[str, str]]:
    questions = quizzes.spans(claims.remainder("x"))
    inside: set[tuple[str, str]] = set()
    outside: set[tuple[str, str]] = set()
    for span in claims.spans:
        if isinstance(span.item, Figure):
            is_asked = any(start <= span.start < end for start, end in questions)
            is_asked |= span.item.origin.path.startswith(f"{claims.folder}/exercise_")
            (inside if is_asked else outside).add(_key(span.item))
    return inside - outside


def _read_by(rows: list[Row], evidence: Evidence) -> set[str]:
    return {path for _, figure in rows for path in evidence.result(figure).reads}


def _key(figure: Figure) -> tuple[str, str]:
    return figure.written.lower(), figure.expression


def _rows(figures: list[Figure]) -> dict[tuple[str, str], Figure]:
    """Each figure once, however often the page repeats it."""
    rows: dict[tuple[str, str], Figure] = {}
    for figure in figures:
        rows.setdefault(_key(figure), figure)
    return rows


def _explanation(figure: Figure, reads: tuple[str, ...]) -> str:
    if figure.is_given:
        return f"Given, not computed: {escape(figure.code)}"
    reads = tuple(path for path in reads if path.endswith(".pycon"))  # an exercise is not shown
    links = ", ".join(
        f'<a href="#{escape(code.anchor(path))}">{escape(python_name(path))}</a>' for path in reads
    )
    lead = "Checked to differ from " if figure.is_denied else ""
    return f"{lead}<code>{escape(figure.code)}</code>{f' in {links}' if links else ''}"
