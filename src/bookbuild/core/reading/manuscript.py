"""A page as its author saved it."""

from dataclasses import dataclass, field

from bookbuild.core.failures import Failure
from bookbuild.core.reading import front_matter
from bookbuild.core.reading.front_matter import FrontMatter
from bookbuild.core.source import Source


@dataclass(frozen=True)
class Cell:
    """A notebook's code cell."""

    code: Source
    is_solution: bool
    #: Collapsed in Jupyter: the code is folded, and its output is not.
    is_collapsed: bool


@dataclass(frozen=True)
class Manuscript:
    path: str
    #: Markdown, without the front matter. A mark stands for each of a notebook's cells.
    source: Source
    front_matter: FrontMatter = field(default_factory=FrontMatter)
    cells: tuple[Cell, ...] = ()
    failures: tuple[Failure, ...] = ()

    @classmethod
    def of(cls, markdown: Source, cells: tuple[Cell, ...] = ()) -> Manuscript:
        settings, source = front_matter.split(markdown)
        return cls(markdown.origins[0].path, source, settings, cells)
