"""Finds the rows that are plainly not cases: notes, ruled lines and the headings over again."""

import re

import numpy as np

from scoreboards.sheets.columns import is_ruled
from scoreboards.sheets.grid import Row
from scoreboards.sheets.table import Table

NOTE = "a note"
_LONGEST_FOOTER = 30


def find_notes(table: Table, headings: list[Row]) -> dict[int, str]:
    """The reason to leave out each such row, by its index."""
    habits = table.habits
    names = [[name.strip().casefold() for name in row] for row in headings]
    if habits.numbers:
        suspects = np.flatnonzero(~table.column(habits.numbers[-1]).is_number)
    else:
        last = habits.filled[-1] if habits.filled else 0
        column, shapes = table.column(last), [re.sub(r"\d", "0", row[last]) for row in names]
        suspects = np.flatnonzero(
            column.where(lambda shape: shape.casefold() in shapes or not shape.strip("-=_:"))
        )
    found = {}
    for index in suspects.tolist():
        cells = table.cells(index)
        if [cell.removeprefix("\ufeff").casefold() for cell in cells] in names:
            found[index] = "the headings again"
        elif is_ruled("".join(cells)) and "-" not in cells:
            found[index] = "a ruled line"
        elif _is_lone_remark(table, index, cells):
            found[index] = NOTE
    return found


def _is_lone_remark(table: Table, index: int, cells: list[str]) -> bool:
    filled = [place for place, cell in enumerate(cells) if cell]
    if len(filled) > 1 or len(table.habits.filled) < 2:
        return False
    place, cell = filled[0], cells[filled[0]]
    column = table.column(place)
    if column.is_number[index] or column.is_blank[index] or column.is_like_gap[index]:
        return False
    if table.habits.recurs(place, cell) and place in table.habits.labels:
        return False  # a case whose prediction is missing
    # Beside just one other column, a lone word may be a rare label.
    return len(table.habits.filled) > 2 or " " in cell or bool(table.after_blank[index])


def find_footer(table: Table, found: dict[int, str]) -> dict[int, str]:
    """The last rows, if they are cut off from the table and none of them is a whole case."""
    footer: dict[int, str] = {}
    pending = []
    for index in range(len(table) - 1, max(0, len(table) - _LONGEST_FOOTER), -1):
        if index not in found:
            if _could_be_a_case(table, index):
                break
            pending.append(index)
        if table.after_blank[index] or index in found:
            footer |= dict.fromkeys(pending, NOTE)
    return footer


def _could_be_a_case(table: Table, index: int) -> bool:
    habits, cells = table.habits, table.cells(index)
    worded = set(habits.filled) - set(habits.numbers)
    if any(cells[place] and habits.recurs(place, cells[place]) for place in worded):
        return True
    if habits.strangers(table.rows[index]) and (habits.numbers or habits.few_labels):
        return False
    return all(cells[place] for place in habits.filled) or not re.search(r"[^\W\d]", cells[0])
