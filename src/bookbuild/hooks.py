"""MkDocs events, each passed on to the `Site` being built."""

import sys
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from bookbuild import preview
from bookbuild.failures import Mistake
from bookbuild.publishing import Site
from bookbuild.running import pool

_LAST = -100
_site: Site
_previewing = False


def on_startup(command: str, dirty: bool) -> None:
    global _previewing
    _previewing = command == "serve"


def on_serve(server: Any, config: MkDocsConfig, builder: Any) -> None:
    server.builder = preview.showing_failures(builder, Path(server.root))
    pool.warm_up(_site.settings)


def on_pre_build(config: MkDocsConfig) -> None:
    global _site
    try:
        _site = Site(config)
    except Mistake as mistake:
        raise Abort(str(mistake.failures[0])) from None


@event_priority(_LAST)
def on_files(files: Files, config: MkDocsConfig) -> None:
    _site.start(files)


@event_priority(_LAST)
def on_pre_page(page: Page, config: MkDocsConfig, files: Files) -> None:
    # mkdocs-jupyter makes each notebook a page, but its rendering would bypass the checks.
    vars(page)["render"] = lambda *_: _site.render(page, files)


def on_page_read_source(page: Page, config: MkDocsConfig) -> str:
    return _site.book.plans[f"docs/{page.file.src_uri}"].source.text


def on_env(env: Any, config: MkDocsConfig, files: Files) -> None:
    _site.check()
    for line in [*_site.notices, *_site.failures]:
        print(line, file=sys.stderr, flush=True)
    if _site.failures and not _previewing:
        raise Abort(f"{len(_site.failures)} to mend. The site was left as it was.")


@event_priority(_LAST)
def on_page_context(context: Any, page: Page, config: MkDocsConfig, nav: Any) -> None:
    # Search has now read the page's prose, so its code and charts can go in.
    page.content = _site.book.pages[f"docs/{page.file.src_uri}"].html
    context["failures"] = _site.failures


@event_priority(_LAST)
def on_post_build(config: MkDocsConfig) -> None:
    _site.publish()
    _site.close()
    if not _site.failures:
        print(_site.book.counts(), flush=True)


def on_build_error(error: Exception) -> None:
    if "_site" in globals():
        _site.close()
