"""What a worker is asked, and what it answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Any

from bookbuild.core.failures import Failure, Origin
from bookbuild.core.reading.claims import Claims, Item
from bookbuild.core.reading.fences import Example, Include
from bookbuild.core.reading.marks import CellMark, Chart, Exercise, Figure, Table
from bookbuild.core.settings import Settings
from bookbuild.core.source import Source


@dataclass(frozen=True)
class Task:
    #: The core does "snippet", "example" and "figure". Features do the other kinds.
    kind: str
    #: A path, a session, an expression or a function's name.
    source: Source
    #: How many of a notebook's code cells run first.
    after: int = 0
    #: A typed session whose variables a figure may read.
    session: Source | None = None

    @property
    def origin(self) -> Origin:
        return self.source.origins[0]


@dataclass(frozen=True)
class Result:
    value: Any = None
    #: The snippets that it used.
    reads: tuple[str, ...] = ()
    failures: tuple[Failure, ...] = ()


type Results = dict[Task, Result]


@dataclass(frozen=True)
class Job:
    """One page's tasks, which share a worker so that they share each snippet's variables."""

    settings: Settings
    folder: str
    tasks: tuple[Task, ...]
    included: tuple[str, ...] = ()
    cells: tuple[Source, ...] = ()
    #: For each further kind of task, the class that does it, as "module:Class".
    runners: Mapping[str, str] = field(default_factory=dict)
    #: Phrases whose numbers claim nothing.
    plain: tuple[str, ...] = ()
    #: Code that hung or crashed an earlier worker, by name.
    broken: dict[str, Failure] = field(default_factory=dict)
    page: str = ""
    #: The page's blocks, if they share one namespace.
    continued: tuple[Source, ...] = ()


def task_for(item: Item, claims: Claims) -> Task | None:
    cells = claims.manuscript.cells
    match item:
        case Include():
            kind = "snippet" if item.path.endswith(".pycon") else "chart file"
            return Task(kind, Source(item.path, (item.origin,)))
        case Example():
            return Task("example", item.body)
        case CellMark():
            return Task("cell", cells[item.index].code, item.index + 1)
        case Exercise():
            return Task("exercise", Source(item.path(claims.folder), (item.origin,)))
        case Figure() if not item.is_given and _is_in_an_exercise(item, claims):
            return Task("exercise figure", Source(item.code, (item.origin,)))
        case Figure() if not item.is_given:
            after = sum(cell.code.origins[0].cell < item.origin.cell for cell in cells)
            kind = "cell figure" if cells else "figure"
            return Task(kind, Source(item.code, (item.origin,)), after, item.session)
        case Chart():
            return Task("chart", Source(item.name, (item.origin,)))
        case Table():
            return Task("table", Source(item.name, (item.origin,)))
    return None


def _is_in_an_exercise(figure: Figure, claims: Claims) -> bool:
    return figure.origin.path.startswith(f"{claims.folder}/exercise_")


def job_for(claims: Claims, settings: Settings, runners: Mapping[str, str]) -> Job:
    items = [*(span.item for span in claims.spans if span.item), *claims.definitions.values()]
    tasks = dict.fromkeys(task for item in items if (task := task_for(item, claims)))
    included = [item.path for item in claims.items(Include) if item.path.endswith(".pycon")]
    cells = tuple(cell.code for cell in claims.manuscript.cells)
    job = Job(settings, claims.folder, tuple(tasks), tuple(included), cells, runners, claims.plain)
    return replace(job, page=claims.path, continued=claims.continued)


def python_name(path: str) -> str:
    """What an expression calls a snippet or a chapter."""
    return PurePosixPath(path).stem.replace("-", "_")
