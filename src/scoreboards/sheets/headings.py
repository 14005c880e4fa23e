"""Finds the row of headings, under any title, by how unlike the rows below it is."""

from collections import Counter
from statistics import median_high

from scoreboards.sheets.columns import LIKE_GAPS, Column, is_blank, is_ruled
from scoreboards.sheets.grid import Row
from scoreboards.sheets.numerals import is_number, shapes_of

_DEEPEST = 60  # rows of title, at most


class Habits:
    """What each column usually holds, judged from a sample of rows of one length."""

    def __init__(self, rows: list[Row]) -> None:
        sample = rows[:200] + rows[200 :: len(rows) // 200 + 1]
        columns = dict(enumerate(map(Column, zip(*sample, strict=True))))
        self.seen = [Counter(column.cells) for column in columns.values()]
        self.filled = [place for place in columns if 2 * self.seen[place][""] < len(sample)]
        self.numbers = [
            place for place in self.filled if columns[place].mostly(columns[place].is_number)
        ]
        self.labels = [
            place
            for place in self.filled
            if place not in self.numbers and 2 * len(self.seen[place]) <= len(sample) + 1
        ]
        # Then a row in which every label is new is hardly a case.
        self.few_labels = len(self.labels) > 1 and all(
            2 * len(self.seen[place]) < min(len(sample), 20) for place in self.labels
        )

    def recurs(self, place: int, cell: str) -> bool:
        return self.seen[place][cell] > 1

    def strangers(self, row: Row) -> set[str]:
        """The words that stand where numbers or familiar labels belong."""
        cells = [cell.strip() for cell in row]
        strange = {cells[place] for place in self.numbers if not is_number(cells[place])}
        strange |= {cells[place] for place in self.labels if not self.recurs(place, cells[place])}
        return {
            cell
            for cell in strange
            if not (is_blank(shapes_of([cell])[0]) or is_ruled(cell) or cell.lower() in LIKE_GAPS)
        }


def find_headings(rows: list[Row], numbers: list[int]) -> tuple[int, int]:
    """Where the table starts and where its cases do, with up to two rows of headings between."""
    habits = Habits(rows)
    top = _oddest_row(rows, numbers, habits)
    if not (habits.strangers(rows[top]) or _names_columns(rows[top], habits)):
        return top, top
    if top + 2 < len(rows) and _is_lower_half(rows[top + 1], habits) and rows[top + 1] != rows[top]:
        return top, top + 2
    is_adjacent = top > 0 and numbers[top - 1] + 1 == numbers[top]
    return top - (is_adjacent and _is_upper_half(rows[top - 1], rows[top], habits)), top + 1


def _is_lower_half(row: Row, habits: Habits) -> bool:
    """Whether a row has words such as "Low" or "kg" over the numbers, and no number itself."""
    cells, strangers = [row[place].strip() for place in habits.numbers], habits.strangers(row)
    in_a_case = any(row[at].strip() and habits.recurs(at, row[at].strip()) for at in habits.labels)
    words = sum(cell in strangers for cell in cells)
    return words > 1 and not in_a_case and not any(map(is_number, cells))


def _is_upper_half(above: Row, row: Row, habits: Habits) -> bool:
    """Tells headings over headings from a title, which starts in the first column."""
    upper, lower = ([one[place].strip() for place in habits.filled] for one in (above, row))
    if not any(upper[1:]) or upper[0].endswith(":"):
        return False
    return upper[0] in ("", lower[0]) or len(set(lower)) < len(lower)


def spread_across(upper: Row, lower: Row) -> list[Row]:
    """A CSV file keeps a merged heading only in its first cell, so carry it to the right."""
    spread = list(upper)
    for place in range(1, len(upper)):
        if not upper[place].strip() and lower[place].strip() and lower[place - 1].strip():
            spread[place] = spread[place - 1]
    return [tuple(spread), lower]


def _oddest_row(rows: list[Row], numbers: list[int], habits: Habits) -> int:
    widths = [sum(bool(cell.strip()) for cell in row) for row in rows[:200]]
    usual = median_high([width for width in widths if width > 1] or [1])
    wide = [index for index, width in enumerate(widths[:_DEEPEST]) if 2 * width > usual] or [0]
    oddness = {index: len(habits.strangers(rows[index])) for index in wide}
    telling = len(habits.numbers) + len(habits.labels)

    best = max(wide, key=oddness.__getitem__)
    if 2 * oddness[best] <= telling:
        best = wide[0]
    # "Model: | v2" is as odd as the headings that follow it.
    for later in (index for index in wide if best < index < len(rows) - 1):
        if oddness[later] == oddness.get(later - 1) == 0 < oddness[best]:
            break  # the cases have begun
        set_apart = numbers[best + 1] > numbers[best] + 1 or rows[best][0].strip().endswith(":")
        all_words = (habits.numbers or habits.few_labels) and oddness[best] == telling
        tied = oddness[later] == oddness[best] and (oddness[best] or not telling)
        if tied and rows[later] != rows[best] and (all_words or (set_apart and later == best + 1)):
            best = later
    return best


def _names_columns(row: Row, habits: Habits) -> bool:
    """Whether a row with no word out of place is headings even so."""
    cells = {place: row[place].strip() for place in habits.filled}
    if not habits.numbers:
        return not any(habits.recurs(place, cell) for place, cell in cells.items())
    names = [cells[place] for place in habits.numbers]
    if len(names) < 2 or all(habits.recurs(place, cells[place]) for place in habits.numbers):
        return False
    if names == [str(count) for count in range(len(names))]:  # pandas' names for nameless columns
        return True
    below = {cell for place in habits.numbers for cell in habits.seen[place]} - set(names)
    return all(map(_is_year, names)) and not any(map(_is_year, below))


def _is_year(cell: str) -> bool:
    return len(cell) == 4 and cell.isdigit() and "1900" <= cell <= "2100"


def name_columns(headings: list[list[str]]) -> list[str]:
    """A name of its own for each column, from its headings or else from a spreadsheet's letters."""
    names, taken = [], set()
    for place, cells in enumerate(headings):
        name = " ".join(" ".join(dict.fromkeys(cells)).split()) or f"Column {_letters(place)}"
        if name in taken:
            name += f" ({_letters(place)})"
        names.append(name)
        taken.add(name)
    return names


def _letters(place: int) -> str:
    return (_letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
