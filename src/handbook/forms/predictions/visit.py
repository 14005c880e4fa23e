"""One reader's sheet, held in memory while the page is open."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import scoreboards as sb
from handbook.forms.asking import Problem, typed_number
from handbook.forms.predictions.extras import Extras, choose_extras
from handbook.forms.predictions.form import Form
from handbook.forms.predictions.opening import File, without_gaps
from handbook.forms.predictions.preview import preview, restated
from handbook.forms.predictions.questions import ask_how_to_read
from handbook.forms.predictions.reading import Reading
from handbook.forms.predictions.refusals import of_sheet
from handbook.forms.predictions.report import Writer, ask_about_order
from handbook.forms.predictions.scoring import score
from handbook.forms.predictions.script import Script, Term
from handbook.forms.predictions.threshold import slider


@dataclass(frozen=True)
class _Ready:
    form: Form
    script: Script
    sheet: Term
    reading: Reading
    extras: Extras


class Visit:
    """The page calls `open` for each file, and `prepare` after each choice.

    Each reply has an `outcome`. If that is "working", the page goes on to call `answer`.
    """

    def __init__(self) -> None:
        self.open(b"", "")

    def open(self, content: bytes, name: str) -> None:
        self._file = File(content, name)
        self._ready: _Ready | None = None

    def prepare(self, picked: Mapping[str, Any], confirm: bool = False) -> dict[str, Any]:
        """The `preview` of the sheet, the state of the `fields`, the `reading` and any `problem`.

        `confirm` is a press of Score. It makes the guesses `confirmed`, for the page to pick.
        """
        form, script = Form(picked), Script()
        self._ready = shown = problem = None
        said, chosen = "", []
        try:
            shown = self._file.sheet(form, script)
            reading, sheet = ask_how_to_read(form, script, shown)
            extras = choose_extras(form, sheet.value, reading)
            chosen = list(dict.fromkeys([*reading.columns, *extras.columns]))
            sheet = without_gaps(form, script, sheet, chosen)
            said = restated(sheet.value, [*reading.sentences(), *extras.sentences(reading)])
            if reading.stacking:
                chosen += [reading.stacking.model, reading.stacking.predicted]
            else:
                shown = sheet
            if confirm or form.is_confirmed:
                self._ready = _Ready(form, script, sheet, reading, extras)
        except sb.SheetError as error:
            problem = of_sheet(error, form)
        except Problem as found:
            problem = found
        if problem and (confirm or form.is_confirmed):
            outcome = problem.outcome
        else:  # a guess may be all that is wrong
            outcome = "working" if self._ready else "asking"
        return {
            "outcome": outcome,
            "preview": preview(shown.value, chosen) if shown else "",
            "fields": form.fields,
            "reading": said,
            "problem": problem.shown if problem else None,
            "confirmed": form.guesses if confirm else picked.get("confirmed", {}),
        }

    def answer(self, links: Mapping[str, str]) -> dict[str, Any]:
        """The report's `parts`, its `python` and its `slider`, or else a `problem`."""
        assert self._ready, "prepare comes first"
        ready, self._ready = self._ready, None
        reading, sheet = ready.reading, ready.sheet.value
        threshold = mistyped = None
        try:
            threshold = _threshold(ready.form, reading.kind) if reading.slides else None
        except Problem as problem:  # its box is part of the report, so the report must still show
            mistyped = problem.shown
        try:
            scored = score(ready.script, ready.sheet, reading, ready.extras, threshold)
            ask_about_order(scored, reading)
        except (Problem, sb.SheetError) as error:
            found = error if isinstance(error, Problem) else of_sheet(error, ready.form)
            return {"outcome": found.outcome, "problem": found.shown}
        python, writer = str(ready.script), Writer(sheet, reading, links)
        return {
            "outcome": "answered",
            "parts": writer.parts(scored) | {"working": writer.working(self._file.name, python)},
            "python": python,
            "problem": mistyped,
            "slider": slider(scored, reading, threshold, links) if reading.slides else None,
        }


def _threshold(form: Form, kind: str) -> float | None:
    if not (text := form.picked.get("threshold", "").strip()):
        return None
    value = float(text) if text in ("inf", "-inf") else typed_number("threshold", text)
    if kind == "chances" and not (0 <= value <= 1 or value == math.inf):
        text = "A threshold for probabilities lies from 0 to 1, such as 0.2 or 20%."
        raise Problem("threshold", text)
    return value
