"""Shows failures in the browser, and keeps the preview answering whatever has broken."""

import contextlib
import logging
import logging.handlers
import os
import re
import socket
import sys
from collections.abc import Callable, Iterable
from html import escape
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserver

from bookbuild.core.failures import Failure

_LOOK_EVERY = 0.15  # seconds; MkDocs' own half second would be most of the wait after a save
_BANNER = re.compile(r'<div class="failures".*?</div>', re.DOTALL)
_STYLE = (
    "position:fixed;inset:auto 0 0;z-index:99;max-height:45vh;overflow:auto;padding:0 1em;"
    "border-top:3px solid #ab4a0b;background:#fff;color:#000;font:14px/1.5 monospace"
)


def show(failures: Iterable[Failure], site: Path) -> None:
    """Put the failures on every page, and on the one that a renamed page's address now gets."""
    items = "".join(f"<li>{escape(str(failure), quote=False)}</li>" for failure in failures)
    banner = (
        f'<div class="failures" role="alert" style="{_STYLE}"><p>The site will not build until '
        f"these are mended. Save again to recheck.</p><ul>{items}</ul></div>"
    )
    for page in {*site.rglob("*.html"), site / "404.html"}:
        html = page.read_text("utf-8", "replace") if page.exists() else '<meta charset="utf-8">'
        start, end, rest = _BANNER.sub("", html).rpartition("</body>")
        page.write_text(f"{start}{banner}{end}{rest}", "utf-8")


def require_port(config: MkDocsConfig) -> None:
    host, port = config.dev_addr
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise Abort(
            f"The preview cannot use {host}:{port} ({os.strerror(error.errno or 0)}). Stop the one "
            f"that is running, or choose another with `mkdocs serve -a {host}:{port + 1}`."
        ) from None


def adjust(
    server: LiveReloadServer,
    config: MkDocsConfig,
    explain: Callable[[Exception, list[str]], Failure],
) -> None:
    """MkDocs' server stops answering when a build raises, so give it a builder that never does."""
    build = server.builder

    def rebuild() -> None:
        log = logging.getLogger(MkDocsConfig.__module__.partition(".")[0])  # or its successor's
        errors = logging.handlers.BufferingHandler(1000)
        errors.setLevel(logging.ERROR)
        log.addHandler(errors)
        try:
            build()
        except Exception as error:
            failure = explain(error, [record.getMessage() for record in errors.buffer])
            print(failure, file=sys.stderr, flush=True)
            show([failure], Path(server.root))
        finally:
            log.removeHandler(errors)

    server.builder = rebuild
    paths = [p for p in (config.docs_dir, config.config_file_path, config.theme.custom_dir) if p]
    for path in paths:
        with contextlib.suppress(KeyError):  # it was not being watched
            server.unwatch(path)
    server.observer = PollingObserver(timeout=_LOOK_EVERY)
    for path in paths:
        server.watch(path)
