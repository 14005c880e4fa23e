"""Reads an exercise's file without running it: its prose, and the code that a reader sees."""

import ast
import inspect
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath

from bookbuild.core.failures import Mistake, Origin
from bookbuild.core.source import Source, read

PREFIX = "exercise_"
_FUNCTIONS = ("starter", "solution", "expected", "cases")
_SETTINGS = ("HINTS", "WITHOUT", "TOLERANCE")


@dataclass(frozen=True)
class Parts:
    name: str
    file: Source
    title: str
    #: These are Markdown.
    task: Source
    hints: tuple[Source, ...]
    why: Source
    mistakes: dict[str, Source]
    #: These are Python, with the function under the exercise's name.
    starter: str
    solution: str
    #: Where each function is defined.
    places: dict[str, Origin]


def name_of(path: str | Path) -> str:
    return PurePosixPath(path).stem.removeprefix(PREFIX)


def parts_of(root: Path, path: str) -> Parts:
    return _parts(read(root, path))


@lru_cache(maxsize=256)
def _parts(file: Source) -> Parts:
    top = file.origins[0]
    try:
        tree = ast.parse(file.text)
    except SyntaxError as error:
        raise Mistake.at(Origin(top.path, error.lineno or 1), f"{error.msg}.") from None
    functions: dict[str, ast.FunctionDef] = {}
    for node in (node for node in tree.body if isinstance(node, ast.FunctionDef)):
        if functions.setdefault(node.name, node) is not node:
            raise Mistake.at(_at(node, file), f"{node.name} is defined twice. Rename one.")
    if missing := [name for name in _FUNCTIONS if name not in functions]:
        raise Mistake.at(top, f"an exercise needs a function named {missing[0]}.")
    mistakes = [name for name in functions if name.startswith("mistake_")]
    if len(mistakes) < 2:
        raise Mistake.at(top, "name at least two mistakes, each a function called mistake_NAME.")
    if ast.get_docstring(functions["starter"]):
        raise Mistake.at(_at(functions["starter"], file), "use a comment, not a docstring, here.")
    if "solution" in _names_read(functions["expected"]):
        message = "expected is what checks the solution, so it must find the answer another way."
        raise Mistake.at(_at(functions["expected"], file), message)
    title, *task = _docstring(tree, file, "a title, an empty line and the task").lines
    if len(task) < 2 or task[0][0]:
        raise Mistake.at(top, "follow the title with an empty line, and then the task.")
    name = name_of(top.path)
    return Parts(
        name,
        file,
        title[0].removesuffix("."),
        Source.of(task),
        _hints(tree, file),
        _docstring(functions["solution"], file, "a sentence on why it is right"),
        {m: _docstring(functions[m], file, "what to tell the reader") for m in mistakes},
        _shown(functions["starter"], name, tree, file, _names_read(functions["solution"])),
        _shown(functions["solution"], name, tree, file, set()),
        {function: _at(node, file) for function, node in functions.items()},
    )


def _at(node: ast.stmt | ast.expr, file: Source) -> Origin:
    return file.origins[node.lineno - 1]


def _docstring(node: ast.Module | ast.FunctionDef, file: Source, wanted: str) -> Source:
    match node.body:
        case [ast.Expr(ast.Constant(str(text)) as constant), *_] if text.strip():
            return _prose(text, constant, file)
    place = _at(node, file) if isinstance(node, ast.FunctionDef) else file.origins[0]
    raise Mistake.at(place, f"this needs a docstring, with {wanted}.")


def _hints(tree: ast.Module, file: Source) -> tuple[Source, ...]:
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name("HINTS")], ast.List(hints) | ast.Tuple(hints)) if hints:
                texts = [(h.value, h) for h in hints if isinstance(h, ast.Constant)]
                found = [_prose(text, at, file) for text, at in texts if isinstance(text, str)]
                if len(found) == len(hints):
                    return tuple(found)
    message = "an exercise needs HINTS, a list of plain strings, from a nudge to the method."
    raise Mistake.at(file.origins[0], message)


def _prose(text: str, node: ast.expr, file: Source) -> Source:
    first = node.lineno - 1 + text[: -len(text.lstrip())].count("\n")
    last = (node.end_lineno or node.lineno) - 1
    lines = enumerate(inspect.cleandoc(text).split("\n"))
    return Source.of((line, file.origins[min(first + n, last)]) for n, line in lines)


def _shown(
    function: ast.FunctionDef, name: str, tree: ast.Module, file: Source, useful: set[str]
) -> str:
    """The function as a script, below all that it uses and any `useful` names that are imported."""
    lines = file.text.split("\n")
    imports = (node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom))
    offered = {name for node in imports for name in _names_set(node)} & {"np", *useful}
    wanted, needed = offered | _names_read(function), []
    for node in reversed(tree.body):
        if _names_set(node) & wanted - {*_FUNCTIONS, *_SETTINGS}:
            wanted |= _names_read(node)
            needed.append(node)
    script = ""
    for node in [*reversed(needed), function]:
        own = lines[node.lineno - 1 : node.end_lineno]
        if node is function:
            own[0] = own[0].replace(function.name, name, 1)
            if ast.get_docstring(function):
                start, end = function.body[0].lineno, function.body[0].end_lineno or 0
                del own[start - node.lineno : end - node.lineno + 1]
        script += "\n" * isinstance(node, ast.FunctionDef) + "\n".join(own) + "\n"
    return re.sub(r"\A\n", "", script)


def _names_read(node: ast.AST) -> set[str]:
    names = [part for part in ast.walk(node) if isinstance(part, ast.Name)]
    own = {part.arg for part in ast.walk(node) if isinstance(part, ast.arg)}
    return {n.id for n in names} - {n.id for n in names if isinstance(n.ctx, ast.Store)} - own


def _names_set(node: ast.stmt) -> set[str]:
    match node:
        case ast.Import() | ast.ImportFrom():
            return {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
        case ast.FunctionDef():
            return {node.name}
        case ast.Assign():
            return {n.id for t in node.targets for n in ast.walk(t) if isinstance(n, ast.Name)}
    return set()
