"""An exercise's HTML. Its prose passes through Markdown with the page's, between comments."""

import re
from collections.abc import Iterator
from html import escape

from bookbuild.core.source import Line, Source
from bookbuild.features import code
from bookbuild.features.exercises.reading import Parts

LINE = re.compile(r"^ *::: *exercise\b *(.*?) *$", re.MULTILINE)
_BREAK = "<!--exercise part-->"
RENDERED = re.compile(r"<!--exercise (?P<name>\w+)-->(?P<prose>.*?)<!--exercise end-->", re.DOTALL)
_BAR = (
    '<div class="exercise-bar" hidden><button type="button" name="check">Check</button>'
    '<button type="button" name="reset">Reset</button><span aria-live="polite"></span>'
    '<small id="keys-{name}">Ctrl+Enter checks. Esc and then Tab leaves the editor.</small></div>'
)


def heading(parts: Parts) -> str:
    """The title loses its capital, unless it opens with a name such as AUC."""
    return "### Exercise: " + re.sub(r"^[A-Z](?=[a-z ])", lambda m: m[0].lower(), parts.title)


def hint_label(number: int) -> str:
    return "Another hint" if number else "Hint"


def markdown(parts: Parts, line: Line) -> Iterator[Line]:
    """What stands in the page for the author's line. The line stays, as the claim to prove."""
    top = parts.file.origins[0]
    title = Source(heading(parts), (top,))
    yield from [("", top), (f"<!--exercise {parts.name}-->", top), ("", top)]
    for prose in (title, parts.task, parts.why, *parts.hints, *parts.mistakes.values()):
        yield from [*prose.lines, ("", top), (_BREAK, top), ("", top)]
    yield from [line, ("", top), ("<!--exercise end-->", top), ("", top)]


def html(parts: Parts, prose: str, example: str, link: str) -> str:
    """`prose` is what Markdown made of `markdown`, and `link` leads to the exercise's file."""
    title, task, why, *rest, _ = (part.strip() for part in prose.split(_BREAK))
    hints, messages = rest[: len(parts.hints)], rest[len(parts.hints) :]
    folded = ""
    for number, hint in reversed(list(enumerate(hints))):  # each holds the next
        label = hint_label(number)
        folded = f'<details class="nudge"><summary>{label}</summary>{hint}{folded}</details>'
    mistakes = "".join(
        f'<template data-mistake="{name}">{message}</template>'
        for name, message in zip(parts.mistakes, messages, strict=True)
    )
    solution = code.listing(parts.solution, "python").replace("<code>", "<code data-solution>")
    rows = parts.starter.count("\n") + 2
    return (
        f'<div class="exercise" id="exercise-{parts.name}" data-exercise="{parts.name}"'
        f' data-python data-file="{escape(link)}">{title}{task}<div data-search-exclude>'
        f'<p>For example:</p><pre class="exercise-case">{escape(example)}</pre>'
        f'<textarea rows="{rows}" wrap="off" spellcheck="false" autocapitalize="off"'
        f' autocomplete="off" autocorrect="off" aria-label="Your code for {parts.name}"'
        f' aria-describedby="keys-{parts.name}">'
        f"{escape(parts.starter)}</textarea>"
        f'{_BAR.format(name=parts.name)}<div data-feedback role="status"></div>{folded}'
        f'<details class="worked"><summary>Solution</summary>{solution}{why}</details>'
        f"{mistakes}</div></div>"
    )
