"""Runs one session with Sybil, in a process of its own and an empty folder."""

import contextlib
import doctest
import os
import re
import sys
import tempfile
import traceback
import types
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from sybil import Document, Region
from sybil.evaluators.doctest import DocTestEvaluator, DocTestRunner

from bookbuild.core.failures import Failure, Mistake, Origin, describe, shortened
from bookbuild.core.reading import sessions
from bookbuild.core.reading.fences import reads_as_python
from bookbuild.core.running import files, repeats, variables
from bookbuild.core.running.processes import Address, Stopped, calling
from bookbuild.core.settings import Settings
from bookbuild.core.source import Source

MOST_OUTPUT = 100_000  # characters from one statement or cell
_REWRITE = " with `python -m bookbuild outputs`"


@dataclass
class Run(repeats.Outcome):
    #: False when it stopped early, so that some variables may be missing.
    finished: bool = False
    #: For each wrong output: its first line, the line after its last, and what was printed.
    corrections: list[tuple[int, int, str]] = field(default_factory=list)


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


def run(session: Source, name: str, settings: Settings, address: Address) -> list[Run]:
    """Each run of the session. There are several, to show that it gives the same every time."""
    try:
        regions = sessions.parse(session)
    except Mistake as mistake:
        return [Run(failures=list(mistake.failures))]

    script = sessions.script(session.text)
    try:
        is_light = not sessions.imports_beyond(script, address.light_imports)
    except SyntaxError, ValueError:  # running it will name the line
        is_light = True
    place = replace(address, name=address.light_name) if is_light else address

    def once(hash_seed: int | None) -> Run:
        with calling(place, _twice, session, regions, settings, hash_seed=hash_seed) as child:
            try:
                result: Run = child.receive(settings.time_limit)
            except Stopped as fault:
                return Run(failures=[Failure(session.origins[0], f"{name} {fault}")])
            with contextlib.suppress(Stopped):
                result.seems_steady = not result.failures and child.receive(settings.time_limit)
        return result

    return repeats.repeated(once, script)


def _twice(
    send: Callable[[Run | bool], None], session: Source, regions: list[Region], settings: Settings
) -> None:
    """Send the run, then whether a second agrees. That one is cheap, but proves nothing if not."""
    sys.argv[:] = [""]
    sys.path.insert(0, "")
    with files.noting_opened() as opened:
        first = _as_main(session, regions, settings)
    send(replace(first, opened=opened))
    if not first.failures:
        os.chdir(tempfile.mkdtemp())
        send(_as_main(session, regions, settings) == first)


def _as_main(session: Source, regions: list[Region], settings: Settings) -> Run:
    sys.modules["__main__"] = main = types.ModuleType("__main__")
    document = Document(session.text, session.origins[0].path)
    document.namespace = vars(main)
    random_state = repeats.reseed()
    with _showing_warnings():
        result = _evaluate(document, regions, session, settings)
    return replace(result, variables=variables.pack(vars(main)), random_state=random_state())


def _evaluate(
    document: Document, regions: list[Region], session: Source, settings: Settings
) -> Run:
    evaluator, result = DocTestEvaluator(), Run()
    for region in regions:
        region.evaluator = evaluator
        document.add(region)
    for example in document:
        evaluator.runner = recorder = _Recorder(doctest.DONT_ACCEPT_TRUE_FOR_1)
        example.evaluate()
        origin = session.origins[example.line - 1]
        if recorder.raised is not None:
            result.failures.append(_failure(recorder.raised, origin, settings))
            return result
        if len(recorder.printed or "") > MOST_OUTPUT:
            message = f"this prints {len(recorder.printed or ''):,} characters. Print a summary."
            result.failures.append(Failure(origin, message))
        elif recorder.printed is not None:
            _record_difference(result, session, example.parsed, recorder.printed)
    result.finished = True
    return result


@contextlib.contextmanager
def _showing_warnings() -> Iterator[None]:
    """Printed, a warning is output like any other: the snippet shows it, or fails."""
    with contextlib.redirect_stderr(_Stdout()), warnings.catch_warnings(action="always"):
        warnings.showwarning = lambda message, category, *_, **__: print(
            f"{category.__name__}: {message}"
        )
        yield


def _failure(error: BaseException, origin: Origin, settings: Settings) -> Failure:
    """A helper that cannot be imported is one fault, however many snippets import it."""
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
    return Failure(origin, f"this raised {describe(error)}.{_advice(error)}")


def _advice(error: BaseException) -> str:
    if isinstance(error, NameError):
        return " A snippet starts empty: give it its own imports and data."
    if isinstance(error, FileNotFoundError):
        return " A snippet runs in an empty folder, as a reader's copy will."
    if isinstance(error, SyntaxError) and str(error.filename).startswith("<doctest"):
        return " Start each further line of a statement with ... and a space."
    return ""


def _record_difference(result: Run, session: Source, example: doctest.Example, got: str) -> None:
    first = example.lineno + example.source.count("\n")
    written = [line.rstrip() for line in example.want.splitlines()]
    printed = [line.rstrip() or "<BLANKLINE>" for line in got.splitlines()]
    if example.exc_msg and "Traceback (most recent call last):" in printed:
        printed = [printed[0], "  ...", printed[-1]]
    pairs = enumerate(zip_longest(written, printed, fillvalue=""))
    offset, (shown, actual) = next(
        ((n, pair) for n, pair in pairs if pair[0] != pair[1]), (0, (example.want, got))
    )
    origin = session.origins[first + min(offset, len(written) - 1)]
    if not actual and (re.match(r"\s+\S|[\w.]+ [-+*/]?= ", shown) or reads_as_python(shown)):
        # With no correction on offer, `make outputs` cannot delete the author's code.
        message = (
            f"nothing prints {shown!r}. If it is code, start it with >>> or ...; or delete it."
        )
        result.failures.append(Failure(origin, message))
        return
    message = (
        f"written {shortened(repr(shown)) if shown else 'nothing'}, but the code prints "
        f"{shortened(repr(actual)) if actual else 'nothing'}. "
        "If the code is right, correct the output"
        f"{_REWRITE if session.origins[0].path.endswith('.pycon') else ''}."
    )
    result.failures.append(Failure(origin, message))
    text = "".join(f"{' ' * example.indent}{line}\n" for line in printed)
    result.corrections.append((first, first + len(written), text))
