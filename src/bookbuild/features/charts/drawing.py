"""A canvas of the one width, and the decorator that makes a chart a slider."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from matplotlib.figure import Figure

#: In inches. Every chart has one width, at which its text can still be read on a phone.
WIDTH = 4.8


def canvas(title: str, rows: int = 1, columns: int = 1, height: float = 3.8, **options: Any) -> Any:
    """A figure and its axes, as from `plt.subplots`, under a title that states the finding."""
    figure = Figure(figsize=(WIDTH, height))
    figure.suptitle(title)
    return figure, figure.subplots(rows, columns, **options)


@dataclass(frozen=True)
class Setting:
    """One control: its label, the values it steps through, and the one shown first."""

    label: str
    values: Sequence[Any]
    start: Any
    format: str = "{}"


def slider[Function: Callable[..., Any]](**settings: Setting) -> Callable[[Function], Function]:
    """Make a chart move. The function takes each setting by name, after its snippets.

    It returns the figure and a dict of labels to results, which a screen reader reads out.
    """

    def mark(function: Function) -> Function:
        vars(function)["settings"] = settings
        return function

    return mark
