"""What the page "Check a claim" says, without a browser."""

import html
import re

import pytest
from mkdocs.exceptions import PluginError

from handbook.claim_page import on_post_page
from handbook.forms.claim import answer

AUDIT = {"rows": "5,000", "accuracy": "94.32%", "recall": "51 of 295"}
OWN = {"volume": "100,000", "base_rate": "2%", "fp_cost": "$20", "fn_cost": "$500"}


def words(part, **typed):
    reply = answer(**typed)
    assert reply["problem"] is None
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", reply[part])).split())


def test_the_audit():
    finding, details = words("finding", **AUDIT), words("details", **AUDIT)
    assert "can all be true Just one" in finding
    assert "94.32%, against 94.10%" in finding
    assert "could be luck (p = 0.29)" in finding
    assert "51 true positives 244 false negatives Actually negative 40 false positives" in details
    assert "NPV 95.03% worked out 94.10%" in details
    assert "Precision 56.04% worked out 5.90%" in details


@pytest.mark.parametrize(
    ("claim", "said"),
    [
        ({"positives": "295", "precision": "0.80", "recall": "0.60"}, "lead is more than luck"),
        (
            {"positives": "4705", "accuracy": "0.990", "specificity": "0.90"},
            "predicting “positive”",
        ),
        ({"positives": "295", "accuracy": "0.960"}, "lead is more than luck"),
        ({"positives": "295", "accuracy": "0.950"}, "too few or too rough"),  # 45-0 to 295-250
        ({"positives": "295", "accuracy": "0.941"}, "could be luck"),
        ({"positives": "295", "accuracy": "0.80"}, "worse, by more than luck"),
        ({"positives": "295", "recall": "0.60"}, "too few or too rough"),
        ({"accuracy": "99%"}, "Ask how many rows were positive"),
    ],
)
def test_a_finding_must_hold_for_every_table(claim, said):
    assert said in words("finding", rows="5000", **claim)


def test_ranges_for_what_was_not_printed():
    details = words("details", rows="100", positives="10", accuracy="0.95")
    assert "5 to 10 true positives" in details
    assert "Precision 66.67% to 100.00% worked out" in details


def test_a_bare_accuracy_gets_what_it_could_hide_and_what_to_ask():
    finding = words("finding", accuracy="94% accurate")
    assert "If 5% of cases are positive, flagging nothing is 95% accurate" in finding
    details = words("details", accuracy="94%")
    # With half positive, 6.5% of rows wrong could be 13% of the positives. With 5%, all of them.
    assert "50% 50% 94% 87% to 100%" in details
    assert "5% 95% 94% 0% to 100%" in details
    assert "ask the vendor How many rows" in details


def test_recall_and_specificity_alone_give_the_precision_at_each_base_rate():
    precision = 0.01 * 0.9 / (0.01 * 0.9 + 0.99 * 0.1)
    details = words("details", recall="90.0%", specificity="90.0%")
    assert f"1% 99% 90% 90% {precision:.0%}" in details
    assert answer(recall="90.0%", volume="100")["problem"]["field"] == "rows"


def test_a_cost_that_reads_two_ways_is_asked_about():
    reply = answer(**AUDIT, **OWN | {"fp_cost": "20 €", "fn_cost": "2.000 €"})
    assert (reply["outcome"], reply["forecast"]) == ("asking", "")
    offered = [offer["picks"] for offer in reply["problem"]["offers"]]
    assert offered == [{"fn_cost": "2000 €"}, {"fn_cost": "2 €"}]


def test_figures_that_clash_are_named_with_what_they_could_have_been():
    claim = AUDIT | {"precision": "0.90"}
    assert "cannot all be true" in words("finding", **claim)
    assert "Precision 0.90 56.04%" in words("details", **claim)
    assert "nothing to work from" in words("forecast", **claim, **OWN)


def test_on_the_readers_own_cases():
    caught, false_alarms = 2000 * 51 / 295, 98_000 * 40 / 4705
    forecast = words("forecast", **AUDIT, **OWN)
    assert f"catch {caught:.0f} of them, with {false_alarms:.0f} false positives" in forecast
    assert f"would save ${500 * caught - 20 * false_alarms:,.0f} " in forecast
    assert "against flagging nothing" in forecast
    for same in [{"base_rate": "1 in 50"}, {"base_rate": "0,02"}, {"volume": "100.000"}]:
        assert words("forecast", **AUDIT, **OWN | same) == forecast


def test_a_saving_is_against_the_cheaper_way_to_do_without():
    forecast = words("forecast", **AUDIT, **OWN | {"fp_cost": "$1"})
    assert "would lose" in forecast
    assert "against flagging everything" in forecast
    assert "might save" in words("forecast", **AUDIT, volume="5000", fp_cost="1", fn_cost="1")


@pytest.mark.parametrize(
    ("field", "text", "said"),
    [
        ("rows", "lots", "'lots' is not a number"),
        ("rows", "0", "The number of rows must be"),
        ("rows", "12.5", "whole number"),
        ("positives", "6%", "whole number"),
        ("positives", "6000", "only 5,000 rows"),
        ("accuracy", "94.32", "write 94.32%"),
        ("f1", "high", "F1 is 'high'"),
        ("volume", "", "How many cases"),
        ("base_rate", "2", "such as 2%"),
        ("fp_cost", "-3", "negative"),
        ("fn_cost", "", "both costs"),
        ("fn_cost", "€500", "same currency"),
    ],
)
def test_a_problem_names_its_field(field, text, said):
    reply = answer(**AUDIT | OWN | {field: text})
    assert reply["problem"]["field"] == field
    assert said in reply["problem"]["text"]
    assert (bool(reply["finding"]), reply["forecast"]) == (field in OWN, "")


def test_the_build_answers_the_opening_claim_or_stops():
    page = """<div data-form="claim"><input type="text" id="rows" value="10">
        <input type="text" id="accuracy" value="{}"><div class="a" data-part="finding"></div>"""
    assert "cannot all be true" in on_post_page(page.format("0.95"))
    with pytest.raises(PluginError, match="95%"):
        on_post_page(page.format("95"))
