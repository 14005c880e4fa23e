"""Gives a reader's code the 64-bit integers that NumPy has on a desktop.

In the browser NumPy's default integer has 32 bits, and wraps round in silence past 2,147,483,647.
No setting changes that. So the reader's code is rewritten, and NumPy is left as it is: whole
numbers are widened on their way into NumPy, and again on their way out. Code for which that
cannot give the desktop's answer is stopped, with the cause.
"""

import ast
import contextlib
import copy
import functools
import inspect
import itertools
import operator
import re
from collections.abc import Callable
from typing import Any

import numpy as np

CAUSE = "The browser’s Python has 32-bit integers, where a desktop’s has 64."

# Here int32 cannot be told from the default integer, and the rest depend on its width.
_UNMATCHED = re.compile(r"u?int32|u?intc|maxsize|zipf|tomaxint")
_NARROW_TYPE = re.compile(r"u?int32|u?intc|[<=]?[iu]4")
_COMPLAINTS = re.compile(r"int32|C long|C ssize_t|index-sized|dimension exceeded|lam value")
_LABEL = re.compile(r"((?<!\[)\]|array\(-?\d+|shape=\([1-9][\d, ]*\)),\s+dtype=int64\)")
_WIDER: dict[Any, Any] = {np.dtype(np.int32): np.int64, np.dtype(np.uint32): np.uint64}
_NUMPY = (np.ndarray, np.generic)
# These work in the default integer when given a smaller one.
_TOTALS = re.compile(r"(nan)?(cum|cumulative_)?(sum|prod)|trace|(add|multiply)\.(reduce|accum).*")
_CALLERS = (map, functools.partial, functools.reduce, itertools.accumulate, itertools.starmap)
_OPERATORS = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.MatMult: "matmul",
    ast.Pow: "pow",
    ast.LShift: "lshift",
}


class Unmatched(Exception):
    """Code that might give another answer here than on a desktop."""


def is_cause_of(error: BaseException) -> bool:
    return bool(_COMPLAINTS.search(str(error)))


def as_printed(text: str) -> str:
    """A desktop does not name the type of an array of int64, as that is its default."""
    return _LABEL.sub(r"\1)", text)


def wide(value: Any) -> Any:
    if isinstance(value, _NUMPY) and value.dtype in _WIDER:
        return value.astype(_WIDER[value.dtype])
    if value is np.int32 or value is np.uint32:  # also known as np.int_, np.intp and np.uint
        return _WIDER[np.dtype(value)]
    return value


def result(value: Any) -> Any:
    if isinstance(value, tuple) and any(wide(part) is not part for part in value):
        return getattr(value, "_make", tuple)(map(wide, value))
    return wide(value)


def attribute(owner: Any, name: str) -> Any:
    value = getattr(owner, name)
    wider = wide(value)
    if (
        wider is not value
        and isinstance(value, np.ndarray)
        and name in getattr(owner, "__dict__", ())
    ):
        vars(owner)[name] = wider  # so that a change to it is not lost
    return wider


def operate(name: str, left: Any, right: Any) -> Any:
    pair = [left, right]
    if isinstance(left, _NUMPY) or isinstance(right, _NUMPY):
        is_list_repeated = not any(isinstance(side, np.ndarray) for side in pair)
        pair = _inputs(pair, lists=not is_list_repeated)
    return wide(getattr(operator, name)(*pair))


def wide_type(value: Any) -> Any:
    """As the type of an array or of its fields, `int` means the default integer."""
    if _is_fields(value):
        return [(name, np.int64 if kind is int else kind) for name, kind in value]
    return np.int64 if value is int or (type(value) is str and value == "int") else value


def callee(function: Any) -> Any:
    """The function itself, unless it is NumPy's or may call one of NumPy's."""
    if any(function is caller for caller in _CALLERS):
        return lambda *values, **named: function(*map(callee, values), **named)
    owner = getattr(function, "__self__", function)
    home = getattr(function, "__module__", None) or type(owner).__module__
    if callable(function) and home.startswith("numpy") and function not in np.ScalarType:
        return functools.partial(_call_numpy, function, home.startswith("numpy.random"))
    return function


def _call_numpy(function: Any, is_random: bool, /, *values: Any, **named: Any) -> Any:
    owner, name = getattr(function, "__self__", None), getattr(function, "__name__", "")
    if isinstance(owner, np.ufunc):
        name = f"{owner.__name__}.{name}"
    _refuse_narrow_type(function, values, named)
    types = [v for v in (*values, named.get("dtype")) if isinstance(v, type | np.dtype)]
    if is_random:  # it may shuffle a list where it is, and a large bound raises
        named = {key: wide_type(value) for key, value in named.items()}
    elif types or "dtype" in named or name in ("astype", "dtype"):
        values = tuple(map(wide_type, values))
        named = {key: wide_type(value) for key, value in named.items()}
    else:
        owner, *inputs = _inputs([owner, *values])
        if _TOTALS.fullmatch(name):
            owner, *inputs = map(_for_total, [owner, *inputs])
        if isinstance(owner, np.ndarray) and (_TOTALS.fullmatch(name) or name == "dot"):
            function = getattr(owner, name)
        values = tuple(inputs)
        named |= {key: _whole(v) for key, v in named.items() if type(v) in (list, range)}
    try:
        return function(*values, **named)
    except TypeError as error:
        if not is_cause_of(error):
            raise
    # NumPy wants places and counts in its own width. A function's data come before them.
    data = 0 if is_random or isinstance(owner, np.ndarray) or name == "bincount" else 1
    named = {key: value if key == "out" else _narrow(value) for key, value in named.items()}
    return function(*values[:data], *map(_narrow, values[data:]), **named)


def _refuse_narrow_type(function: Any, values: tuple[Any, ...], named: dict[str, Any]) -> None:
    """Text such as "i4" is a type only where NumPy takes one."""
    if getattr(function, "__name__", "") == "view":  # which does not name its arguments
        named = named | dict(zip(["dtype"], values, strict=False))
    elif any(type(value) is str or _is_fields(value) for value in values):
        with contextlib.suppress(TypeError, ValueError):  # calling it will say what is wrong
            named = named | inspect.signature(function).bind_partial(*values).arguments
    given: Any = named.get("dtype")
    for kind in [kind for _, kind in given] if _is_fields(given) else [given]:
        if type(kind) is str and _NARROW_TYPE.fullmatch(kind):
            raise Unmatched(f"{CAUSE} So the type {kind} could mislead.")


def _is_fields(value: Any) -> bool:
    return type(value) is list and all(type(field) is tuple and len(field) == 2 for field in value)


def _inputs(values: list[Any], lists: bool = True) -> list[Any]:
    values = [wide(value) for value in values]
    kinds: set[type] = {list, tuple, range} if lists else set()
    # A bare number takes the type of a float32 or an int8 beside it, so there it is left alone.
    if all(v.dtype in (bool, np.int64, np.float64) for v in values if isinstance(v, _NUMPY)):
        kinds.add(int)
    return [_whole(value) if type(value) in kinds else value for value in values]


def _whole(value: Any) -> Any:
    """Python's whole numbers, alone or in lists, as a desktop's NumPy reads them."""

    def convert(part: Any) -> Any:
        if type(part) is int:
            return np.int64(part)
        if type(part) in (list, tuple, range):
            return (tuple if type(part) is tuple else list)(map(convert, part))
        if isinstance(part, (*_NUMPY, bool)):
            return wide(part)
        raise TypeError

    with contextlib.suppress(TypeError, OverflowError):  # it will be no array of integers
        return convert(value)
    return value


def _for_total(value: Any) -> Any:
    if isinstance(value, np.ndarray) and value.dtype.kind in "iu":
        return value.astype(f"{value.dtype.kind}8", copy=False)
    return value


def _narrow(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map(_narrow, value))
    if isinstance(value, _NUMPY) and value.dtype == np.int64:
        narrowed = value.astype(np.intp)
        return narrowed if np.array_equal(narrowed, value) else value
    return value


HELPERS = {
    f"__{helper.__name__}__": helper
    for helper in (wide, result, wide_type, attribute, operate, callee)
}


def rewritten(tree: ast.Module) -> ast.Module:
    """The same code, with each call, sum and look-up passing through HELPERS."""
    for node in ast.walk(tree):
        match node:
            case (
                ast.Attribute(attr=name)
                | ast.alias(name=name)
                | ast.Call(ast.Name("getattr"), [_, ast.Constant(str(name)), *_])
            ):
                if _UNMATCHED.fullmatch(name):
                    raise Unmatched(f"{CAUSE} So {name}, on line {node.lineno}, could mislead.")
            case ast.Call(func=ast.Name(id="eval" | "exec" as name)):
                raise Unmatched(f"{CAUSE} Run cannot make up for that inside {name}().")
    return ast.fix_missing_locations(_Rewriter().visit(tree))  # type: ignore[no-any-return]


def _through(helper: Callable[..., Any], place: ast.AST, *parts: ast.expr) -> ast.expr:
    name = ast.Name(f"__{helper.__name__}__", ast.Load())
    return ast.copy_location(ast.Call(name, list(parts), []), place)


class _Rewriter(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.pattern):  # a `case` may hold no calls
            return node
        if isinstance(node, ast.AugAssign) and type(node.op) in _OPERATORS:
            return self.generic_visit(self._spelled_out(node))
        if isinstance(node, ast.Compare) and getattr(node.left, "attr", "") == "dtype":
            node.comparators = [_through(wide_type, other, other) for other in node.comparators]
        match node := self.generic_visit(node):
            case ast.Call():
                node.func = _through(callee, node.func, node.func)
                return _through(result, node, node)
            case ast.Attribute(ctx=ast.Load()) if not node.attr.startswith("__"):
                return _through(attribute, node, node.value, ast.Constant(node.attr))
            case ast.BinOp() if name := _OPERATORS.get(type(node.op)):
                return _through(operate, node, ast.Constant(name), node.left, node.right)
            case ast.BinOp() | ast.Subscript(ctx=ast.Load()):
                return _through(wide, node, node)
        return node

    def _spelled_out(self, node: ast.AugAssign) -> ast.stmt:
        """`a += b` as `a = a.__iadd__(b)`, if looking `a` up twice does no harm."""
        if any(isinstance(part, ast.Call | ast.NamedExpr) for part in ast.walk(node.target)):
            return node
        before = copy.deepcopy(node.target)
        before.ctx = ast.Load()
        name = ast.Constant(f"i{_OPERATORS[type(node.op)]}")
        after = _through(operate, node, name, before, node.value)
        return ast.copy_location(ast.Assign([node.target], after), node)
