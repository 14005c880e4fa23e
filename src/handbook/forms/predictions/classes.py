"""The questions about classes: which one each column points to, and which is positive."""

from collections import Counter
from typing import Any

import scoreboards as sb
from handbook.forms.asking import Problem
from handbook.forms.predictions.form import Form, as_options
from handbook.forms.predictions.guesses import class_favoured
from handbook.forms.predictions.headings import class_named, usual_positive
from handbook.forms.predictions.memory import remembered
from handbook.forms.predictions.reading import Reading
from scoreboards.sheets import is_number, numbered

_ABSENT = "A class that no row has"
_MOST_STRAYS = 1_000


def ask_about_classes(form: Form, sheet: sb.Sheet, reading: Reading) -> None:
    also = reading.predicted if reading.kind == "labels" else []
    counts = remembered(sheet, _count_classes, reading.actual, *also)
    if twin := next((one for one in counts if f"{one}." in counts), None):
        text = f"{twin!r} and {twin + '.'!r} would count as two classes. Make them the same."
        raise Problem("actual", text)
    if len(counts) <= 2:
        _ask_about_two(form, sheet, reading, counts)
    elif reading.kind == "chances" and len(reading.predicted) >= len(counts):
        _ask_about_table(form, sheet, reading, sorted(counts))
    elif reading.kind != "labels":
        raise _too_many_classes(form, sheet, reading, counts)
    elif reading.compares and sum(map(bool, counts.values())) <= 2:
        reading.all_classes = sorted(counts)


def _count_classes(sheet: sb.Sheet, actual: str, *predicted: str) -> Counter[Any]:
    """How often each class happened. One that was only ever predicted has a count of 0."""
    happened, *others = sheet.without_gaps(actual, *predicted).labels(actual, *predicted)
    counts = Counter(happened.tolist())
    for column in others:
        counts.update(dict.fromkeys(column.tolist(), 0))
    return counts


def _ask_about_two(form: Form, sheet: sb.Sheet, reading: Reading, counts: Counter[Any]) -> None:
    classes = sorted(counts)
    if len(classes) == 1:
        classes.append(_another(classes[0]))
    by_name = {str(one): one for one in classes}
    likely = usual_positive(by_name)
    if reading.kind != "labels":
        # A score has no custom: it is as likely to mean "safe" as "risky".
        otherwise = likely if reading.kind == "chances" else ""
        for heading in [*reading.predicted, *filter(None, [reading.baseline])]:
            name = _ask_about_column(form, sheet, reading, heading, as_options(by_name), otherwise)
            reading.points_to[heading] = by_name.get(name)
        if (
            reading.kind == "chances"
            and (first := reading.points_to[reading.predicted[0]]) is not None
        ):
            likely = str(first)
    rarer = str(min(classes, key=counts.__getitem__))
    positive = by_name.pop(form.ask("positive", "", as_options(by_name), likely or rarer))
    reading.two_classes = positive, *by_name.values()


def _ask_about_table(form: Form, sheet: sb.Sheet, reading: Reading, classes: list[Any]) -> None:
    by_name = {str(one): one for one in classes}
    options = as_options([*by_name, *[_ABSENT] * (len(reading.predicted) > len(classes))])
    names = [_ask_about_column(form, sheet, reading, one, options, "") for one in reading.predicted]
    form.need_answers()
    if lacking := [one for name, one in by_name.items() if names.count(name) != 1]:
        text = f"Just one column must hold the probability of {lacking[0]!r}. Which is it?"
        raise Problem(f"class:{reading.predicted[-1]}", text, question=True)
    for place, (heading, name) in enumerate(zip(reading.predicted, names, strict=True)):
        absent = heading if isinstance(classes[0], str) else classes[-1] + 1 + place
        reading.points_to[heading] = by_name.get(name, absent)


def _ask_about_column(
    form: Form,
    sheet: sb.Sheet,
    reading: Reading,
    heading: str,
    options: dict[str, str],
    otherwise: str,
) -> str:
    """The class that a higher value in this column points to."""
    field, actual = f"class:{heading}", reading.actual
    if reading.kind == "chances":
        label = f"{heading!r} is the probability that {actual!r} is"
        question = f"Which class does {heading!r} give the probability of?"
    else:
        label = f"A higher {heading!r} points to {actual!r} being"
        question = f"Which way is {heading!r} meant to run? The rows do not show it."
    likely = class_named(heading, options) or remembered(sheet, _favoured, actual, heading)
    answer = form.ask(field, question, options, likely or otherwise)
    form.word(field, label=label)
    return answer


def _favoured(sheet: sb.Sheet, actual: str, heading: str) -> str:
    return class_favoured(*sheet.without_gaps(actual, heading).pair(actual, heading, "ranking"))


def _another(one: Any) -> Any:
    """A name for the class that a batch does not hold."""
    if isinstance(one, str):
        return f"not {one}"
    return not one if isinstance(one, bool) else int(one != 1)


def _too_many_classes(
    form: Form, sheet: sb.Sheet, reading: Reading, counts: Counter[Any]
) -> Problem:
    """Where nearly every row has one of two classes, this names the rows that have another."""
    actual, whole = reading.actual, sheet.without_gaps(reading.actual)
    usual, happened = dict(counts.most_common(2)), whole.labels(actual)[0].tolist()
    places = [place for place, one in enumerate(happened) if one not in usual]
    offers: dict[str, dict[str, object]] = {}
    if len(places) > min(max(1, len(whole) / 5), _MOST_STRAYS):
        text = (
            f"{actual!r} holds {len(counts):,} different values. A column of probabilities or "
            "scores can tell only two classes apart. For more, tick a probability for each class."
        )
    else:
        rows, (first, second) = whole.row_numbers[places].tolist(), usual
        text = (
            f"Row {rows[0]} of {actual!r} holds {str(happened[places[0]])!r}, where most rows hold "
            f"{str(first)!r} or {str(second)!r}. These predictions can tell only two classes apart."
        )
        doubts = [*form.picked.get("doubts", []), *map(str, rows)]
        offers[f"Leave out {numbered(rows)}"] = {"doubts": doubts}
    if all(is_number(str(one)) for one in list(counts)[:_MOST_STRAYS]):
        offers["Take them as amounts"] = {"kind": "numbers"}
    return Problem("actual", text, offers)
