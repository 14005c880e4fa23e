"""Keeps the preview answering when mkdocs.yml is too broken for a build to start."""

import sys
from collections.abc import Callable
from html import escape
from pathlib import Path

from mkdocs.exceptions import MkDocsException

from bookbuild.failures import Failure, Origin


def showing_failures(build: Callable[[], None], folder: Path) -> Callable[[], None]:
    def rebuild() -> None:
        try:
            build()
        except MkDocsException as error:
            mark = getattr(error.__context__, "problem_mark", None)
            reason = getattr(error.__context__, "problem", error.message)
            failure = Failure(Origin("mkdocs.yml", mark.line + 1 if mark else 1), reason)
            print(failure, file=sys.stderr, flush=True)
            html = f'<meta charset="utf-8"><body class="failures">{escape(str(failure))}</body>'
            for page in folder.rglob("*.html"):
                page.write_text(html, "utf-8")

    return rebuild
