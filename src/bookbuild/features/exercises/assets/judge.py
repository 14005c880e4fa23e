"""Judges a function by what it returns. It runs in the build, the browser and a notebook."""

import contextlib
import copy
import inspect
import io
import itertools
import math
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

MOST_PRINTED = 2_000  # characters
LONGEST_VALUE = 600  # characters
LONGEST_ANSWER = 10_000  # items, so that an endless generator ends
PROVEN_SEED = 0  # the build shows that these cases catch every named mistake

type Function = Callable[..., Any]
type Case = tuple[Any, ...]
type Key = list[tuple[Case, Outcome]]


@dataclass
class Outcome:
    """What one call came to."""

    value: Any = None
    error: BaseException | None = None
    printed: str = ""

    @property
    def is_undefined(self) -> bool:
        is_number = isinstance(self.value, float)
        return self.error is not None or (is_number and not math.isfinite(self.value))


@dataclass
class Verdict:
    passed: bool
    message: str
    #: The call to show, as text: its arguments, what was wanted and what came back.
    case: str = ""
    printed: str = ""
    error: BaseException | None = None
    #: The named mistake that it behaves like.
    mistake: str = ""


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        if (room := MOST_PRINTED - self.tell()) >= 0:
            more = "\n[Further output is not shown.]\n" if len(text) > room else ""
            super().write(text[:room] + more)
        return len(text)


class Exercise:
    def __init__(self, name: str, source: str, path: str = "<exercise>") -> None:
        self.name = name
        self.names: dict[str, Any] = {"__name__": f"exercise_{name}"}
        exec(compile(source, path, "exec"), self.names)
        self.mistakes = {n: f for n, f in self.names.items() if n.startswith("mistake_")}
        self.parameters = list(inspect.signature(self.names["solution"]).parameters)
        self.signature = f"{name}({', '.join(self.parameters)})"

    def cases(self, seed: int | None) -> list[Case]:
        """Each case's arguments. A list stands for an array."""
        cases = self.names["cases"](np.random.default_rng(seed))
        tuples = (case if isinstance(case, tuple) else (case,) for case in cases)
        return [tuple(np.array(v) if isinstance(v, list) else v for v in case) for case in tuples]

    def key(self, seed: int | None = None) -> Key:
        """The proven cases and some fresh ones, each with its answer.

        A case on which the solution and `expected` differ is left out: it has no proven answer.
        """
        unique = {shown(plain(c)): c for c in (*self.cases(PROVEN_SEED), *self.cases(seed))}
        key = [(case, call(self.names["expected"], case)) for case in unique.values()]
        key = [(c, want) for c, want in key if self.agree(want, call(self.names["solution"], c))]
        if not key:  # or anything would pass
            raise RuntimeError("The exercise's own solution no longer works. Restart Python.")
        return key

    def agree(self, wanted: Outcome, got: Outcome) -> bool:
        tolerance = self.names.get("TOLERANCE", 1e-9)
        return wanted.error is got.error is None and same(wanted.value, got.value, tolerance)

    def judge(self, function: Function, key: Key) -> Verdict:
        try:
            inspect.signature(function).bind(*self.parameters)
        except TypeError:
            return Verdict(
                False, f"Check calls {self.signature}. Give your function those arguments."
            )
        except ValueError:  # one written in C may have no signature
            pass
        with packages_called(self.names.get("WITHOUT", ())) as used:
            outcomes = [call(function, case) for case, _ in key]
        if used:
            return Verdict(False, f"This one is to be worked out without {used[0]}.")
        wrong = [n for n, (_, wanted) in enumerate(key) if not self.agree(wanted, outcomes[n])]
        if not wrong:
            return Verdict(True, f"It passes all {len(key)} cases.", printed=outcomes[0].printed)
        smallest = min(wrong, key=lambda n: size(plain(key[n][0])))
        (case, wanted), got = key[smallest], outcomes[smallest]
        answers = [answer.value for _, answer in key]
        message = advice(wanted, got, answers) or f"It fails {len(wrong)} of {len(key)} cases."
        mistake = self.recognised([case for case, _ in key], outcomes, wrong)
        text = self.described(case, wanted, got)
        return Verdict(False, message, text, got.printed, got.error, mistake)

    def recognised(self, cases: list[Case], outcomes: list[Outcome], wrong: list[int]) -> str:
        """The mistake that gives the same answers, wherever it has one."""
        likeness = {}
        for name, mistake in self.mistakes.items():
            alike = set()
            for n, got in enumerate(outcomes):
                theirs = call(mistake, cases[n])
                if self.agree(theirs, got) or (theirs.is_undefined and got.is_undefined):
                    alike.add(n)
                elif not theirs.is_undefined:
                    break
            else:
                if alike.intersection(wrong):
                    likeness[name] = len(alike)
        return max(likeness, key=lambda name: likeness[name], default="")

    def described(self, case: Case, wanted: Outcome, got: Outcome | None = None) -> str:
        lines = [f"{p} = {shown(plain(v))}" for p, v in zip(self.parameters, case, strict=True)]
        lines.append(f"Should return: {shown(wanted.value)}")
        if got and got.error is None:
            lines.append(f"Yours returned: {shown(got.value)}")
        return "\n".join(line[:LONGEST_VALUE] + "…" * (len(line) > LONGEST_VALUE) for line in lines)


def call(function: Function, case: Case) -> Outcome:
    """The function gets its own copy of the arguments, and may print or warn as it likes."""
    with capturing() as printed:
        try:
            return Outcome(plain(function(*copy.deepcopy(case))), None, printed.getvalue())
        except KeyboardInterrupt, MemoryError:
            raise
        except BaseException as error:
            return Outcome(None, error, printed.getvalue())


@contextlib.contextmanager
def capturing() -> Iterator[Printed]:
    with (
        contextlib.redirect_stdout(Printed()) as printed,
        contextlib.redirect_stderr(printed),
        warnings.catch_warnings(action="ignore"),
        np.errstate(all="ignore"),
    ):
        yield printed


@contextlib.contextmanager
def packages_called(packages: Iterable[str]) -> Iterator[list[str]]:
    """Gives a list that gains each of these packages when its code is called, by any name."""
    used: list[str] = []

    def note(frame: Any, event: str, _: object) -> None:
        if event == "call" and not used:
            package = frame.f_globals.get("__name__", "").partition(".")[0]
            used.extend(name for name in packages if name == package)

    before = sys.getprofile()
    sys.setprofile(note if packages else before)
    try:
        yield used
    finally:
        sys.setprofile(before)


def plain(value: Any) -> Any:
    """The same answer in Python's own types, whichever library made it."""
    match value := value.tolist() if hasattr(value, "tolist") else value:
        case None | bool() | str():
            return value
        case Real() | Decimal():
            return float(value)
        case Mapping():
            return {plain(key): plain(item) for key, item in value.items()}
        case Set():
            return set(map(plain, value))
        case Iterable():
            items = map(plain, itertools.islice(value, LONGEST_ANSWER))
            return tuple(items) if isinstance(value, tuple) else list(items)
    return value


def same(wanted: Any, got: Any, tolerance: float) -> bool:
    match wanted, got:
        case float() | bool(), float() | bool():
            is_close = math.isclose(wanted, got, rel_tol=1e-6, abs_tol=tolerance)
            return is_close or (math.isnan(wanted) and math.isnan(got))
        case str(), str():
            return wanted.strip().casefold() == got.strip().casefold()
        case list() | tuple(), list() | tuple() if len(wanted) == len(got):
            return all(same(*pair, tolerance) for pair in zip(wanted, got, strict=True))
        case dict(), dict() if wanted.keys() == got.keys():
            return all(same(wanted[key], got[key], tolerance) for key in wanted)
        case set(), set() | list() | tuple():
            return len(wanted) == len(got) and all(item in list(got) for item in wanted)
    return wanted is got is None


def advice(wanted: Outcome, got: Outcome, answers: list[Any]) -> str:
    """What is wrong with an answer's form, if anything. `answers` has every case's right one."""
    if got.error is not None:
        return "Your function stopped with an error."
    if not could_be_among(answers, got.value):
        if got.value is None:
            return "Your function returned nothing. End it with return, and then the answer."
        return f"Your function should return {kind(wanted.value)}, not {kind(got.value)}."
    is_fraction = isinstance(got.value, float) and isinstance(wanted.value, float)
    if is_fraction and any(got.value == round(wanted.value, places) for places in range(2, 7)):
        return "That looks rounded. Return the answer with all its digits."
    return ""


def could_be_among(answers: list[Any], value: Any) -> bool:
    """Whether it has the form of some right answer. Where their lengths vary, any will do."""
    lengths = {len(answer) for answer in answers if isinstance(answer, list | tuple)}
    any_length = len(lengths) > 1 or any(isinstance(answer, set) for answer in answers)
    return (any_length and isinstance(value, list | tuple)) or kind(value) in map(kind, answers)


def kind(value: Any) -> str:
    if isinstance(value, list | tuple):
        short = {0: "an empty sequence", 1: "a sequence of one value"}
        return short.get(len(value), f"{len(value)} values")
    names = {bool: "True or False", float: "a number", str: "text", dict: "a dictionary"}
    return names.get(type(value), "None" if value is None else f"a {type(value).__name__}")


def size(value: Any) -> int:
    return sum(map(size, value)) if isinstance(value, list | tuple) else 1


def shown(value: Any) -> str:
    match value:
        case float():
            return f"{value:z.8g}"
        case list():
            return f"[{', '.join(map(shown, value))}]"
        case tuple():
            return f"({', '.join(map(shown, value))})"
        case set():
            return f"{{{', '.join(sorted(map(shown, value)))}}}" if value else "set()"
        case dict():
            return f"{{{', '.join(f'{shown(k)}: {shown(v)}' for k, v in value.items())}}}"
    return "..." if value is ... else repr(value)
