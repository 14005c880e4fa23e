"""What "Score your predictions" asks, and that it shows no finding on a guess."""

import numpy as np
import pytest

import scoreboards as sb
from handbook.forms.predictions import headings
from tests.forms.cases import as_csv, printed_by
from tests.forms.driver import offer, page, table_rows, words
from tests.forms.exports import (
    DRIFTING,
    EXPORTS,
    TRAPS,
    good,
    guessed,
    months,
    p,
    q,
    sales,
    shows,
    y,
)


@pytest.mark.parametrize("name", EXPORTS)
def test_each_export_is_asked_about_and_then_gives_the_result_by_hand(name, tmp_path):
    content, answers, says, metrics, asks = EXPORTS[name]
    first = page(content, confirm=False)
    assert (first["outcome"], "parts" in first) == (
        ("asking", False) if asks else ("answered", True)
    )
    picked = {key: value for key, value in answers.items() if key != "press"}
    if "press" in answers:
        picked |= offer(page(content, picked, confirm=False), answers["press"])
    shown = page(content, picked)
    assert shown["problem"] is None
    assert says in shown["reading"]
    rows = table_rows(shown["parts"]["scores"])
    assert shows(rows, metrics)
    assert not shows(rows, {name: 1.01 * value for name, value in metrics.items()})
    (tmp_path / "sheet.csv").write_bytes(content)
    printed = printed_by(shown["python"], tmp_path)
    assert all(row[1] in printed for row in rows)


@pytest.mark.parametrize(
    ("columns", "outcome"),
    [
        ({"Month": months, "Actual": sales, "Forecast": good}, "answered"),
        ({"Week": range(len(y)), "Sales": sales, "Predicted sales": good}, "answered"),
        ({"Actual": y, "Predicted": guessed}, "answered"),
        ({"Actual": y, "Probability": p}, "answered"),
        ({"Outcome": np.where(y, "ill", "well"), "P(well)": q}, "answered"),
        ({"Outcome": np.where(y, "ill", "well"), "Probability": p}, "asking"),
        ({"Actual": y, "prob_0": q}, "asking"),
        ({"Actual": y, "Forecast": p}, "asking"),
        ({"Actual": y, "Score": good}, "asking"),
        ({"Label": guessed, "Probability": p}, "asking"),
        ({"Budget": sales, "Forecast": good}, "asking"),
        ({"Actual": sales, "Forecast error": sales - good}, "asking"),
        ({"Actual": sales, "Forecast": good, "Last year": good[::-1]}, "asking"),
    ],
    ids=lambda given: ", ".join(given) if isinstance(given, dict) else given,
)
def test_only_a_sheet_with_one_reading_needs_no_press(columns, outcome):
    assert page(columns, confirm=False)["outcome"] == outcome


def test_a_press_confirms_only_the_guesses_that_were_on_show():
    columns = {"Actual": y, "Model A": p, "Other": q}
    picked = {"confirmed": page(columns)["confirmed"]}
    assert page(columns, picked | {"score": "auc"}, confirm=False)["outcome"] == "answered"
    assert page(columns, picked | {"predicted": ["Other"]}, confirm=False)["outcome"] == "asking"


@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("predicted classes under a heading that suggests the truth", "actual"),
        ("several pairs of columns", "actual"),
        ("scores where high means safe", "class:score_c"),
    ],
)
def test_a_question_with_no_good_guess_stays_empty(name, field):
    shown = page(TRAPS[name].content)
    assert (shown["outcome"], shown["problem"]["field"]) == ("asking", field)
    assert shown["fields"][field]["value"] == ""


@pytest.mark.parametrize(("button", "ordered"), [("Yes", True), ("No", False)])
def test_a_finding_that_depends_on_the_order_is_a_question(button, ordered, tmp_path):
    asked = page(DRIFTING)
    assert (asked["outcome"], "parts" in asked) == ("asking", False)
    assert "If not, it is “Better than a simple guess”" in asked["problem"]["text"]
    shown = page(DRIFTING, offer(asked, button))
    report = sb.score_numbers(*DRIFTING.values(), ordered=ordered)
    assert f"finding {report.finding}" in shown["parts"]["finding"]
    assert (report.finding == "better") != ordered
    (tmp_path / "sheet.csv").write_bytes(as_csv(DRIFTING))
    assert printed_by(shown["python"], tmp_path) == f"{report}\n"


def test_the_readers_direction_is_used_though_the_rows_disagree():
    shown = page({"Actual": y, "Score": good}, {"class:Score": "0"})
    assert "finding worse" in shown["parts"]["finding"]


def test_a_baseline_has_its_own_direction():
    shown = page({"Actual": y, "Score": -good, "Old": good}, {"baseline": "Old"})
    auc = next(row for row in table_rows(shown["parts"]["scores"]) if row[0] == "AUC")
    assert auc[1] == auc[2] > "0.8"


def test_a_cost_keeps_its_meaning_when_the_positive_class_changes():
    content, costs, says, metrics, _ = TRAPS["the good class is Yes"]
    shown = page(content, costs | {"positive": "No"})
    assert shown["fields"]["fn_cost"]["label"] == "Cost of predicting 'Yes' when 'Repaid' is 'No'"
    assert says in shown["reading"]
    assert shows(table_rows(shown["parts"]["scores"]), metrics)


def test_two_columns_cannot_hold_one_class():
    content, answers, *_ = TRAPS["coded classes, and named probability columns"]
    shown = page(content, answers | {"class:prediction_elm": "1"})
    assert "Just one column must hold the probability of 1" in shown["problem"]["text"]


def test_a_column_may_be_for_a_class_that_no_row_has():
    columns = {"Actual": "abc" * 4, "P(a)": [0.4] * 12, "P(b)": [0.3] * 12}
    columns |= {"P(c)": [0.2] * 12, "P(d)": [0.1] * 12}
    shown = page(columns, {"class:P(d)": "A class that no row has"})
    log_loss = -np.log([0.4, 0.3, 0.2]).mean()
    assert shows(table_rows(shown["parts"]["scores"]), {"Log loss": log_loss})


def test_a_case_that_one_model_lacks_is_named():
    content = TRAPS["one row for each model and case"].content.rsplit(b"\n", 2)[0]
    shown = page(content)
    assert "has no prediction from" in shown["problem"]["text"]
    assert "119 rows" in words(page(content, offer(shown, "Leave out"))["parts"]["scores"])


@pytest.mark.parametrize(
    ("classes", "heading", "named", "positive"),
    [
        (["0", "1"], "prob_0", "0", "1"),
        (["0", "1"], "Model 0", "", "1"),
        (["No", "Yes"], "prob_no", "No", "Yes"),
        (["fraud", "not fraud"], "P(not fraud)", "not fraud", ""),
        (["1", "2"], "Probability", "", ""),
    ],
)
def test_what_a_heading_and_custom_suggest(classes, heading, named, positive):
    assert headings.class_named(heading, classes) == named
    assert headings.usual_positive(classes) == positive
