"""What a worker is asked, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from bookbuild.failures import Failure, Origin
from bookbuild.reading.fences import Example, Include
from bookbuild.reading.marks import CellMark, Chart, Figure, Table
from bookbuild.reading.plan import Item, Plan
from bookbuild.reading.source import Source

Kind = Literal["file", "example", "cell", "figure", "chart", "table"]

#: Called as each piece of an author's code starts, with its name, to restart the clock.
Begin = Callable[[str, Origin], None]


@dataclass(frozen=True)
class Task:
    kind: Kind
    #: A path, a session, an expression or a function's name.
    source: Source
    #: How many of a notebook's code cells run first.
    after: int = 0

    @property
    def origin(self) -> Origin:
        return self.source.origins[0]


@dataclass(frozen=True)
class Result:
    value: Any = None
    #: The snippets that it used.
    reads: tuple[str, ...] = ()
    failures: tuple[Failure, ...] = ()


@dataclass(frozen=True)
class Job:
    """One page's tasks, which share a process so that each snippet runs once."""

    root: Path
    folder: str
    tasks: tuple[Task, ...]
    included: tuple[str, ...] = ()
    cells: tuple[Source, ...] = ()
    #: Code that hung or crashed an earlier worker, by name.
    broken: dict[str, Failure] = field(default_factory=dict)


def task_for(item: Item, plan: Plan) -> Task | None:
    match item:
        case Include():
            return Task("file", Source(item.path, (item.origin,)))
        case Example():
            return Task("example", item.body)
        case CellMark():
            return Task("cell", plan.cells[item.index].code, item.index + 1)
        case Figure() if not item.is_given:
            after = sum(cell.code.origins[0].cell < item.origin.cell for cell in plan.cells)
            return Task("figure", Source(item.code, (item.origin,)), after)
        case Chart():
            return Task("chart", Source(item.name, (item.origin,)), len(plan.cells))
        case Table():
            return Task("table", Source(item.name, (item.origin,)), len(plan.cells))
    return None


def job_for(plan: Plan, root: Path) -> Job:
    items = [*(span.item for span in plan.spans if span.item), *plan.definitions.values()]
    tasks = dict.fromkeys(task for item in items if (task := task_for(item, plan)))
    ordered = sorted(tasks, key=lambda task: task.after)
    included = [item.path for item in plan.items(Include) if item.path.endswith(".pycon")]
    cells = tuple(cell.code for cell in plan.cells)
    return Job(root, plan.folder, tuple(ordered), tuple(included), cells)


def python_name(path: str) -> str:
    """What an expression calls a snippet or a chapter."""
    return PurePosixPath(path).stem.replace("-", "_")
