"""Evaluates a figure's expression to plain data."""

import ast
import inspect
import numbers
import warnings
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from itertools import islice
from typing import Any

import numpy as np

from bookbuild.failures import Mistake, describe
from bookbuild.running.scope import Scope, own_copy
from bookbuild.running.tasks import Task

LONGEST_SEQUENCE = 100


class UnknownName(Mistake):
    """In a notebook, a later cell may yet define it."""


def evaluate(task: Task, scope: Scope, notebook: dict[str, Any]) -> Any:
    code = task.source.text
    try:
        tree = ast.parse(code, mode="eval")
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        free = {n.id for n in names} - {n.id for n in names if isinstance(n.ctx, ast.Store)}
        known = {name: own_copy(notebook[name]) for name in free if name in notebook}
        scope.has_read_a_value |= not all(map(inspect.ismodule, known.values()))
        known |= {name: scope[name] for name in sorted(free - known.keys()) if name in scope}
        with warnings.catch_warnings(action="ignore"):
            value = _plain(eval(compile(tree, "<figure>", "eval"), {"np": np} | known))
    except Mistake:
        raise
    except NameError as error:
        name = error.name or code
        reason = f"no cell defines {name}." if notebook else scope.unknown(name)
        raise UnknownName.at(task.origin, f'cannot work out "{code}": {reason}') from None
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
    return value


def _plain(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        value = value.item() if value.ndim == 0 else value.ravel()
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, np.floating):
        return float(str(value))  # by way of text, which keeps float32's noise out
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
