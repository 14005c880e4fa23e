"""Settings and small tables that several kinds draw on."""

from collections.abc import Iterable, Mapping, Sequence

import scoreboards as sb
from handbook.problems.dice import Dice
from handbook.problems.problem import Rows

# No name is a letter, since options are lettered.
MODELS = ("Ash", "Birch", "Cedar", "Elm")
AMOUNTS = (
    "delivery times, in minutes",
    "repair bills, in dollars",
    "hospital stays, in days",
    "parcel weights, in kilograms",
)
# What the rows are, and what makes one positive.
FLAGS = (
    ("payments", "fraudulent"),
    ("parts", "faulty"),
    ("emails", "spam"),
    ("parcels", "late"),
)


def amounts(dice: Dice, count: int) -> tuple[list[int], list[int]]:
    """Actual values, and predictions that are a little out."""
    actual = dice.several(count, 10, 40)
    return actual, [value + dice.between(-7, 7) for value in actual]


def ranked(dice: Dice, count: int, positives: int) -> tuple[list[bool], list[float]]:
    """Classes and distinct scores, highest first. The positives tend to be near the top."""
    scores = sorted(dice.sample(count, range(5, 100, 5)), reverse=True)
    top = sorted(scores, key=lambda score: score + dice.between(0, 80))[-positives:]
    return [score in top for score in scores], [score / 100 for score in scores]


def counts(dice: Dice) -> sb.Confusion:
    tp, fp, fn = dice.between(10, 60), dice.between(2, 40), dice.between(2, 40)
    return sb.Confusion(tp=tp, fp=fp, fn=fn, tn=dice.between(200, 500, 100) - tp - fp - fn)


def matrix(table: sb.Confusion, positive: str) -> Rows:
    return [
        ["", f"Predicted {positive}", f"Predicted not {positive}"],
        [f"Actually {positive}", table.tp, table.fn],
        [f"Actually not {positive}", table.fp, table.tn],
    ]


def numbered(heading: str, rows: Mapping[str, Sequence[object]]) -> Rows:
    """A table with a numbered column for each case."""
    count = len(next(iter(rows.values())))
    return [[heading, *range(1, count + 1)], *([name, *row] for name, row in rows.items())]


def yes_or_no(classes: Iterable[bool]) -> list[str]:
    return ["yes" if positive else "no" for positive in classes]


def two_places(values: Iterable[float]) -> list[str]:
    return [f"{value:.2f}" for value in values]
