"""The Markdown extension that checks a page as it is rendered."""

import re
from contextvars import ContextVar
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

from bookbuild.checking.visible import PIECE, RAW
from bookbuild.page import Page

#: Markdown is not told which file it has, so whoever renders a page sets this first.
current_page: ContextVar[Page] = ContextVar("current_page")


class _MarkRawHtml(Treeprocessor):
    def run(self, root: Element) -> None:
        stash = self.md.htmlStash.rawHtmlBlocks
        for index, block in enumerate(stash):
            if isinstance(block, str):
                stash[index] = re.sub(rf"^\s*<(?!{PIECE})[a-zA-Z][\w-]*", rf"\g<0> {RAW}", block)


class BookExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.ESCAPED_CHARS.append("$")
        md.treeprocessors.register(_MarkRawHtml(md), "book_raw", 10)
        convert = md.convert

        # A postprocessor would not do: those also run on each heading, for the contents list.
        def convert_and_check(source: str) -> str:
            page = current_page.get()
            return page.finish(convert(page.markdown()))

        vars(md)["convert"] = convert_and_check


def makeExtension() -> BookExtension:
    return BookExtension()
