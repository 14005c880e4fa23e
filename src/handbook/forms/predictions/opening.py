"""The choices that turn a file into a sheet. Each is shown only once it has come up."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

import scoreboards as sb
from handbook.forms.asking import Problem
from handbook.forms.predictions.form import Form, as_options
from handbook.forms.predictions.script import Script, Term, written_call
from scoreboards.text.wording import counted

_MARKS = {".": "A point, as in 1,234.5", ",": "A comma, as in 1.234,5"}
_GAPS = {"no": "Stop and tell me", "yes": "Leave them out"}
_ENCODINGS = {
    "": "Unicode or Western European",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp932": "Japanese (Shift-JIS)",
    "gb18030": "Simplified Chinese (GB18030)",
    "cp950": "Traditional Chinese (Big5)",
    "cp949": "Korean (EUC-KR)",
    "mac_roman": "Western European (Mac)",
}
_MOST_OFFERED = 100  # rows


class File:
    """A reader's file, which is read again only when a choice about it changes."""

    def __init__(self, content: bytes, name: str) -> None:
        self.content, self.name = content, name
        self._read: tuple[dict[str, Any], sb.Sheet] | None = None
        self._tabs: tuple[str, ...] = ()

    def sheet(self, form: Form, script: Script) -> Term:
        settings = _settings(form)
        if "tab" in settings:  # so that there is a way back from a tab that cannot be read
            form.one("tab", as_options(self._tabs))
        if not self._read or self._read[0] != settings:
            self._read = None  # a large sheet does not fit in memory twice
            self._read = settings, sb.read_sheet(self.content, limit=True, **settings)
        sheet = self._read[1]
        if len(sheet.tabs) > 1:
            self._tabs = sheet.tabs
            form.one("tab", as_options(sheet.tabs), sheet.tab or "")
        shown = [*sheet.headings, *sheet.row(0)]
        if not sheet.tabs and any(
            cell.encode() not in self.content[:100_000] for cell in shown if not cell.isascii()
        ):
            form.one("encoding", _ENCODINGS)  # its letters were not UTF-8
        form.typed("gaps")
        fixed = ("above the headings", "left out on request")
        _offer_rows(form, (one.row for one in sheet.left_out if one.reason not in fixed))
        return script.name(
            "sheet", Term(written_call("sb.read_sheet", self.name, **settings), sheet)
        )


def _settings(form: Form) -> dict[str, Any]:
    """The settings for `read_sheet`."""
    picked, kept = form.picked, _offer_rows(form, [])
    dropped = [one for one in picked.get("doubts", []) if one not in kept]
    settings = {
        "tab": picked.get("tab"),
        "encoding": "encoding" in picked and form.one("encoding", _ENCODINGS),
        "gaps": [mark.strip() for mark in picked.get("gaps", "").split(";") if mark.strip()],
        "decimal": "decimal" in picked and form.one("decimal", _MARKS),
        "keep": [int(one) if one.isdigit() else one for one in kept],
        "drop": [int(one) if one.isdigit() else one for one in dropped],
    }
    return {name: value for name, value in settings.items() if value}


def _offer_rows(form: Form, left_out: Iterable[int]) -> list[str]:
    """Let the reader overrule the leaving out of a row, or their own answer about one in doubt."""
    answered = [*form.picked.get("doubts", []), *form.picked.get("keep", [])]
    rows = {*answered, *map(str, islice(left_out, _MOST_OFFERED))}
    options = {
        one: f"Row {one}" if one.isdigit() else f"Rows named {one!r}"
        for one in sorted(rows, key=lambda one: (len(one), one))
    }
    return form.several("keep", options, []) if rows else []


def without_gaps(form: Form, script: Script, sheet: Term, chosen: list[str]) -> Term:
    if not len(rows := sheet.value.gaps(*chosen)):
        return sheet
    if "skip_gaps" in form.picked and form.one("skip_gaps", _GAPS) == "yes":
        return script.name("sheet", sheet.call("without_gaps", *chosen))
    heading = next(name for name in chosen if rows[0] in sheet.value.gaps(name))
    field = form.holding(heading)
    text = f"Row {rows[0]} has a gap in {heading!r}"
    if not field:  # then the column is one of the models that were stacked
        text = f"The case in row {rows[0]} has no prediction from {heading!r}"
    if len(rows) > 1:
        text += f", the first of {len(rows):,} gaps"
    raise Problem(
        field or "predicted",
        f"{text}. Rows with gaps are often the hard ones, so leaving them out can flatter a model.",
        {f"Leave out {counted(len(rows), 'row')}": {"skip_gaps": "yes"}},
    )
