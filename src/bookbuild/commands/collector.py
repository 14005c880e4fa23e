"""Lets pytest collect snippets and exercises, through Sybil. Each runs as it does in a build."""

import atexit
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sybil import Document, Example, Region, Sybil

from bookbuild.commands import project
from bookbuild.commands.outputs import run_snippet
from bookbuild.core.running.pool import Pool


def collector(root: Path) -> Any:
    """What a conftest.py names `pytest_collect_file`. `root` is the folder of mkdocs.yml."""
    settings = project.load(root).settings
    pool = Pool(settings)
    atexit.register(pool.close)

    def evaluate(example: Example) -> str:
        path = settings.relative(example.path)
        if path.endswith(".py"):
            from bookbuild.features.exercises import proof  # here, as it needs NumPy

            return "\n".join(map(str, proof.thoroughly(settings.root, path)))
        return "\n".join(map(str, run_snippet(path, settings, pool).failures))

    def whole_file(document: Document) -> Iterator[Region]:
        # Its statements share a process, so a snippet is one test.
        yield Region(0, len(document.text), document.text, evaluate)

    folder = str(root / settings.snippets_dir)
    patterns = ["*.pycon", *["exercise_*.py"] * ("exercises" in settings.features)]
    whole = {".py": Document}  # or Sybil would read only its docstrings
    return Sybil(
        [whole_file], patterns=patterns, path=folder, encoding="utf-8-sig", document_types=whole
    ).pytest()
