"""Lets pytest collect snippets and exercises, through Sybil. Each runs as it does in a build."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sybil import Document, Example, Region, Sybil

from bookbuild.commands import project
from bookbuild.commands.outputs import run_snippets
from bookbuild.core.running.pool import Pool
lazy from bookbuild.features.exercises import proof


def collector(root: Path) -> Any:
    """What a conftest.py names `pytest_collect_file`. `root` is the folder of mkdocs.yml."""
    settings = project.load(root).settings

    def evaluate(example: Example) -> str:
        path = settings.relative(example.path)
        if path.endswith(".py"):
            return "\n".join(map(str, proof.thoroughly(settings.root, path)))
        return "\n".join(map(str, run_snippets([path], settings, Pool(settings))[0].failures))

    def whole_file(document: Document) -> Iterator[Region]:
        # Its statements share a process, so a snippet is one test.
        yield Region(0, len(document.text), document.text, evaluate)

    folder = str(root / settings.snippets_dir)
    patterns = ["*.pycon", *["exercise_*.py"] * ("exercises" in settings.features)]
    # Or Sybil would read only its docstrings.
    whole: dict[str | None, type[Document]] = {".py": Document}
    return Sybil(
        [whole_file], patterns=patterns, path=folder, encoding="utf-8-sig", document_types=whole
    ).pytest()
