"""The questions that settle how a sheet is read."""

import scoreboards as sb
from handbook.forms.asking import Problem
from handbook.forms.predictions import guesses, headings
from handbook.forms.predictions.classes import ask_about_classes
from handbook.forms.predictions.form import NO_COLUMN, Form, as_options
from handbook.forms.predictions.guesses import MOST_MODELS, Glance
from handbook.forms.predictions.headings import ABOUT, ACTUAL, CLASS, PREDICTED, PROBABILITY, says
from handbook.forms.predictions.memory import remembered
from handbook.forms.predictions.reading import KINDS, Reading, Stacking
from handbook.forms.predictions.script import Script, Term


def ask_how_to_read(form: Form, script: Script, sheet: Term) -> tuple[Reading, Term]:
    """The reading, and the sheet with one row for each case."""
    actual, predicted = _ask_for_columns(form, sheet.value)
    if stacking := _ask_if_stacked(form, sheet.value, actual, predicted):
        given = stacking.model, actual, stacking.predicted, stacking.case
        before, sheet = sheet.value, script.name("sheet", sheet.call("side_by_side", *given))
        predicted = list(sheet.value.headings[-len(set(before.text(stacking.model))) :])
    glance = remembered(sheet.value, Glance)
    kind = _ask_for_kind(form, sheet.value, actual, predicted)
    reading = Reading(actual, predicted, kind, stacking)

    spare = [name for name in glance.rivals_of(actual) if name not in predicted]
    of_classes = [name for name in spare if glance.shares_classes(name, actual)]
    rivals = of_classes if kind == "labels" else [name for name in spare if name in glance.numeric]
    if rivals and not (kind == "chances" and len(glance.distinct[actual]) > 2):
        reading.baseline = form.one("baseline", {"": "None"} | as_options(rivals)) or None
    if kind != "numbers":
        ask_about_classes(form, sheet.value, reading)
    if kind in ("chances", "ranking") and of_classes and not reading.compares:
        named = [name for name in of_classes if says(name, f"{PREDICTED}|{CLASS}")]
        likely = next((name for name in named if not says(name, ACTUAL)), NO_COLUMN)
        own = form.ask("own", "", {NO_COLUMN: "None"} | as_options(of_classes), likely)
        reading.own = own.strip() or None
    form.need_answers()
    if not (spare or stacking) and _is_only_reading(sheet.value, glance, reading):
        form.guesses.clear()
    return reading, sheet


def _is_only_reading(sheet: sb.Sheet, glance: Glance, reading: Reading) -> bool:
    """Two columns, whose headings say which is which, and whose values allow one kind."""
    actual, (predicted, *others) = reading.actual, reading.predicted
    is_actual = says(actual, ACTUAL) or headings.contains(predicted, actual)
    is_predicted = says(predicted, PREDICTED) and not says(predicted, ABOUT)
    if others or not (is_actual and is_predicted) or says(actual, PREDICTED):
        return False
    if remembered(sheet, sb.Sheet.guess, actual, predicted).kind != reading.kind:
        return False
    if reading.kind != "chances":
        return reading.kind != "ranking"  # nothing in a sheet says which way a score is meant
    classes = list(map(str, reading.two_classes))
    named = headings.class_named(predicted, classes)
    by_custom = headings.usual_positive(classes)
    return (
        says(predicted, PROBABILITY)
        and not guesses.is_confidence(glance, predicted)
        and str(reading.points_to[predicted]) == (by_custom or named) == (named or by_custom)
    )


def _ask_for_columns(form: Form, sheet: sb.Sheet) -> tuple[str, list[str]]:
    names = sheet.headings
    if len(names) < 2:
        raise Problem("file", "The sheet has one column. It needs what happened and a prediction.")
    glance, question = remembered(sheet, Glance), "Which column holds what really happened?"
    actual = form.ask("actual", question, as_options(names), guesses.likely_actual(glance))
    likely = guesses.likely_predictions(glance, actual) if actual else []
    predicted = form.ask_several("predicted", as_options(n for n in names if n != actual), likely)
    if not actual and headings.runs_across(glance.some.text(names[0])[:9]):
        raise Problem(
            "actual",
            "The cases seem to run across the sheet, and the page needs one in each row. Copy the "
            "table, and paste it into a new sheet with Paste Special and Transpose.",
        )
    form.need_answers()
    if not predicted:
        raise Problem("predicted", "Which column holds the predictions?", question=True)
    if len(predicted) > MOST_MODELS:
        raise Problem("predicted", f"The page takes up to {MOST_MODELS} columns. Untick some.")
    return actual, predicted


def _ask_if_stacked(
    form: Form, sheet: sb.Sheet, actual: str, predicted: list[str]
) -> Stacking | None:
    """Pooling several models' rows would score none of them."""
    glance = remembered(sheet, Glance)
    spare = tuple(name for name in sheet.headings if name not in (actual, *predicted))
    most = min(MOST_MODELS, len(sheet) // 2)
    names = tuple(name for name in spare if 1 < len(glance.distinct[name]) <= most)
    names = tuple(name for name in names if not glance.shares_classes(name, actual))
    if len(predicted) > 1 or not names:
        return None
    likely = remembered(sheet, guesses.likely_model_column, actual, names, spare)
    options = {NO_COLUMN: "None: there is one model"} | as_options(names)
    model = form.ask("models_in", "", options, likely or NO_COLUMN).strip()
    if not model:
        return None
    keys = as_options(name for name in spare if name != model)
    likely_case = remembered(sheet, guesses.likely_case, model, spare)
    return Stacking(
        model, predicted[0], form.ask_several("case", keys, likely_case) if keys else []
    )


def _ask_for_kind(form: Form, sheet: sb.Sheet, actual: str, predicted: list[str]) -> str:
    question = "What kind of prediction are these?"
    if form.picked.get("kind") in KINDS:
        return form.ask("kind", question, KINDS, "")
    glance = remembered(sheet, Glance)
    guess = remembered(sheet, sb.Sheet.guess, actual, predicted[0])
    likely = guesses.likely_kind(guess, glance.distinct[actual], predicted[0])
    reason, are_shares = guess.reason, all(map(glance.holds_shares, predicted))
    if are_shares and 2 < len(glance.distinct[actual]) <= len(predicted):
        likely, reason = "chances", "There is a column from 0 to 1 for each class."
    elif likely == "chances" and not are_shares:
        likely, reason = "ranking", "Some of the predictions go outside 0 to 1."
    elif not guess.choices and predicted[0] in glance.numeric:
        likely = "chances" if are_shares else "ranking"  # which names the row of a stray class
    kind = form.ask("kind", f"{reason} {question}", KINDS, likely)
    form.word("kind", hint=reason if kind else "")
    form.need_answers()
    return kind
