"""Gives each link to the glossary its entry's first paragraph, which the page shows as a pop-up."""

import re
from functools import cached_property
from html import escape

from markdown.extensions.toc import slugify

from bookbuild.core.reading.claims import Claims
from bookbuild.core.reading.marks import Figure, Maths
from bookbuild.rendering.feature import Article, Feature

_LINK = re.compile(r'<a href="(?:\.\./)*glossary(?:/|\.html)#([^"]+)">')
_ENTRY = re.compile(
    r"^#{2,3} +(.+?)(?: *\{: *#(.+?) *\}| *\{ *#(.+?) *\})? *\n+((?:[^#\n].*\n?)+)", re.M
)


class Glossary(Feature):
    signs = ('class="term"',)

    def state(self, claims: Claims) -> object:
        return self._entries

    def polish(self, prose: str, article: Article) -> str:
        def term(match: re.Match[str]) -> str:
            return (
                f'{match[0][:-1]} class="term" title="{escape(self._entries.get(match[1], ""))}">'
            )

        return _LINK.sub(term, prose)

    @cached_property
    def _entries(self) -> dict[str, str]:
        page = self.site.claims.get(f"{self.site.settings.docs_dir}/glossary.md")
        return _definitions(page) if page else {}


def _definitions(glossary: Claims) -> dict[str, str]:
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
