"""A set of papers as files that stand alone: no script, and nothing to fetch."""

import csv
import hashlib
import io
from collections.abc import Mapping
from importlib.metadata import version
from itertools import batched

from handbook.forms.markup import Html, html
from handbook.problems import layout
from handbook.problems.papers import PaperSet
from handbook.problems.problem import Choice, Problem

BOOK = "How Much, Which One"
# Three of the tallest questions fit one side of A4 or US Letter, with the paper's heading.
_ON_A_SIDE = 3
_STYLE = """
@page { margin: 12mm 18mm }
body { max-width: 174mm; margin: auto; color: #000; background: #fff;
  font: 10pt/1.3 Charter, Cambria, Georgia, serif }
h1 { margin: 0 0 2mm; font-size: 15pt }
h2, h3 { margin: 0; font-size: inherit; break-after: avoid }
p, ul, ol, table { margin: 1.5mm 0 }
ul, ol { padding-left: 7mm }
table { border-collapse: collapse }
th, td { padding: .4mm 2.5mm; border: .5pt solid #777; text-align: right; font-weight: 400 }
tr > :first-child { text-align: left }
.question { margin-top: 3mm; padding-top: 2mm; border-top: .5pt solid; break-inside: avoid }
.side .question { display: flex; flex-direction: column; min-height: 62mm }
.blank { margin: auto 0 0; text-align: right }
.blank::after { content: ""; display: inline-block; width: 40mm; border-bottom: .5pt solid }
header .blank { margin: 3mm 0; text-align: left }
header .blank::after { width: min(90mm, 70%) }
.small { font-size: 9pt }
.options { columns: 2; column-gap: 10mm }
.options li { break-inside: avoid }
.side + .side, .worked { break-before: page }
.worked h2 { font-size: 13pt }
@media screen {
  body { padding: 4mm }
  .side + .side, .worked { margin-top: 12mm }
  .scrolls { overflow-x: auto }
  .rough { display: none }
}
"""


def files(made: PaperSet, chapters: Mapping[str, str]) -> dict[str, str]:
    """Each file's text, by its name. `chapters` gives the title of each that was chosen."""
    papers = {f"{number:02}": paper for number, paper in enumerate(made.papers, start=1)}
    sides = {number: _sides(number, paper) for number, paper in papers.items()}
    return {
        **{f"paper-{n}.html": _document(f"Paper {n}", body) for n, body in sides.items()},
        "all-papers.html": _document("Papers", html(sides.values())),
        "key.html": _document("Key", _key(made, papers, chapters)),
        "key.csv": _key_as_csv(made),
    }


def _code(paper: list[Problem]) -> str:
    """Pairs a paper with its key. It comes from what the paper shows, so it gives nothing away."""
    shown = "".join(_question(problem) for problem in paper)
    return hashlib.sha256(shown.encode()).hexdigest()[:6].upper()


def _question(problem: Problem) -> Html:
    if not isinstance(problem.answer, Choice):
        return layout.statement(problem)
    options = layout.items(problem.answer.options)
    return html(t'{layout.statement(problem)}<ol class="options" type="A">{options}</ol>')


def _sides(number: str, paper: list[Problem]) -> Html:
    heading = html(
        t'<header><h1>{BOOK}: paper {number}</h1><p class="blank">Name: </p>'
        t"<p>You may use a calculator. Round only at the end. For a choice, give its letter.</p>"
        t"</header>"
    )
    questions = (
        t'<div class="question"><h2>Question {place}</h2>{_question(problem)}'
        t'<p class="blank">Answer: </p></div>\n'
        for place, problem in enumerate(paper, start=1)
    )
    sides = [html(group) for group in batched(questions, _ON_A_SIDE, strict=False)]
    sides[0] = html([heading, sides[0]])
    used, code = len(sides), _code(paper)
    if used % 2:  # so that the next paper starts a new sheet, even when both sides are printed
        sides.append(html(t"<p>This side is for rough working.</p>"))
    return html(
        t'<section class="{"side" if side <= used else "side rough"}">'
        t'<p class="small">Paper {number} · code {code} · side {side} of {len(sides)}</p>'
        t"{content}</section>\n"
        for side, content in enumerate(sides, start=1)
    )


def _key(made: PaperSet, papers: dict[str, list[Problem]], chapters: Mapping[str, str]) -> Html:
    topics = layout.items(f"{chapters[kind.chapter]} ({kind.name})" for kind in made.kinds)
    return html(
        t"<h1>{BOOK}: key</h1>"
        t"<p>Release {version('scoreboards')}. Before you mark a paper, check that its code "
        t"matches the one here. The seed is not printed: keep it yourself.</p>"
        t"<h2>What each question is on</h2><ol>{topics}</ol>"
        t'<h2>The chapters chosen</h2><p class="small">{" · ".join(chapters.values())}</p>'
        t"{(_worked(number, paper) for number, paper in papers.items())}"
    )


def _worked(number: str, paper: list[Problem]) -> Html:
    answers = (
        t'<div class="question small"><h3>Question {place}: {problem.answer.in_full}</h3>'
        t"<ul>{layout.items(problem.working)}</ul></div>\n"
        for place, problem in enumerate(paper, start=1)
    )
    heading = t"<h2>Key to paper {number} · code {_code(paper)}</h2>"
    return html(t'<section class="worked">{heading}{answers}</section>')


def _key_as_csv(made: PaperSet) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["paper", "question", "kind", "answer"])
    for number, paper in enumerate(made.papers, start=1):
        for place, (kind, problem) in enumerate(zip(made.kinds, paper, strict=True), start=1):
            writer.writerow([number, place, kind.name, problem.answer.key])
    return text.getvalue()


def _document(title: str, body: Html) -> Html:
    return html(
        t'<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        t'<meta name="viewport" content="width=device-width"><title>{title}</title>'
        t"<style>{Html(_STYLE)}</style></head><body><main>{body}</main></body></html>\n"
    )
