"""The answer as HTML: the finding, then the tables, the charts and how it was got."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import scoreboards as sb
from handbook.forms.asking import Problem
from handbook.forms.markup import Html, html
from handbook.forms.predictions.charts import figure
from handbook.forms.predictions.links import linked
from handbook.forms.predictions.preview import rows_left_out
from handbook.forms.predictions.reading import Reading
from handbook.forms.predictions.scoring import Scored
from handbook.forms.tables import finding, row, table

type Data = Mapping[str, Any]

_HEADLINES = {
    "better": "Better than {rival}",
    "worse": "Worse than {rival}",
    "mixed": "Better in one way, worse in another",
    "undecided": "Not clearly better or worse than {rival}",
}
#: For the head of a leaderboard, so that the best of a bad lot is not praised.
_CAVEATS = {
    "worse": "worse than {rival}",
    "mixed": "better than {rival} only in some ways",
    "undecided": "not clearly better than {rival}",
}
_ONLY_IN_VERDICTS = ("base rate", "luck")  # the table under a verdict links its other terms


def ask_about_order(scored: Scored, reading: Reading) -> None:
    """No finding is shown while it depends on something that only the reader knows."""
    results = (scored.leaderboard, scored.report, scored.own)
    if not (result := next((one for one in results if one and one.question), None)):
        return
    if_so, if_not = (_headline(result.answers[ordered], reading) for ordered in (True, False))
    stake = f"In time order, the finding is “{if_so}”. If not, it is “{if_not}”."
    raise Problem(
        "depends",
        f"{result.question} Neighbouring rows are alike. That makes a series less evidence than "
        "its length suggests, but does no harm if the rows were only sorted or grouped. "
        + (stake if if_so != if_not else "Part of the report depends on it."),
        {"Yes, in time order": {"ordered": "yes"}, "No, not in time order": {"ordered": "no"}},
        question=True,
    )


def _headline(result: sb.Report | sb.Leaderboard, reading: Reading) -> str:
    if isinstance(result, sb.Leaderboard):
        return f"{result.best!r} is the best" if len(result.contenders) == 1 else "No clear winner"
    return _HEADLINES[result.finding].format(rival=_rival(reading))


def _rival(reading: Reading) -> str:
    return repr(reading.baseline) if reading.baseline else "a simple guess"


@dataclass(frozen=True)
class Writer:
    sheet: sb.Sheet
    reading: Reading
    links: Mapping[str, str]

    def parts(self, scored: Scored) -> dict[str, Html]:
        """The content of each of the page's elements, by its id."""
        report, tone = self._data(scored.report), scored.report.finding
        first = self._finding(tone, _headline(scored.report, self.reading), report)
        scores: list[object] = [self._details(report)]
        if leaderboard := scored.leaderboard:
            board, alone = self._data(leaderboard), len(leaderboard.contenders) == 1
            title = t"<h3>The full report on {scored.model!r}</h3>"
            scores = [self._details(board), self._charts(board), title, first, *scores]
            top = _headline(leaderboard, self.reading)
            if scored.model == leaderboard.best and tone in _CAVEATS:
                top += ", but " if alone else ", and the leader is "
                top += _CAVEATS[tone].format(rival=_rival(self.reading))
            else:
                tone = "better" if alone else "undecided"
            first = self._finding(tone, top, board)
        if scored.own:
            own, tone = self._data(scored.own), scored.own.finding
            title = t"<h3>The file's own predicted classes, in {self.reading.own!r}</h3>"
            headline = _HEADLINES[tone].format(rival="a simple guess")
            scores += [title, self._finding(tone, headline, own), self._details(own)]
        return {"finding": first, "scores": html(scores), "charts": self._charts(report)}

    def working(self, file: str, python: str) -> Html:
        """What a colleague needs, to know what was scored and to score it again."""
        tab = f", tab {self.sheet.tab!r}" if len(self.sheet.tabs) > 1 else ""
        sentences = [
            f"From {file!r}{tab}.",
            *rows_left_out(self.sheet),
            "The finding holds only if these rows were not used to fit the model"
            + (" or to pick the threshold." if self.reading.slides else "."),
        ]
        how = linked(
            "To run it, set up the package, and put the sheet in the same folder.", self.links
        )
        return html(
            t'<p class="hint">{" ".join(sentences)}</p>'
            t"<details><summary>The Python that gives this report</summary>"
            t"<pre>{python}</pre><div>{how}</div></details>"
        )

    def _data(self, result: sb.Report | sb.Leaderboard) -> Data:
        return result.to_data(row_numbers=self.sheet.row_numbers.tolist())

    def _finding(self, tone: str, headline: str, data: Data) -> Html:
        links = {term: self.links[term] for term in _ONLY_IN_VERDICTS if term in self.links}
        return finding(tone, headline, (linked(text, links) for text in data["verdicts"]))

    def _details(self, data: Data) -> Html:
        notes = [t"<li>{note}</li>" for note in data["notes"]]
        listed = t'<ul class="notes">{notes}</ul>' if notes else None
        return html(
            t'<p class="hint">{data["caption"]}</p>{map(self._table, data["tables"])}{listed}'
        )

    def _table(self, data: Data) -> Html:
        # In the other tables, a row is named by the reader: a model, a class or a segment.
        terms = self.links if data["name"] == "scores" else {}
        rows = (row(linked(name, terms), *cells) for name, *cells in data["rows"])
        headings = [linked(name, self.links) for name in data["headings"]]
        return table(data["name"].title(), headings, rows)

    def _charts(self, data: Data) -> Html:
        figures = (figure(chart, linked(chart["title"], self.links)) for chart in data["charts"])
        return html(t'<div class="drawings">{figures}</div>')
