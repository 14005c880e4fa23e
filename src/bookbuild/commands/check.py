"""Checks Markdown files, such as a README, with no site."""

import contextlib

import markdown

from bookbuild.commands.project import CONFIG, Project
from bookbuild.core.checking.findings import Evidence, Findings, examine, summary
from bookbuild.core.failures import Failure, Mistake, Origin
from bookbuild.features import Features
from bookbuild.rendering.draft import Draft
from bookbuild.rendering.extension import CheckedPages
from bookbuild.rendering.feature import Article, Site

_USUAL = ("fenced_code", "tables", "footnotes", "admonition", "md_in_html", "attr_list")


def check(files: list[str], project: Project, *, reuse: bool = False) -> str:
    """The closing line. Raises with every failure."""
    pages = examined(files, project, reuse=reuse)
    if failures := {failure for page in pages for failure in page.failures}:
        raise Mistake(*sorted(failures))
    return summary(pages, len(set(map(project.settings.relative, files))) - len(pages))


def examined(files: list[str], project: Project, *, reuse: bool = False) -> list[Findings]:
    settings = project.settings
    paths = list(dict.fromkeys(map(settings.relative, files)))
    if missing := [path for path in paths if not (settings.root / path).is_file()]:
        raise Mistake(*(Failure(Origin(path), "there is no such file.") for path in missing))
    features = Features(Site(settings), Origin(CONFIG))
    converter = markdown.Markdown(extensions=[*_USUAL, CheckedPages("$")])
    for name in (name for name in project.markdown_extensions if name not in _USUAL):
        with contextlib.suppress(ImportError):  # one that only the site's generator brings
            converter.registerExtensions([name], project.markdown_extensions)
    pages = [features.claims(features.read(p)) for p in paths if not settings.is_unchecked(p)]
    found: list[Findings] = []
    checker = features.checker(reuse=reuse)
    with contextlib.closing(checker.pool):
        for claims in pages:
            checker.start(claims)
        for claims in pages:
            evidence = Evidence(claims, checker.results(claims), settings)
            prose = converter.reset().convert(Draft(Article(evidence, ""), features, ()).markdown())
            found.append(examine(evidence, prose))
        if failures := checker.finish():
            raise Mistake(*failures)
    return found
