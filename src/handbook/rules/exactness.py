"""Refuses the checker's two ways to loosen a check, which other sites may need."""

from collections.abc import Iterator

from bookbuild.core.failures import Failure
from bookbuild.core.reading.fences import Example, Skipped
from bookbuild.core.reading.sessions import FLAG
from bookbuild.core.source import Source
from bookbuild.plugin.build import Build


def check(build: Build) -> Iterator[Failure]:
    for page in build.pages.values():
        evidence = page.findings.evidence
        for block in evidence.claims.items(Skipped):
            yield Failure(block.origin, "this book skips no block. Make it run, or take it out.")
        files = [Source.whole(text, path) for path, text in evidence.snippets.items()]
        for code in (*files, *(example.body for example in evidence.claims.items(Example))):
            for origin in (at for text, at in code.lines if FLAG.search(text)):
                yield Failure(origin, "this book allows no doctest flag. Print the exact result.")
