"""Runs a reader's code in the browser, and has the judge try the function that it defines."""

import builtins
import contextlib
import inspect
import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from bookbuild.features.exercises.assets import judge
    from bookbuild.features.run.assets import run_script
else:  # in the browser these files are in no package
    import judge
    import run_script

exercises: dict[str, judge.Exercise] = {}


def load(name: str, source: str) -> None:
    if name not in exercises:
        exercise = judge.Exercise(name, source)
        exercise.key()  # whatever it imports on first use is then ready
        exercises[name] = exercise


def check(name: str, code: str) -> dict[str, Any]:
    exercise = exercises[name]
    key = exercise.key()
    run_script.prepare(code)
    with unharmed(builtins, math, *filter(inspect.ismodule, exercise.names.values())):
        verdict = verdict_on(code, exercise, key)
    explained = run_script.explained(verdict.error) if verdict.error else {}
    return vars(verdict) | {"error": ""} | explained


def verdict_on(code: str, exercise: judge.Exercise, key: judge.Key) -> judge.Verdict:
    variables: dict[str, Any] = {"__name__": "__main__", "np": np}
    run = judge.call(lambda: exec(compile(code, run_script.NAME, "exec"), variables), ())
    if isinstance(run.error, SyntaxError):
        verdict = judge.Verdict(False, f"Python cannot read line {run.error.lineno or 1}.")
    elif run.error:
        verdict = judge.Verdict(False, "Your code stopped before its function could be tried.")
    elif callable(function := variables.get(exercise.name)):
        verdict = exercise.judge(function, key)
    else:
        message = f"Your code has no function named {exercise.name}. Define it with this line:"
        verdict = judge.Verdict(False, f"{message} def {exercise.signature}:")
    verdict.error = run.error or verdict.error
    verdict.printed = run.printed + verdict.printed
    return verdict


@contextlib.contextmanager
def unharmed(*modules: object) -> Iterator[None]:
    """A slip such as `np.mean = total / rows` must not outlive the check that ran it."""
    before = [(vars(module), dict(vars(module))) for module in modules]
    try:
        yield
    finally:
        for now, then in before:
            now.update(then)
