"""Runs a snippet or a page's blocks with Sybil, in a process and a folder of their own."""

import contextlib
import doctest
import io
import itertools
import sys
import traceback
import types
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from sybil import Document
from sybil.evaluators.doctest import DocTestEvaluator, DocTestRunner

from bookbuild.core.failures import Failure, Mistake, Origin, describe
from bookbuild.core.reading import code_numbers, sessions
from bookbuild.core.reading.fences import Script
from bookbuild.core.running import data, differences, repeats, variables
from bookbuild.core.running.imports import DEPRECATIONS
from bookbuild.core.running.processes import Stopped, calling
from bookbuild.core.settings import Settings
from bookbuild.core.source import Source

MOST_OUTPUT = 100_000  # characters from one statement or cell
NO_FILE = " Keep a data file beside the page or snippet that opens it."


@dataclass(frozen=True)
class Code:
    #: Sessions and scripts that share one namespace.
    blocks: tuple[Source, ...]
    #: The snippet or page that holds them.
    file: str
    settings: Settings


@dataclass
class Run(repeats.Outcome):
    #: False when it stopped early, so that some variables may be missing.
    finished: bool = False
    corrections: list[differences.Correction] = field(default_factory=list)

    def after(self, block: int) -> Run:
        is_reached = block < len(self.states)
        return replace(self, variables=self.states[block], finished=True) if is_reached else self


class _Recorder(DocTestRunner):
    """Keeps what went wrong, in place of doctest's many-lined report."""

    printed: str | None = None
    raised: BaseException | None = None

    def report_failure(self, out: Any, test: Any, example: Any, got: str) -> None:
        self.printed = got

    def report_unexpected_exception(self, out: Any, test: Any, example: Any, exc_info: Any) -> None:
        self.raised = exc_info[1]


class _Stdout:
    """Passes writes to whatever sys.stdout is by then, as doctest swaps it for each statement."""

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.stdout, name)


def run(code: Code) -> list[Run]:
    """Each run of the code. There are several, to show that it gives the same every time."""
    try:
        script = "\n".join(map(_as_script, code.blocks))
    except Mistake as mistake:
        return [Run(failures=list(mistake.failures))]

    turns = itertools.count()
    return repeats.repeated(lambda seed: _once(code, seed, twice=not next(turns)), script)


def _once(code: Code, hash_seed: int | None, *, twice: bool) -> Run:
    with calling(_in_child, code, twice, hash_seed=hash_seed) as child:

        def answer() -> Any:
            at = code.blocks[0].origins[0]
            try:
                while isinstance(sent := child.receive(code.settings.time_limit), Origin):
                    at = sent
            except Stopped as fault:
                name = at.path if at.path.endswith(".pycon") else "this example"
                return Run(failures=[Failure(at, f"{name} {fault}")])
            return sent

        first: Run = answer()
        return replace(first, seems_steady=twice and not first.failures and answer() is True)


def _as_script(block: Source) -> str:
    if isinstance(block, Script):
        return block.text
    sessions.parse(block)  # which refuses a malformed one
    return sessions.script(block.text)


def _in_child(supervisor: Connection, code: Code, twice: bool) -> None:
    """A second run here is cheap. It proves nothing if it differs: the first may be the cause."""
    sys.argv[:] = [""]
    sys.path.insert(0, "")
    supervisor.send(first := _as_main(code, supervisor.send))
    if twice and not first.failures:
        supervisor.send(_as_main(code, supervisor.send) == first)


def _as_main(code: Code, restart_clock: Callable[[Origin], None]) -> Run:
    data.move_in(code.settings.root / code.file, "\n".join(block.text for block in code.blocks))
    sys.modules["__main__"] = main = types.ModuleType("__main__")
    random_state, result = repeats.reseed(), Run()
    for block in code.blocks:
        restart_clock(block.origins[0])
        run_block = _run_script if isinstance(block, Script) else _run_session
        error = run_block(block, vars(main), result)
        result.variables = variables.pack(vars(main))
        if error:
            result.failures.append(_failure(*error, code))
            return result
        result.states.append(result.variables)
    return replace(result, finished=True, random_state=random_state())


def _run_script(
    script: Source, namespace: dict[str, Any], result: Run
) -> tuple[BaseException, Origin] | None:
    """A page shows none of what this prints, but its comments may quote that."""
    name = f"<block on line {script.origins[0].line}>"

    def origin(frames: list[traceback.FrameSummary], line: int | None = None) -> Origin:
        lines = [frame.lineno for frame in frames if frame.filename == name]
        return script.origins[min(next(iter(lines), line) or 1, len(script.origins)) - 1]

    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            with _showing_warnings(result, lambda: origin(traceback.extract_stack())):
                exec(compile(script.text, name, "exec", dont_inherit=True), namespace)
        except (Exception, SystemExit) as error:
            line = getattr(error, "lineno", None)
            return error, origin(traceback.extract_tb(error.__traceback__), line)
    result.failures += code_numbers.in_comments(script, printed=printed.getvalue()[:MOST_OUTPUT])
    return None


def _run_session(
    session: Source, namespace: dict[str, Any], result: Run
) -> tuple[BaseException, Origin] | None:
    document, evaluator = Document(session.text, session.origins[0].path), DocTestEvaluator()
    document.namespace = namespace
    for region in sessions.parse(session):
        region.evaluator = evaluator
        document.add(region)
    with _showing_warnings(result, lambda: origin):
        for example in document:
            evaluator.runner = recorder = _Recorder(doctest.DONT_ACCEPT_TRUE_FOR_1)
            origin: Origin = session.origins[example.line - 1]
            example.evaluate()
            if recorder.raised is not None:
                return recorder.raised, origin
            if len(recorder.printed or "") > MOST_OUTPUT:
                message = f"this prints {len(recorder.printed or ''):,} characters."
                result.failures.append(Failure(origin, f"{message} Print a summary."))
            elif recorder.printed is not None:
                failure, corrections = differences.of(session, example.parsed, recorder.printed)
                result.failures.append(failure)
                result.corrections += corrections
    return None


@contextlib.contextmanager
def _showing_warnings(result: Run, running: Callable[[], Origin]) -> Iterator[None]:
    """Printed, a warning is output like any other. A deprecation fails, shown or not."""

    def show(message: Warning | str, category: type[Warning], *_: Any, **__: Any) -> None:
        if issubclass(category, DEPRECATIONS):
            advice = f"this warned {describe(message)}. It will stop working, so mend its cause."
            result.failures.append(Failure(running(), advice))
        elif category is not ResourceWarning:  # which comes whenever the collector runs
            print(f"{category.__name__}: {message}")

    with contextlib.redirect_stderr(_Stdout()), warnings.catch_warnings(action="always"):
        warnings.showwarning = show
        yield


def _failure(error: BaseException, origin: Origin, code: Code) -> Failure:
    """A helper that cannot be imported is one fault, however many snippets import it."""
    settings = code.settings
    frames = traceback.extract_tb(error.__traceback__)
    places = [(frame.filename, frame.lineno) for frame in frames if frame.name == "<module>"]
    if isinstance(error, SyntaxError):
        places.append((str(error.filename), error.lineno))
    for file, line in reversed(places):
        if any(
            Path(file).is_relative_to(settings.root / folder) for folder in settings.source_dirs
        ):
            helper = Origin(settings.relative(file), line or 1)
            return Failure(helper, f"importing this raised {describe(error)}.")
    return Failure(origin, f"this raised {describe(error)}.{_advice(error, code)}")


def _advice(error: BaseException, code: Code) -> str:
    if isinstance(error, NameError) and len(code.blocks) == 1:
        way = "" if code.file.endswith(".pycon") else ", or set continued: true in the front matter"
        return f" A snippet starts empty: give it its own imports and data{way}."
    if isinstance(error, FileNotFoundError):
        return NO_FILE
    if isinstance(error, SyntaxError) and str(error.filename).startswith("<doctest"):
        return " Start each further line of a statement with ... and a space."
    if isinstance(error, SyntaxError) and str(error.filename).startswith("<block"):
        return " If it is not meant to run, put <!-- skip: next --> above its fence."
    return ""
