"""One page, from its plan and results to finished HTML."""

import re
from dataclasses import dataclass, field
from html import escape

from bookbuild.checking import quizzes
from bookbuild.checking.judge import judge
from bookbuild.checking.unbound import Audit
from bookbuild.checking.visible import PIECE, Visible
from bookbuild.failures import Failure, Mistake
from bookbuild.reading import numerals
from bookbuild.reading.fences import Example, Include, Listing
from bookbuild.reading.marks import CellMark, Chart, Figure, Maths, Table
from bookbuild.reading.plan import Item, Plan, Span
from bookbuild.reading.source import read
from bookbuild.running.tasks import Result, Task, task_for
from bookbuild.settings import Settings
from bookbuild.writing import cells, charts, code, glossary, maths, prose
from bookbuild.writing.sources import Sources, snippet_anchor

_BLOCK = re.compile(rf'(?:<p>)?<{PIECE} block="(\d+)"></{PIECE}>(?:</p>)?')
_INLINE = re.compile(rf'<{PIECE} n="(\d+)">(.*?)</{PIECE}>', re.DOTALL)
_INSIDE = "\ue001"  # where an inline piece's own text goes


@dataclass(frozen=True)
class Surroundings:
    """What a page needs to know of the rest of the book."""

    settings: Settings
    #: What Python in the browser can import. Empty when there is no Run button.
    browser_packages: tuple[str, ...] = ()
    glossary: dict[str, str] = field(default_factory=dict)
    #: Text for each {{ name }} that a page may hold.
    variables: dict[str, str] = field(default_factory=dict)


class Page:
    """Each checked thing becomes a placeholder, so Markdown's output holds only what is not."""

    def __init__(self, plan: Plan, results: dict[Task, Result], around: Surroundings) -> None:
        self.plan, self._results, self._around = plan, results, around
        self.failures = [*plan.failures, *(f for r in results.values() for f in r.failures)]
        self.failures += quizzes.check(plan.remainder("x"), plan.items(Figure))
        self.reads = list(dict.fromkeys(path for r in results.values() for path in r.reads))
        self.figures: list[Figure] = []
        #: Each chart's SVG and each table's CSV, by name, for readers to download.
        self.charts: dict[str, str] = {}
        self.tables: dict[str, str] = {}
        self.html = self.searchable = ""
        self.visible = Visible("")
        self._audit, self._sources = Audit(plan), Sources()
        self._pieces: list[str] = []

    def markdown(self) -> str:
        text, parts, position = self.plan.source.text, [], 0
        for span in self.plan.spans:
            parts.append(self._filled_in(text[position : span.start]))
            position = span.end
            try:
                parts.append(self._placeholder(span))
            except Mistake as mistake:
                self.failures += mistake.failures
        return "".join(parts) + self._filled_in(text[position:])

    def finish(self, rendered: str) -> str:
        self.visible = Visible(rendered)
        self._audit.rendered(self.visible.passages)
        for text, origin in self.plan.front_matter.shown:
            self._audit.linkless(text, origin, "a title")
        for definition in self.plan.definitions.values():
            if definition in self._audit.used:
                self._add_figure(definition)
            elif numerals.read(definition.written):
                self._judge(definition)
        self.failures += self._audit.failures
        html = prose.tidy(rendered)
        self.searchable = _INLINE.sub(r"\2", _BLOCK.sub("", prose.without_questions(html)))
        html = glossary.add_pop_ups(html, self._around.glossary)
        html = _INLINE.sub(lambda m: self._pieces[int(m[1])].replace(_INSIDE, m[2]), html)
        html = _BLOCK.sub(lambda m: self._pieces[int(m[1])], html)
        shown = {item.path for item in self.plan.items(Include)}
        unseen = {path: self._snippet(path) for path in self.reads if path not in shown}
        self.html = html + self._sources.html(unseen)
        return self.html

    def _filled_in(self, text: str) -> str:
        variables = self._around.variables
        return re.sub(r"\{\{ (\w+) \}\}", lambda m: variables.get(m[1], m[0]), text)

    def _result(self, item: Item) -> Result:
        task = task_for(item, self.plan)
        return self._results[task] if task else Result()

    def _placeholder(self, span: Span) -> str:
        if (item := span.item) is None:
            return ""
        if isinstance(item, Figure):
            row = self._add_figure(item)
            return self._inline(f'<span data-figure="{row}">{_INSIDE}</span>', item.markdown)
        if isinstance(item, Table):
            self._audit.linkless(item.markdown, item.origin, "a link")
            self.tables[f"{item.name}.csv"] = self._result(item).value or ""
            link = f'<a href="{escape(item.name)}.csv" download>{_INSIDE}</a>'
            return self._inline(link, item.markdown)
        if isinstance(item, Maths):
            self._audit.linkless(maths.as_text(item.tex), item.origin, "maths")
            if not item.display:
                return self._inline(maths.render(item), re.sub(r"\\[a-z]+|[\W_]", "", item.tex))
        if isinstance(item, Include | Example | Listing):
            opening = self.plan.source.origin_at(span.start)
            self._audit.linkless(item.title, opening, "a fence's title")
        self._pieces.append(self._block(item))
        gap = f"\n{span.indent}\n{span.indent}"
        return f'{gap}<{PIECE} block="{len(self._pieces) - 1}"></{PIECE}>{gap}'

    def _inline(self, html: str, markdown: str) -> str:
        self._pieces.append(html)
        return f'<{PIECE} n="{len(self._pieces) - 1}">{markdown}</{PIECE}>'

    def _block(self, item: Include | Example | Listing | Maths | Chart | CellMark) -> str:
        result = self._result(item)
        match item:
            case Include():
                anchor = escape(snippet_anchor(item.path))
                return f'<div id="{anchor}">{self._snippet(item.path, item.title)}</div>'
            case Example():
                return self._session(item.body.text, item.title, passed=not result.failures)
            case Listing():
                self._audit.linkless(item.body.text, item.body.origins[0], "a fence")
                return code.listing(self._filled_in(item.body.text), item.language, item.title)
            case Maths():
                return f'<div class="formula">{maths.render(item)}</div>'
            case Chart():
                return self._chart(item, result)
            case CellMark():
                return self._cell(item, result)

    def _snippet(self, path: str, title: str = "") -> str:
        if any(failure.origin.path == path for failure in self.failures):
            return ""
        text = read(self._around.settings.root, path).text
        if path.endswith(".py"):
            return code.listing(text, "python", title)
        return self._session(text, title, passed=True)

    def _session(self, text: str, title: str, *, passed: bool) -> str:
        return code.session(text, title, self._around.browser_packages) if passed else ""

    def _chart(self, chart: Chart, result: Result) -> str:
        self._audit.linkless(f"{chart.alt}; {chart.caption}", chart.origin, "alt text or a caption")
        if not chart.alt:
            message = "describe this chart between the brackets, for readers who cannot see it."
            raise Mistake.at(chart.origin, message)
        if result.value is None:
            return ""
        self.charts[chart.name] = result.value["states"][charts.first_state(result.value)]["svg"]
        return charts.chart(result.value, chart.alt, chart.caption)

    def _cell(self, mark: CellMark, result: Result) -> str:
        outputs = result.value or []
        for svg in filter(None, (output.get("svg") for output in outputs)):
            self.charts[f"chart_{len(self.charts) + 1}"] = svg
        return cells.cell(self.plan.cells[mark.index], outputs)

    def _add_figure(self, figure: Figure) -> int:
        self._judge(figure)
        self.figures.append(figure)
        return self._sources.add(figure, self._result(figure).reads)

    def _judge(self, figure: Figure) -> None:
        value = self._result(figure).value
        if (value is not None or figure.is_given) and (problem := judge(figure, value)):
            self.failures.append(Failure(figure.origin, problem))
