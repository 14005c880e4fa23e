"""A finished report, and its three forms: text, HTML and a dictionary."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from scoreboards._grids import grid
from scoreboards._wording import wrap
from scoreboards.intervals import NO_INTERVAL, Interval

_HEADINGS = ["Score", "Model", "Baseline", "95% interval"]


@dataclass(frozen=True)
class Score:
    """One line of a report's table. A score with no `title` appears only in `to_dict`."""

    name: str
    title: str
    style: Callable[[float], str]
    value: float
    baseline: float
    interval: Interval = NO_INTERVAL

    def cells(self) -> list[str]:
        value = "undefined" if math.isnan(self.value) else self.style(self.value)
        baseline = "-" if math.isnan(self.baseline) else self.style(self.baseline)
        interval = (
            "-" if math.isnan(self.interval[0]) else " to ".join(map(self.style, self.interval))
        )
        return [self.title, value, baseline, interval]


@dataclass(frozen=True, repr=False, eq=False)
class Report:
    """What `score_numbers`, `score_labels` and `score_chances` give.

    It prints as text and shows as a table in Jupyter. `verdicts` holds the sentences that say
    whether the model beats doing nothing. `caption` names the rows, the positive label and the
    threshold. `notes` holds the remarks under the table, and `to_dict()` the numbers in it.

    A dash in the table marks a score that a constant guess does not have, or that comes without
    an interval. Rows are taken to be independent, and each counts once. A verdict assumes that
    the model was not fitted to them.

    >>> import scoreboards as sb
    >>> report = sb.score_labels([1, 1, 0, 0], [1, 0, 0, 0])
    >>> accuracy = report.to_dict()["accuracy"]
    >>> print(accuracy["value"], accuracy["baseline"])
    0.75 0.5
    """

    verdicts: tuple[str, ...]
    caption: str
    _scores: tuple[Score, ...]
    notes: tuple[str, ...]

    def to_dict(self) -> dict[str, dict[str, float]]:
        """Each score's `value`, `baseline`, `low` and `high`, under its name, such as `"rmse"`.

        All four are floats. One that is undefined or absent is NaN.
        """
        keys = ("value", "baseline", "low", "high")
        return {
            # Always the same NaN object, so that equal reports give equal dictionaries.
            score.name: {
                key: math.nan if math.isnan(number) else float(number)
                for key, number in zip(
                    keys, (score.value, score.baseline, *score.interval), strict=True
                )
            }
            for score in self._scores
        }

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Report):
            return NotImplemented
        return (str(self), self.to_dict()) == (str(other), other.to_dict())

    def __repr__(self) -> str:
        table = f"{wrap(self.caption)}\n{grid([_HEADINGS, *self._rows()])}"
        notes = "\n".join(wrap(note, "- ") for note in self.notes)
        return "\n\n".join([*map(wrap, self.verdicts), table, notes])

    def _repr_html_(self) -> str:
        from html import escape  # only notebooks need it, and it is slow to import

        lines = ['<div class="scoreboards-report">']
        lines += [f"<p><strong>{escape(verdict)}</strong></p>" for verdict in self.verdicts]
        headings = "".join(f'<th scope="col">{heading}</th>' for heading in _HEADINGS)
        lines += [f"<p>{escape(self.caption)}</p>", "<table>"]
        lines += [f"<thead><tr>{headings}</tr></thead>", "<tbody>"]
        for title, *cells in self._rows():
            data = "".join(f"<td>{cell}</td>" for cell in cells)
            lines.append(f'<tr><th scope="row">{title}</th>{data}</tr>')
        lines += ["</tbody>", "</table>", "<ul>"]
        lines += [f"<li>{escape(note)}</li>" for note in self.notes]
        # Jupyter would typeset whatever lay between two labels' dollar signs as mathematics.
        return "\n".join([*lines, "</ul>", "</div>"]).replace("$", "<span>$</span>")

    def _rows(self) -> list[list[str]]:
        return [score.cells() for score in self._scores if score.title]
