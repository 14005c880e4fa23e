"""Gives each job a process of its own, and ends one that runs too long."""

import multiprocessing
import os
import tempfile
from dataclasses import replace
from multiprocessing.connection import Connection
from typing import Any

from bookbuild.failures import Failure
from bookbuild.running.tasks import Job, Result, Task
from bookbuild.settings import Settings

_SECONDS_TO_START = 300


def run(job: Job, known: dict[Task, Result], settings: Settings) -> dict[Task, Result]:
    """Every task's result, in the job's order, running only those not yet known."""
    results = dict(known)
    broken: dict[str, Failure] = {}
    while pending := tuple(task for task in job.tasks if task not in results):
        context = _context(settings)
        receiver, sender = context.Pipe(duplex=False)
        with tempfile.TemporaryDirectory() as folder, receiver:
            arguments = (replace(job, tasks=pending, broken=broken), sender, folder)
            process = context.Process(target=_work, args=arguments)
            process.start()
            sender.close()
            try:
                _listen(receiver, len(pending), settings.time_limit, results, broken)
            finally:
                process.kill()
                process.join()
    return {task: results[task] for task in job.tasks}


def warm_up(settings: Settings) -> None:
    """Make the slow imports now, so that the first edit does not wait for them."""
    process = _context(settings).Process(target=int)
    process.start()
    process.join()


def _context(settings: Settings) -> Any:
    # The build already keeps every core busy, and one thread gives the same sums everywhere.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", MPLBACKEND="agg")
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    drawing = ["matplotlib.backends.backend_agg", "matplotlib.backends.backend_svg"]
    context.set_forkserver_preload(["bookbuild.running.worker", *drawing, *settings.preload])
    return context


def _work(job: Job, connection: Connection, folder: str) -> None:
    from bookbuild.running import worker  # here, as only a worker needs Matplotlib and IPython

    worker.work(job, connection, folder)


def _listen(
    receiver: Connection,
    expected: int,
    time_limit: float,
    results: dict[Task, Result],
    broken: dict[str, Failure],
) -> None:
    running = None
    fault = f"ran past the limit of {time_limit:g} seconds. Make it quicker."
    try:
        while expected and receiver.poll(time_limit if running else _SECONDS_TO_START):
            kind, task, *details = receiver.recv()
            if kind == "begin":
                running = (task, *details)
            else:
                results[task], running, expected = details[0], None, expected - 1
    except EOFError:
        fault = "ended Python abruptly. Remove whatever exits or crashes."
    if running:
        task, name, origin = running
        broken[name] = Failure(origin, f"{name} {fault}")
        results[task] = Result(failures=(broken[name],))
    elif expected:
        raise RuntimeError("a worker stopped before it reached any of the book's code")
