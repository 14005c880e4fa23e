"""Runs a reader's code in the browser, showing what a Python prompt would show."""

import ast
import contextlib
import importlib.metadata
import io
import linecache
import re
import sys
import traceback
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from . import wide_integers
else:  # in the browser these files are in no package
    import wide_integers

NAME = "<your code>"
MOST_OUTPUT = 50_000  # characters; an endless loop that prints must not freeze the page
MOST_ERROR = 5_000
ELSEWHERE = "Copy the code, and run it on your own computer."


class Output(io.StringIO):
    def __init__(self, send: Callable[[str], None]) -> None:
        self.send, self.room = send, MOST_OUTPUT

    def write(self, text: str) -> int:
        if text and self.room >= 0:  # empty messages would never use up the room
            self.send(wide_integers.as_printed(text[: self.room]))
            self.room -= len(text)
            if self.room < 0:
                self.send("\n[Further output is not shown.]\n")
        return len(text)


class NoKeyboard(BaseException):
    """Not an Exception, or a loop that asks again after any error would never end."""


class Keyboard(io.StringIO):
    def read(self, *_: object) -> NoReturn:
        raise NoKeyboard

    def readline(self, *_: object) -> NoReturn:
        raise NoKeyboard


def prepare(code: str) -> None:
    """Lets a traceback quote this code, and stops it from waiting for a keyboard."""
    linecache.cache[NAME] = (len(code), None, code.splitlines(keepends=True), NAME)
    sys.stdin = Keyboard()


def run_script(code: str, send: Callable[[str], None]) -> dict[str, str]:
    """Gives Python's own `error` and some `advice` in plain words, or neither if all went well."""
    prepare(code)
    output = Output(send)
    variables = {"__name__": "__main__", **wide_integers.HELPERS}
    with (
        contextlib.redirect_stdout(output),
        contextlib.redirect_stderr(output),
        warnings.catch_warnings(action="always"),
    ):
        warnings.showwarning = lambda text, kind, *_, **__: print(f"{kind.__name__}: {text}")
        try:
            for statement in wide_integers.rewritten(ast.parse(code, NAME)).body:
                exec(compile(ast.Interactive([statement]), NAME, "single"), variables)
        except MemoryError:
            raise  # there may be no room left to describe it, so the page does
        except BaseException as error:
            return explained(error)
    return {}


def explained(error: BaseException) -> dict[str, str]:
    match error:
        case SystemExit(code=None | 0):
            return {}
        case NoKeyboard():
            advice = "input() cannot ask for anything here. Write the value in the code instead."
        case wide_integers.Unmatched():
            advice = f"{error} {ELSEWHERE}"
        case ImportError(__cause__=ModuleNotFoundError() as missing):
            return explained(missing)  # a library's advice to install it is of no use here
        case ModuleNotFoundError(name=str(name)) if name.partition(".")[0] not in sys.modules:
            here = sorted(package.name for package in importlib.metadata.distributions())
            advice = (
                f"{name} is not available here, so this needs Python on a desktop. "
                "The browser’s Python has only "
                f"{', '.join(here)} and most of the standard library. {ELSEWHERE}"
            )
        case SyntaxError(text=str(line)) if line.lstrip().startswith((">>>", "... ")):
            advice = (
                f"Line {error.lineno} starts with Python’s prompt, which is not part of the code. "
                "Delete each >>> and ... with the space after it, and any lines of output."
            )
        case SyntaxError(text=str(line)) if re.match(r"\s*(?:[!%]\w|pip3? install)", line):
            advice = f"Line {error.lineno} is for a terminal or a notebook, and cannot run here."
        case _:
            return {"error": described(error), "advice": advice_on(error)}
    return {"advice": advice}


def described(error: BaseException) -> str:
    """The traceback, through the reader's own lines alone."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename == NAME]
    parts = list(report.format(chain=False))[-30:]
    return "".join(part if len(part) < MOST_ERROR else f"{part[:MOST_ERROR]}…\n" for part in parts)


def advice_on(error: BaseException) -> str:
    if isinstance(error, FileNotFoundError):
        return f"Code that runs here cannot see your files. {ELSEWHERE}"
    if "array is too big" in str(error):
        return "That array needs more memory than the browser’s Python has."
    if "'bitwise_xor'" in str(error) or "for ^:" in str(error):
        return "For a power, write ** and not ^."
    if "truth value of an array" in str(error):
        return "An if takes one value at a time. With whole arrays, write & for and, and | for or."
    if wide_integers.is_cause_of(error):
        return f"{wide_integers.CAUSE} That may be why this failed. {ELSEWHERE}"
    return ""
