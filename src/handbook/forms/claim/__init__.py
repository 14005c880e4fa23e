"""Answers the form on the page "Check a claim"."""

from handbook.forms.asking import Problem
from handbook.forms.claim.bare import describe_bare
from handbook.forms.claim.fields import read_claim, read_own
from handbook.forms.claim.findings import check, describe
from handbook.forms.claim.own_cases import forecast


def answer(**typed: str) -> dict[str, object]:
    """The HTML for each part of the page, as far as the first `problem` with what was typed."""
    typed = {name: text.strip() for name, text in typed.items() if text.strip()}
    parts: dict[str, object] = {"finding": "", "details": "", "forecast": ""}
    try:
        given = read_claim(typed)
        if "rows" in given:
            claim = check(given)
            parts["finding"], parts["details"] = describe(claim, given)
            parts["forecast"] = forecast(claim, read_own(typed))
        else:
            parts["finding"], parts["details"] = describe_bare(given)
            if read_own(typed):
                text = "To work out your own cases: how many rows was the model tested on?"
                raise Problem("rows", text, question=True)
    except Problem as problem:
        return parts | {"outcome": problem.outcome, "problem": problem.shown}
    return parts | {"outcome": "answered", "problem": None}
