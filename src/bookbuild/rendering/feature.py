"""What a feature may do to a build. Each step does nothing unless the feature says otherwise."""

import inspect
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import ClassVar

from bookbuild.core.checking.findings import Evidence
from bookbuild.core.failures import Failure
from bookbuild.core.reading.claims import Claims, Item
from bookbuild.core.reading.manuscript import Manuscript
from bookbuild.core.reading.marks import Figure
from bookbuild.core.settings import Settings
from bookbuild.core.source import Source

ASSETS = "assets/bookbuild"
#: In the HTML of something inline, this is where its own text goes.
INSIDE = "\ue001"


@dataclass
class Site:
    """What features know of the whole site, and tell each other."""

    settings: Settings
    #: The address of every file within the site, by its path.
    urls: dict[str, str] = field(default_factory=dict)
    #: The paths of the pages in the nav, in its order.
    nav: list[str] = field(default_factory=list)
    #: Where the site is published, or "" if that is not known.
    address: str = ""
    claims: dict[str, Claims] = field(default_factory=dict)
    #: What Python in the browser can import. Empty when there is none.
    browser_packages: tuple[str, ...] = ()
    failures: list[Failure] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


@dataclass
class Article:
    """One page, as features build it up."""

    evidence: Evidence
    url: str
    html: str = ""
    #: The figures that a reader sees, once the prose has been examined.
    figures: list[Figure] = field(default_factory=list)
    #: Controls and links to put above the title.
    tools: list[str] = field(default_factory=list)
    #: Files to publish, by their address within the site.
    attachments: dict[str, bytes] = field(default_factory=dict)

    def attach(self, name: str, content: bytes) -> str:
        """Publish a file with this page, and give the link to it."""
        folder = "" if self.url[-1:] in ("", "/") else f"{PurePosixPath(self.url).stem}/"
        self.attachments[self.url[: self.url.rfind("/") + 1] + folder + name] = content
        return folder + name


class Feature:
    #: The classes that do its kinds of task in a worker, as "module:Class".
    runners: ClassVar[Mapping[str, str]] = {}
    #: Slow imports that its tasks need.
    preload: ClassVar[tuple[str, ...]] = ()
    #: Modules that it cannot work without. The extra of its name installs them.
    needs: ClassVar[tuple[str, ...]] = ()
    #: Characters that a backslash makes plain.
    escaped: ClassVar[str] = ""
    #: A page whose HTML holds one of these gets the feature's own style sheet and script.
    signs: ClassVar[tuple[str, ...]] = ()

    def __init__(self, site: Site) -> None:
        self.site = site
        self.folder = Path(inspect.getfile(type(self))).parent

    def read(self, file: Source) -> Manuscript | None:
        """A page that is not Markdown."""
        return None

    def expand(self, manuscript: Manuscript) -> Manuscript:
        """Add to a page before its claims are found."""
        return manuscript

    def start(self) -> dict[str, Path]:
        """Prepare, now that the site's pages are known. Gives files to publish, by address."""
        assets = sorted(self.folder.glob("assets/[!.]*.*"))
        return {f"{ASSETS}/{self.folder.name}/{asset.name}": asset for asset in assets}

    def state(self, claims: Claims) -> object:
        """Whatever it draws into this page from beyond it."""
        return None

    def check(self, claims: Claims) -> Iterable[Failure]:
        return ()

    def draw(self, item: Item, article: Article) -> str | None:
        """The HTML of a claim. None leaves it to another feature, or to the site's Markdown."""
        return None

    def polish(self, prose: str, article: Article) -> str:
        """Change Markdown's output, while placeholders still stand in it."""
        return prose

    def append(self, article: Article) -> str:
        """HTML for the end of the page."""
        return ""

    def head(self, html: str, root: str) -> str:
        """The tags that a page needs. `root` leads from the page to the top of the site."""
        if not any(sign in html for sign in self.signs):
            return ""
        name = self.folder.name
        address = f"{root}{ASSETS}/{name}/{name}"
        tags = {
            "css": f'<link rel="stylesheet" href="{address}.css">',
            "js": f'<script type="module" src="{address}.js"></script>',
        }
        return "".join(
            t for end, t in tags.items() if (self.folder / f"assets/{name}.{end}").exists()
        )

    def finish(self, articles: list[Article]) -> dict[str, bytes]:
        """Files made from the whole site, by address."""
        return {}
