"""Gives each link to the glossary its entry's first paragraph, which the page shows as a pop-up."""

import re
from html import escape

from markdown.extensions.toc import slugify

from bookbuild.reading.marks import Figure, Maths
from bookbuild.reading.plan import Plan

PATH = "docs/glossary.md"

_ENTRY = re.compile(
    r"^#{2,3} +(.+?)(?: *\{: *#(.+?) *\}| *\{ *#(.+?) *\})? *\n+((?:[^#\n].*\n?)+)", re.M
)


def definitions(glossary: Plan) -> dict[str, str]:
    """Each entry's plain text, by anchor. Its figures are checked on the glossary's own page."""
    text = glossary.source.text
    for span in reversed(glossary.spans):
        item = span.item
        plain = item.written if isinstance(item, Figure) else ""
        text = (
            text[: span.start] + (item.tex if isinstance(item, Maths) else plain) + text[span.end :]
        )
    text = re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", re.sub(r"[*`\\]", "", text))
    return {
        first or second or slugify(term, "-"): " ".join(paragraph.split())
        for term, first, second, paragraph in _ENTRY.findall(text)
    }


def add_pop_ups(html: str, entries: dict[str, str]) -> str:
    def term(match: re.Match[str]) -> str:
        return f'{match[0][:-1]} class="term" title="{escape(entries.get(match[1], ""))}">'

    return re.sub(r'<a href="(?:\.\./)*glossary(?:/|\.html)#([^"]+)">', term, html)
