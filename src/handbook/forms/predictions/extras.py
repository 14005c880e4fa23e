"""The choices that a reader may leave alone. Each is offered only where it could be used."""

from dataclasses import dataclass

import scoreboards as sb
from handbook.forms.asking import Problem, typed_number
from handbook.forms.predictions.form import Form, as_options
from handbook.forms.predictions.guesses import Glance
from handbook.forms.predictions.memory import remembered
from handbook.forms.predictions.reading import Reading
from scoreboards.sheets import is_number

type Cost = float | str  # an amount, or the heading of a column of them

_RANKS = {"auc": "AUC", "average_precision": "Average precision"}
#: The first of each kind is the one that ranks a leaderboard.
METRICS = {
    "numbers": {
        "rmse": "RMSE",
        "mae": "MAE",
        "mse": "MSE",
        "r2": "R-squared",
        "mape": "MAPE",
        "wape": "WAPE",
    },
    "labels": {
        "accuracy": "Accuracy",
        "balanced_accuracy": "Balanced accuracy",
        "precision": "Precision",
        "recall": "Recall",
        "specificity": "Specificity",
        "f1": "F1",
        "mcc": "MCC",
        "kappa": "Kappa",
    },
    "chances": {"brier": "Brier score", "log_loss": "Log loss"} | _RANKS,
    "ranking": _RANKS | {"gini": "Gini", "ks": "KS"},
}
_FOR_TWO_CLASSES = ("specificity", *_RANKS)
_ORDERS = {"": "Ask me if it matters", "yes": "Yes", "no": "No"}


@dataclass(frozen=True)
class Extras:
    """Text is a column's heading, except in `score`. None is not chosen."""

    score: str | None
    model: str | None
    by: str | None
    groups: str | None
    ordered: bool | None
    costs: dict[str, Cost]

    @property
    def columns(self) -> list[str]:
        given = (self.by, self.groups, *self.costs.values())
        return [heading for heading in given if isinstance(heading, str)]

    def sentences(self, reading: Reading) -> list[str]:
        said = []
        for field, cost in self.costs.items():
            amount = f"the row's {cost!r}" if isinstance(cost, str) else f"{cost:,.12g}"
            said.append(f"The cost of {_mistake(reading, field)} is {amount}.")
        if self.groups:
            said.append(f"Rows with the same {self.groups!r} go together.")
        if self.ordered is not None:
            said.append(f"The rows are {'' if self.ordered else 'not '}in time order.")
        return said


def choose_extras(form: Form, sheet: sb.Sheet, reading: Reading) -> Extras:
    glance = remembered(sheet, Glance)
    spare = [name for name in sheet.headings if name not in (reading.actual, *reading.predicted)]
    sizes = {name: size for name in spare if (size := len(glance.distinct[name])) > 1}

    def optional(field: str, none: str, options: dict[str, str]) -> str | None:
        return form.one(field, {"": none} | options) or None if options else None

    metrics = METRICS[reading.kind]
    if reading.kind != "numbers" and not reading.two_classes:
        metrics = {name: title for name, title in metrics.items() if name not in _FOR_TWO_CLASSES}
    models = reading.predicted if reading.compares else []
    segments = [name for name, size in sizes.items() if 2 * size <= len(glance.some)]
    # In a long sheet, a glance may not catch one customer twice.
    groups = optional("groups", "None", as_options(n for n in sizes if sizes[n] < len(sheet)))
    numeric = [name for name in spare if name in glance.numeric]
    return Extras(
        score=optional("score", "The usual one", metrics),
        model=optional("model", "The best of them", as_options(models)),
        by=optional("by", "None", as_options(segments)),
        groups=groups,
        ordered={"yes": True, "no": False}.get(form.one("ordered", _ORDERS)),
        costs=_costs(form, sheet, reading, numeric) if reading.two_classes else {},
    )


def _mistake(reading: Reading, field: str) -> str:
    predicted, actual = reading.two_classes[:: 1 if field == "fp_cost" else -1]
    return f"predicting {predicted!r} when {reading.actual!r} is {actual!r}"


def _costs(form: Form, sheet: sb.Sheet, reading: Reading, columns: list[str]) -> dict[str, Cost]:
    # Each is picked under the class predicted, so it keeps its meaning if the positive changes.
    keys = {
        f: f"cost:{c}" for f, c in zip(("fp_cost", "fn_cost"), reading.two_classes, strict=True)
    }
    typed = {field: form.typed(field, columns, key) for field, key in keys.items()}
    for field, text in typed.items():
        hint = "An amount, or the heading of a column of them."
        if not text and any(typed.values()):
            hint = "Give this too, or costs are left out."
        form.word(field, label=f"Cost of {_mistake(reading, field)}", hint=hint)
    costs: dict[str, Cost] = {}
    for field, text in typed.items():
        if is_number(text):
            costs[field] = typed_number(field, text, keys[field])
        elif text in sheet:
            costs[field] = text
        elif text:
            raise Problem(field, f"{text!r} is neither an amount nor one of the sheet's headings.")
    return costs if len(costs) == 2 else {}
