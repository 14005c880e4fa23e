"""A lab as a reader takes it away."""

import json
import re
from pathlib import PurePosixPath
from posixpath import normpath
from typing import Any

from bookbuild.core.reading import fences, front_matter, marks
from bookbuild.core.reading.claims import Claims
from bookbuild.core.source import Source, blank, read
from bookbuild.rendering.feature import Site
lazy from bookbuild.features.exercises.notebook import with_exercises
lazy from bookbuild.features.exercises.reading import parts_of

_LINK = re.compile(r"(?<=\]\()[^):#]+")
_DOLLAR = re.compile(r"(?P<code>(`+).+?\2|\]\([^)]*\))|\\?\$", re.DOTALL)
# Jupyter's Markdown drops a backslash before MathJax looks, but MathJax never pairs across a tag.
_PLAIN_DOLLAR = r"<span>\$</span>"
_RELATIVE = (
    "The links in this notebook will not open, because the site was built without its address. "
    "For a copy whose links work, click the download link on this lab's page."
)


def notebook(claims: Claims, site: Site, *, solutions: bool) -> bytes:
    """Without outputs, its bindings made plain and its links leading to the site."""
    # Without an address, links are relative to the file, and labs.js completes them.
    top = site.address or "../" * len(PurePosixPath(site.urls[claims.path]).parts)
    linked = []

    def link(match: re.Match[str]) -> str:
        target = normpath(PurePosixPath(claims.path).parent / match[0])
        if target not in site.urls:
            return match[0]
        linked.append(target)
        return top + site.urls[target]

    document = json.loads(read(site.settings.root, claims.path).text)
    if placed := claims.items(marks.Exercise):
        exercises = {e.name: parts_of(site.settings.root, e.path(claims.folder)) for e in placed}
        document["cells"] = with_exercises(
            document["cells"], exercises, lambda text: _for_jupyter(Source.whole(text, ""), claims)
        )
        if document.get("nbformat_minor", 0) < 5:  # then, a cell could not have an id
            for cell in document["cells"]:
                cell.pop("id", None)
    for number, cell in enumerate(document["cells"]):
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
        elif cell["cell_type"] == "markdown":
            source = Source.whole("".join(cell["source"]), claims.path)
            text = _for_jupyter(source if number else front_matter.split(source)[1], claims)
            cell["source"] = _LINK.sub(link, text).strip("\n").splitlines(keepends=True)
    if not solutions:
        _remove_tagged(document, "solution")
    if linked and not site.address:
        add_note(document, "relative-links", _RELATIVE, at=1)
    return saved(document)


def add_note(document: dict[str, Any], tag: str, text: str, *, at: int) -> None:
    """Put in a Markdown cell, in place of any that has its tag."""
    _remove_tagged(document, tag)
    cell = {"cell_type": "markdown", "metadata": {"tags": [tag]}, "source": text}
    has_ids = document.get("nbformat_minor", 0) >= 5  # before that, a cell may not have one
    document["cells"].insert(at, cell | {"id": tag} if has_ids else cell)


def saved(document: dict[str, Any]) -> bytes:
    return json.dumps(document, indent=1, ensure_ascii=False).encode()


def _remove_tagged(document: dict[str, Any], tag: str) -> None:
    cells = document["cells"]
    cells[:] = [cell for cell in cells if tag not in cell.get("metadata", {}).get("tags", [])]


def _for_jupyter(cell: Source, claims: Claims) -> str:
    """Bindings go, and a dollar sign that the page shows as one stays one."""
    text = cell.text
    edits = [(fence.start, fence.end, text[fence.start : fence.end]) for fence in fences.find(cell)]

    def rest() -> Source:
        return Source(blank(text, [edit[:2] for edit in edits]), cell.origins)

    edits += [(start, end, "") for start, end, _ in marks.find_definitions(rest())]
    for start, end, mark in marks.find(rest(), claims.definitions):
        new = _plain_dollars(mark.markdown) if isinstance(mark, marks.Figure) else text[start:end]
        edits.append((start, end, new))
    parts, position = [], 0
    for start, end, new in sorted(edits):
        parts += [_plain_dollars(text[position:start]), new]
        position = end
    return "".join(parts) + _plain_dollars(text[position:])


def _plain_dollars(prose: str) -> str:
    return _DOLLAR.sub(lambda match: match["code"] or _PLAIN_DOLLAR, prose)
