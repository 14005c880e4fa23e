"""HTML from t-strings, in which whatever is put between the braces stays text.

MarkupSafe would do this, but it has no wheel for the browser's Python.
"""

from collections.abc import Iterable
from html import escape
from string.templatelib import Interpolation, Template, convert


class Html(str):
    """Markup that is safe to put in a page as it is."""


def html(content: object) -> Html:
    """A t-string's words are markup. Text is escaped, lists are joined and None is left out."""
    match content:
        case Html():
            return content
        case Template():
            return Html("".join(map(_part, content)))
        case Iterable() if not isinstance(content, str):
            return Html("".join(map(html, content)))
    return Html("" if content is None else escape(str(content)))


def _part(part: str | Interpolation[object]) -> str:
    if isinstance(part, str):
        return part
    value = convert(part.value, part.conversion)
    return html(format(value, part.format_spec) if part.format_spec else value)
