"""Runs one session with Sybil, in a fresh namespace and an empty folder."""

import contextlib
import doctest
import random
import re
import sys
import tempfile
import traceback
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np
from sybil import Document
from sybil.evaluators.doctest import DocTestEvaluator, DocTestRunner

from bookbuild.failures import Failure, Mistake, Origin, describe
from bookbuild.reading import sessions
from bookbuild.reading.fences import reads_as_python
from bookbuild.reading.source import Source


@dataclass
class Run:
    variables: dict[str, Any] = field(default_factory=dict)
    failures: list[Failure] = field(default_factory=list)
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


def run(session: Source, root: Path) -> Run:
    try:
        regions = sessions.parse(session)
    except Mistake as mistake:
        return Run(failures=list(mistake.failures))
    document = Document(session.text, session.origins[0].path)
    document.namespace["__name__"] = "__main__"
    evaluator = DocTestEvaluator()
    for region in regions:
        region.evaluator = evaluator
        document.add(region)
    result = Run(document.namespace)
    with _as_a_new_script():
        for example in document:
            evaluator.runner = recorder = _Recorder(doctest.DONT_ACCEPT_TRUE_FOR_1)
            example.evaluate()
            if recorder.raised is not None:
                origin = session.origins[example.line - 1]
                result.failures.append(_failure(recorder.raised, origin, root))
                return result
            if recorder.printed is not None:
                _record_difference(result, session, example.parsed, recorder.printed)
    result.finished = True
    return result


@contextlib.contextmanager
def _as_a_new_script() -> Iterator[None]:
    """Nothing that an earlier snippet set, seeded or saved can help this one."""
    random.seed()
    np.random.seed()
    with (
        tempfile.TemporaryDirectory() as empty,
        contextlib.chdir(empty),
        contextlib.redirect_stderr(_Stdout()),
        np.printoptions(),
        np.errstate(),
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("always")
        # Printed, a warning is output like any other: the snippet shows it, or fails.
        warnings.showwarning = lambda message, category, *_, **__: print(
            f"{category.__name__}: {message}"
        )
        yield


def _failure(error: BaseException, origin: Origin, root: Path) -> Failure:
    """A helper that cannot be imported is one fault, however many snippets import it."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [(frame.filename, frame.lineno) for frame in frames if frame.name == "<module>"]
    if isinstance(error, SyntaxError):
        places.append((str(error.filename), error.lineno))
    for file, line in reversed(places):
        if Path(file).is_relative_to(root / "src"):
            helper = Origin(Path(file).relative_to(root).as_posix(), line or 1)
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
        f"written {repr(shown) if shown else 'nothing'}, but the code prints "
        f"{repr(actual) if actual else 'nothing'}. If the code is right, correct the output"
        f"{' with `make outputs`' if session.origins[0].path.endswith('.pycon') else ''}."
    )
    result.failures.append(Failure(origin, message))
    text = "".join(f"{' ' * example.indent}{line}\n" for line in printed)
    result.corrections.append((first, first + len(written), text))
