"""One page's passage through MkDocs' events."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents

from bookbuild.core.checking import additions
from bookbuild.core.checking.findings import Findings, examine
from bookbuild.core.failures import Failure
from bookbuild.rendering.draft import Draft
from bookbuild.rendering.feature import Article

_TITLE = re.compile(r"\A\s*(?:#(?!#).*|.+\n=+ *$)", re.MULTILINE)


@dataclass
class CheckedPage:
    """A page that has been rendered and examined. The preview may keep it for later builds."""

    article: Article
    findings: Findings
    #: Covers all that it was made from.
    key: str
    #: As much Markdown as MkDocs needs to find the page's title.
    heading: str
    markdown: str
    toc: TableOfContents
    anchors: set[str] | None
    links: object

    def restore(self, page: Page) -> str:
        page.toc, page.present_anchor_ids = self.toc, self.anchors
        page.links_to_anchors = self.links  # type: ignore[assignment]
        return self.article.html


@dataclass
class Progress:
    """What one build has seen of a page so far."""

    draft: Draft
    key: str
    markdown: str = ""
    checked: CheckedPage | None = None
    #: The whole page as the theme made it, before any plugin's `on_post_page`.
    output: str = ""
    content: str = ""
    file: Path | None = None
    later: list[Failure] = field(default_factory=list)

    def examine(self, prose: str, page: Page) -> str:
        article = self.draft.article
        findings = examine(article.evidence, prose)
        article.figures = findings.figures
        heading = _TITLE.match(self.markdown)
        self.checked = CheckedPage(
            article,
            findings,
            self.key,
            heading[0] if heading else "",
            self.draft.plain_markdown(),
            page.toc,
            page.present_anchor_ids,
            page.links_to_anchors,
        )
        return self.draft.finish(prose)

    def recheck(self, before: str, after: str) -> None:
        """Check whatever other plugins have done to HTML that was already checked."""
        if before != after and not self.draft.article.evidence.claims.exempt:
            self.later += additions.in_rewritten(before, after, self.draft.article.evidence)

    def recheck_file(self) -> None:
        if self.file and self.file.exists():
            before, after = self.output, self.file.read_bytes().decode(errors="replace")
            if (article := self.content) in before and article in after:  # most of the page
                before, after = before.replace(article, "", 1), after.replace(article, "", 1)
            self.recheck(before, after)
