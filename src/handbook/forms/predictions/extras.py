"""The choices that a reader may leave alone. Each is offered only where it could be used."""

from dataclasses import dataclass

import numpy as np

import scoreboards as sb
from handbook.forms.predictions.choices import Choices
from handbook.forms.predictions.form import Form, Problem
from scoreboards.metrics import catalogue
from scoreboards.sheets import read_number
from scoreboards.sheets.numerals import is_number

#: The first of each is the one that ranks a leaderboard.
SCORES = {
    "numbers": ("rmse", "mae", "mse", "r2", "mape", "wape"),
    "labels": (
        "accuracy",
        "balanced_accuracy",
        "precision",
        "recall",
        "specificity",
        "f1",
        "mcc",
        "kappa",
    ),
    "chances": ("brier", "log_loss", "auc", "average_precision"),
    "ranking": ("auc", "average_precision", "gini", "ks"),
}
_GLANCE = 500  # rows that are looked at, to see what a column could be for
_ORDERS = {"": "Tell from the rows", "yes": "Yes", "no": "No"}


@dataclass(frozen=True)
class Extras:
    """Text is a column's heading, except in `score`. None is not chosen."""

    score: str | None
    model: str | None
    baseline: str | None
    by: str | None
    groups: str | None
    ordered: bool | None
    fp_cost: float | str | None
    fn_cost: float | str | None

    @property
    def columns(self) -> list[str]:
        given = (self.baseline, self.by, self.groups, self.fp_cost, self.fn_cost)
        return [heading for heading in given if isinstance(heading, str)]


def choose_extras(form: Form, sheet: sb.Sheet, choices: Choices) -> Extras:
    places = np.unique(np.linspace(0, len(sheet) - 1, _GLANCE).astype(int)).tolist()
    cells = dict(zip(sheet.headings, zip(*map(sheet.row, places), strict=True), strict=True))
    spare = [name for name in cells if name not in (choices.actual, *choices.predicted)]
    distinct = {name: set(cells[name]) - {""} for name in cells}
    numeric = [name for name in spare if _mostly_numbers(cells[name])]

    def column(field: str, names: list[str]) -> str | None:
        options = {"": "None"} | {name: name for name in names}
        return form.one(field, options) or None if names else None

    rivals = [] if choices.column_labels else numeric
    if choices.kind == "labels":
        known = distinct[choices.actual]
        rivals = [name for name in spare if 2 * len(distinct[name] & known) > len(distinct[name])]
    varied = [name for name in spare if len(distinct[name]) > 1]
    many_labels = choices.kind != "numbers" and not choices.two_labels
    usable = catalogue.FOR_MANY_CLASSES if many_labels else catalogue.METRICS
    scores = {name: usable[name].title for name in SCORES[choices.kind] if name in usable}
    models = {"": "The best of them"} | {name: name for name in choices.predicted}
    # In a long sheet, a glance may not catch one customer twice.
    groups = column("groups", [name for name in varied if len(distinct[name]) < len(sheet)])
    return Extras(
        form.one(
            "score",
            {"": "The usual score"} | scores,
        )
        or None,
        form.one("model", models) or None if choices.compares else None,
        column("baseline", rivals),
        column("by", [name for name in varied if 2 * len(distinct[name]) <= len(places)]),
        groups,
        None if groups else {"yes": True, "no": False}.get(form.one("ordered", _ORDERS)),
        *(_costs(form, sheet, numeric) if choices.two_labels else (None, None)),
    )


def _mostly_numbers(cells: tuple[str, ...]) -> bool:
    some = [cell for cell in cells if cell][:9]
    return 2 * sum(map(is_number, some)) > len(some)


def _costs(
    form: Form, sheet: sb.Sheet, columns: list[str]
) -> tuple[float | str | None, float | str | None]:
    typed = {field: form.typed(field, columns) for field in ("fp_cost", "fn_cost")}
    form.explain("fn_cost", "An amount, or the heading of a column with each row's cost.")
    alarm, miss = (_cost(field, text, sheet) for field, text in typed.items())
    if (alarm is None) != (miss is None):
        form.explain(
            "fp_cost" if alarm is None else "fn_cost", "Give this too, or costs are left out."
        )
        return None, None
    return alarm, miss


def _cost(field: str, text: str, sheet: sb.Sheet) -> float | str | None:
    if not text:
        return None
    if not is_number(text) and text in sheet:
        return text
    try:
        return read_number(text)
    except sb.SheetError:
        problem = f"{text!r} is neither an amount nor one of the sheet's headings."
        raise Problem(field, problem) from None
