"""Numbers in comments and inline code, which may only repeat what some code holds."""

import re
from decimal import Decimal

from bookbuild.core.failures import Failure
from bookbuild.core.reading import numerals
from bookbuild.core.reading.numerals import Numeral
from bookbuild.core.source import Source

_COMMENT = re.compile(r"""(?:[^#"'\n]|"[^"\n]*"|'[^'\n]*')*?(#.*)""")


def in_comments(session: Source, code_line: str = "", printed: str = "") -> list[Failure]:
    """`code_line` tells lines of code from output."""
    comments = {}
    for text, origin in session.lines:
        if re.match(code_line, text) and (match := _COMMENT.match(text)):
            comments[origin] = match[1]
    if not (written := [(at, n) for at, text in comments.items() for n in written_in(text)]):
        return []
    code = (text.removesuffix(comments.get(at, "")) for text, at in session.lines)
    held = held_by("\n".join([*code, printed]))
    return [
        Failure(origin, f"nothing checks the {n.text} in this comment. Print it, or leave it out.")
        for origin, n in written
        if held.isdisjoint((n.value, n.digits))
    ]


def written_in(text: str) -> list[Numeral]:
    """Those in digits that could claim something: not a format's, nor a name's, as in top-5."""
    bare = re.sub(
        r"\{[^{}]*:[^{}]*\.\d+[efg%]\}|%?\.\d[efg]\b|\(\d+\)!|(?<=[a-z]-)\d+(?![\d.,%])", _gap, text
    )
    return [numeral for numeral in numerals.figures_in(bare) if re.search(r"\d", numeral.text)]


def held_by(code: str) -> set[Decimal]:
    """Every number in some code and its output. A comma may part thousands, or a list."""
    found = (
        n
        for text in (code, re.sub(r"(?<=\d)_(?=\d)", "", code).replace(",", ", "))
        for n in numerals.read(text)
    )
    return {number for n in found for number in (n.value, n.digits)}


def _gap(match: re.Match[str]) -> str:
    return " " * len(match[0])
