"""Exercises as cells of a downloaded lab, whose reader has NumPy but not this package."""

import base64
import textwrap
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from bookbuild.features.exercises import markup
from bookbuild.features.exercises.reading import Parts

_ASSETS = Path(__file__).with_name("assets")
_SET_UP = '''\
# Run this cell once. It defines check, for the exercises. Its code is packed only so
# that you do not see the answers by accident: print(unpacked) shows all of it.
import base64
import zlib

packed = """
{packed}
"""
unpacked = zlib.decompress(base64.b64decode(packed)).decode()
judge = {{"__name__": "__main__"}}
exec(unpacked, judge)
check = judge["check"]'''

type Cell = dict[str, Any]


def with_exercises(
    cells: list[Cell], exercises: dict[str, Parts], plain: Callable[[str], str]
) -> list[Cell]:
    """`plain` gives Markdown without its bindings."""
    expanded = [new for cell in cells for new in _expanded(cell, exercises)]
    first_code = next(n for n, cell in enumerate(expanded) if cell["cell_type"] == "code")
    expanded.insert(first_code, _code("checks", _set_up(exercises, plain), hidden=True))
    return expanded


def _expanded(cell: Cell, exercises: dict[str, Parts]) -> Iterator[Cell]:
    pieces = markup.LINE.split("".join(cell["source"]))
    if cell["cell_type"] != "markdown" or len(pieces) == 1:
        yield cell
        return
    if pieces[0].strip():
        yield cell | {"source": pieces[0]}
    for name, after in zip(pieces[1::2], pieces[2::2], strict=True):
        parts, call = exercises[name], f'\n\ncheck("{name}", {name})'
        hints = "".join(
            f"\n\n<details><summary>{markup.hint_label(n)}</summary>\n\n{hint.text}\n\n</details>"
            for n, hint in enumerate(parts.hints)
        )
        yield _markdown(f"{name}-task", f"{markup.heading(parts)}\n{parts.task.text}{hints}")
        yield _code(f"{name}-starter", parts.starter + call)
        yield _code(f"{name}-solution", parts.solution + call, "solution", hidden=True)
        if after.strip():
            yield _markdown(f"{name}-after", after)


def _set_up(exercises: dict[str, Parts], plain: Callable[[str], str]) -> str:
    files = {name: parts.file.text for name, parts in exercises.items()}
    messages = {
        name: {mistake: plain(prose.text) for mistake, prose in parts.mistakes.items()}
        for name, parts in exercises.items()
    }
    code = "".join((_ASSETS / file).read_text() for file in ("judge.py", "in_notebook.py"))
    code += f"check = Checks({files!r}, {messages!r})\n"
    packed = base64.b64encode(zlib.compress(code.encode())).decode()
    return _SET_UP.format(packed=textwrap.fill(packed, 2_000))


def _markdown(name: str, text: str) -> Cell:
    return {"cell_type": "markdown", "id": name, "metadata": {}, "source": text}


def _code(name: str, text: str, *tags: str, hidden: bool = False) -> Cell:
    metadata = {"tags": list(tags), "jupyter": {"source_hidden": hidden}}
    return {"cell_type": "code", "id": name, "metadata": metadata, "source": text}
