"""Verdicts, tables, notes and charts: what a report and a leaderboard both show."""

import copy
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from scoreboards.display.charts import Chart, renumbered
from scoreboards.text.grids import grid
from scoreboards.text.wording import WIDTH, Advised, wrap
from scoreboards.uncertainty.differences import Finding

_POSITION = re.compile(r"at position (\d+)")


class Table(NamedTuple):
    """Cells as they are printed. `keys` says which metric, segment or model each row is about."""

    name: str
    headings: list[str]
    rows: list[list[str]]
    keys: list[str]


@dataclass(frozen=True, repr=False, eq=False, kw_only=True)
class Page:
    finding: Finding
    verdicts: tuple[str, ...]
    caption: str
    notes: tuple[str, ...]
    charts: list[Chart]
    _tables: tuple[Table, ...]
    question: str | None = None
    answers: dict[bool, Self] = field(default_factory=dict)

    def plot(self) -> Any:
        """The `charts`, as a Matplotlib figure. Matplotlib is needed only for this."""
        from scoreboards.display.figure import draw

        return draw(self.charts)

    def to_data(self, row_numbers: Sequence[int] | None = None) -> dict[str, Any]:
        """Everything that is shown, as plain data that is safe for JSON.

        Sentences about Python are set apart, as `advice`. Given each row's number in a sheet, the
        sentences and charts use those in place of positions.
        """

        def plain(sentences: tuple[str, ...]) -> list[str]:
            texts = [text.removesuffix(getattr(text, "advice", "")).rstrip() for text in sentences]
            if row_numbers is None:
                return texts
            return [_POSITION.sub(lambda at: f"in row {row_numbers[int(at[1])]}", t) for t in texts]

        return {
            "finding": self.finding,
            "verdicts": plain(self.verdicts),
            "caption": self.caption,
            "tables": copy.deepcopy([table._asdict() for table in self._tables]),
            "notes": plain(self.notes),
            "advice": [s.advice for s in (*self.verdicts, *self.notes) if isinstance(s, Advised)],
            "charts": [renumbered(chart, row_numbers) for chart in self.charts],
            "question": self.question,
            "answers": [
                {"ordered": ordered, "finding": page.finding, "verdicts": plain(page.verdicts)}
                for ordered, page in self.answers.items()
            ],
        }

    def __repr__(self) -> str:
        tables = "\n\n".join(grid([table.headings, *table.rows], WIDTH) for table in self._tables)
        notes = "\n".join(wrap(note, "- ") for note in self.notes)
        return "\n\n".join([*map(wrap, self.verdicts), f"{wrap(self.caption)}\n{tables}", notes])

    def _repr_html_(self) -> str:
        from html import escape  # only notebooks need it, and it is slow to import

        lines = ['<div class="scoreboards-report">']
        lines += [f"<p><strong>{escape(verdict)}</strong></p>" for verdict in self.verdicts]
        lines += [f"<p>{escape(self.caption)}</p>"]
        for table in self._tables:
            headings = "".join(f'<th scope="col">{escape(text)}</th>' for text in table.headings)
            lines += ["<table>", f"<thead><tr>{headings}</tr></thead>", "<tbody>"]
            for title, *cells in table.rows:
                data = "".join(f"<td>{escape(text)}</td>" for text in cells)
                lines.append(f'<tr><th scope="row">{escape(title)}</th>{data}</tr>')
            lines += ["</tbody>", "</table>"]
        lines += ["<ul>", *(f"<li>{escape(note)}</li>" for note in self.notes)]
        # Jupyter would typeset whatever lay between two labels' dollar signs as mathematics.
        return "\n".join([*lines, "</ul>", "</div>"]).replace("$", "<span>$</span>")


def cell(value: float, style: Callable[[float], str], lacking: str = "-") -> str:
    return lacking if math.isnan(value) else style(value)


def span(low: float, high: float, style: Callable[[float], str]) -> str:
    return "-" if math.isnan(low) else f"{style(low)} to {style(high)}"


def numbers(named: dict[str, float]) -> dict[str, float]:
    """Always the same NaN object, so that equal results give equal dictionaries."""
    return {key: math.nan if math.isnan(value) else float(value) for key, value in named.items()}
