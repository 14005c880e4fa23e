"""The inside of a page's process: does each of its tasks, and sends back the result."""

import os
import pkgutil
from collections.abc import Callable
from functools import cache
from typing import Any

from bookbuild.core.failures import Mistake
from bookbuild.core.running import expressions, files
from bookbuild.core.running.processes import Address
from bookbuild.core.running.scope import Running, Scope
from bookbuild.core.running.tasks import Job, Result, Task

__all__ = ["Running", "work"]


def work(send: Callable[[object], None], job: Job, address: Address) -> None:
    scope = Scope(job, address, send)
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

    with files.noting_opened() as opened:
        for task in job.tasks:
            scope.start_task()
            value = None
            try:
                value = answer(task)
            except Mistake as mistake:
                scope.failures += mistake.failures
            # Snippets, charts.py and their folders are tracked as reads, task by task.
            own = str(job.settings.root / job.settings.snippets_dir)
            others = {
                path: state
                for path, state in (opened | scope.opened).items()
                if not (
                    path.startswith(own)
                    and (path.endswith((".pycon", "charts.py")) or os.path.isdir(path))
                )
            }
            send(Result(value, tuple(scope.reads), tuple(dict.fromkeys(scope.failures)), others))
