"""Evaluates a figure's expression to plain data."""

import ast
import builtins
import importlib
import numbers
import warnings
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from itertools import islice
from typing import Any

from bookbuild.core.failures import Mistake, describe, suggest
from bookbuild.core.running import repeats
from bookbuild.core.running.imports import DEPRECATIONS
from bookbuild.core.running.scope import Scope
from bookbuild.core.running.tasks import Task
from bookbuild.core.running.variables import Packed

LONGEST_SEQUENCE = 100

#: The variables from each run of a notebook or a session.
type Variables = list[Mapping[str, Packed]]


def names_in(code: str) -> set[str]:
    """Those that an expression reads and does not set."""
    names = [node for node in ast.walk(ast.parse(code, mode="eval")) if isinstance(node, ast.Name)]
    return {n.id for n in names} - {n.id for n in names if isinstance(n.ctx, ast.Store)}


def evaluate(task: Task, scope: Scope, cells: Variables | None = None) -> Any:
    code = task.source.text
    scope.begin(f'"{code}"', task.origin)
    try:
        compiled = compile(code, "<figure>", "eval")
        with warnings.catch_warnings(action="ignore"):
            for category in DEPRECATIONS:
                warnings.simplefilter("error", category)
            values = scope.steadily(
                lambda: _plain(eval(compiled, _namespace(task, scope, cells))),
                least=3 if "random" in code or repeats.uses_chance(code) else 1,
            )
    except Mistake:
        raise
    except NameError as error:
        reason = _unknown(error.name or code, task, scope, in_notebook=cells is not None)
        raise Mistake.at(task.origin, f'cannot work out "{code}": {reason}') from None
    except SyntaxError as error:
        advice = "Inside it, write _ for a hyphen in a name, and use the other kind of quote."
        message = f'cannot read "{code}": {describe(error)}. {advice}'
        raise Mistake.at(task.origin, message) from None
    except (Exception, SystemExit) as error:
        message = f'cannot work out "{code}": {describe(error)}'
        raise Mistake.at(task.origin, message if message[-1] == "?" else f"{message}.") from None
    if not scope.has_read_a_value:
        raise Mistake.at(
            task.origin,
            f'"{code}" reads nothing from a snippet, so it checks nothing. '
            "Bind the figure to a variable, as in snippet_name.variable.",
        )
    if len(set(map(_to_trusted_digits, values))) > 1:
        raise Mistake.at(task.origin, f"{code} {repeats.ADVICE}")
    return values[0]


def _namespace(task: Task, scope: Scope, cells: Variables | None) -> dict[str, Any]:
    nodes = ast.walk(ast.parse(task.source.text, mode="eval"))
    dotted = {ast.unparse(node.value) for node in nodes if isinstance(node, ast.Attribute)}
    known: dict[str, Any] = {}
    for name in sorted(names_in(task.source.text)):
        if cells and name in cells[0]:
            known[name] = scope.value_of(name, cells)
        elif name in scope and (name in dotted or not task.session):
            known[name] = scope[name]
        elif task.session and name in (runs := scope.example(task.session))[0].variables:
            known[name] = scope.value_of(name, [run.variables for run in runs])
        elif name in scope:
            known[name] = scope[name]
        elif name == "np":
            known[name] = importlib.import_module("numpy")
        elif task.session and not runs[0].finished and not hasattr(builtins, name):
            raise Mistake(*runs[0].failures)
    return known


def _unknown(name: str, task: Task, scope: Scope, *, in_notebook: bool) -> str:
    if in_notebook:
        return f"no cell defines {name}."
    if not task.session or f"{name}." in task.source.text:
        return scope.unknown(name)
    hint = suggest(name, scope.example(task.session)[0].variables)
    return f"the session above, on line {task.session.origins[0].line}, has no {name}. {hint}"


def _to_trusted_digits(value: Any) -> str:
    items = value if isinstance(value, list) else [value]
    return str([f"{item:.11g}" if isinstance(item, float) else item for item in items])


def _plain(value: Any) -> Any:
    if type(value).__module__.startswith("numpy") and hasattr(value, "dtype"):
        if value.ndim:
            value = value.flat
        elif value.dtype.kind == "f":
            return float(str(value))  # by way of text, which keeps float32's noise out
        else:
            value = value.item()
    if isinstance(value, bool):
        return value
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real | Decimal):
        return float(value)
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Iterable) and not isinstance(value, Mapping | Set):
        items = [_plain(item) for item in islice(value, LONGEST_SEQUENCE + 1)]
        flat = [part for item in items for part in (item if isinstance(item, list) else [item])]
        if len(flat) > LONGEST_SEQUENCE:
            raise ValueError(f"it gives over {LONGEST_SEQUENCE} values. Pick the ones you quote")
        return flat
    kind = "a function: call it" if callable(value) else f"a {type(value).__name__}"
    raise TypeError(f"a figure needs a number, a list of numbers or a truth value, not {kind}")
