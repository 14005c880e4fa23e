"""Refuses a number that was typed into a chart's label instead of computed."""

import ast
import contextlib
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from matplotlib.figure import Figure
from matplotlib.text import Text

from bookbuild.checking.judge import rounded
from bookbuild.failures import Failure
from bookbuild.reading import numerals
from bookbuild.reading.source import Source

_ARITHMETIC = ast.Constant | ast.UnaryOp | ast.BinOp | ast.unaryop | ast.operator


def labels_of(figure: Figure) -> list[str]:
    return [text.get_text() for text in figure.findobj(Text) if text.get_visible()]


def typed_numbers(code: Source, labels: list[str]) -> list[Failure]:
    shown = "\n".join(" ".join(label.split()) for label in labels)
    typed = [(line, n) for line, text, n in _strings_with_numbers(code.text) if text in shown]
    typed += [
        (line, number)
        for line, number, value in _formatted_constants(code.text)
        if any(rounded(value, seen) == seen.digits for seen in numerals.figures_in(shown))
    ]
    return [
        Failure(
            code.origins[line - 1],
            f'"{number}" is typed into a chart\'s label. Format it from a computed value.',
        )
        for line, number in typed
    ]


@lru_cache
def _parse(code: str) -> ast.Module:
    try:
        return ast.parse(code)
    except SyntaxError:  # a notebook cell with IPython's own syntax
        return ast.parse(re.sub(r"(?m)^([ \t]*)[%!].*", r"\1pass", code))


@lru_cache
def _strings_with_numbers(code: str) -> list[tuple[int, str, str]]:
    nodes = list(ast.walk(_parse(code)))
    fields = [node for node in nodes if isinstance(node, ast.FormattedValue)]
    formats = {id(n) for field in fields if field.format_spec for n in ast.walk(field.format_spec)}
    return [
        (node.lineno, " ".join(part.split()), numeral.text)
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if id(node) not in formats
        for part in re.split(r"\{[^}]*\}|%[\d.]*[dfgs]\b", node.value)
        for numeral in numerals.figures_in(part)
    ]


@lru_cache
def _formatted_constants(code: str) -> list[tuple[int, str, float]]:
    """Numbers turned into text, directly or through a name that nothing else uses."""
    nodes = list(ast.walk(_parse(code)))
    fields = [field for node in nodes for field in _formatted_by(node)]
    inside = {id(node) for field in fields for node in ast.walk(field)}
    uses = Counter(n.id for n in nodes if isinstance(n, ast.Name) and id(n) not in inside)
    only_shown = {
        target.id: node.value
        for node in nodes
        if isinstance(node, ast.Assign)
        for target in node.targets
        if isinstance(target, ast.Name) and uses[target.id] == 1
    }
    found = []
    for field in fields:
        number = only_shown.get(field.id, field) if isinstance(field, ast.Name) else field
        if all(isinstance(node, _ARITHMETIC) for node in ast.walk(number)):
            text = ast.unparse(number)
            with contextlib.suppress(ArithmeticError, TypeError, ValueError):  # not a number
                found.append((number.lineno, text, float(eval(text))))
    return found


def _formatted_by(node: ast.AST) -> Iterator[ast.expr]:
    match node:
        case ast.FormattedValue():
            yield node.value
        case ast.BinOp(left=ast.Constant(value=str()), op=ast.Mod()):
            yield from node.right.elts if isinstance(node.right, ast.Tuple) else [node.right]
        case ast.Call(func=ast.Attribute(attr="format") | ast.Name(id="format" | "str")):
            yield from [*node.args, *(keyword.value for keyword in node.keywords)]
