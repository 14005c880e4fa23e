"""The folded section that ends a page: "Where these figures come from"."""

from html import escape

from bookbuild.reading.marks import Figure
from bookbuild.running.tasks import python_name


def snippet_anchor(path: str) -> str:
    return path.removesuffix(".pycon").replace("/", "-").replace(" ", "-")


class Sources:
    def __init__(self) -> None:
        self._rows: dict[tuple[str, str], str] = {}
        self._numbers: dict[tuple[str, str], int] = {}

    def add(self, figure: Figure, reads: tuple[str, ...]) -> int:
        """List a figure once, however often the page repeats it, and give its row's number."""
        key = (figure.written.lower(), figure.expression)
        if key not in self._rows:
            self._numbers[key] = number = len(self._rows) + 1
            self._rows[key] = (
                f'<tr id="figure-{number}"><td>{escape(figure.written)}</td>'
                f"<td>{_explanation(figure, reads)}</td></tr>"
            )
        return self._numbers[key]

    def html(self, unseen_snippets: dict[str, str]) -> str:
        """`unseen_snippets` has the HTML of those that the page uses but does not show."""
        if not self._rows and not unseen_snippets:
            return ""
        table = (
            "<p>Each was computed when this page was built. Had one differed from the text, "
            "the page would not have been published.</p>"
            '<table class="origins"><thead><tr><th>Figure</th><th>Computed by</th></tr></thead>'
            f"<tbody>{''.join(self._rows.values())}</tbody></table>"
        )
        snippets = "".join(
            f'<p id="{escape(snippet_anchor(path))}"><code>{escape(python_name(path))}</code></p>'
            f"{html}"
            for path, html in unseen_snippets.items()
        )
        return (
            '<details class="sources"><summary>Where these figures come from</summary>'
            f"{table if self._rows else ''}{snippets}</details>"
        )


def _explanation(figure: Figure, reads: tuple[str, ...]) -> str:
    if figure.is_given:
        return f"Given, not computed: {escape(figure.code)}"
    links = ", ".join(
        f'<a href="#{escape(snippet_anchor(path))}">{escape(python_name(path))}</a>'
        for path in reads
    )
    lead = "Checked to differ from " if figure.is_denied else ""
    return f"{lead}<code>{escape(figure.code)}</code>{f' in {links}' if links else ''}"
