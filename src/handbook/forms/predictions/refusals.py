"""The package's refusals, worded for the page from their facts: the argument and the position."""

from collections.abc import Iterator
from contextlib import contextmanager

import scoreboards as sb
from handbook.forms.asking import Problem
from handbook.forms.predictions.extras import METRICS, Extras
from handbook.forms.predictions.form import Form
from handbook.forms.predictions.reading import Reading
from scoreboards.sheets import numbered

_TO_THE_PACKAGE = "The scoreboards package has no such limit: see the foot of this page."
_MARKS = {".": "a point", ",": "a comma"}
_WANTED = {
    "numbers": "which is too large to score.",
    "ranking": "which cannot be ranked.",
    "chances": (
        "and a probability lies from 0 to 1. Write a percentage with its sign, or take the "
        "predictions as scores that rank."
    ),
    "labels": (
        "which looks like a gap, an amount or a second spelling of a class. Correct it in the "
        "sheet, or list it as a gap under “More choices”."
    ),
    "cost": "and a cost cannot be negative or infinite.",
}


def of_sheet(error: sb.SheetError, form: Form) -> Problem:
    """Why the sheet cannot be read, with a button for each way to settle it."""
    picked = form.picked
    field = form.holding(error.column) or ("tab" if "tab" in picked else "file")
    offers: dict[str, dict[str, object]] = {}
    if error.setting == "limit":
        return Problem("file", f"{error.problem} {_TO_THE_PACKAGE}")
    if error.setting == "case":
        return Problem("case" if "case" in form.fields else "models_in", error.problem)
    if error.setting == "keep":
        rows = [row for row in error.choices if isinstance(row, int)]
        these = numbered(rows) if rows else f"the rows named {error.choices[0]!r}"
        doubted = list(map(str, error.choices))
        doubts = [*picked.get("doubts", []), *doubted]
        offers[f"Leave out {these}"] = {"doubts": doubts}
        offers[f"Keep {these}"] = {"doubts": doubts, "keep": [*picked.get("keep", []), *doubted]}
    elif error.setting == "decimal":
        offers = {f"The decimal mark is {name}": {"decimal": mark} for mark, name in _MARKS.items()}
    elif error.setting == "marker" and error.cell and ";" not in error.cell:
        markers = "; ".join(filter(None, [picked.get("gaps"), error.cell]))
        offers["It marks a gap"] = {"gaps": markers}
    return Problem(field, error.problem, offers, question=error.setting in ("keep", "decimal"))


@contextmanager
def reworded(sheet: sb.Sheet, reading: Reading, extras: Extras, model: str) -> Iterator[None]:
    """Turns a refusal of this model into a problem beside the control that is at fault."""
    try:
        yield
    except (ValueError, TypeError) as error:
        if "argument" not in (facts := vars(error)):
            raise
        raise _problem(
            sheet, reading, extras, model, facts["argument"], facts["position"]
        ) from None


def _problem(
    sheet: sb.Sheet, reading: Reading, extras: Extras, model: str, argument: str, place: int | None
) -> Problem:
    of_models = {f"models[{name!r}]": name for name in reading.predicted}
    columns = {"actual": reading.actual, "baseline": reading.baseline, "by": extras.by}
    sources = columns | {"groups": extras.groups} | extras.costs
    field = argument if argument in sources else "own" if model == reading.own else "predicted"
    heading = sources.get(argument) or of_models.get(argument, model)
    if argument == "score":
        metric = METRICS[reading.kind].get(extras.score or "", "The metric")
        return Problem("score", f"{metric} cannot be worked out for these rows. Choose another.")
    if argument in extras.costs and place is None:
        return Problem(field, "A cost cannot be negative, and the two cannot both be 0.")
    if place is None:
        text = f"{heading!r} has too many different values, or values too large, for this use."
        return Problem(field, f"{text} Check the column, and what the predictions are taken for.")
    row = sheet.row_numbers[place]
    if reading.is_table and field == "predicted":
        text = f"The probabilities in row {row} must each lie from 0 to 1, and add up to 1."
        return Problem(field, f"{text} Tick a column for every class.")
    wanted = reading.kind
    if argument in extras.costs:
        wanted = "cost"
    elif field in ("by", "groups", "own") or (field == "actual" and wanted != "numbers"):
        wanted = "labels"
    cell = sheet.text(str(heading))[place][:40]
    return Problem(field, f"Row {row} of {heading!r} holds {cell!r}, {_WANTED[wanted]}")
