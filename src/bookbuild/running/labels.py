"""Refuses a number that was typed into a chart's label instead of computed."""

import ast
import re
from functools import lru_cache

from matplotlib.figure import Figure
from matplotlib.text import Text

from bookbuild.failures import Failure
from bookbuild.reading import numerals
from bookbuild.reading.source import Source


def labels_of(figure: Figure) -> list[str]:
    return [text.get_text() for text in figure.findobj(Text) if text.get_visible()]


def typed_numbers(code: Source, labels: list[str]) -> list[Failure]:
    shown = "\n".join(" ".join(label.split()) for label in labels)
    return [
        Failure(
            code.origins[line - 1],
            f'"{number}" is typed into a chart\'s label. Format it from a computed value.',
        )
        for line, text, number in _strings_with_numbers(code.text)
        if text in shown
    ]


@lru_cache
def _strings_with_numbers(code: str) -> list[tuple[int, str, str]]:
    try:
        tree = ast.parse(code)
    except SyntaxError:  # a notebook cell with IPython's own syntax
        tree = ast.parse(re.sub(r"(?m)^(\s*)[%!].*", r"\1pass", code))
    fields = [node for node in ast.walk(tree) if isinstance(node, ast.FormattedValue)]
    formats = {id(n) for field in fields if field.format_spec for n in ast.walk(field.format_spec)}
    strings = [
        (node.lineno, part)
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if id(node) not in formats
        for part in re.split(r"\{[^}]*\}", node.value)
    ]
    literals = [field.value for field in fields if isinstance(field.value, ast.Constant)]
    strings += [(node.lineno, str(node.value)) for node in literals]
    return [
        (line, " ".join(text.split()), numeral.text)
        for line, text in strings
        for numeral in numerals.figures_in(text)
    ]
