"""The form on "Practise". A problem is known by its kind and its seed, so nothing is kept here."""

from typing import Any

from handbook.forms.markup import Html, html
from handbook.problems import layout
from handbook.problems.dice import Dice
from handbook.problems.kinds import KINDS, kinds_of
from handbook.problems.marking import Unreadable, mark
from handbook.problems.problem import LETTERS, Choice, Problem

_VERDICTS = {"right": "Right.", "close": "Close.", "wrong": "Not right."}


def deal(chapters: list[str], visit: str, turn: int) -> dict[str, str]:
    """The problem for this turn of a visit. Every kind comes up before any comes twice."""
    kinds = Dice(visit).shuffled(kind for chapter in chapters for kind in kinds_of(chapter))
    return pose(kinds[turn % len(kinds)].name, f"{visit} {turn}")


def pose(kind: str, seed: str) -> dict[str, str]:
    problem = KINDS[kind].draw(Dice(seed))
    known_by = t'data-kind="{kind}" data-seed="{seed}" data-from="{KINDS[kind].chapter}"'
    return {
        "statement": html(t'<div id="posed" {known_by}>{layout.statement(problem)}</div>'),
        "entry": _entry(problem),
        "working": html(
            t"<ul>{layout.items(problem.working)}</ul><p>Answer: {problem.answer.in_full}</p>"
        ),
    }


def check(kind: str, seed: str, typed: str) -> dict[str, Any]:
    try:
        result = mark(KINDS[kind].draw(Dice(seed)), typed)
    except Unreadable as reason:
        return {"outcome": "unread", "verdict": "", "remark": str(reason)}
    return {
        "outcome": result.outcome,
        "verdict": _VERDICTS[result.outcome],
        "remark": result.remark,
    }


def _entry(problem: Problem) -> Html:
    if not isinstance(problem.answer, Choice):
        # Not a number field, which would refuse 75% and 3/4.
        return html(
            t'<label for="typed">Your answer</label>'
            t'<input type="text" id="typed" autocomplete="off" spellcheck="false">'
        )
    options = (
        t'<label><input type="radio" name="option" value="{letter}" autocomplete="off">'
        t"{letter}. {option}</label>"
        for letter, option in zip(LETTERS, problem.answer.options, strict=False)
    )
    return html(t'<fieldset class="options"><legend>Your answer</legend>{options}</fieldset>')
