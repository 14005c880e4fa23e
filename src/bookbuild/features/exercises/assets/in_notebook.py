"""The check in a downloaded lab. There it follows judge.py, in the same namespace."""

import textwrap
import traceback
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bookbuild.features.exercises.assets.judge import Exercise, Function


class Checks:
    def __init__(self, files: dict[str, str], messages: dict[str, dict[str, str]]) -> None:
        """Each exercise's file, and what to say of each of its mistakes, by its name."""
        self._files, self._messages = files, messages

    def __call__(self, name: str, function: Function) -> None:
        """Try a function on the exercise's cases, some of them fresh, and print the verdict."""
        exercise = Exercise(name, self._files[name])
        verdict = exercise.judge(function, exercise.key())
        message = self._messages[name].get(verdict.mistake, verdict.message)
        print(textwrap.fill(f"{'Right.' if verdict.passed else 'Not yet.'} {message}"))
        if error := verdict.error:
            below_the_judge = error.__traceback__ and error.__traceback__.tb_next
            print("".join(traceback.format_exception(None, error, below_the_judge)), end="")
        if verdict.case:
            print(f"\nThe smallest case that fails:\n{verdict.case}")
        if verdict.printed:
            print(f"\nYour code printed:\n{verdict.printed}", end="")
