"""Answers a notebook's tasks from its runs."""

import contextlib
from dataclasses import dataclass, field
from functools import cached_property
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from bookbuild.core.running import expressions, repeats
from bookbuild.core.running.processes import calling
from bookbuild.core.running.scope import Scope
from bookbuild.core.running.tasks import Task
from bookbuild.core.source import Source
lazy from bookbuild.features.labs import client


@dataclass(frozen=True)
class Lab:
    file: Path
    cells: tuple[Source, ...]
    #: The variables that figures read.
    wanted: frozenset[str]
    plain: tuple[str, ...]
    time_limit: float

    @property
    def code(self) -> str:
        return "\n".join(cell.text for cell in self.cells)


@dataclass
class Run(repeats.Outcome):
    #: For each cell that passed.
    outputs: list[list[dict[str, str]]] = field(default_factory=list)


class Runner:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def answer(self, task: Task) -> Any:
        runs = self._runs
        first = runs[0]
        self._scope.note(runs)
        if task.kind == "cell":
            return first.outputs[task.after - 1] if task.after <= len(first.outputs) else None
        if first.failures:
            return None
        names = _names_in(task)
        # Prose may quote a variable that a later cell makes.
        is_early = (
            not task.after
            or not (names & first.variables.keys()) <= first.states[task.after - 1].keys()
        )
        whole = [run for run in runs if len(run.states) == len(first.states)]
        states = [run.variables if is_early else run.states[task.after - 1] for run in whole]
        return expressions.evaluate(task, self._scope, list(states))

    @cached_property
    def _runs(self) -> list[Run]:
        job, settings = self._scope.job, self._scope.job.settings
        wanted = frozenset(n for t in job.tasks if t.kind == "cell figure" for n in _names_in(t))
        lab = Lab(settings.root / job.page, job.cells, wanted, job.plain, settings.time_limit)
        return self._scope.ask(_repeated, lab)


def _repeated(lab: Lab) -> list[Run]:
    def once(hash_seed: int | None) -> Any:
        # The client starts threads, and the supervisor could not safely fork after that.
        with calling(_drive, lab, hash_seed) as child:
            return child.receive()

    return repeats.repeated(once, lab.code)


def _drive(supervisor: Connection, lab: Lab, hash_seed: int | None) -> None:
    supervisor.send(client.run(lab, hash_seed))


def _names_in(task: Task) -> set[str]:
    with contextlib.suppress(SyntaxError):  # evaluating it will say so
        return expressions.names_in(task.source.text)
    return set()
