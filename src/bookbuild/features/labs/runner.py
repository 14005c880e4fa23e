"""Runs a notebook's code cells in order, with nbclient."""

import asyncio
import contextlib
import os
import pickle
import tempfile
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.connect import write_connection_file
from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError

from bookbuild.core.failures import Failure
from bookbuild.core.running import expressions, repeats
from bookbuild.core.running.processes import Child, Stopped, calling
from bookbuild.core.running.scope import Scope
from bookbuild.core.running.snippets import MOST_OUTPUT
from bookbuild.core.running.tasks import Task
from bookbuild.core.running.variables import Packed
from bookbuild.core.source import Source
from bookbuild.features.labs import kernel, outputs


@dataclass
class _Run(repeats.Outcome):
    #: For each cell that passed, its outputs, and the variables as it left them.
    outputs: list[list[dict[str, str]]] = field(default_factory=list)
    states: list[dict[str, Packed]] = field(default_factory=list)


class Runner:
    def __init__(self, scope: Scope) -> None:
        self._scope, self._job = scope, scope.job

    def answer(self, task: Task) -> Any:
        runs: list[_Run] = self._scope.unclocked(lambda: self._runs)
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
    def _runs(self) -> list[_Run]:
        code = "\n".join(cell.text for cell in self._job.cells)
        return repeats.repeated(self._run, code)

    def _run(self, hash_seed: int | None) -> _Run:
        wanted = [_names_in(task) for task in self._job.tasks if task.kind == "cell figure"]
        lab = kernel.Lab(self._job.cells, frozenset().union(*wanted), self._job.plain)
        with tempfile.TemporaryDirectory() as folder:
            # A socket file in a private folder, where there is such a thing, in place of a port.
            place: Any = {"transport": "ipc", "ip": f"{folder}/k"} if os.name == "posix" else {}
            file, _ = write_connection_file(
                f"{folder}/kernel.json", key=os.urandom(16).hex().encode(), **place
            )
            notes = Path(folder, "notes")
            with calling(
                self._scope.address, kernel.start, file, lab, notes, hash_seed=hash_seed
            ) as child:
                child.receive(None)
                return asyncio.run(self._execute(file, notes, child))

    async def _execute(self, connection_file: str, notes: Path, child: Child) -> _Run:
        cells = [nbformat.v4.new_code_cell(cell.text) for cell in self._job.cells]
        client = NotebookClient(nbformat.v4.new_notebook(cells=cells), allow_errors=True)
        client.kc = connection = AsyncKernelClient(connection_file=connection_file)
        connection.load_connection_file()
        connection.start_channels(stdin=False, control=False)
        connection.allow_stdin = False
        await connection.wait_for_ready()
        run = _Run()
        for index, code in enumerate(self._job.cells):
            run.failures = _refused(code) or await self._faults(
                client.async_execute_cell(cells[index], index), code, child
            )
            if not run.failures:
                vars(run).update(vars(pickle.loads(notes.read_bytes())))
                run.failures += _too_long(cells[index].outputs, code)
            if run.failures:
                break
            run.states.append(run.variables)
        # A later cell may have updated what an earlier one displayed.
        run.outputs = [outputs.shown(cell.outputs) for cell in cells[: len(run.states)]]
        run.seems_steady = not run.random_state
        connection.stop_channels()
        return run

    async def _faults(self, executing: Any, code: Source, child: Child) -> list[Failure]:
        seconds = self._job.settings.time_limit
        try:
            await asyncio.wait_for(executing, seconds)
        except TimeoutError, DeadKernelError:
            fault = Stopped.late(seconds) if child.stop() else Stopped.abruptly()
            return [Failure(code.origins[0], f"code cell {code.origins[0].cell} {fault}")]
        return []


def _names_in(task: Task) -> set[str]:
    with contextlib.suppress(SyntaxError):  # evaluating it will say so
        return expressions.names_in(task.source.text)
    return set()


def _refused(cell: Source) -> list[Failure]:
    message = "a %% magic would show code or text that nothing checks. Use plain Python."
    return [Failure(cell.origins[0], message)] if cell.text.lstrip().startswith("%%") else []


def _too_long(sent: list[Any], cell: Source) -> list[Failure]:
    length = sum(
        len(output.get("text", "")) + len(output.get("data", {}).get("text/plain", ""))
        for output in sent
    )
    message = f"this prints {length:,} characters. Print a summary."
    return [Failure(cell.origins[0], message)] if length > MOST_OUTPUT else []
