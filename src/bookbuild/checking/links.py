"""Checks that every link and anchor within the site leads somewhere."""

from collections.abc import Iterator, Mapping
from urllib.parse import unquote, urljoin, urlsplit

from bookbuild.checking.visible import Visible
from bookbuild.failures import Failure, suggest
from bookbuild.reading.source import Source

_SITE = "https://site.invalid/base/"


def check(
    url: str, page: Visible, source: Source, anchors: Mapping[str, set[str]]
) -> Iterator[Failure]:
    """`anchors` has the address of every file in the site, and the ids that each holds."""
    for link in dict.fromkeys(page.links + page.fetches):
        parts = urlsplit(link)
        if parts.scheme in ("chart", "table"):
            message = f"write this in one piece, as ![description]({link}) or [text]({link})."
            yield Failure(source.origin_of(f"]: {link}", link), message)
            continue
        if parts.scheme or parts.netloc:
            if link in page.fetches and parts.scheme != "data":
                message = f"{link} would be fetched from another site. Link to it instead."
                yield Failure(source.origin_of(link), message)
            continue
        target = unquote(urljoin(_SITE + url, parts.path)).removeprefix(_SITE)
        fragment = unquote(parts.fragment)
        if target not in anchors:
            name = parts.path.rstrip("/").rpartition("/")[2]
            pages = [f"{known.rstrip('/')}.md" for known in anchors if known.endswith("/")]
            message = f"the link to {link} leads nowhere. {suggest(name, pages)}"
            yield Failure(source.origin_of(link, name), message)
        elif fragment and fragment not in anchors[target]:
            message = f"the page linked to has no #{fragment}. {suggest(fragment, anchors[target])}"
            yield Failure(source.origin_of(f"#{fragment})", f"#{fragment}"), message)
