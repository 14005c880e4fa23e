"""The names that a page's figures and charts can use: its snippets, and other chapters'."""

import copy
import difflib
import inspect
from collections.abc import Callable
from functools import cache
from typing import Any

from bookbuild.failures import Failure, Mistake, Origin, suggest
from bookbuild.reading.source import read
from bookbuild.running import snippets
from bookbuild.running.tasks import Begin, Job, python_name


def own_copy(value: Any) -> Any:
    """Keeps a figure or chart that sorts, pops or draws from changing what the next one reads."""
    try:
        return copy.deepcopy(value)
    except TypeError:  # such as a module or an open file
        return value


class Names:
    """Looks each attribute up once, with a function."""

    def __init__(self, look_up: Callable[[str], Any]) -> None:
        self.__look_up = cache(look_up)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self.__look_up(name)


class Scope:
    """Runs each snippet on first use, and notes what the current task has read."""

    def __init__(self, job: Job, begin: Begin) -> None:
        self._job = job
        self._begin = begin
        self._runs: dict[str, snippets.Run] = {}
        included = {python_name(path): path for path in job.included}
        self._own = included | self._snippets_in(job.folder)
        folders = [path.name for path in job.root.glob("snippets/*") if path.is_dir()]
        self._chapters = {python_name(name): f"snippets/{name}" for name in folders}
        self.start_task()

    def start_task(self) -> None:
        self.reads: dict[str, None] = {}
        self.failures: list[Failure] = []
        self.has_read_a_value = False

    def __contains__(self, name: str) -> bool:
        return name in self._own or name in self._chapters

    def __getitem__(self, name: str) -> Names:
        if name in self._own:
            return self._variables(self._own[name])
        paths = self._snippets_in(self._chapters[name])

        def snippet(stem: str) -> Names:
            if stem not in paths:
                raise AttributeError(f"{name} has no snippet {stem}. {suggest(stem, paths)}")
            return self._variables(paths[stem])

        return Names(snippet)

    def unknown(self, name: str) -> str:
        is_close = difflib.get_close_matches(name, self._chapters, cutoff=0.8)
        hint = suggest(name, self._chapters if is_close else self._own)
        return f"{name} is not a snippet in {self._job.folder}/. {hint}"

    def run(self, path: str) -> snippets.Run:
        if path not in self._runs:
            self._begin(path, Origin(path))
            self._runs[path] = snippets.run(read(self._job.root, path), self._job.root)
        self.reads[path] = None
        self.failures += self._runs[path].failures
        return self._runs[path]

    def _snippets_in(self, folder: str) -> dict[str, str]:
        files = (self._job.root / folder).glob("*.pycon")
        return {python_name(file.name): f"{folder}/{file.name}" for file in files}

    def _variables(self, path: str) -> Names:
        run = self.run(path)

        def variable(name: str) -> Any:
            if name not in run.variables:
                if not run.finished:
                    raise Mistake(*run.failures)
                hint = suggest(name, (known for known in run.variables if known[0] != "_"))
                raise AttributeError(f"{python_name(path)} has no variable {name}. {hint}")
            self.has_read_a_value |= not inspect.ismodule(run.variables[name])
            return own_copy(run.variables[name])

        return Names(variable)
