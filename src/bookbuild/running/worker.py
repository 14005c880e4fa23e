"""The inside of a worker process: does one job's tasks and sends back each result."""

import contextlib
import signal
import sys
from functools import cache
from importlib.machinery import FileFinder, SourceFileLoader
from multiprocessing.connection import Connection
from pathlib import Path
from types import CodeType
from typing import Any

from bookbuild.failures import Mistake, Origin
from bookbuild.running import expressions, snippets
from bookbuild.running.cells import Notebook
from bookbuild.running.charts import Charts
from bookbuild.running.scope import Scope
from bookbuild.running.tasks import Job, Result, Task


class _FromSource(SourceFileLoader):
    """Skips bytecode, which misses an edit made in the same second that keeps the file's size."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


def _import_afresh_from(src: Path) -> None:
    def finder(entry: str) -> FileFinder:
        if not Path(entry).is_relative_to(src):
            raise ImportError(entry)
        return FileFinder(entry, (_FromSource, [".py"]))

    sys.path_hooks.insert(0, finder)
    sys.path_importer_cache.pop(str(src), None)
    sys.path.insert(0, str(src))


class _Worker:
    def __init__(self, job: Job, connection: Connection) -> None:
        self._job, self._connection = job, connection
        self._scope = scope = Scope(job, self._begin)
        self._notebook = Notebook(job.cells, self._begin) if job.cells else None
        self._charts = cache(lambda path: Charts(job, path, scope, self._begin))

    def work(self) -> None:
        # A notebook's prose may quote a variable that a later cell makes.
        early = [task for task in self._job.tasks if not self._answer(task, task.after)]
        for task in early:
            self._answer(task, len(self._job.cells))

    def _begin(self, name: str, origin: Origin) -> None:
        if name in self._job.broken:
            raise Mistake(self._job.broken[name])
        self._connection.send(("begin", self._task, name, origin))

    def _answer(self, task: Task, after: int) -> bool:
        self._task = task
        self._scope.start_task()
        value = None
        try:
            if self._notebook:
                self._notebook.run_to(after)
            value = self._value(task)
        except Mistake as mistake:
            if isinstance(mistake, expressions.UnknownName) and after < len(self._job.cells):
                return False
            self._scope.failures += mistake.failures
        result = Result(value, tuple(self._scope.reads), tuple(dict.fromkeys(self._scope.failures)))
        self._connection.send(("done", task, result))
        return True

    def _value(self, task: Task) -> Any:
        text = task.source.text
        match task.kind:
            case "file" if text.endswith(".py"):
                self._scope.reads[text] = None
                return list(self._charts(text).functions)
            case "file":
                return self._scope.run(text).corrections
            case "example":
                self._begin(f"the example on line {task.origin.line}", task.origin)
                self._scope.failures += snippets.run(task.source, self._job.root).failures
            case "cell" if self._notebook:
                return self._notebook.outputs[task.after - 1]
            case "figure":
                self._begin(f'"{text}"', task.origin)
                variables = self._notebook.variables if self._notebook else {}
                return expressions.evaluate(task, self._scope, variables)
            case "chart":
                return self._charts(f"{self._job.folder}/charts.py").draw(task)
            case "table":
                return self._charts(f"{self._job.folder}/charts.py").tabulate(task)
        return None


def work(job: Job, connection: Connection, folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker without a traceback
    _import_afresh_from(job.root / "src")
    with contextlib.chdir(folder):
        _Worker(job, connection).work()
