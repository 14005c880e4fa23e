"""Finds the rows that sum up other rows.

One total among the cases can turn a useless forecast into an excellent one. The rule: a row is left
out if its words and its values both say that it is a summary. If only one of them does, ask.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scoreboards.sheets.columns import Mask
from scoreboards.sheets.errors import quoted
from scoreboards.sheets.table import Table

type Floats = NDArray[np.float64]

_SUM_OR_MEAN = (
    r"(grand |sub-? ?|sous-)?tota(ls?|le|al|ux)|sums?|somme|somma|suma|soma|итого|合计|合計|总计"
    r"|(gesamt|zwischen|end)?summe|(ins)?gesamt|(gesamt|teil)ergebnis"
    r"|averages?|avg|mean|overall|ytd|mittelwert|durchschnitt|moyenne|promedio|gemiddelde"
)
_STATISTIC = (
    r"all|median|min(imum)?|max(imum)?|count|st(andar)?d?\.? ?dev(iation)?|std|sd|variance"
    r"|mae|r?mse|mape|r²|r.squared|bias|accuracy|precision|recall|auc"
)
_NAME = rf"(?i)\W*(({_SUM_OR_MEAN})\b.*|.*\b({_SUM_OR_MEAN})|{_STATISTIC})\W*"
_LONGEST_NAME = 60
_MOST_CELLS = 400_000  # a long sheet's totals show in a few of its columns


class Doubt(NamedTuple):
    """Rows to ask about together, by index, and the `name` that they share, if they do."""

    rows: list[int]
    evidence: str
    name: str | None = None


def find_summaries(table: Table, skip: Mask, keep: Mask) -> tuple[dict[int, str], list[Doubt]]:
    """The reason to leave out each summary, by its index, and the rows in doubt.

    Rows in `skip` are already left out, and those in `keep` are known to be cases.
    """
    values, names = _numbers(table), _names(table, ~skip & ~keep)
    is_case = ~skip
    is_case[[index for rows in names.values() for index in rows]] = False
    unnamed = _add_up_unnamed(values, np.flatnonzero(is_case), keep)
    is_case[unnamed] = False
    reasons = _add_up(values, np.flatnonzero(~is_case & ~skip), np.flatnonzero(is_case))

    found: dict[int, str] = {}
    doubts = [Doubt(unnamed, "the numbers are those of a total or a mean")]
    lone = {}
    for name, rows in names.items():
        if all(index in reasons for index in rows):
            found |= {index: reasons[index] for index in rows}
        elif len(rows) > 1:
            doubts.append(Doubt(rows, _only_words(name), name))
        else:
            lone[rows[0]] = name
    doubts.append(Doubt(sorted(lone), _only_words(lone[min(lone)]) if lone else ""))
    # Such as "Growth" or "Last year", under the total of a whole table.
    below = np.flatnonzero(is_case & (np.arange(len(table)) > max(found, default=len(table))))
    if len(below) <= 2 and is_case.sum() > 6:
        doubts.append(Doubt(below[~keep[below]].tolist(), "a summary stands just above"))
    return found, doubts


def _only_words(name: str) -> str:
    return f"{quoted(name)} sounds like one, but the numbers are no sum or mean of other rows"


def _names(table: Table, among: Mask) -> dict[str, list[int]]:
    """Each name such as "Total" or "Q1 average" in the first columns, and its rows."""
    habits, names = table.habits, defaultdict(set)
    for place in range(max(habits.filled[:3], default=-1) + 1):
        column = table.column(place)
        named = column.where(
            lambda shape: len(shape) < _LONGEST_NAME and re.fullmatch(_NAME, shape)
        )
        for index in np.flatnonzero(named & among).tolist():
            names[column.cells[index]].add(index)
    # A class called "Average" recurs in both the actual and the predicted column.
    columns = Counter(name for name in names for at in habits.labels if habits.recurs(at, name))
    return {name: sorted(rows) for name, rows in names.items() if columns[name] < 2}


def _add_up(values: Floats, rows: NDArray[np.intp], cases: NDArray[np.intp]) -> dict[int, str]:
    """Those of the rows that hold the sum or mean of the cases just above, just below, or all."""
    if not (len(rows) and len(cases)):
        return {}
    steps = np.stack([np.nan_to_num(values[cases]), np.isfinite(values[cases])])
    running = np.pad(steps.cumsum(axis=1), ((0, 0), (1, 0), (0, 0)))
    at = np.searchsorted(cases, rows)  # how many cases stand above each row
    cuts = np.unique([0, *at, len(cases)])
    cut = np.searchsorted(cuts, at)
    start: Floats = running.take(cuts.take(cut - 1, mode="clip"), axis=1)
    here: Floats = running.take(at, axis=1)
    end: Floats = running.take(cuts.take(cut + 1, mode="clip"), axis=1)
    runs = {
        "the rows above": here - start,
        "the rows below": end - here,
        "the other rows": running[:, -1:],
    }
    own, step = values[rows], _last_places(values[cases])
    rounding = np.vectorize(_last_place)(own) / 2 if own.size else own
    enough = np.clip(np.isfinite(own).sum(axis=1), 1, 2)
    reasons: dict[int, str] = {}
    for run, (sums, counts) in runs.items():
        # A CSV file holds what was on show, so the rows that were added up may be rounded too.
        drift = step / 2 * np.sqrt(counts)
        for name, divisor in (("sum", 1), ("mean", np.maximum(counts, 1))):
            agrees = np.abs(sums / divisor - own) <= rounding + drift / divisor + 1e-9 * np.abs(own)
            for index in rows[(agrees & (counts > 1)).sum(axis=1) >= enough].tolist():
                reasons.setdefault(index, f"the {name} of {run}")
    return reasons


def _add_up_unnamed(values: Floats, rows: NDArray[np.intp], keep: Mask) -> list[int]:
    """The rows whose values alone suggest a summary. Each one found can bring another to light."""
    found: list[int] = []
    for search in (_end_rows, _subtotals, _end_rows):
        for direction in (-1, 1):
            rest = rows[~np.isin(rows, found)][::direction]
            if len(rest) > 3 and values.size:
                own = np.asfortranarray(values[rest])  # sums down its columns are then quick
                found += rest[list(search(own, _last_places(own)))].tolist()
    return sorted(index for index in found if not keep[index])


def _subtotals(values: Floats, step: Floats) -> Iterator[int]:
    """Each row that, in two columns, is the sum of those since the last such row."""
    start, reach = 0, 32  # doubling the reach keeps many short runs from taking quadratic time
    while reach == 32 or start + reach // 2 < len(values):
        run = np.nan_to_num(values[start : start + reach])
        above, counts = run.cumsum(axis=0) - run, np.arange(len(run))[:, None]
        agrees = np.abs(run - above) <= step / 2 * np.sqrt(counts) + 1e-9 * np.abs(run)
        # Single digits, and numbers that cancel out, often add up by luck.
        agrees &= (counts > 1) & (np.abs(run) >= np.maximum.accumulate(np.abs(run)).clip(10 * step))
        if len(hits := np.flatnonzero(agrees.sum(axis=1) > 1)):
            yield start + int(hits[0])
            start, reach = start + int(hits[0]) + 1, 32
        else:
            reach *= 2


def _end_rows(values: Floats, step: Floats) -> range:
    """The first rows, if they add up to the rest as quarters do to months, or else the first."""
    running = np.nancumsum(values, axis=0)
    halves = np.abs(2 * running[: min(len(values) // 3, 25)] - running[-1]) <= step
    halves &= np.abs(running[-1]) >= 1000 * step
    if len(sizes := np.flatnonzero(halves.sum(axis=1) > 1)):
        return range(sizes[0] + 1)
    row, others = values[0], values[(np.nan_to_num(values - values[0]) != 0).any(axis=1)]
    if len(others) < 5:
        return range(0)
    counts, sums = np.isfinite(others).sum(axis=0), np.nansum(others, axis=0)
    is_mean = np.abs(row * counts - sums) <= step * counts / 2
    is_mean &= np.fmax.reduce(np.abs(others - row)) >= 100 * step  # or luck could do it
    # A total may be stale, and it or the other rows may count the subtotals too.
    towers = (row != 0) & (np.abs(row) >= 3 * np.fmax.reduce(np.abs(others)))
    is_total = towers & (0.7 * abs(sums) <= abs(row)) & (abs(row) <= 2.1 * abs(sums))
    is_total |= (np.abs(2 * row - sums) <= step) & (np.abs(row) >= 100 * step)
    enough = np.clip(np.isfinite(row).sum() / 2, 1, 2)
    return range(int(is_mean.sum() > 1 or is_total.sum() >= enough))


def _last_place(value: float) -> float:
    """The worth of a number's last digit: 0.01 for 3.14, and 1 for any whole number."""
    digits, _, exponent = f"{value:.12g}".partition("e")
    return min(1.0, 10.0 ** (int(exponent or 0) - len(digits.partition(".")[2])))


def _last_places(values: Floats) -> Floats:
    """How finely each column is written."""
    sample = values[:: len(values) // 200 + 1]
    return np.array([min(map(_last_place, column)) for column in sample.T.tolist()])


def _numbers(table: Table) -> Floats:
    """The columns of numbers side by side, with NaN where a cell holds none."""
    last = table.cells(len(table) - 1)
    places = sorted(table.habits.numbers, key=lambda place: (not last[place], -place))
    values = []
    for column in map(table.column, places[: max(4, _MOST_CELLS // len(table))]):
        # 950 and 1,200 add up only as thousands. If every cell has the mark, either way will do.
        as_thousands = "." if any("," in shape for shape in column.shapes) else ","
        values.append(column.values(column.marks if len(column.marks) == 1 else as_thousands))
    stacked = np.column_stack(values) if values else np.empty((len(table), 0))
    return np.where(np.abs(stacked) < 1e150, stacked, np.nan)
