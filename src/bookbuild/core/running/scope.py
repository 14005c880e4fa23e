"""The names that a page's figures and charts can use: its snippets, and other chapters'."""

import difflib
import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from multiprocessing.connection import Connection
from typing import Any

from bookbuild.core.failures import Failure, Mistake, Origin, suggest
from bookbuild.core.running import repeats, snippets
from bookbuild.core.running.tasks import Job, python_name
from bookbuild.core.running.variables import Packed
from bookbuild.core.source import Source, read


@dataclass(frozen=True)
class Running:
    """The author's code that a worker is in, to be named if it hangs or crashes."""

    name: str
    origin: Origin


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

    def __init__(self, job: Job, supervisor: Connection) -> None:
        self.job, self._supervisor = job, supervisor
        self._runs: dict[tuple[Source, ...] | str, list[snippets.Run]] = {}
        included = {python_name(path): path for path in job.included}
        self._own = included | self._snippets_in(job.folder)
        home = job.settings.snippets_dir
        folders = [path.name for path in (job.settings.root / home).glob("*") if path.is_dir()]
        self._chapters = {python_name(name): f"{home}/{name}" for name in folders}
        self.start_task()

    def start_task(self) -> None:
        self.reads: dict[str, None] = {}
        self.failures: list[Failure] = []
        self.has_read_a_value = False
        #: Which of each snippet's runs is read, and how many of those read so far differ.
        self._turn, self._turns = 0, 1

    def begin(self, name: str, origin: Origin) -> None:
        """Restart the clock, as a piece of the author's code starts in this process."""
        if name in self.job.broken:
            raise Mistake(self.job.broken[name])
        self._supervisor.send(Running(name, origin))

    def ask[Answer](self, function: Callable[..., Answer], *arguments: Any) -> Answer:
        """Have the supervisor call a function that starts clean processes, and times them."""
        self._supervisor.send(partial(function, *arguments))
        answer: Answer = self._supervisor.recv()
        return answer

    def steadily(self, compute: Callable[[], Any], least: int = 1) -> list[Any]:
        """The result from each run of the code that it reads, where those runs differ."""
        results: list[Any] = []
        self._turn, self._turns = 0, least
        while len(results) < self._turns:
            self._turn = len(results)
            results.append(compute())
        self._turn = 0
        return results

    def value_of(self, name: str, runs: list[Mapping[str, Packed]]) -> Any:
        if any(run.get(name) != runs[0][name] for run in runs[1:]):
            self._turns = max(self._turns, len(runs))
        value = runs[self._turn % len(runs)].get(name, runs[0][name]).unpack(name)
        self.has_read_a_value |= not inspect.ismodule(value)
        return value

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
        return f"{name} is not a snippet in {self.job.folder}/. {hint}"

    def snippet(self, path: str) -> list[snippets.Run]:
        self.reads[path] = None
        if path not in self._runs:
            self._runs[path] = self._run((read(self.job.settings.root, path),), path)
        self.note(self._runs[path])
        return self._runs[path]

    def example(self, block: Source) -> list[snippets.Run]:
        """The runs of a block on the page, each with the variables as that block left them."""
        blocks = self.job.continued or (block,)
        if blocks not in self._runs:
            self._runs[blocks] = self._run(blocks, self.job.page)
        self.note(self._runs[blocks])
        return [run.after(blocks.index(block)) for run in self._runs[blocks]]

    def note(self, runs: Sequence[repeats.Outcome]) -> None:
        """Take on the failures of some code's runs."""
        self.failures += runs[0].failures or [
            Failure(failure.origin, f"this {repeats.ADVICE}") for failure in runs[-1].failures[:1]
        ]

    def _run(self, blocks: tuple[Source, ...], file: str) -> list[snippets.Run]:
        return self.ask(snippets.run, snippets.Code(blocks, file, self.job.settings))

    def _snippets_in(self, folder: str) -> dict[str, str]:
        files = (self.job.settings.root / folder).glob("*.pycon")
        return {python_name(file.name): f"{folder}/{file.name}" for file in files}

    def _variables(self, path: str) -> Names:
        runs = self.snippet(path)

        def variable(name: str) -> Any:
            if name not in runs[0].variables:
                if not runs[0].finished:
                    raise Mistake(*runs[0].failures)
                hint = suggest(name, (known for known in runs[0].variables if known[0] != "_"))
                raise AttributeError(f"{python_name(path)} has no variable {name}. {hint}")
            return self.value_of(name, [run.variables for run in runs])

        return Names(variable)
