"""The calls to `scoreboards` that the reader's answers ask for."""

from dataclasses import dataclass
from typing import Any

import numpy as np

import scoreboards as sb
from handbook.forms.predictions.extras import METRICS, Extras
from handbook.forms.predictions.reading import Reading
from handbook.forms.predictions.refusals import reworded
from handbook.forms.predictions.script import Script, Term

SB = Term("sb", sb)


@dataclass(frozen=True)
class Scored:
    """A report on one `model`, and what it was given.

    With several models there is a `leaderboard`. `own` is on the file's own predicted classes.
    """

    model: str
    report: sb.Report
    leaderboard: sb.Leaderboard | None
    own: sb.Report | None
    actual: Any
    predicted: Any
    low_is_positive: bool
    costs: dict[str, Any]


def score(
    script: Script, sheet: Term, reading: Reading, extras: Extras, threshold: float | None
) -> Scored:
    actual, columns = _columns(script, sheet, reading)
    shared: dict[str, Any] = {
        "positive": reading.two_classes[0] if reading.two_classes else None,
        "groups": extras.groups and script.name("groups", sheet.call("labels", extras.groups)[0]),
        "ordered": extras.ordered,
    }
    costs = {
        name: script.name(name, sheet.call("numbers", cost)) if isinstance(cost, str) else cost
        for name, cost in extras.costs.items()
    }
    by = extras.by and script.name("segments", sheet.call("labels", extras.by)[0])

    def facing(heading: str, low_is_positive: bool = False) -> Term:
        """A column, turned round if it runs the other way."""
        if reading.is_reversed(heading) == low_is_positive:
            return columns[heading]
        return 1 - columns[heading] if reading.kind == "chances" else -columns[heading]

    board, model = None, extras.model or next(iter(columns))
    if reading.compares:
        priced = bool(costs) and reading.kind == "labels" and not extras.score
        ranked_by = "cost" if priced else extras.score or next(iter(METRICS[reading.kind]))
        models = {heading: facing(heading) for heading in reading.predicted}
        settings = {"score": ranked_by, **shared, **(costs if priced else {})}
        with reworded(sheet.value, reading, extras, model):
            board = script.show("leaderboard", SB.call("leaderboard", actual, models, **settings))
        model = extras.model or board.best

    lower = reading.kind == "ranking" and reading.is_reversed(model)
    predicted = facing(model, lower)
    settings = {
        **shared,
        "labels": list(reading.points_to.values())
        if reading.is_table
        else reading.all_classes or None,
        "threshold": threshold,
        "low_is_positive": lower or None,
        **costs,
        "score": extras.score,
        "baseline": reading.baseline and facing(reading.baseline, lower),
        "by": by,
    }
    with reworded(sheet.value, reading, extras, model):
        report = script.show(
            "report", SB.call(f"score_{reading.kind}", actual, predicted, **settings)
        )
    own = None
    if reading.own:
        pair = script.unpack(["actual", "own"], sheet.call("labels", reading.actual, reading.own))
        with reworded(sheet.value, reading, extras, reading.own):
            own = script.show("own_report", SB.call("score_labels", *pair, **shared, **costs))
    amounts = {name: getattr(cost, "value", cost) for name, cost in costs.items()}
    return Scored(model, report, board, own, actual.value, predicted.value, lower, amounts)


def _columns(script: Script, sheet: Term, reading: Reading) -> tuple[Term, dict[str, Term]]:
    """What happened, and the predictions of each model and any baseline, by heading."""
    if reading.is_table:
        script.needs("import numpy as np")
        actual = script.name("actual", sheet.call("labels", reading.actual)[0])
        each = [sheet.call("numbers", heading) for heading in reading.predicted]
        table = script.name("probabilities", Term("np", np).call("column_stack", each))
        return actual, {", ".join(reading.predicted): table}

    count = len(reading.predicted)
    names = [f"model_{place + 1}" for place in range(count)] if count > 1 else ["predicted"]
    names += ["baseline"] * bool(reading.baseline)
    headings = [*reading.predicted, *filter(None, [reading.baseline])]
    if reading.kind == "labels":  # read together, so that all are classes of one type
        together = sheet.call("labels", reading.actual, *headings)
        actual, *columns = script.unpack(["actual", *names], together)
    else:
        columns = []
        for name, heading in zip(names, headings, strict=True):
            pair = sheet.call("pair", reading.actual, heading, reading.kind)
            actual, column = script.unpack(["actual", name], pair)
            columns.append(column)
    return actual, dict(zip(headings, columns, strict=True))
