"""Reads a notebook as a Markdown page with a mark in place of each code cell."""

import json
import json.decoder
import json.scanner
from dataclasses import dataclass, replace
from typing import Any

from bookbuild.failures import Mistake, Origin
from bookbuild.reading.marks import CELL_MARK
from bookbuild.reading.source import Line, Source


@dataclass(frozen=True)
class Cell:
    code: Source
    is_solution: bool
    #: Collapsed in Jupyter: the code is folded, and its output is not.
    is_collapsed: bool


class _Placed(str):
    """A JSON string that knows its offset, so that failures can name a line of the file."""

    offset: int


def read(file: Source) -> tuple[Source, tuple[Cell, ...]]:
    page: list[Line] = []
    cells: list[Cell] = []
    try:
        for number, cell in enumerate(_parse(file)["cells"], start=1):
            lines = _lines(cell, number, file)
            origin = lines[0][1]
            if cell["cell_type"] == "markdown":
                page += [*lines, ("", origin)]
            elif cell["cell_type"] == "code" and any(text.strip() for text, _ in lines):
                page += [(f"{CELL_MARK}{len(cells)}", origin), ("", origin)]
                metadata = cell.get("metadata", {})
                collapsed = metadata.get("jupyter", {}).get("source_hidden", False)
                cells.append(
                    Cell(Source.of(lines), "solution" in metadata.get("tags", []), collapsed)
                )
    except (json.JSONDecodeError, KeyError, TypeError, AttributeError) as error:
        origin = replace(file.origins[0], line=getattr(error, "lineno", 1))
        message = f"this is not a valid notebook ({error}). Save it again from Jupyter."
        raise Mistake.at(origin, message) from None
    return Source.of(page or [("", file.origins[0])]), tuple(cells)


def _parse(file: Source) -> Any:
    def parse_string(text: str, offset: int, strict: bool) -> tuple[str, int]:
        value, end = json.decoder.scanstring(text, offset, strict)  # type: ignore[attr-defined]
        placed = _Placed(value)
        placed.offset = offset
        return placed, end

    decoder: Any = json.JSONDecoder()
    decoder.parse_string = parse_string
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    return decoder.decode(file.text)


def _lines(cell: dict[str, Any], number: int, file: Source) -> list[Line]:
    def origin(placed: _Placed) -> Origin:
        return replace(file.origin_at(placed.offset), cell=number)

    parts = cell["source"] if isinstance(cell["source"], list) else [cell["source"]]
    origins = [origin(part) for part in parts for _ in range(part.count("\n"))]
    origins.append(origin(parts[-1] if parts else cell["cell_type"]))
    return list(zip("".join(parts).replace("\r\n", "\n").split("\n"), origins, strict=True))
