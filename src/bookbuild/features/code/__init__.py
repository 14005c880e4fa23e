"""Light HTML for code and its output, which carries the script for a copy button to take."""

import re
from functools import lru_cache
from html import escape

import pygments
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound

from bookbuild.core.reading import sessions
from bookbuild.core.reading.claims import Claims, Item
from bookbuild.core.reading.fences import Example, Include, Listing, Script
from bookbuild.rendering.feature import Article, Feature

_PLAIN_TOKEN = re.compile(r'<span class="(?:n|nn|p|o|w)">([^<]*)</span>')


class Code(Feature):
    def state(self, claims: Claims) -> object:
        return self.site.browser_packages

    def draw(self, item: Item, article: Article) -> str | None:
        packages = self.site.browser_packages
        match item:
            case Include():
                html = snippet(item.path, item.title, article, packages)
                return f'<div id="{escape(anchor(item.path))}">{html}</div>'
            case Example(body=Script()):
                return listing(item.body.text, "python", item.title)
            case Example():
                passed = not article.evidence.result(item).failures
                # Run would start it empty, without the blocks above.
                packages = () if article.evidence.claims.is_continued else packages
                return session(item.body.text, item.title, packages) if passed else ""
            case Listing() if item.language != "mermaid":
                return listing(item.body.text, item.language, item.title)
        return None


def anchor(path: str) -> str:
    return re.sub(r"[^\w-]", "-", path.removesuffix(".pycon"))


def snippet(path: str, title: str, article: Article, browser_packages: tuple[str, ...]) -> str:
    results, text = article.evidence.results.values(), article.evidence.snippets.get(path, "")
    if any(failure.origin.path == path for result in results for failure in result.failures):
        return ""
    return (
        listing(text, "python", title)
        if path.endswith(".py")
        else session(text, title, browser_packages)
    )


@lru_cache(maxsize=4096)
def listing(text: str, language: str, title: str = "", attributes: str = "") -> str:
    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = TextLexer()
    marked = _PLAIN_TOKEN.sub(r"\1", pygments.highlight(text, lexer, HtmlFormatter(nowrap=True)))
    name = f'<span class="filename">{escape(title)}</span>' if title else ""
    return f'<div class="highlight"{attributes}>{name}<pre><code>{marked}</code></pre></div>'


@lru_cache(maxsize=4096)
def session(text: str, title: str, browser_packages: tuple[str, ...]) -> str:
    """A session that passed. The theme's copy button takes the script from `data-copy`."""
    if title.endswith(".pycon"):  # shown as a file, so it is copied whole
        return listing(text, "pycon", title)
    script = sessions.script(text)
    missing = ", ".join(sessions.imports_beyond(script, browser_packages))
    run = f' data-needs="{missing}"' if missing else " data-run"
    attributes = f' data-copy="{escape(script)}"{run if browser_packages else ""}'
    return listing(re.sub(r"(?m)^ *<BLANKLINE>$", " ", text), "pycon", title, attributes)
