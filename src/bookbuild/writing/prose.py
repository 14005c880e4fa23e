"""Last touches to the HTML that Markdown made, while placeholders still stand in it."""

import re

from bookbuild.checking.visible import PIECE, RAW

_QUESTION = re.compile(r'<div class="admonition question">.*?</div>', re.DOTALL)
_OPTION = re.compile(r'<details class="(right|wrong)"[^>]*>.*?</summary>\s*(?:<p>)?', re.DOTALL)
_VERDICTS = {"right": "Right.", "wrong": "Not so."}


def tidy(html: str) -> str:
    html = html.replace(f" {RAW}", "")
    # Smart quotes take any tag for the start of a word.
    html = re.sub(rf"(?<=</{PIECE}>)&l(?=[ds]quo;)", "&r", html)
    html = re.sub(rf"(?<![^\s>(])&r(?=[ds]quo;<{PIECE})", "&l", html)
    return _OPTION.sub(
        lambda match: f'{match[0]}<b class="verdict">{_VERDICTS[match[1]]}</b> ', html
    )


def without_questions(html: str) -> str:
    """For search, which must not offer a wrong option as a fact."""
    return _QUESTION.sub("", html)
