"""The parts of a problem as HTML, for the page and for paper alike."""

from collections.abc import Iterable

from handbook.forms.markup import Html, html
from handbook.problems.problem import Problem


def statement(problem: Problem) -> Html:
    """All that a student is told, except for any options."""
    return html(
        t"<p>{problem.case}</p>{_table(problem) if problem.table else None}"
        t"<p><strong>{problem.question}</strong> {problem.answer.instruction}</p>"
    )


def items(lines: Iterable[str]) -> Html:
    return html(t"<li>{line}</li>" for line in lines)


def _table(problem: Problem) -> Html:
    headings, *rows = problem.table
    top = (t'<th scope="col">{text}</th>' if text else t"<td></td>" for text in headings)
    body = (
        t'<tr><th scope="row">{name}</th>{(t"<td>{cell}</td>" for cell in cells)}</tr>'
        for name, *cells in rows
    )
    return html(
        t'<div class="scrolls" role="group" aria-label="The figures" tabindex="0">'
        t'<table class="figures"><thead><tr>{top}</tr></thead><tbody>{body}</tbody></table></div>'
    )
