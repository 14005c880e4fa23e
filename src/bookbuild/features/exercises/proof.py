"""Proves an exercise: its solution passes, its starter fails, and each mistake is recognised."""

import contextlib
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from bookbuild.core.failures import Failure, Mistake, Origin, describe
from bookbuild.features.exercises.assets import judge
from bookbuild.features.exercises.assets.judge import PROVEN_SEED, Exercise, Function
from bookbuild.features.exercises.reading import Parts, parts_of

_ARRAYS = "# What looks like a list is passed as a NumPy array.\n"


def names_in(parts: Parts) -> dict[str, Any]:
    """What its figures may read: the file's names, and the example's arguments."""
    with _blamed_on_its_line(parts):
        exercise = _loaded(parts)
        example = exercise.cases(PROVEN_SEED)[0]
    return dict(zip(exercise.parameters, example, strict=False)) | exercise.names


def prove(parts: Parts, draws: int = 1) -> str:
    """The first case and its answer, as text. `draws` counts the sets of fresh cases to try."""
    with _blamed_on_its_line(parts):
        exercise = _loaded(parts)
        solution, starter = _as_shown(parts.solution, parts), _as_shown(parts.starter, parts)
        _check_cases(exercise, parts)
        for seed in range(draws + 1):
            _check_answers(exercise, solution, parts, seed)
        key = exercise.key(PROVEN_SEED)
        if failures := list(_faults(exercise, solution, starter, parts, key)):
            raise Mistake(*failures)
        return _ARRAYS * _holds_array(key[0][0]) + exercise.described(*key[0])


def thoroughly(root: Path, path: str) -> tuple[Failure, ...]:
    """For pytest, which has time to try many more cases than a build."""
    try:
        prove(parts_of(root, path), draws=20)
    except Mistake as mistake:
        return mistake.failures
    return ()


def _holds_array(value: Any) -> bool:
    if isinstance(value, tuple | dict):
        return any(map(_holds_array, value.values() if isinstance(value, dict) else value))
    return isinstance(value, np.ndarray)


def _loaded(parts: Parts) -> Exercise:
    return Exercise(parts.name, parts.file.text, parts.file.origins[0].path)


def _as_shown(code: str, parts: Parts) -> Function:
    """From the very text that a reader gets, so that it is known to stand alone."""
    names: dict[str, Function] = {}
    exec(code, names)
    return names[parts.name]


def _check_cases(exercise: Exercise, parts: Parts) -> None:
    place, count = parts.places["cases"], len(exercise.parameters)
    first, again, other = (exercise.cases(seed) for seed in (PROVEN_SEED, PROVEN_SEED, 1))
    if any(len(case) != count for case in first):
        raise Mistake.at(place, f"each case needs a value for {', '.join(exercise.parameters)}.")
    if _text(first) != _text(again):
        raise Mistake.at(place, "these cases change from run to run. Draw only from rng.")
    if _text(first) == _text(other):
        raise Mistake.at(
            place, "add random cases, drawn from rng, so that no answer can be learnt."
        )
    if _text(first[:1]) != _text(other[:1]):
        raise Mistake.at(place, "the first case is shown as the example, so it cannot be random.")


def _text(cases: list[judge.Case]) -> str:
    return judge.shown(judge.plain(cases))


def _check_answers(exercise: Exercise, solution: Function, parts: Parts, seed: int) -> None:
    for case in exercise.cases(seed):
        wanted, got = judge.call(exercise.names["expected"], case), judge.call(solution, case)
        for name, outcome in (("expected", wanted), ("solution", got)):
            if outcome.error:
                message = f"{name} raised {describe(outcome.error)}, given {_text([case])[1:-1]}."
                raise Mistake.at(parts.places[name], message)
        if not exercise.agree(wanted, got):
            found = exercise.described(case, wanted, got).replace("\n", "; ")
            raise Mistake.at(parts.places["solution"], f"solution and expected differ. {found}.")


def _faults(
    exercise: Exercise,
    solution: Function,
    starter: Function,
    parts: Parts,
    key: judge.Key,
) -> Iterator[Failure]:
    places = parts.places
    if not (verdict := exercise.judge(solution, key)).passed:
        yield Failure(places["solution"], f"the solution fails: {verdict.message}")
    if all(exercise.agree(key[0][1], wanted) for _, wanted in key):
        yield Failure(places["cases"], "every case has the same answer. Add some that do not.")
    if error := judge.call(starter, key[0][0]).error:
        yield Failure(places["starter"], f"the starter must run, but raised {describe(error)}.")
    elif all(exercise.agree(wanted, judge.call(starter, case)) for case, wanted in key):
        message = "the starter passes. Leave the reader something to do, or add a case it fails."
        yield Failure(places["starter"], message)
    for name, mistake in exercise.mistakes.items():
        outcomes = [judge.call(mistake, case) for case, _ in key]
        wrong = [n for n, (_, want) in enumerate(key) if not exercise.agree(want, outcomes[n])]
        if not wrong:
            yield Failure(places[name], f"{name} passes. Add a case that it gets wrong.")
        elif all(outcome.error for outcome in outcomes):
            error = outcomes[0].error or Exception()
            yield Failure(places[name], f"{name} raised {describe(error)} on every case.")
        elif (found := exercise.recognised([c for c, _ in key], outcomes, wrong)) != name:
            advice = f"is taken for {found}. Add a case that tells them apart"
            message = advice if found else "is not recognised, as its answers change between calls"
            yield Failure(places[name], f"{name} {message}.")


@contextlib.contextmanager
def _blamed_on_its_line(parts: Parts) -> Iterator[None]:
    path = parts.file.origins[0].path
    try:
        yield
    except Mistake:
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno or 1 for frame in frames if frame.filename == path] or [1]
        raise Mistake.at(Origin(path, lines[-1]), f"this raised {describe(error)}.") from None
