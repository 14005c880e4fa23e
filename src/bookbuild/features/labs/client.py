"""Runs a notebook's code cells in order, with nbclient."""

import asyncio
import os
import pickle
import tempfile
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.connect import write_connection_file
from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError

from bookbuild.core.failures import Failure
from bookbuild.core.running.processes import Child, Stopped, calling
from bookbuild.core.running.snippets import MOST_OUTPUT
from bookbuild.core.source import Source
from bookbuild.features.labs import kernel, outputs
from bookbuild.features.labs.runner import Lab, Run


def run(lab: Lab, hash_seed: int | None) -> Run:
    folder = Path(tempfile.mkdtemp())
    # A socket file in a private folder, where there is such a thing, in place of a port.
    place: Any = {"transport": "ipc", "ip": f"{folder}/k"} if os.name == "posix" else {}
    key = os.urandom(16).hex().encode()
    file, _ = write_connection_file(str(folder / "kernel.json"), key=key, **place)
    with calling(kernel.start, file, lab, folder / "notes", hash_seed=hash_seed) as child:
        child.receive()
        return asyncio.run(_execute(lab, file, folder / "notes", child))


async def _execute(lab: Lab, connection_file: str, notes: Path, child: Child) -> Run:
    cells = [nbformat.v4.new_code_cell(cell.text) for cell in lab.cells]
    client = NotebookClient(nbformat.v4.new_notebook(cells=cells), allow_errors=True)
    client.kc = connection = AsyncKernelClient(connection_file=connection_file)
    connection.load_connection_file()
    connection.start_channels(stdin=False, control=False)
    connection.allow_stdin = False
    await connection.wait_for_ready()
    run = Run()
    for index, code in enumerate(lab.cells):
        run.failures = _refused(code) or await _faults(
            client.async_execute_cell(cells[index], index), code, child, lab.time_limit
        )
        if not run.failures:
            run.variables, run.failures, run.random_state = pickle.loads(notes.read_bytes())
            run.failures += _too_long(cells[index].outputs, code) or outputs.typed_in(
                outputs.shown(cells[index].outputs), lab.cells[: index + 1], lab.plain
            )
        if run.failures:
            break
        run.states.append(run.variables)
    # A later cell may have updated what an earlier one displayed.
    run.outputs = [outputs.shown(cell.outputs) for cell in cells[: len(run.states)]]
    run.seems_steady = not run.random_state
    connection.stop_channels()
    return run


async def _faults(executing: Any, code: Source, child: Child, seconds: float) -> list[Failure]:
    try:
        await asyncio.wait_for(executing, seconds)
    except TimeoutError, DeadKernelError:
        child.end_descendants()
        fault = Stopped.late(seconds) if child.process.is_alive() else Stopped.abruptly()
        return [Failure(code.origins[0], f"code cell {code.origins[0].cell} {fault}")]
    return []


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
