"""Reads rendered HTML as a reader meets it: runs of text, links and anchors."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

PIECE = "book-piece"  # an element that stands for something already checked
SKIP = f"<{PIECE} skip></{PIECE}>"  # stands on each side of a block that is left alone
RAW = "data-book-raw"  # marks a tag that the author typed as HTML
TEX = "tex"  # stands for an element that holds a formula for the site's own renderer

_INLINE = {"a", "abbr", "b", "del", "em", "i", "ins", "kbd", "mark", "s", "small", "span", "strong"}
_VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"}
_UNSEEN = {PIECE, "script", "style"}
#: Classes of the numbers that Markdown's extensions count or repeat.
_MADE_BY_MARKDOWN = {"linenos", "linenodiv", "footnote-backref", "toc"}
_SEEN_ATTRIBUTES = ("alt", "title", "aria-label", "placeholder", "value", "label")


@dataclass
class Passage:
    #: "prose", "code", "pre", "tex", "index" (a sub- or superscript) or "attribute".
    kind: str
    text: str = ""
    #: Stretches where a link cannot stand, so that a definition may bind a number.
    linkless: list[range] = field(default_factory=list)


class Visible(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.passages: list[Passage] = []
        self.links: list[str] = []
        self.fetches: list[str] = []
        self.anchors: set[str] = set()
        #: The titles of links to "#", which are bindings that were never read as such.
        self.bindings: list[str] = []
        self._open: list[tuple[str, bool]] = []
        self._current: Passage | None = None
        self.feed("".join(html.split(SKIP)[::2]))
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        is_counted = RAW not in given and bool(
            _MADE_BY_MARKDOWN & {*given.get("class", "").split()}
        )
        if given.get("href") == "#" and "title" in given and "class" not in given:
            self.bindings.append(given["title"])
        elif not is_counted and not any(name in _UNSEEN for name, _ in self._open):
            for text in filter(None, map(given.get, _SEEN_ATTRIBUTES)):
                self.passages.append(Passage("attribute", text, [range(len(text))]))
        if "id" in given:
            self.anchors.add(given["id"])
        if "href" in given:
            (self.links if tag == "a" else self.fetches).append(given["href"])
        if "src" in given:
            self.fetches.append(given["src"])
        is_tex = "arithmatex" in given.get("class", "").split()
        if tag not in _INLINE or is_tex:
            self._current = None
        if tag not in _VOID:
            self._open.append((tag, RAW in given))
            self._open += [(TEX, False)] * is_tex
            self._open += [(PIECE, False)] * is_counted  # closed along with the tag

    def handle_endtag(self, tag: str) -> None:
        if tag not in _INLINE:
            self._current = None
        while any(name == tag for name, _ in self._open):
            closed = self._open.pop()[0]
            self._current = None if closed == TEX else self._current
            if closed == tag:
                break

    def handle_data(self, data: str) -> None:
        tags = {name for name, _ in self._open}
        if tags & _UNSEEN:
            return
        if self._current is None:
            kinds = {TEX: TEX, "pre": "pre", "code": "code", "sub": "index", "sup": "index"}
            self._current = Passage(next((kinds[tag] for tag in kinds if tag in tags), "prose"))
            self.passages.append(self._current)
        start = len(self._current.text)
        self._current.text += re.sub("[\u200b-\u200d\u00ad\u2060]", "", data)
        if tags & {"a", "code"} or any(raw for _, raw in self._open):
            self._current.linkless.append(range(start, len(self._current.text)))
