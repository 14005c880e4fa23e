"""The list of every exercise in the site, on which the reader's ticks are shown."""

import re
from html import escape

from bookbuild.core.reading.marks import Exercise, as_read
from bookbuild.features.exercises import reading
from bookbuild.rendering.feature import Site

MARK = "<!--exercise list-->"
_TITLE = re.compile(r"^# +(.*)", re.MULTILINE)
_CONTROLS = (
    '<p role="status"></p><noscript><p>Progress is kept only with JavaScript on.</p></noscript>'
    '<div class="exercise-bar" hidden><button type="button" name="save">Save to a file</button>'
    '<button type="button" name="load">Load a file</button>'
    '<button type="button" name="clear">Clear</button>'
    '<button type="button" name="offer" hidden></button>'
    '<input type="file" accept=".json,application/json" hidden></div><p role="status"></p>'
)


def html(site: Site, url: str) -> str:
    """For the page at this address. Pages come in the order of the nav."""
    root, lists = "../" * url.count("/"), ""
    for path in dict.fromkeys([*site.nav, *site.claims]):
        if (claims := site.claims.get(path)) is None:
            continue
        items = ""
        for item in claims.items(Exercise):
            title = _plain(reading.parts_of(site.settings.root, item.path(claims.folder)).title)
            link = escape(f"{root}{site.urls[path]}#exercise-{item.name}")
            items += f'<li data-name="{item.name}"><a href="{link}">{title}</a> <b></b></li>'
        heading = _TITLE.search(claims.remainder("\0").text)
        name = claims.source.text[slice(*heading.span(1))] if heading else path
        lists += items and f"<dt>{_plain(name)}</dt><dd><ul>{items}</ul></dd>"
    return f"<div data-progress data-search-exclude>{_CONTROLS}<dl>{lists}</dl></div>"


def _plain(markdown: str) -> str:
    return escape(as_read(re.sub(r"\]\(#.*?[\"']\)|[\[\]]| *\{[#:.].*\}$", "", markdown)))
