"""A MkDocs hook that holds the book to its own rules, beyond those of the checker."""

from collections.abc import Iterator
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from bookbuild.core.failures import Failure, Origin
from bookbuild.plugin.build import Build
from handbook.checker import build_of
from handbook.rules import exactness, links, navigation, unused

GIVEN_LIMIT = 0.05

#: Other settings could put unchecked text on a page, or break its template.
_FOR_THE_THEME = ("title", "subtitle", "description", "hide", "search")


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> None:
    build = build_of(config)
    page.meta = {name: value for name, value in page.meta.items() if name in _FOR_THE_THEME}
    for name, value in list(page.meta.items()):
        if example := _example_if_unusable(name, value):
            origin = build.site.claims[build.path(page)].manuscript.front_matter.origins[name]
            message = f"{name} cannot take this value. Write it like {name}: {example}"
            build.site.failures.append(Failure(origin, message))
            del page.meta[name]


def on_env(env: Any, config: MkDocsConfig, files: Files) -> None:
    build = build_of(config)
    pages = [file.src_uri for file in files.documentation_pages()]
    build.site.failures += [
        *navigation.check(config.nav, pages, build.config_source()),
        *links.check(build),
        *exactness.check(build),
        *unused.snippets(build),
        *unused.exercises(build),
        *_empty_pages(build),
        *_too_many_given(build),
    ]


def _example_if_unusable(name: str, value: Any) -> str | None:
    if name == "search":
        is_usable = isinstance(value, dict) and isinstance(value.get("boost", 1), int | float)
        return None if is_usable else "{boost: 2}"
    return "[toc]" if name == "hide" and not isinstance(value, list | str) else None


def _empty_pages(build: Build) -> Iterator[Failure]:
    for path, claims in build.site.claims.items():
        if not claims.source.text.strip() and not claims.failures:
            yield Failure(Origin(path), "this page is empty. Start it with a # heading.")


def _too_many_given(build: Build) -> Iterator[Failure]:
    figures = [figure for page in build.pages.values() for figure in page.findings.figures]
    given = [figure for figure in figures if figure.is_given]
    if given and len(given) >= GIVEN_LIMIT * len(figures):
        message = (
            f"{len(given)} of the book's {len(figures)} figures are given, and the limit is "
            f"under {GIVEN_LIMIT:.0%}. Compute some of them in a snippet."
        )
        yield Failure(given[-1].origin, message)
