"""The Python behind "Score your predictions", on the desktop."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest

import scoreboards as sb
from handbook.forms.markup import html
from handbook.forms.predictions.axes import Axis
from scoreboards.sheets import MAX_BYTES
from tests.forms.cases import AWKWARD, as_csv, awkward_columns, cases, printed_by
from tests.forms.driver import ask, offer, page, words
from tests.sheets.record import workbook

CASES = cases()


@pytest.mark.parametrize("name", ["numbers", "labels", "chances", "ranking", "models"])
def test_each_sample_gives_a_report_on_its_guesses(name):
    sample = ask("sample", name=name)
    shown = page(sample["text"], sample["picks"])
    assert shown["problem"] is None
    assert shown["fields"]["kind"]["value"] == name.replace("models", "chances")


@pytest.mark.parametrize(
    ("name", "beyond_the_usual"),
    [
        ("numbers", {"baseline", "by", "groups", "models_in"}),
        ("codes", set()),
        ("chances", {"class:Chance of bad", "positive", "fp_cost", "fn_cost"}),
        ("two labels", {"positive", "fp_cost", "fn_cost", "by", "groups", "models_in"}),
    ],
)
def test_a_control_appears_only_where_it_applies(name, beyond_the_usual):
    fields = page(CASES[name].columns, CASES[name].picks)["fields"]
    assert (
        set(fields) - {"actual", "predicted", "kind", "score", "ordered", "gaps"}
        == beyond_the_usual
    )


@pytest.mark.parametrize("name", CASES)
def test_every_metric_on_offer_can_be_judged_by(name):
    columns, picks, _ = CASES[name]
    for score, title in page(columns, picks)["fields"]["score"]["options"][1:]:
        assert title.lower() in page(columns, picks | {"score": score})["parts"]["scores"].lower()


def test_a_batch_with_no_positives_is_scored_as_given():
    shown = page({"Actual": [0] * 12, "Chance": [0.1, 0.2] * 6})
    assert "0.025" in shown["parts"]["scores"]


TITLE = "Sales\n\nActual,Forecast\n"
CHANCES = "Actual,Chance,Cost\n" + "1,0.9,5\n0,0.2,5\n" * 6


@pytest.mark.parametrize(
    ("sheet", "picked", "field", "says"),
    [
        ("", {}, "file", "empty"),
        ("Month,May,June,July\nActual,12,9,14\nForecast,13,7,15\n", {}, "actual", "across"),
        ("Actual\n1\n2\n", {}, "file", "one column"),
        (TITLE + "1.5,2\n,3\n4.5,5\n7.5,1\n", {}, "actual", "Row 5"),
        (TITLE + "1.5,2.5\n2,soon\n4,5.5\n17,8\n", {}, "predicted", "Row 5"),
        (TITLE + "1.5,2\n0,3\n4,5\n", {"score": "mape"}, None, None),
        (TITLE + "1.5,2\n2,inf\n4,5\n", {}, "predicted", "ow 5"),
        (CHANCES + "1,1.3,5\n", {"kind": "chances"}, "predicted", "ow 14"),
        (CHANCES + "1,0.3,-5\n", {"cost:1": "1", "cost:0": "Cost"}, "fn_cost", "ow 14"),
        (CHANCES, {"cost:1": "-1", "cost:0": "2"}, "fp_cost", "negative"),
        (CHANCES, {"cost:1": "0", "cost:0": "0"}, "fp_cost", "0"),
        (CHANCES, {"cost:1": "lots"}, "fp_cost", "'lots'"),
        (CHANCES + "unknown,0.3,5\n", {}, "actual", "Row 14"),
        (CHANCES + "2,0.3,5\n", {"kind": "chances"}, "actual", "Row 14"),
        ("Actual,Predicted\n" + "a,a\nb,b\nc,a\n" * 4 + "a.,a\n", {}, "actual", "'a.'"),
        ("Actual,Score\n" + "a,15\nb,20\n" * 6 + "c,3\n", {}, "actual", "Row 14"),
        (
            "Actual,Model A,Model B\n" + "1,.8,.7\n0,.2,.4\n" * 6 + "1,.5,tbc\n",
            {},
            "predicted",
            "Row 14",
        ),
        (CHANCES, {"threshold": "50"}, "threshold", "0 to 1"),
        ("Actual,Called\n" + "yes,yes\nno,no\n" * 5 + "Yes,no\n", {}, "actual", "'Yes'"),
        ("Actual,Score\na,1.5\nb,2\nc,3\n", {"kind": "ranking"}, "actual", "two classes"),
        ("Actual,Forecast\n12%,11\n14.5%,15\n9%,8.5\n", {}, "predicted", "one unit"),
        (TITLE + "1.5,2.5\n2.5,3.5\n4,5\n", {"kind": "labels"}, None, None),
    ],
)
def test_bad_input_gets_plain_words_beside_its_control(sheet, picked, field, says):
    shown = page(sheet, picked)
    problem = shown["problem"]
    said = (
        problem["text"] if problem else words(shown["parts"]["finding"] + shown["parts"]["scores"])
    )
    assert not re.search(r"\w=|\w_\w|position|argument|\w\(", said)
    if field:
        assert (problem["field"], says in said) == (field, True)


@pytest.mark.parametrize(
    ("sheet", "button", "mae"),
    [
        ('Actual,Forecast\n"1,200","1,300"\n"2,500","2,100"\n"3,700","3,800"\n', "a point", "200"),
        ('Actual,Forecast\n"1,200","1,300"\n"2,500","2,100"\n"3,700","3,800"\n', "a comma", "0.2"),
        ("Actual,Forecast\n1.5,2.5\n2,\n4,7\n9,11\n", "Leave out", "2"),
    ],
)
def test_each_offer_settles_its_problem(sheet, button, mae, tmp_path):
    shown = page(sheet, offer(page(sheet), button))
    assert re.search(rf"MAE\s+{mae}(\.?0*)\s", words(shown["parts"]["scores"]))
    (tmp_path / "sheet.csv").write_text(sheet)
    assert re.search(rf"MAE\s+{mae}(\.?0*)\s", printed_by(shown["python"], tmp_path))


def test_the_reader_has_the_last_word_on_a_row():
    sheet = "Actual,Forecast\n1.5,2.5\n2.5,1\n4.5,5\n8.5,8.5\n"  # the last could be a sum
    for button, rows in [("Leave out row 5", "3 rows"), ("Keep row 5", "4 rows")]:
        assert rows in page(sheet, offer(page(sheet), button))["parts"]["scores"]
    sample = ask("sample", name="numbers")["text"]
    assert page(sample)["fields"]["keep"]["options"] == [["65", "Row 65"]]
    assert "64 rows" in page(sample, {"keep": ["65"]})["parts"]["scores"]


def test_each_row_left_out_is_listed_though_there_are_many():
    chances = [0.8, "", 0.3, ""] * 600
    shown = page({"Actual": [1, 1, 0, 0] * 600, "Chance": chances}, {"skip_gaps": "yes"})
    listed = set(re.findall(r"\d+", words(shown["preview"])))
    assert listed >= set(map(str, range(3, 2402, 2)))
    assert "and 1,170 more (a gap in 'Chance')" in words(shown["parts"]["working"])


def test_there_is_a_way_back_from_a_tab_that_cannot_be_read():
    rows = [["Actual", "Forecast"], [1.5, 2.5], [4.5, 3.5], [9.5, 7.25]]
    tabs = [["May", "May"], ["Blank", "Blank"], ["June", "June"]]
    assert page(workbook({"May": rows, "Blank": [], "June": rows}))["problem"] is None
    shown = ask("page.prepare", picked={"tab": "Blank"})
    assert (shown["problem"]["field"], shown["fields"]["tab"]["options"]) == ("tab", tabs)
    ask("page.prepare", picked={"tab": "June"})
    assert "tab='June'" in ask("page.answer", links={})["python"]


def test_a_workbook_is_limited_by_its_unpacked_size():
    small = workbook({"Tab": [["Actual", "Forecast"], ["x" * MAX_BYTES, 1]]})
    assert len(small) < MAX_BYTES / 100
    assert re.search("Unpacked.* package", page(small)["problem"]["text"])


def test_a_class_that_only_one_model_predicts_leaves_the_others_scored():
    columns = {"Actual": "ab" * 10, "Model X": "ab" * 9 + "ba", "Model Y": "abcc" * 5}
    assert "90.00%" in page(columns)["parts"]["scores"]


def test_the_best_of_a_bad_lot_is_not_praised():
    actual, noise = np.random.RandomState(0).normal(size=(2, 100))
    finding = page({"Actual": actual, "Model A": 3 * noise, "Model B": 9 * noise})["parts"][
        "finding"
    ]
    assert "'Model A' is the best, but worse than a simple guess" in words(finding)


def test_a_note_names_the_row_of_the_sheet():
    rows = [f"{value}.5,{value + (900 if value == 7 else value % 3)}" for value in range(40)]
    assert "row 11" in words(page(TITLE + "\n".join(rows))["parts"]["scores"])


@pytest.mark.parametrize("name", ["chances", "ranking"])
def test_every_stop_of_the_slider_agrees_with_the_package(name):
    outcome, scores, *amount = CASES[name].columns.values()
    picks = CASES[name].picks if amount else {"cost:bad": "2", "cost:good": "7"}
    fp_cost, fn_cost, sign = (3e9, amount[0], -1) if amount else (2, 7, 1)
    slider, is_bad = page(CASES[name].columns, picks)["slider"], outcome == "bad"
    costs = []
    for stop in slider["stops"]:
        calls = sb.classify(sign * scores, sign * float(stop["threshold"]))
        table = sb.confusion(is_bad, calls)
        costs.append((fp_cost * (calls & ~is_bad) + fn_cost * (is_bad & ~calls)).sum())
        shown = re.findall("<b>(.*?)</b>", stop["html"].replace(",", ""))
        assert list(map(int, shown[:4])) == [table.tp, table.fn, table.fp, table.tn]
        assert float(shown[-1]) == costs[-1]
    assert len(costs) > 60
    assert costs[slider["cheapest"]] == min(costs)


def test_a_template_escapes_only_what_is_put_into_it():
    text, inner = '"<i>', html(t"<br>")
    written = html(t'<p title="{text}">{[text, None, inner]}{text!r}{1200:,}</p>')
    assert (
        written
        == '<p title="&quot;&lt;i&gt;">&quot;&lt;i&gt;<br>&#x27;&quot;&lt;i&gt;&#x27;1,200</p>'
    )


def test_text_stays_text_in_the_markup_and_the_python(tmp_path):
    columns, name = awkward_columns(), "it's'); print('run') #.csv"
    shown = page(columns, {"by": f"Part {AWKWARD}"}, name)
    whole = ElementTree.fromstring(f"<a>{shown['preview']}{''.join(shown['parts'].values())}</a>")
    assert not list(whole.iter("img"))
    assert AWKWARD in "".join(whole.itertext())
    (tmp_path / name).write_bytes(as_csv(columns))
    assert "run" not in printed_by(shown["python"], tmp_path).splitlines()


@pytest.mark.parametrize(
    ("values", "labels"),
    [
        ([0, 1], ["0", "0.2", "0.4", "0.6", "0.8", "1.0"]),
        ([-3e9, 5e9], ["−2bn", "0", "2bn", "4bn"]),
        ([5e9, 5e9 + 2], ["5,000,000,000.0", "5,000,000,000.5", "5,000,000,001.0"]),
        ([7, 7], ["4", "6", "8", "10"]),
        ([1e-20, 5e-20], ["1e-20", "2e-20", "3e-20", "4e-20", "5e-20"]),
    ],
)
def test_an_axis_is_marked_with_round_and_distinct_numbers(values, labels):
    marked = list(Axis.around(np.array(values, float)).ticks(6).values())
    assert marked[: len(labels)] == labels
