"""The inside of a page's process: does each of its tasks, and sends back the result."""

import os
import pkgutil
import tempfile
from functools import cache
from multiprocessing.connection import Connection
from typing import Any

from bookbuild.core.failures import Mistake
from bookbuild.core.running import expressions
from bookbuild.core.running.scope import Scope
from bookbuild.core.running.tasks import Job, Result, Task


def work(supervisor: Connection, job: Job) -> None:
    os.chdir(tempfile.mkdtemp())
    scope = Scope(job, supervisor)
    runner = cache(lambda name: pkgutil.resolve_name(name)(scope))

    def answer(task: Task) -> Any:
        match task.kind:
            case "snippet":
                return scope.snippet(task.source.text)[0].corrections
            case "example":
                scope.example(task.source)
                return None
            case "figure":
                return expressions.evaluate(task, scope)
        if task.kind not in job.runners:
            name = "exercises" if task.kind == "exercise" else "charts"
            what = "an exercise" if task.kind == "exercise" else f"a {task.kind}"
            message = f"{what} needs the {name} feature. Add {name} to features in mkdocs.yml."
            raise Mistake.at(task.origin, message)
        return runner(job.runners[task.kind]).answer(task)

    for task in job.tasks:
        scope.start_task()
        value = None
        try:
            value = answer(task)
        except Mistake as mistake:
            scope.failures += mistake.failures
        supervisor.send(Result(value, tuple(scope.reads), tuple(dict.fromkeys(scope.failures))))
