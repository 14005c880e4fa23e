"""What only a workbook can hold: merged cells, hidden rows, formulas and passwords."""

import io
import sys
import zipfile

import pytest

from tests.sheets.record import HEADINGS, ROWS, is_the_record, read, refusal, workbook

MERGED = [
    ["Sales in the north and south"],
    ["Region", "Forecast", "", "Actual"],
    ["", "Low", "High", ""],
    ["North", 10, 14, 12],
    ["", 20, 27, 21],
    ["South", 31, 36, 38],
    ["", 40, 45, 43],
]
SPANS = ["A1:D1", "A2:A3", "B2:C2", "D2:D3", "A4:A5", "A6:A7"]


def ods(rows):
    """The least that makes an .ods file, from each row's attributes and the XML of its cells."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    table = "".join(f"<table:table-row {about}>{cells}</table:table-row>" for about, cells in rows)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Year">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return content.getvalue()


def cells(*texts, about=""):
    cell = '<table:table-cell office:value-type="string" {}><text:p>{}</text:p></table:table-cell>'
    return "".join(cell.format(about, text) for text in texts)


def test_merged_headings_are_joined_and_a_merged_cell_holds_for_its_rows():
    sheet = read(workbook({"Year": MERGED}, merged=SPANS))
    assert sheet.headings == ("Region", "Forecast Low", "Forecast High", "Actual")
    assert sheet["Region"].tolist() == ["North", "North", "South", "South"]
    assert (sheet["High"].tolist(), len(sheet.left_out)) == ([14, 27, 36, 45], 1)


def test_hidden_rows_are_scored_and_counted():
    sheet = read(workbook({"Year": [HEADINGS, *ROWS]}, hidden_rows=[3, 4]))
    assert is_the_record(sheet)
    assert sheet.hidden.tolist() == [3, 4]
    assert "12 rows, 2 of them hidden." in str(sheet)


def test_opendocument_has_both_too():
    rows = [
        ("", cells("Region", "y", "p")),
        ("", cells("North", about='table:number-rows-spanned="2"') + cells(1, 2)),
        ("", "<table:covered-table-cell/>" + cells(5, 3)),
        ('table:visibility="filter" table:number-rows-repeated="2"', cells("South", 4, 4)),
    ]
    sheet = read(ods(rows))
    assert sheet["Region"].tolist() == ["North", "North", "South", "South"]
    assert sheet.hidden.tolist() == [4, 5]


def test_formulas_that_were_never_calculated():
    rows = [HEADINGS, *([month, actual, "=B2*1.1"] for month, actual, _ in ROWS)]
    assert "recalculate it and save it" in refusal(read, workbook({"Year": rows})).problem


def test_a_password():
    """Excel keeps a locked workbook in its older container, under this name."""
    locked = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
    assert "damaged" in refusal(read, locked).problem
    assert "password" in refusal(read, locked + "EncryptedPackage".encode("utf-16-le")).problem


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    with pytest.raises(ImportError, match=r"scoreboards\[files\].*python-calamine>=0.12"):
        read(workbook({"Year": [HEADINGS, *ROWS]}))
