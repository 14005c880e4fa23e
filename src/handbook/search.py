"""Indexes the built site with Pagefind, one record for each section."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from html import escape, unescape
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer

from handbook.checker import build_of

FOLDER = "search"

# A wrong option must not be offered as a fact, and the rest would make unreadable excerpts.
_LEFT_OUT = (
    ".question, .sources, .page-tools, .failures, .headerlink, .footnote-ref, .footnote-backref,"
    ".chart, .formula, .displayed, .highlight, .run, pre, button, select, noscript, [hidden],"
    "[data-progress]"
)
_ARTICLE = re.compile(r"<article\b.*</article>", re.DOTALL)
_BOOST = re.compile(r'<meta name="search-boost" content="([^"]*)">')
_HEADING = re.compile(r'<h([1-3]) id="([^"]*)"[^>]*>(.*?)(?:<a class="headerlink".*?)?</h\1>', re.S)
_CELL_OF_NUMBERS = re.compile(r"<td[^>]*>[^<A-Za-z]*</td>")
_LINK_OUT = re.compile(r'<a href="([^"#]+)')
_NEEDED = ("pagefind.js", "pagefind-worker.js", "pagefind-entry.json", "wasm.en.pagefind")


def on_post_build(config: MkDocsConfig) -> None:
    if not build_of(config).previewing:
        write_index(Path(config.site_dir), config.use_directory_urls)


def on_serve(server: LiveReloadServer, config: MkDocsConfig, builder: Any) -> None:
    """The preview indexes at the first search after a save, so that no save waits for it."""
    respond: Any = server.get_app()
    site, lock = Path(server.root), threading.Lock()

    def indexing_first(request: dict[str, Any], start_response: Any) -> Any:
        if request["PATH_INFO"].startswith(f"{server.mount_path}{FOLDER}/"):
            with lock:
                if not (site / FOLDER).exists():
                    write_index(site, config.use_directory_urls)
        return respond(request, start_response)

    server.set_app(indexing_first)


def write_index(site: Path, directory_urls: bool) -> None:
    words: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for file in sorted(site.rglob("*.html")):
            path = file.relative_to(site).as_posix()
            address = re.sub(r"(^|/)index\.html$", r"\1", path) if directory_urls else path
            for number, record in enumerate(records(file.read_text("utf-8"), address)):
                name = f"{path.replace('/', '-')}-{number}.html"
                Path(scratch, name).write_text(record, "utf-8")
                words.update(_words(record))
        options = ["--site", scratch, "--exclude-selectors", _LEFT_OUT, "--silent"]
        subprocess.run([sys.executable, "-m", "pagefind", *options], check=True)
        _publish(Path(scratch, "pagefind"), site / FOLDER)
    # The script mends a slip to the commonest word that is one letter away.
    (site / FOLDER / "words.json").write_text(json.dumps([word for word, _ in words.most_common()]))


def records(page: str, address: str) -> Iterator[str]:
    """Each section as a document of its own, so that sections are ranked and not whole pages."""
    article, boost = _ARTICLE.search(page), _BOOST.search(page)
    if not article or not boost:
        return
    headings = list(_HEADING.finditer(article[0]))
    ends = [heading.start() for heading in headings[1:]] + [None]
    for order, (heading, end) in enumerate(zip(headings, ends, strict=False)):
        if heading[2].startswith("exercise-"):  # it would outrank the section that teaches its idea
            continue
        prose = _CELL_OF_NUMBERS.sub("", article[0][heading.end() : end])
        facts = {
            "title": _text(heading[3]),
            "chapter": _text(headings[0][3]) if order else "",
            "address": f"{address}#{heading[2]}" if order else address,
            "order": str(order),
            "boost": boost[1],
        }
        if address.startswith("glossary") and (link := _LINK_OUT.search(prose)):
            facts["teacher"] = urljoin(address, link[1])
        head = "".join(
            f'<meta data-pagefind-meta="{name}[content]" content="{escape(value)}">'
            for name, value in facts.items()
        )
        yield f'<html lang="en"><head>{head}</head><body>{prose}</body></html>'


def _words(record: str) -> list[str]:
    """Those of its title and its prose."""
    title = re.findall(r'"title\[content\]" content="([^"]*)"', record)[0]
    prose = re.sub(r"(?s)<pre.*?</pre>|<svg.*?</svg>|<[^>]*>", " ", record)
    return re.findall(r"[^\W\d_]{3,}", unescape(f"{title} {prose}").lower())


def _text(html: str) -> str:
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def _publish(bundle: Path, target: Path) -> None:
    """Copy the index without Pagefind's own interfaces, and list its parts for the script."""
    for file in bundle.glob("*.*"):
        if file.name not in _NEEDED and file.suffix != ".pf_meta":
            file.unlink()
    parts = sorted(f"index/{file.name}" for file in (bundle / "index").iterdir())
    (bundle / "parts.json").write_text(json.dumps(parts), "utf-8")
    shutil.move(bundle, target)
