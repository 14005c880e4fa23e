"""One page on its way through Markdown.

Each checked thing becomes a placeholder, so that Markdown's output holds only what is not checked.
"""

import re
from collections.abc import Collection, Sequence
from html import escape

from bookbuild.core.checking.visible import PIECE, SKIP
from bookbuild.core.reading.claims import Span
from bookbuild.core.reading.fences import Example, Include, Listing, Skipped
from bookbuild.core.reading.marks import CellMark, Chart, Figure, Maths, Table
from bookbuild.rendering import colours
from bookbuild.rendering.extension import unmarked
from bookbuild.rendering.feature import INSIDE, Article, Feature

_BLOCK = re.compile(rf'(?:<p>)?<{PIECE} block="(\d+)"></{PIECE}>(?:</p>)?')
_SIMPLE_FENCE = re.compile(r"[`~]+ *(?:\{.*\}|[\w#.+-]*) *\n")
_INLINE = re.compile(rf'<{PIECE} n="(\d+)">(.*?)</{PIECE}>', re.DOTALL)


class Draft:
    def __init__(
        self, article: Article, features: Sequence[Feature], extensions: Collection[object]
    ) -> None:
        """`extensions` are those of the Markdown that will render it."""
        self.article, self._features = article, features
        self._knows_every_fence = "pymdownx.superfences" in extensions
        self._pieces: list[str] = []

    def markdown(self) -> str:
        claims = self.article.evidence.claims
        text, parts, position = claims.source.text, [], 0
        for span in claims.spans:
            parts += [
                text[position : span.start],
                self._stand_in(span, text[span.start : span.end]),
            ]
            position = span.end
        return "".join(parts) + text[position:]

    def plain_markdown(self) -> str:
        """The page with no binding and no placeholder, for a plugin that renders it again."""
        bare = Draft(self.article, (), ["pymdownx.superfences"])
        return _INLINE.sub(r"\2", bare.markdown()).replace(SKIP, "")

    def finish(self, prose: str) -> str:
        """The page's HTML, from what Markdown made of `markdown()`."""
        article, html = self.article, re.sub(rf"(?:<p>)?{SKIP}(?:</p>)?", "", unmarked(prose))
        # Smart quotes take any tag for the start of a word.
        html = re.sub(rf"(?<=</{PIECE}>)&l(?=[ds]quo;)", "&r", html)
        html = re.sub(rf"(?<![^\s>(])&r(?=[ds]quo;<{PIECE})", "&l", html)
        for feature in self._features:
            html = feature.polish(html, article)
        html = _INLINE.sub(lambda m: self._pieces[int(m[1])].replace(INSIDE, m[2]), html)
        html = _BLOCK.sub(lambda m: self._pieces[int(m[1])], html)
        html += "".join(feature.append(article) for feature in self._features)
        tools = f'<div class="page-tools">{"".join(article.tools)}</div>' if article.tools else ""
        article.html = tools + html
        return article.html

    def _stand_in(self, span: Span, typed: str) -> str:
        if (item := span.item) is None:
            return ""
        gap = f"\n{span.indent}\n{span.indent}"
        if isinstance(item, Skipped):  # it stands as typed, between marks that hide it from checks
            return gap.join(["", SKIP, self._unknown_fence(span, typed) or typed, SKIP, ""])
        drawn = (feature.draw(item, self.article) for feature in self._features)
        html = next((html for html in drawn if html is not None), None)
        if isinstance(item, Figure | Table):
            return self._inline(html or INSIDE, item.markdown)
        if html is None and (html := self._unknown_fence(span, typed)) is None:
            return self._as_typed(span, typed)
        if isinstance(item, Maths) and not item.display:
            # Its letters go into a heading's anchor.
            return self._inline(html, re.sub(r"\\[a-z]+|[\W_]", "", item.tex))
        self._pieces.append(html)
        return f'{gap}<{PIECE} block="{len(self._pieces) - 1}"></{PIECE}>{gap}'

    def _inline(self, html: str, markdown: str) -> str:
        self._pieces.append(html)
        return f'<{PIECE} n="{len(self._pieces) - 1}">{markdown}</{PIECE}>'

    def _unknown_fence(self, span: Span, typed: str) -> str | None:
        """Markdown's own fences cannot be nested or titled, and would come out as prose."""
        item = span.item
        is_known = self._knows_every_fence or (not span.indent and _SIMPLE_FENCE.match(typed))
        if is_known or not isinstance(item, Include | Example | Listing | Skipped):
            return None
        snippets = self.article.evidence.snippets
        if isinstance(item, Include):
            return f"<pre><code>{escape(snippets.get(item.path, ''))}</code></pre>"
        return f"<pre><code>{escape(item.body.text)}</code></pre>" if item.body else None

    def _as_typed(self, span: Span, typed: str) -> str:
        """With no feature to draw it, code and maths are the site's own Markdown's to render."""
        if isinstance(span.item, Chart | CellMark):
            return ""
        if not isinstance(span.item, Include):
            return typed
        opening, *_, closing = typed.split("\n")
        margin = closing[: -len(closing.lstrip(" >"))]
        lines = self.article.evidence.snippets.get(span.item.path, "").rstrip("\n").split("\n")
        return "\n".join([opening, *(margin + line for line in lines), closing])


def head(html: str, root: str, features: Sequence[Feature]) -> str:
    """The styles and scripts of the features that a page uses."""
    tags = "".join(feature.head(html, root) for feature in features)
    return tags and f"<style>:where(:root){{{colours.variables(colours.COLOURS)}}}</style>{tags}"
