"""The sheet as it was read: its first and last rows, those that were left out, and the reading."""

from collections.abc import Collection, Iterable

import scoreboards as sb
from handbook.forms.markup import Html, html
from handbook.forms.tables import hint, row, table
from scoreboards.sheets import LeftOut, numbered
from scoreboards.text.wording import counted

_AT_EACH_END = 3
_LONG, _LONGEST = 60, 2_000  # characters
_MOST_LISTED = 1_000  # in a table. Past that, the rest are given by number.
_MOST_IN_A_REPORT = 30


def preview(sheet: sb.Sheet, chosen: Collection[str]) -> Html:
    size = f"{counted(len(sheet), 'row')} and {counted(len(sheet.headings), 'column')}"
    return html([hint(f"{size}. {_hidden(sheet)}"), _ends(sheet, chosen), _left_out(sheet)])


def restated(sheet: sb.Sheet, sentences: list[str]) -> str:
    """The reading, and how many rows it covers."""
    left_out = f", with {len(sheet.left_out):,} left out" if sheet.left_out else ""
    used = f"This uses {counted(len(sheet), 'row')}{left_out}."
    return " ".join([*sentences, used, _hidden(sheet)]).strip()


def rows_left_out(sheet: sb.Sheet) -> list[str]:
    """A sentence for each reason, with none of the cells."""
    reasons = _by_reason(sheet.left_out, _MOST_IN_A_REPORT)
    return [f"Left out: {rows} ({why})." for why, rows in reasons.items()]


def _hidden(sheet: sb.Sheet) -> str:
    if not (count := len(sheet.hidden)):
        return ""
    return f"That includes {counted(count, 'row')} hidden or filtered out in the workbook."


def _ends(sheet: sb.Sheet, chosen: Collection[str]) -> Html:
    places = range(len(sheet))
    shown = places if len(places) <= 2 * _AT_EACH_END + 1 else None
    rows = [
        row(sheet.row_numbers[place], *map(_cell, sheet.row(place)))
        for place in shown or [*places[:_AT_EACH_END], *places[-_AT_EACH_END:]]
    ]
    if not shown:
        more, width = counted(len(places) - len(rows), "more row"), len(sheet.headings) + 1
        rows.insert(_AT_EACH_END, html(t'<tr><td colspan="{width}">… {more} …</td></tr>'))
    headings = [t"<mark>{name}</mark>" if name in chosen else name for name in sheet.headings]
    return table("The first and last rows", ["Row", *headings], rows, "cells")


def _cell(text: str) -> Html:
    """A long text gets a box of its own, or it would push the other columns out of sight."""
    shown = text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
    return html(t'<div class="long" tabindex="0">{shown}</div>' if len(text) > _LONG else text)


def _left_out(sheet: sb.Sheet) -> Html | None:
    if not (left_out := sheet.left_out):
        return None
    rows = (
        row(one.row, one.reason, _cell(" · ".join(filter(None, one.cells))))
        for one in left_out[:_MOST_LISTED]
    )
    listed = table("Rows left out", ["Row", "Reason", "Cells"], rows, "cells left-out")
    others = _by_reason(left_out[_MOST_LISTED:], 10 * _MOST_LISTED)
    rest = [f"Also left out: {at} ({why}). " for why, at in others.items()]
    more = t'<div class="hint long" tabindex="0">{rest}</div>' if rest else None
    opening = t'<details open="">' if len(left_out) <= 2 * _AT_EACH_END else t"<details>"
    summary = t"<summary>{counted(len(left_out), 'row')} left out</summary>"
    return html(t"{opening}{summary}{listed}{more}</details>")


def _by_reason(left_out: Iterable[LeftOut], most: int) -> dict[str, str]:
    numbers: dict[str, list[int]] = {}
    for one in left_out:
        numbers.setdefault(one.reason, []).append(one.row)
    return {reason: numbered(rows, most) for reason, rows in numbers.items()}
