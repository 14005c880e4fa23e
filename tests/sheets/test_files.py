"""Formats, encodings, separators, headings and limits."""

import io
import zipfile

import pytest

import scoreboards as sb
from scoreboards.sheets import MAX_BYTES, MAX_ROWS
from tests.sheets.record import (
    ACTUAL,
    HEADINGS,
    ROWS,
    is_the_record,
    left_out,
    read,
    refusal,
    saved,
    workbook,
)

TABLE = [HEADINGS, *ROWS]
CSV = saved(TABLE)


def test_the_record_scores_as_it_should(tmp_path):
    path = tmp_path / "year.csv"
    path.write_text(CSV)
    sheet = sb.read_sheet(path)
    assert sb.mae(sheet["Actual"], sheet["Forecast"]) == 46.5
    assert round(sb.r2(sheet["Actual"], sheet["Forecast"]), 4) == -0.5677
    assert (sheet.headings, len(sheet), sheet.left_out) == (tuple(HEADINGS), 12, ())
    assert (sheet.row(-1), sheet.row_numbers[-1]) == (("Dec", "104", "139"), 13)
    for file in (str(path), io.BytesIO(CSV.encode()), io.StringIO(CSV)):
        assert is_the_record(sb.read_sheet(file))


SAVED = {
    "Excel's UTF-8": "\ufeff" + CSV.replace("\n", "\r\n"),
    "old Mac": CSV.replace("\n", "\r"),
    "tabs": saved(TABLE, "\t"),
    "semicolons and commas": saved(TABLE, ";").replace(".", ","),
    "bars": saved(TABLE, "|"),
    "spaces": saved(TABLE, "  "),
    "Markdown": saved([["", *row, ""] for row in [HEADINGS, ["---"] * 3, *ROWS]], "|"),
    "NumPy's": "# " + saved(TABLE, " "),
    "padding": saved(TABLE, " , "),
    "all quoted": saved([[f'"{cell}"' for cell in row] for row in TABLE]),
    "sep line": "sep=;\n" + saved(TABLE, ";"),
    "capitals": CSV.upper(),
    "spaced headings": CSV.replace("Actual", " actual\u00a0").replace("Forecast", '"Fore\ncast"'),
    "title": "Forecasts, 2026\n\n" + CSV,
    "padded title": "Forecasts,,\nDraft,,2026\n,,\n" + CSV,
    "details above": "Model,v2,final\nRows:,12\n" + CSV,
    "title in semicolons": "Sales, by month, in full\n" + saved(TABLE, ";"),
    "two rows of headings": ",Sales,Sales\n" + CSV,
    "a row of units": saved([HEADINGS, ["", "kg", "kg"], *ROWS]),
    "margins": "\n\n" + saved([["", *row, "", ""] for row in TABLE]) + ",,,,,\n \n",
    "joined files": saved([HEADINGS, *ROWS[:6], HEADINGS, *ROWS[6:]]),
    "no last newline": CSV.strip(),
    "R's row names": saved(
        [[f'"{name}"' for name in HEADINGS], *([f'"{n * 7}"', *row] for n, row in enumerate(ROWS))]
    ),
    "R's row names, unquoted": saved(
        [HEADINGS, *([n, *row] for n, row in enumerate(ROWS, 1))], " "
    ),
    "a very long cell": CSV.replace("Feb", "Feb " * 100_000),
    "a very long number": CSV.replace("Feb", "(" + " " * 100_000 + "1"),
    "UTF-16": saved(TABLE, "\t").encode("utf-16"),
    "UTF-16 with no mark": CSV.encode("utf-16-le"),
    "xlsx": workbook({"Year": TABLE}),
    "xlsx of text": workbook({"Year": [list(map(str, row)) for row in TABLE]}),
    "xlsx with a cover": workbook(
        {"About": [["Read me"]], "Old": [[1, 2]] * 2, "New": TABLE}, ["Old"]
    ),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_gives_the_same(name):
    assert is_the_record(read(SAVED[name]))


@pytest.mark.parametrize(
    ("encoding", "words", "sign"),
    [
        ("cp1252", ["été", "hiver"], "€"),
        ("cp1252", ["März", "Größe"], "£"),
        ("cp1252", ["sí", "no"], ""),
        ("cp1252", ["não", "sim"], ""),
        ("cp1252", ["yes", "no"], "£"),
        ("cp1252", ["yes", "no"], "€"),
        ("utf-16", ["да", "нет"], "₽"),
        ("utf-8", ["実績", "予測"], "¥"),
    ],
)
def test_letters_and_signs_survive_their_encoding(encoding, words, sign):
    rows = [["Label", "Price"], *([words[n % 2], f"{sign}{n}"] for n in range(6))]
    sheet = read(saved(rows).encode(encoding))
    assert (sheet["Label"][:2].tolist(), sheet["Price"].tolist()) == (words, list(range(6)))


@pytest.mark.parametrize(
    ("encoding", "headings"),
    [("cp1251", ["Месяц", "Факт", "Прогноз"]), ("shift_jis", ["月", "実績", "予測ポイント"])],
)
def test_other_encodings_give_the_same_numbers_and_can_be_named(encoding, headings):
    content = saved([headings, *ROWS]).encode(encoding)
    sheet = read(content)
    assert sb.mae(*sheet.pair(*sheet.headings[1:])) == 46.5
    assert list(read(content, encoding=encoding).headings) == headings


@pytest.mark.parametrize("save", [saved, lambda rows: workbook({"Year": rows})])
def test_rows_keep_the_numbers_that_a_spreadsheet_shows(save):
    sheet = read(save([[], ["Sales"], [], HEADINGS, ['"Jan\nuary"', 1, 2], [], ["Feb", 3, 5]]))
    assert (sheet.row_numbers.tolist(), left_out(sheet)) == ([5, 7], {2: "above the headings"})


@pytest.mark.parametrize(
    ("content", "headings", "rows"),
    [
        (saved(ROWS), ("Column A", "Column B", "Column C"), 12),
        ("yes,no\nno,no\nyes,yes\nno,yes\n", ("Column A", "Column B"), 4),
        (",y,p\n0,1,0.5\n1,0,0.2\n", ("Column A", "y", "p"), 2),
        ("y,p,p\n1,2,3\n", ("y", "p", "p (C)"), 1),
        (saved([["Month", 2025, 2026], *ROWS]), ("Month", "2025", "2026"), 12),
        ("0,1\n0.5,0.25\n0.75,0.1\n", ("0", "1"), 2),
        ("y,0,1\na,.5,.5\nb,.1,.9\na,.2,.8\nb,.3,.7\na,.4,.6\n", ("y", "0", "1"), 5),
        ("Model,v2\n\ny,p\ncat,dog\ndog,dog\ncat,cat\ndog,cat\n", ("y", "p"), 4),
        (",y,p\na.png,zebra,okapi\nb.png,cat,dog\n", ("Column A", "y", "p"), 2),
        ('"A ""x""; y","B"\n"a""; b","c""; d"\n', ('A "x"; y', "B"), 1),
        (
            ",,Forecast,\nm,y,Low,High\na,1,2,3\nb,4,5,7\nc,2,3,3\n",
            ("m", "y", "Forecast Low", "Forecast High"),
            3,
        ),
        (
            "m,y,Forecast,\n,,Low,High\na,1,2,3\nb,4,5,7\nc,2,3,3\n",
            ("m", "y", "Forecast Low", "Forecast High"),
            3,
        ),
        ("A,,B,\ny,p,y,p\n1,2,3,4\n5,6,7,9\n", ("A y", "A p", "B y", "B p"), 2),
        ("y,p\ntbc,2\n3,4\n5,9\n", ("y", "p"), 3),
    ],
)
def test_headings(content, headings, rows):
    sheet = read(content)
    assert (sheet.headings, len(sheet)) == (headings, rows)


def test_a_heading_that_is_missing_or_unclear():
    sheet = read("y,Y ,p\n1,2,3\n")
    assert (sheet["Y"][0], "P" in sheet, "q" in sheet) == (2, True, False)
    assert "The headings are 'y', 'Y', 'p'" in refusal(sheet.numbers, "q").problem
    assert "could mean any of 'y', 'Y'" in refusal(sheet.numbers, " y").problem


def test_tabs():
    content = workbook({"Old": [HEADINGS, ["Jan", 1, 2]], "New": TABLE})
    assert (read(content).tab, read(content).tabs) == ("Old", ("Old", "New"))
    assert read(content, tab="new")["Actual"].tolist() == ACTUAL
    assert "The tabs are 'Old', 'New'" in refusal(read, content, tab="Next").problem


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("", "empty"),
        (",,\n\n", "empty"),
        ("y,p\n", "no rows under"),
        ("y,p\n1,2\n1,5,2\n2,3\n", "Row 3 has more cells"),
        ("y,p\n120,150,5\n95,140,5\n", "Row 2 has more cells"),
        ("x," * 16_383 + "x\ny,p\n" + "1,2\n" * 9000, "Row 1 has 16,384 cells"),
        ('y,p\n1,2\n"3,4\n5,6\n', "Row 3 has a quotation mark"),
        (b"%PDF-1.7\n", "a PDF"),
        ('[{"y": 1, "p": 2}]', "JSON"),
        ("<html><table>", "a web page"),
        (bytes(range(256)) * 3 + b"\0", "neither a workbook nor text"),
        (workbook({"Year": TABLE})[:300], "damaged"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_files_that_hold_no_table(content, problem):
    assert problem in refusal(read, content).problem


def test_a_row_of_empty_cells_as_wide_as_a_spreadsheet():
    assert len(read("y,p" + "," * 16_382 + "\n" + "1,2\n" * 9000)) == 9000


def test_limits():
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/0.xml", bytes(MAX_BYTES + 1))
    far = workbook({"Year": [HEADINGS, *[None] * (MAX_ROWS + 5000), ROWS[0]]})
    for content, problem in [
        (bytes(MAX_BYTES + 1), "The file is larger than 50 MB."),
        (bomb.getvalue(), "Unpacked, the workbook is larger than 50 MB."),
        (b"y,p\n" + b"1,2\n" * (MAX_ROWS + 5000), "The sheet has more than 1,000,000 rows."),
        (far, "The sheet has more than 1,000,000 rows."),
    ]:
        error = refusal(read, content, limit=True)
        assert (error.problem, error.setting) == (problem, "limit")
    stray = workbook({"Year": [*TABLE, *[None] * 600_000, [""] * 9 + [1]]})
    assert "600,014 rows and 10 columns" in refusal(read, stray, limit=True).problem
    assert is_the_record(read(CSV, limit=True))
