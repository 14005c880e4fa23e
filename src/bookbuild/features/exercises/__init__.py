"""Exercises: the reader writes a function, and Check judges it by what it returns."""

import ast
import re
import sys
import zlib
from collections.abc import Iterator
from dataclasses import replace

from bookbuild.core.failures import Failure, Mistake, Origin, suggest
from bookbuild.core.reading import code_numbers, fences
from bookbuild.core.reading.claims import Claims, Item, folder_of
from bookbuild.core.reading.manuscript import Manuscript
from bookbuild.core.reading.marks import Exercise
from bookbuild.core.source import Line, Source, blank
from bookbuild.features.exercises import markup, progress, reading
from bookbuild.features.exercises.reading import PREFIX, Parts
from bookbuild.rendering.feature import Article, Feature

_RUNNER = "bookbuild.features.exercises.runner"
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


class Exercises(Feature):
    runners = dict.fromkeys(("exercise", "exercise figure"), f"{_RUNNER}:Runner")
    preload = (_RUNNER,)
    needs = ("numpy",)
    signs = (" data-exercise=", " data-progress")

    def expand(self, manuscript: Manuscript) -> Manuscript:
        source = manuscript.source
        if ":::" not in source.text:
            return manuscript
        prose = blank(source.text, [(fence.start, fence.end) for fence in fences.find(source)])
        prose = blank(prose, [match.span() for match in _COMMENT.finditer(prose)])
        lines: list[Line] = []
        failures = list(manuscript.failures)
        for (text, origin), visible in zip(source.lines, prose.split("\n"), strict=True):
            if visible.split() == [":::", "exercises"]:
                lines.append((progress.MARK, origin))
                continue
            if not (match := markup.LINE.fullmatch(visible.rstrip())):
                lines.append((text, origin))
                continue
            try:
                path = self._path(match[1], manuscript.path, origin)
                lines += markup.markdown(self._parts(path), (f"::: exercise {match[1]}", origin))
            except Mistake as mistake:
                failures += mistake.failures
                lines.append(("", origin))
        return replace(manuscript, source=Source.of(lines), failures=tuple(failures))

    def state(self, claims: Claims) -> object:
        return progress.MARK in claims.source.text and progress.html(self.site, "")

    def check(self, claims: Claims) -> Iterator[Failure]:
        placed: set[str] = set()
        for item in claims.items(Exercise):
            if item.name in placed:
                yield Failure(item.origin, f"the exercise {item.name} is already on this page.")
            placed.add(item.name)
            parts = self._parts(item.path(claims.folder))
            yield from code_numbers.in_comments(parts.file)
            yield from self._beyond_the_browser(parts)

    def draw(self, item: Item, article: Article) -> str | None:
        return "" if isinstance(item, Exercise) else None

    def polish(self, prose: str, article: Article) -> str:
        claims = article.evidence.claims
        items = {item.name: item for item in claims.items(Exercise)}

        def drawn(match: re.Match[str]) -> str:
            item = items[match["name"]]
            parts = self._parts(item.path(claims.folder))
            content = parts.file.text.encode()
            # Named for its content, so that a cached copy never meets a newer page.
            link = article.attach(f"{item.name}-{zlib.crc32(content):08x}.py", content)
            example = article.evidence.result(item).value or ""
            return markup.html(parts, match["prose"], example, link)

        if progress.MARK in prose:
            prose = prose.replace(progress.MARK, progress.html(self.site, article.url))
        return markup.RENDERED.sub(drawn, prose)

    def _parts(self, path: str) -> Parts:
        return reading.parts_of(self.site.settings.root, path)

    def _path(self, name: str, page: str, origin: Origin) -> str:
        settings = self.site.settings
        folder = folder_of(page, settings)
        own = [reading.name_of(f.name) for f in (settings.root / folder).glob(f"{PREFIX}*.py")]
        path = Exercise(name, origin).path(folder)
        if name not in own:
            raise Mistake.at(origin, f"there is no {path}. {suggest(name, own)}")
        if not (name.isidentifier() and name.isascii()):
            raise Mistake.at(origin, f"{name} names the reader's function, so use a-z, 0-9 and _.")
        files = (settings.root / settings.snippets_dir).rglob(f"{PREFIX}{name}.py")
        if others := sorted({settings.relative(file) for file in files} - {path}):
            message = f"{others[0]} has the same name, and progress is kept by name. Rename one."
            raise Mistake.at(origin, message)
        return path

    def _beyond_the_browser(self, parts: Parts) -> Iterator[Failure]:
        settings = self.site.settings
        own = {
            f.stem for folder in settings.source_dirs for f in (settings.root / folder).glob("*")
        }
        for node in ast.walk(ast.parse(parts.file.text)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", None) or node.names[0].name
                if module.partition(".")[0] not in {"numpy", *own, *sys.stdlib_module_names}:
                    message = f"an exercise runs in the browser, which has no {module}."
                    yield Failure(parts.file.origins[node.lineno - 1], message)
