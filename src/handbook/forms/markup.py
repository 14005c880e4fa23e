"""HTML in which text stays text: only what `tag` has made is left unescaped."""

from collections.abc import Iterable, Sequence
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


type Content = "str | Iterable[Content] | None"


def joined(*content: Content) -> Html:
    """Text escaped, markup kept, lists flattened and None left out."""
    parts = []
    for part in filter(None, content):
        if isinstance(part, str):
            parts.append(part if isinstance(part, Html) else escape(part))
        else:
            parts.append(joined(*part))
    return Html("".join(parts))


def tag(element: str, /, *content: Content, **attributes: object) -> Html:
    """An element. Write `class_` for class, and `aria_label` for aria-label."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
        for name, value in attributes.items()
        if value is not None
    )
    return Html(f"<{element}{written}>{joined(*content)}</{element}>")


def row(heading: Content, *cells: Content, **attributes: object) -> Html:
    return tag("tr", tag("th", heading, scope="row"), (tag("td", c) for c in cells), **attributes)


def table(name: str, headings: Sequence[Content], rows: Content, style: str = "figures") -> Html:
    """A table that scrolls sideways when it must, by keyboard too. `name` is read out."""
    top = tag("tr", (tag("th", text, scope="col") if text else tag("td") for text in headings))
    whole = tag("table", tag("thead", top), tag("tbody", rows), class_=style)
    return tag("div", whole, class_="scrolls", role="group", aria_label=name, tabindex=0)
