"""One column's cells, and what each of them holds: a number, a word or a gap."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from scoreboards.sheets.errors import SheetError, quoted
from scoreboards.sheets.numerals import Numeral, is_currency, plain_digits, read_shape, shapes_of

Mask = NDArray[np.bool_]

TRUTHS = {
    **dict.fromkeys(["true", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"], True),
    **dict.fromkeys(["false", "falsch", "faux", "falso", "onwaar"], False),
}
# Among numbers these can only be gaps. Among words they may be labels, as NA is North America.
LIKE_GAPS = {"na", "n/a", "n.a.", "<na>", "nan", "none", "null", "\\n", "-", "–", "—", "?", "."}
_ERROR = r"(?i)#[¡¿]?[\w/ ]+[!?]|#N/?[ABDV]|#+|(Err|Fehler) ?:000"


def is_blank(shape: str) -> bool:
    """Whether a cell is empty, or holds a spreadsheet's error in any language."""
    return not shape or (shape[0] in "#EF" and re.fullmatch(_ERROR, shape) is not None)


def is_ruled(cell: str) -> bool:
    return re.fullmatch(r"[:+ ]*[-=_`]{3}[-=_:+ ]*", cell) is not None


class Column:
    """Cells with no space round them. Nothing is worked out until it is asked for."""

    def __init__(self, cells: Iterable[str]) -> None:
        self.cells = list(map(str.strip, cells))
        if not "".join(self.cells).isascii():  # a Mac may store é as e and an accent
            self.cells = [unicodedata.normalize("NFC", cell) for cell in self.cells]
        each = shapes_of(self.cells)
        places = {shape: place for place, shape in enumerate(dict.fromkeys(each))}
        self.shapes = list(places)
        self.shape_of = np.fromiter(map(places.__getitem__, each), np.intp, len(self.cells))
        self._values: dict[str, NDArray[np.float64]] = {}

    def where(self, test: Callable[[str], object]) -> Mask:
        """The cells whose shape passes a test."""
        return self._spread(test(shape) for shape in self.shapes)

    def where_numeral(self, test: Callable[[Numeral], object]) -> Mask:
        return self._spread(numeral and test(numeral) for numeral in self.numerals)

    def _spread(self, by_shape: Iterable[object]) -> Mask:
        return np.fromiter(map(bool, by_shape), bool)[self.shape_of]

    @cached_property
    def numerals(self) -> list[Numeral | None]:
        return list(map(read_shape, self.shapes))

    @cached_property
    def is_number(self) -> Mask:
        return self._spread(self.numerals)

    @cached_property
    def is_truth(self) -> Mask:
        return self.where(lambda shape: shape.lower() in TRUTHS)

    @cached_property
    def is_blank(self) -> Mask:
        return self.where(is_blank)

    @cached_property
    def is_like_gap(self) -> Mask:
        return self.where(lambda shape: shape.lower() in LIKE_GAPS)

    def mostly(self, these: Mask) -> bool:
        """Whether these are over half of the cells that hold anything."""
        return bool(2 * these.sum() > (~self.is_blank & ~self.is_like_gap).sum())

    @cached_property
    def marks(self) -> str:
        """The decimal marks that suit the most cells: "." or "," or, if nothing tells, both."""
        dots, commas = (int(self._needs(mark).sum()) for mark in ".,")
        if dots or commas:
            return "." if dots >= commas else ","
        for index in np.flatnonzero(self.where_numeral(lambda numeral: numeral.marked)):
            if match := re.match(r"\D*0\d*([.,])", self.cells[index]):  # 0.125 is not thousands
                return match[1]
        return ".,"

    def _needs(self, mark: str) -> Mask:
        return self.where_numeral(lambda numeral: numeral.marks == {mark})

    def values(self, mark: str) -> NDArray[np.float64]:
        """Each cell's number under a decimal mark, or NaN. A percentage is a fraction of 1."""
        if mark not in self._values:
            readable = self.where_numeral(lambda numeral: mark in numeral.marks)
            spans = [numeral.digits if numeral else slice(0) for numeral in self.numerals]
            shapes = self.shape_of.tolist()
            rows = np.flatnonzero(readable).tolist()
            digits = plain_digits([self.cells[row][spans[shapes[row]]] for row in rows], mark)
            per_cent = self.where_numeral(lambda numeral: numeral.unit == "%")[readable]
            for index in np.flatnonzero(per_cent).tolist():
                digits[index] = _hundredth(digits[index])
            values = np.full(len(self.cells), np.nan)
            values[readable] = np.fromiter(map(float, digits), float, len(rows))
            values[self.where_numeral(lambda numeral: numeral.negative)] *= -1
            self._values[mark] = values
        return self._values[mark]

    def both_readings(self, index: int) -> list[float]:
        """A cell's number under each decimal mark, the larger first."""
        return sorted((float(self.values(mark)[index]) for mark in ".,"), key=abs, reverse=True)


def read_number(typed: str, decimal: str | None = None) -> float:
    """One number as a person typed it: £50, 2,5 or 40%. The likes of 1,200 need `decimal`."""
    column, shown = Column([typed.replace("\0", " ")]), quoted(typed.strip())
    numeral = column.numerals[0]
    if not numeral or not (numeral.unit in ("", "%") or is_currency(numeral.unit)):
        raise SheetError(f"{shown} is not a number. Write it in digits alone.")
    if len(column.marks) > 1 and not decimal and len(set(both := column.both_readings(0))) > 1:
        problem = f"{shown} could be {both[0]:g} or {both[1]:g}."
        raise SheetError(problem, setting="decimal", choices=both)
    mark = decimal if decimal and decimal in column.marks else column.marks[0]
    if not np.isfinite(value := float(column.values(mark)[0])):
        raise SheetError(f"{shown} is too large.")
    return value + 0.0


def _hundredth(digits: str) -> str:
    # Dividing 14.3 by 100 would miss 0.143 by a hair, and could cross a threshold.
    return digits + "e-2" if digits.replace(".", "").isdigit() else repr(float(digits) / 100)
