"""Runs the lab "score your own predictions" on files such as its readers bring."""

import json
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

import scoreboards as sb

LAB = Path(__file__).parents[2] / "docs/notebooks/your-own-predictions.ipynb"
CELLS = [
    cell for cell in json.loads(LAB.read_text("utf-8"))["cells"] if cell["cell_type"] == "code"
]

NUMBERS = "y,p\n3,2.5\n18.5,9.5\n-2.5,-4\n17,17\n"
MAE = (0.5 + 9 + 1.5 + 0) / 4
TWO_LABELS = "y,p\nyes,yes\nyes,no\nno,no\nno,no\nyes,no\n"
CHANCES = "y,p\nno,0.1\nno,0.6\nyes,0.4\nyes,0.9\n"
CODES = "y,p\n1,1\n2,3\n3,3\n3,1\n"

pytestmark = pytest.mark.filterwarnings("error", "ignore:FigureCanvasAgg is non-interactive")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plt.switch_backend("Agg")
    yield
    plt.close("all")


def run_cells(settings):
    lab = {}
    for cell in CELLS:
        exec("".join(cell["source"]), lab)
        if cell["id"] == "settings":
            assert settings.keys() <= lab.keys()
            lab.update(settings)
    return lab


def run(content, **settings):
    """Run the lab on a file with columns y and p, leaving its other settings as they come."""
    Path("sample-predictions.csv").touch()  # spares each test the sample's fit
    Path("mine.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return run_cells({"FILE": "mine.csv", "ACTUAL": "y", "PREDICTED": "p", **settings})


def score(lab, name):
    return lab["report"].to_dict()[name]["value"]


def chart_titles():
    return [plt.figure(number).axes[0].get_title() for number in plt.get_fignums()]


def test_starts_on_the_simulated_trades():
    lab = run_cells({})
    assert lab["kind"] == "chances"
    assert score(lab, "recall") == 42 / 290


def test_never_overwrites_a_file_with_the_samples_name():
    sample, content = Path("sample-predictions.csv"), "outcome,chance\nfails,0.9\nsettles,0.2\n"
    sample.write_text(content)
    assert score(run_cells({}), "auc") == 1
    assert sample.read_text() == content


def test_numbers(capsys):
    assert run(NUMBERS)["report"] == sb.score_numbers([3, 18.5, -2.5, 17], [2.5, 9.5, -4, 17])
    assert "as numbers" in capsys.readouterr().out
    assert chart_titles() == ["Actual against predicted", "The misses"]


def test_large_whole_numbers_are_amounts():
    rows = "".join(f"{price},{price + 500}\n" for price in range(100_000, 130_000, 1_000))
    assert score(run("y,p\n" + rows), "mae") == 500


@pytest.mark.parametrize(
    ("yes", "no", "positive"),
    [
        ("yes", "no", "yes"),
        ("1", "0", None),
        ("1.0", "0.0", 1),
        ("0", "1", 0),
        ("TRUE", "FALSE", None),
        ("TRUE", "FALSE", "TRUE"),
        ("False", "True", False),
        ("None", "Some", "None"),
    ],
)
def test_two_labels(yes, no, positive):
    lab = run(TWO_LABELS.replace("no", no).replace("yes", yes), POSITIVE=positive)
    assert (lab["kind"], score(lab, "recall"), score(lab, "precision")) == ("labels", 1 / 3, 1)


def test_dozens_of_labels():
    rows = "".join(f"breed {n},breed {n}\nbreed {n},breed 0\n" for n in range(25))
    assert score(run("y,p\n" + rows), "accuracy") == 26 / 50


def test_many_labels_keep_none_and_na_and_say_so(capsys):
    lab = run("y,p\nNone,None\nNA,EU\nEU,EU\nNA,NA\n")
    assert lab["report"] == sb.score_labels(["None", "NA", "EU", "NA"], ["None", "EU", "EU", "NA"])
    said = capsys.readouterr().out
    assert "Kept 'NA'" in said
    assert "Kept 'None'" in said
    assert chart_titles() == ["How much of each label is caught"]


@pytest.mark.parametrize(
    ("content", "positive"),
    [
        (CHANCES, "yes"),
        ("y,p\n0,0.1\n0,0.6\n1,0.4\n1,0.9\n", None),
        ("y,p\nFALSE,10%\nFALSE,60%\nTRUE,40.0%\nTRUE,90 %\n", None),
    ],
)
def test_chances(content, positive):
    lab = run(content, POSITIVE=positive, THRESHOLD=0.4)
    assert (score(lab, "auc"), score(lab, "recall")) == (0.75, 1)
    assert score(lab, "brier") == pytest.approx(0.185)
    assert chart_titles() == ["ROC curve", "Reliability chart"]


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(CODES, id="small whole numbers"),
        pytest.param("y,p\n101,101\n205,404\n404,404\n", id="a few large codes"),
        pytest.param("y,p\n0,-2.5\n1,3.1\n", id="scores that are not chances"),
        pytest.param("y,p\n0,12.5\n1,80\n", id="chances out of a hundred"),
        pytest.param("y,p\n1,0.2\n2,0.7\n", id="labels coded 1 and 2"),
        pytest.param("y,p\n0.2,0\n0.7,1\n0.4,1\n", id="swapped columns"),
        pytest.param("y,p\nyes,Y\nno,N\n", id="two vocabularies"),
        pytest.param("y,p\na,0.2\nb,0.7\nc,0.5\n", id="one chance for many labels"),
    ],
)
def test_stops_rather_than_guess(content):
    with pytest.raises(ValueError, match=r"Cannot tell .* set KIND"):
        run(content)


def test_the_reader_can_settle_the_kind():
    assert score(run(CODES, KIND="numbers"), "mae") == 0.75
    assert score(run(CODES, KIND="labels"), "accuracy") == 0.5
    assert score(run("y,p\n1,1\n2,None\nNone,None\n1,2\n", KIND="labels"), "accuracy") == 0.5
    assert score(run("y,p\n0,0.25\n1,0.5\n", KIND="numbers"), "mae") == 0.375
    assert score(run("y,p\n1,0.2\n2,0.7\n", KIND="chances", POSITIVE=2), "auc") == 1


@pytest.mark.parametrize(
    ("content", "settings", "message"),
    [
        (NUMBERS, {"ACTUAL": "Y"}, r"called 'Y', but found \['y', 'p'\]"),
        ("y,p,p\n1.5,2,3\n", {}, r"called 'p', but found \['y', 'p', 'p'\]"),
        (NUMBERS, {"PREDICTED": "y"}, "the same column"),
        (NUMBERS, {"FILE": "other.csv"}, r"other\.csv.*Check FILE"),
        ("y,p\n", {}, "no complete rows"),
        (TWO_LABELS, {}, r"POSITIVE to one of \['no', 'yes'\]"),
        (CHANCES, {"POSITIVE": None}, r"POSITIVE to one of \['no', 'yes'\]"),
        ("y,p\nyes,1\nno,0\n", {"KIND": "labels"}, "no label in common"),
        ("y,p\nyes,Yes\nno,no\n", {}, "two spellings"),
        (NUMBERS + "4,\n", {}, "gap: 1, first at row 6"),
        (NUMBERS + "4\n", {}, "gap: 1, first at row 6"),
        (NUMBERS + "4,NA\n", {}, "Row 6 of 'p' holds 'NA'"),
        (NUMBERS + "4,#DIV/0!\n", {}, "Row 6 of 'p' holds '#DIV/0!'"),
        (NUMBERS + '"1,234",5\n', {}, "Row 6 of 'y' holds '1,234'"),
        (NUMBERS + "36,25\n", {}, "Row 6 looks like a total.*ROWS_BELOW"),
        ("id,y,p\n1,2.5,3\n2,4.5,5\nAverage,3.5,4\n", {}, "Row 4 looks like a total"),
        ("y,p\n$3.50,$3.50\n$4.00,$3.50\n", {}, r"Row 2 of 'y' holds '\$3.50'"),
        ("y;p\n1,5;1,5\n2,5;1,5\n", {}, "Row 2 of 'y' holds '1,5'.*DECIMAL"),
        ("y;p\n987;990\n1.234;1.301\n", {}, r"'1\.234' \(row 3\) may mark thousands"),
        ("y;p\n9,5;9\n1.234;7\n", {"DECIMAL": ","}, r"Row 3 of 'y' holds '1\.234'"),
        ("y,p\n1,5,2\n2,5,3\n", {}, "Expected 2 fields in line 2"),
        ("y,p\nété,été\n".encode("cp1252"), {}, "ENCODING"),
        ("Forecasts\n" + NUMBERS, {}, "ROWS_ABOVE"),
    ],
)
def test_refusals_name_the_cause(content, settings, message):
    with pytest.raises(ValueError, match=message):
        run(content, **settings)


def test_a_real_last_row_that_equals_the_total_can_be_kept():
    assert score(run(NUMBERS + "36,25\n", ROWS_BELOW=0), "mae") == pytest.approx(22 / 5)


def test_gaps_are_dropped_on_request_and_counted(capsys):
    lab = run(NUMBERS + "4,\nNA,5\n,\n", GAPS=["NA"], DROP_GAPS=True)
    assert score(lab, "mae") == MAE
    assert "Left out: 2 with a gap, 1 empty." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "settings"),
    [
        pytest.param("\ufeff" + NUMBERS.replace("\n", "\r\n"), {}, id="Excel's UTF-8"),
        pytest.param(NUMBERS.replace(",", ";"), {}, id="semicolons"),
        pytest.param(NUMBERS.replace(",", ";").replace(".", ","), {"DECIMAL": ","}, id="European"),
        pytest.param(
            NUMBERS.replace(",", "\t").encode("utf-16"), {"ENCODING": "utf-16"}, id="Unicode text"
        ),
        pytest.param(NUMBERS.replace(",", " , "), {}, id="padding"),
        pytest.param(NUMBERS.replace("-", "−"), {}, id="true minus"),
        pytest.param(NUMBERS.replace("\n", ",,\n") + ",,,\n\n", {}, id="empty columns and rows"),
        pytest.param("Forecasts\n\n" + NUMBERS, {"ROWS_ABOVE": 2}, id="title"),
        pytest.param(NUMBERS + "36,25\n", {"ROWS_BELOW": 1}, id="totals"),
    ],
)
def test_files_as_spreadsheets_save_them(content, settings):
    assert score(run(content, **settings), "mae") == MAE
