"""From one row for each model and case to one row for each case."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from scoreboards.sheets.cells import Cells, Rows
from scoreboards.sheets.errors import SheetError, quoted
from scoreboards.sheets.table import Table

_MOST_MODELS = 100


def side_by_side(
    cells: Cells, rows: Rows, model: str, actual: str, predicted: str, case: Sequence[str]
) -> Cells:
    """A column of predictions for each model, beside the columns in which each case is constant."""
    numbers, names = cells.table.numbers[rows], cells.text(model, rows).tolist()
    models, model_of = _codes(names)
    if len(models) > _MOST_MODELS:
        problem = f"{quoted(model)} holds {len(models):,} names, which is too many to be models."
        raise SheetError(problem, column=model)
    keys: list[object] = list(zip(*(cells.text(heading, rows) for heading in case), strict=True))
    _, case_of = _codes(keys or _turns(names))
    firsts = np.unique(case_of, return_index=True)[1]

    slots = case_of.astype(np.int64) * len(models) + model_of
    _, taken_by, slot_of = np.unique(slots, return_index=True, return_inverse=True)
    earliest: Rows = taken_by[slot_of]
    if len(again := np.flatnonzero(earliest != np.arange(len(rows)))):
        at = int(again[0])
        first, second = numbers.item(earliest.item(at)), numbers.item(at)
        problem = f"Rows {first} and {second} both give {quoted(names[at])} for one case."
        raise SheetError(f"{problem} Name more columns for the case.", row=second, setting="case")

    columns = {}
    for heading in (name for name in cells.places if name not in (model, predicted)):
        text = cells.text(heading, rows)
        if not len(differs := np.flatnonzero(text != text[firsts][case_of])):
            columns[heading] = text[firsts]
        elif heading == actual:
            at = int(differs[0])
            first, second = numbers.item(firsts.item(case_of.item(at))), numbers.item(at)
            problem = f"Rows {first} and {second} are paired, but differ in {quoted(actual)}."
            raise SheetError(f"{problem} Check what names the case.", row=second, setting="case")
    predictions = np.full((len(models), len(firsts)), "", dtype=object)
    predictions[model_of, case_of] = cells.text(predicted, rows)
    for name, column in zip(models, predictions, strict=True):
        columns[f"{model} {name}" if name in columns else str(name)] = column
    table = Table(list(zip(*columns.values(), strict=True)), numbers[firsts])
    return replace(cells, table=table, places={h: at for at, h in enumerate(columns)}, parts={})


def _codes[T](values: list[T]) -> tuple[list[T], Rows]:
    """The distinct values in order of appearance, and the place of each value among them."""
    places = {value: place for place, value in enumerate(dict.fromkeys(values))}
    return list(places), np.fromiter(map(places.__getitem__, values), np.intp, len(values))


def _turns(names: list[str]) -> list[object]:
    """For each row, how many rows of its model have come so far."""
    seen: Counter[str] = Counter()
    turns: list[object] = []
    for name in names:
        seen[name] += 1
        turns.append(seen[name])
    return turns
