"""All that is wrong with one page, from its claims, its results and the HTML of its prose."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from bookbuild.core.checking.judge import judge
from bookbuild.core.checking.unbound import Audit
from bookbuild.core.checking.visible import Visible
from bookbuild.core.failures import Failure, Mistake, Origin
from bookbuild.core.reading import numerals, quizzes, tex
from bookbuild.core.reading.claims import Claims, Item
from bookbuild.core.reading.fences import Example, Include, Listing, Skipped
from bookbuild.core.reading.marks import CellMark, Chart, Figure, Maths, Table
from bookbuild.core.running.tasks import Result, Results, task_for
from bookbuild.core.settings import Settings
from bookbuild.core.source import read

_NOT_HERE = "not: belongs on the line of a `??? wrong` option. Here, bind the number to its value."


@dataclass
class Evidence:
    """A page's claims, and what running them gave."""

    claims: Claims
    results: Results
    settings: Settings

    def result(self, item: Item) -> Result:
        task = task_for(item, self.claims)
        return self.results[task] if task else Result()

    @cached_property
    def snippets(self) -> dict[str, str]:
        """The text of each snippet that the page shows or reads, by path."""
        paths = [path for result in self.results.values() for path in result.reads]
        wanted = {item.path for item in self.claims.items(Include)}
        texts = {}
        for path in dict.fromkeys(p for p in paths if p.endswith(".pycon") or p in wanted):
            try:
                texts[path] = read(self.settings.root, path).text
            except Mistake, OSError:  # running it has already said why
                texts[path] = ""
        return texts

    @property
    def code(self) -> list[str]:
        """All the code that ran for this page, with its output."""
        typed = [example.body.text for example in self.claims.items(Example)]
        cells = [cell.code.text for cell in self.claims.manuscript.cells]
        return [*self.snippets.values(), *typed, *cells]


@dataclass
class Findings:
    evidence: Evidence
    failures: list[Failure]
    #: Every figure that a reader sees, with the definitions that bind numbers in maths or code.
    figures: list[Figure]
    #: How many numbers are said to claim nothing.
    plain: int
    visible: Visible


def examine(evidence: Evidence, prose: str) -> Findings:
    """`prose` is Markdown's output, with a placeholder for each thing already checked."""
    claims, visible = evidence.claims, Visible(prose)
    audit = Audit(claims, evidence.code)
    for span in claims.spans:
        for text, origin, place in _linkless(span.item, claims.source.origin_at(span.start)):
            audit.linkless(text, origin, place)
    for text, origin in claims.manuscript.front_matter.shown:
        audit.linkless(text, origin, "a title")
    audit.rendered(visible)
    defined = [d for d in claims.definitions.values() if numerals.read(d.written)]
    failures = [
        *claims.failures,
        *(failure for result in evidence.results.values() for failure in result.failures),
        *audit.failures,
        *judged([*claims.items(Figure), *defined, *audit.uses], evidence),
        *(
            Failure(f.used_at or f.origin, _NOT_HERE)
            for f in denied_outside_options(claims, audit.uses)
        ),
    ]
    used = dict.fromkeys(replace(use, before="", after="", used_at=None) for use in audit.uses)
    figures = [*claims.items(Figure), *used]
    return Findings(evidence, sorted(set(failures)), figures, audit.plain, visible)


def judged(figures: Iterable[Figure], evidence: Evidence) -> Iterable[Failure]:
    for figure in figures:
        value = evidence.result(figure).value
        if (value is not None or figure.is_given) and (problem := judge(figure, value)):
            yield Failure(figure.used_at or figure.origin, problem)


def summary(pages: Iterable[Findings], unchecked: int = 0) -> str:
    """The closing line of a build."""
    listed = list(pages)
    claims = [page.evidence.claims for page in listed]
    figures = [figure for page in listed for figure in page.figures]
    files = {path for page in listed for path in page.evidence.snippets if path.endswith(".pycon")}
    checked = {
        "snippet": len(files) + sum(len(page.items(Example)) for page in claims),
        "figure": sum(not figure.is_given for figure in figures),
        "given figure": sum(figure.is_given for figure in figures),
        "chart": sum(_charts_in(page.evidence) for page in listed),
        "notebook": sum(page.path.endswith(".ipynb") for page in claims),
    }
    left = {
        "plain number": sum(page.plain for page in listed),
        "skipped block": sum(len(page.items(Skipped)) for page in claims),
        "unchecked page": unchecked,
    }
    alone = _counted({name: count for name, count in left.items() if count})
    return f"Checked {_counted(checked)}." + (alone and f" Left alone: {alone}.")


def _counted(counts: dict[str, int]) -> str:
    return ", ".join(f"{count} {name}{'s' * (count != 1)}" for name, count in counts.items())


def _charts_in(evidence: Evidence) -> int:
    cells = (evidence.result(cell).value or [] for cell in evidence.claims.items(CellMark))
    placed = {chart.name for chart in evidence.claims.items(Chart)}
    return len(placed) + sum("svg" in output for outputs in cells for output in outputs)


def _linkless(item: Item | None, opening: Origin) -> Iterable[tuple[str, Origin, str]]:
    """The text that an item shows, which Markdown will not see."""
    if isinstance(item, Include | Example | Listing):
        yield item.title, opening, "a fence's title"
    match item:
        case Listing():
            yield item.body.text, item.body.origins[0], "a fence"
        case Maths():
            yield tex.as_text(item.tex), item.origin, "maths"
        case Chart():
            yield f"{item.alt}; {item.caption}", item.origin, "alt text or a caption"
        case Table():
            yield item.markdown, item.origin, "a link"


def denied_outside_options(claims: Claims, uses: list[Figure]) -> list[Figure]:
    """Elsewhere, not: would let any wrong number through."""
    denied = [figure for figure in (*claims.items(Figure), *uses) if figure.is_denied]
    options = {option.origin for option in quizzes.options(claims.remainder("x"))} if denied else ()
    return [figure for figure in denied if (figure.used_at or figure.origin) not in options]
