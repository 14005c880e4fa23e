"""Supervises one job. It runs no author's code, so each process that it starts is clean."""

from dataclasses import replace
from multiprocessing.connection import Connection

from bookbuild.core.failures import Failure
from bookbuild.core.running import worker
from bookbuild.core.running.processes import Child, Stopped, calling, leaving_nothing
from bookbuild.core.running.scope import Running
from bookbuild.core.running.tasks import Job, Result, Results


def supervise(build: Connection, job: Job, known: Results) -> None:
    """Give the job to a worker, and to another if its code hangs or crashes the first."""
    results = dict(known)
    broken: dict[str, Failure] = {}
    with leaving_nothing():
        while pending := tuple(task for task in job.tasks if task not in results):
            with calling(worker.work, rest := replace(job, tasks=pending, broken=broken)) as child:
                for task in pending:
                    results[task], is_alive = _answer(child, rest)
                    if not is_alive:
                        break
    build.send({task: results[task] for task in job.tasks})


def _answer(child: Child, job: Job) -> tuple[Result, bool]:
    running: Running | None = None
    while True:
        try:
            message = child.receive(job.settings.time_limit if running else None)
        except Stopped as fault:
            if not running:
                raise
            job.broken[running.name] = Failure(running.origin, f"{running.name} {fault}")
            return Result(failures=(job.broken[running.name],)), False
        if isinstance(message, Result):
            return message, True
        if isinstance(message, Running):
            running = message
        else:  # work that needs a clean process, and has a clock of its own
            child.connection.send(message())
