"""Finds, in a chart's code, the typed text and numbers that could reach a label."""

import ast
import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

_ARITHMETIC = ast.UnaryOp | ast.BinOp | ast.unaryop | ast.operator
_PASSED_ON = ast.List | ast.Tuple | ast.Set | ast.Dict | ast.IfExp | ast.Starred | ast.keyword
#: Matplotlib's calls that show an argument, and the first position at which they do.
_SHOWING = dict.fromkeys(("bar", "barh", "bar_label", "set_xticks", "set_yticks"), 1)
_SHOWING |= {"text": 2, "figtext": 2, "pie": 0, "xticks": 1, "yticks": 1}
_SHOWN_KEYWORD = re.compile(r"s|t|text|\w*(?:title|labels?)|cellText|height|width")
#: Calls whose arguments only place, size or count things.
_PLACING = re.compile(
    r"plot|scatter|step|hist|subplots|figure|canvas|slider|Setting|a?range|linspace|enumerate"
    r"|ax[hv]\w+|[hv]lines|fill_between\w*|(?:set_)?[xy]lim|margins|tick_params|default_rng|RandomState"
)
_FIELD = re.compile(r"\{[^}]*\}|%(?:\(\w+\))?[-+ #\d.]*[dfgers]")


@dataclass(frozen=True)
class Literal:
    """A number, or arithmetic on numbers alone."""

    text: str
    value: float
    line: int
    column: int
    #: Whether the code alone shows it being handed to a label.
    is_direct: bool


@lru_cache(maxsize=32)
def parse(code: str) -> ast.Module:
    try:
        return ast.parse(code)
    except SyntaxError:  # a notebook cell with IPython's own syntax
        return ast.parse(re.sub(r"(?m)^([ \t]*)(?:[\w, ]+= *)?[%!].*|^[\w.]+\?+$", r"\1pass", code))


@lru_cache(maxsize=32)
def strings(code: str) -> list[tuple[int, str]]:
    """Each stretch of typed text between the fields of a format, with its line."""
    nodes = list(ast.walk(parse(code)))
    fields = [node for node in nodes if isinstance(node, ast.FormattedValue)]
    formats = {id(n) for field in fields if field.format_spec for n in ast.walk(field.format_spec)}
    return [
        (node.lineno, part.replace("\0", "%"))
        for node in nodes
        if isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and id(node) not in formats
        # Braces are TeX's where there is a dollar sign, and otherwise a format's.
        for text in [
            re.sub(r"\{([-\d.]+)\}", r"\1", node.value) if "$" in node.value else node.value
        ]
        for part in _FIELD.split(text.replace("%%", "\0"))
    ]


@lru_cache(maxsize=32)
def numbers(code: str) -> list[Literal]:
    """Those that nothing computes with on their way. One that the chart also draws is a setting."""
    tree = parse(code)
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    fields = {field for node in ast.walk(tree) for field in _formatted_by(node)}
    in_text = {id(node) for field in fields for node in ast.walk(field)}
    found = []
    for node in _outermost_arithmetic(tree):
        is_shown = node in fields or _is_shown(node, parents)
        name, is_single = _named(node, parents)
        uses = [n for n in _names_read(_function_round(node, parents)) if n.id == name]
        others = [use for use in uses if id(use) not in in_text and not _is_shown(use, parents)]
        is_setting = is_single and not all(_places_text(use, parents) for use in others)
        if is_shown is not False and not is_setting:
            with contextlib.suppress(ArithmeticError, ValueError):
                text, is_direct = ast.unparse(node), bool(is_shown) or len(others) < len(uses)
                found.append(
                    Literal(text, float(eval(text)), node.lineno, node.col_offset, is_direct)
                )
    return found


def is_reached(code: str, literal: Literal, name: str) -> bool:
    """False for a number in a function that this chart never names."""
    functions = {node.name: node for node in parse(code).body if isinstance(node, ast.FunctionDef)}
    named = [name]
    for reached in named:
        words = {
            n.id for n in ast.walk(functions.pop(reached, ast.Pass())) if isinstance(n, ast.Name)
        }
        named += words & functions.keys()
    return not any(f.lineno <= literal.line <= (f.end_lineno or 0) for f in functions.values())


def with_changed(code: str, literal: Literal, value: float) -> ast.Module:
    class Change(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            place = getattr(node, "lineno", 0), getattr(node, "col_offset", 0)
            is_there = isinstance(node, ast.expr) and place == (literal.line, literal.column)
            if is_there and ast.unparse(node) == literal.text:
                return ast.copy_location(ast.Constant(value), node)
            return self.generic_visit(node)

    tree = ast.parse(code)
    Change().visit(tree)
    return tree


def _outermost_arithmetic(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, ast.expr) and all(map(_is_arithmetic, ast.walk(node))):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _outermost_arithmetic(child)


def _named(node: ast.AST, parents: dict[ast.AST, ast.AST]) -> tuple[str, bool]:
    """The name that a number is given, and whether that name holds one number at a time."""
    holder = node
    while isinstance(parents[holder], ast.List | ast.Tuple | ast.Call):
        holder = parents[holder]
    match parents[holder]:
        case ast.Assign(targets=[ast.Name(id=name), *_]):
            return name, holder is node
        case ast.For(target=ast.Name(id=name)) | ast.comprehension(target=ast.Name(id=name)):
            return name, holder is parents[node]
    return "", False


def _function_round(node: ast.AST, parents: dict[ast.AST, ast.AST]) -> ast.AST:
    while not isinstance(node, ast.FunctionDef | ast.Module):
        node = parents[node]
    return node


@lru_cache(maxsize=32)
def _names_read(code: ast.AST) -> list[ast.Name]:
    return [n for n in ast.walk(code) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)]


def _places_text(node: ast.AST, parents: dict[ast.AST, ast.AST]) -> bool:
    while isinstance(node, ast.expr | ast.keyword) and not isinstance(node, ast.Call):
        node = parents[node]
    return isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("text", "annotate"))


def _is_arithmetic(node: ast.AST) -> bool:
    is_number = isinstance(node, ast.Constant) and type(node.value) in (int, float)
    return is_number or isinstance(node, _ARITHMETIC)


def _is_shown(node: ast.AST, parents: dict[ast.AST, ast.AST]) -> bool | None:
    """Whether a value is handed over to be shown. None where the code alone cannot tell."""
    while isinstance(parents[node], _PASSED_ON):
        node = parents[node]
    call = parents[node]
    if not isinstance(call, ast.Call):
        is_used_up = isinstance(call, ast.BinOp | ast.Compare | ast.Slice | ast.AugAssign)
        return False if is_used_up or getattr(call, "slice", None) is node else None
    name = ast.unparse(call.func).rpartition(".")[2]
    if isinstance(node, ast.keyword):
        is_size = node.arg in ("height", "width", "s") and name not in ("bar", "barh", "text")
        if _SHOWN_KEYWORD.fullmatch(node.arg or "") and not is_size:
            return True
        return None if isinstance(call.func, ast.Name) and not _PLACING.fullmatch(name) else False
    if node is call.func or _PLACING.fullmatch(name):
        return False
    if name == "round":
        return node is call.args[0] and _is_shown(call, parents)
    if name in _SHOWING:
        return node in call.args[_SHOWING[name] :]
    return node is call.args[0] if name == "annotate" or _SHOWN_KEYWORD.fullmatch(name) else None


def _formatted_by(node: ast.AST) -> Iterator[ast.expr]:
    match node:
        case ast.FormattedValue():
            yield node.value
        case ast.BinOp(left=ast.Constant(value=str()), op=ast.Mod()):
            yield from node.right.elts if isinstance(node.right, ast.Tuple) else [node.right]
        case ast.Call(func=ast.Attribute(attr="format") | ast.Name(id="format" | "str")):
            yield from [*node.args, *(keyword.value for keyword in node.keywords)]
