"""A year of forecasts, and ways to write it down."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

import pytest

import scoreboards as sb

HEADINGS = ["Month", "Actual", "Forecast"]
MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
ACTUAL = [120, 95, 143, 80, 200, 66, 155, 110, 131, 90, 172, 104]
FORECAST = [150.5, 140, 100, 125.5, 130, 120, 105, 160, 95, 135, 118, 139]
ROWS = [list(row) for row in zip(MONTHS, ACTUAL, FORECAST, strict=True)]


def saved(rows, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def read(content, **settings):
    content = saved(content) if isinstance(content, list) else content
    return sb.read_sheet(content.encode() if isinstance(content, str) else content, **settings)


def refusal(call, *arguments, **settings):
    with pytest.raises(sb.SheetError) as caught:
        call(*arguments, **settings)
    return caught.value


def is_the_record(sheet):
    return (sheet["Actual"].tolist(), sheet["Forecast"].tolist()) == (ACTUAL, FORECAST)


def left_out(sheet):
    return {row.row: row.reason for row in sheet.left_out}


def workbook(tabs, hidden=(), hidden_rows=(), merged=()):
    """The least that makes an .xlsx file. A row of None is skipped over.

    A cell that starts with = is a formula, stored as a script stores one, with a result of 0.
    """

    def cell(value, place):
        if isinstance(value, bool):
            return f'<c r="{place}" t="b"><v>{value:d}</v></c>'
        if not isinstance(value, str):
            return f'<c r="{place}"><v>{value!r}</v></c>'
        if value.startswith("="):
            return f'<c r="{place}"><f>{value[1:]}</f><v>0</v></c>'
        if value.startswith("#"):
            return f'<c r="{place}" t="e"><v>{value}</v></c>'
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'

    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    names = targets = ""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for index, (name, rows) in enumerate(tabs.items()):
            lines = (
                f'<row r="{number}"{' hidden="1"' * (number in hidden_rows)}>'
                + "".join(cell(value, f"{chr(65 + at)}{number}") for at, value in enumerate(row))
                + "</row>"
                for number, row in enumerate(rows, 1)
                if row
            )
            merges = "".join(f'<mergeCell ref="{cells}"/>' for cells in merged)
            merges = merges and f"<mergeCells>{merges}</mergeCells>"
            data = f"<worksheet><sheetData>{''.join(lines)}</sheetData>{merges}</worksheet>"
            archive.writestr(f"xl/{index}.xml", data)
            state = "hidden" if name in hidden else "visible"
            names += f'<sheet name={quoteattr(name)} state="{state}" r:id="t{index}"/>'
            targets += (
                f'<Relationship Id="t{index}" Type="{links}/worksheet" Target="{index}.xml"/>'
            )
        start = f'<Relationship Id="w" Type="{links}/officeDocument" Target="xl/workbook.xml"/>'
        archive.writestr("_rels/.rels", f"<Relationships>{start}</Relationships>")
        archive.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{targets}</Relationships>")
        book = f'<workbook xmlns:r="{links}"><sheets>{names}</sheets></workbook>'
        archive.writestr("xl/workbook.xml", book)
    return content.getvalue()
