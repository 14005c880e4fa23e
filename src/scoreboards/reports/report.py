"""A finished report."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from scoreboards.display.page import Page, numbers
from scoreboards.reports.segments import Segment


class Line(NamedTuple):
    """One metric's numbers."""

    value: float
    baseline: float
    low: float
    high: float


@dataclass(frozen=True, repr=False, eq=False, kw_only=True)
class Report(Page):
    """What `score_numbers`, `score_labels`, `score_chances` and `score_ranking` give.

    It prints as text and shows as a table in Jupyter. A dash in the table marks a metric that the
    baseline does not have, or an interval that these rows cannot give. All four reports take:

    - `score`: the metric that leads the verdict, as in `compare`, except `"caught"` and `"lift"`
    - `baseline`: a column of rival predictions, to be beaten in place of a constant guess
    - `groups`: a column in which rows with one value go together, such as a customer or a day
    - `ordered`: True if the rows are in time order, and False if their order means nothing
    - `by`: a column of segments, each to be scored on its own

    `history`, `season` and a pandas date index on `actual` each say that the rows are in time
    order. Dates given as `groups` do so if neighbouring dates are alike. Dates are taken in their
    own order, however the rows are shuffled. With nothing said, the result is the textbook one for
    independent rows. But if neighbouring rows are alike, and time order would change the finding,
    the report asks.

    The report holds:

    - `finding`: the first verdict in a word, `"better"`, `"worse"`, `"mixed"`, `"undecided"` or
      `"depends"`, with the name of its `score` and its `p_value` against the baseline
    - `question`: what is asked, if any verdict depends on it, or else None. `answers[True]` and
      `answers[False]` are then the reports that `ordered=True` and `ordered=False` give.
    - `verdicts`, `caption` and `notes`: the sentences above and below the table
    - `allowances`: those notes that say what was allowed for groups, time order or heavy tails
    - `previous` and `seasonal`: where the previous row or the seasonal naive forecast is a rival,
      the model's `value` and that rival's, as `baseline`, under each metric's name; otherwise None
    - `classes`: with more than two, each class's `precision`, `recall`, `f1` and number of `rows`
    - `segments`: a `Segment` for each value of `by`
    - `charts`: plain data, which `plot()` draws as a Matplotlib figure

    `to_data()` gives all that is shown, ready for JSON. A verdict assumes that the model was not
    fitted to these rows.

    >>> import scoreboards as sb
    >>> report = sb.score_labels([1, 1, 0, 0], [1, 0, 0, 0])
    >>> accuracy = report.to_dict()["accuracy"]
    >>> print(report.finding, accuracy["value"], accuracy["baseline"])
    undecided 0.75 0.5
    """

    score: str
    p_value: float
    allowances: tuple[str, ...]
    previous: dict[str, dict[str, float]] | None
    seasonal: dict[str, dict[str, float]] | None
    classes: dict[Any, dict[str, float]]
    segments: dict[Any, Segment]
    _lines: dict[str, Line]

    def to_dict(self) -> dict[str, dict[str, float]]:
        """Each metric's `value`, `baseline`, `low` and `high`, under its name, such as `"rmse"`.

        It includes metrics that the table leaves out. All four are floats. One that is undefined
        or absent is NaN.
        """
        return {name: numbers(line._asdict()) for name, line in self._lines.items()}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Report):
            return NotImplemented
        return (str(self), self.to_dict()) == (str(other), other.to_dict())
