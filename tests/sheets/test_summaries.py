"""Rows that are not cases are left out, and cases that resemble them are not."""

import numpy as np
import pytest

import scoreboards as sb
from tests.sheets.record import (
    HEADINGS,
    ROWS,
    is_the_record,
    left_out,
    read,
    refusal,
    saved,
    workbook,
)


def summed(name, rows=ROWS, how=np.sum):
    return [name, *(round(float(how([row[at] for row in rows])), 2) for at in (1, 2))]


def by_quarter(name, how=np.sum, first=False):
    rows = []
    for start in range(0, 12, 3):
        months = ROWS[start : start + 3]
        summary = summed(name.format(start // 3 + 1), months, how)
        rows += [summary, *months] if first else [*months, summary]
    return rows


TOTAL, MEAN = summed("Total"), summed("Mean", how=np.mean)
# The words and the values agree, or the row is plainly a note.
LEFT_OUT = {
    "sum and mean": [*ROWS, summed("Sum"), MEAN],
    "mean and sum": [*ROWS, [], MEAN, TOTAL],
    "a mean rounded to units": [*ROWS, ["Average", 122, 127]],
    "total first, mean last": [TOTAL, *ROWS, MEAN],
    "total at both ends": [TOTAL, *ROWS, TOTAL],
    "subtotals": [*by_quarter("Q{} total"), summed("Grand Total")],
    "total first, subtotals last": [TOTAL, *by_quarter("Subtotal")],
    "quarterly means": by_quarter("Average", np.mean),
    "a blank row and a note": [*ROWS, TOTAL, [], ["Source: the ledger"]],
    "a note with commas": [*ROWS, TOTAL, ["Checked in May", " June", " July", " and August"]],
    "details below": [*ROWS, [], ["Rows:", 12], ["Exported", "2026-12-31"]],
    "sections": [["First half"], *ROWS[:6], [], ["Second half"], *ROWS[6:], ["---"] * 3, TOTAL],
}
# Only the values say so, or only the words.
ASKED = {
    "no name": [*ROWS, summed(""), summed("", how=np.mean)],
    "a name we don't know": [*ROWS, summed("Yhteensä"), summed("Keskiarvo", how=np.mean)],
    "a year as its name": [summed(2026), *ROWS],
    "one column added up": [*ROWS, ["", 1466, ""]],
    "subtotals by value alone": by_quarter("Q{}"),
    "nameless subtotals": [*by_quarter(""), summed("")],
    "a pivot table": [*by_quarter("Q{}", first=True), summed("Grand Total")],
    "a pivot table with no word for its total": [*by_quarter("Q{}", first=True), summed("Year")],
    "the year round its quarters": [summed("Year"), *by_quarter("Q{}"), summed("Year")],
    "the year above its quarters": [summed("Year"), *by_quarter("Q{}")],
    "quarters at the end": [*ROWS, *by_quarter("Q{}")[3::4]],
    "a stale total": [*ROWS, ["Total", 1362, 1379]],  # typed before December came in
    "a stale total with no word": [*ROWS, ["Year", 1362, 1379]],
    "a total that counts twice": [*ROWS, ["Year", 2932, 3036]],
    "a wrong subtotal": [*ROWS[:3], ["Q1 total", 350, 400], *ROWS[3:]],
    "a row under the total": [*ROWS, TOTAL, [], ["Last year", 140, 150]],
    "metrics below": [*ROWS, ["MAE", 46.5, ""], ["RMSE", 49.1, ""]],
    "as pandas describes": [
        *ROWS,
        summed("count", how=len),
        summed("mean", how=np.mean),
        summed("std", how=np.std),
        summed("min", how=np.min),
        summed("50%", how=np.median),
        summed("max", how=np.max),
    ],
}


def answering(content, answer):
    """The sheet once every question has had this answer, and how many there were."""
    rows = []
    for questions in range(4):
        try:
            return read(content, **{answer: rows}), questions
        except sb.SheetError as error:
            assert (error.setting, error.row) == ("keep", error.choices[0])
            assert f"{answer}={error.choices}" in str(error)
            assert "=" not in error.problem
            rows += error.choices
    raise AssertionError("The questions never end.")


@pytest.mark.parametrize("name", LEFT_OUT | ASKED)
def test_a_summary_is_left_out_unasked_only_if_its_words_and_values_agree(name):
    rows = [HEADINGS, *(LEFT_OUT | ASKED)[name]]
    expected = [number for number, row in enumerate(rows[1:], 2) if row and row not in ROWS]
    for content in (saved(rows), workbook({"Year": rows})):
        sheet, questions = answering(content, "drop")
        assert is_the_record(sheet)
        assert (list(left_out(sheet)), questions > 0) == (expected, name in ASKED)


def test_the_reasons():
    sheet = read([["Sales"], HEADINGS, TOTAL, *ROWS, MEAN, ["Draft only"]])
    assert left_out(sheet) == {
        1: "above the headings",
        3: "the sum of the rows below",
        16: "the mean of the rows above",
        17: "a note",
    }
    assert sheet.left_out[1].cells == ("Total", "1466.0", "1518.0")


def test_a_firm_called_total_is_not_taken_for_the_sum_of_one_row():
    firms = [HEADINGS, ["Shell", 10, 12], ["Total", 14, 13], ["BP", 9, 8], ["Eni", 7, 9]]
    assert refusal(lambda: read(firms)).row == 3
    assert len(read(firms, keep=[3])) == 4


def test_totals_of_numbers_that_were_rounded_for_show():
    exact = np.random.default_rng(0).uniform(100, 900, (200, 2))
    *rows, total = np.vstack([exact, exact.sum(axis=0)]).round().astype(int).tolist()
    named = [["id", "y", "p"], *([f"n{n}", *row] for n, row in enumerate(rows)), ["Total", *total]]
    assert left_out(read(named)) == {202: "the sum of the rows above"}
    assert refusal(read, [["y", "p"], *rows, total]).choices == [202]


def test_summaries_under_classes_and_probabilities():
    rows = [[n, int(n % 3 == 0), round(0.9 - n / 25, 2)] for n in range(20)]
    assert len(read([["id", "y", "p"], *rows, ["Total", 7, 10.4], ["Rate", 0.35, 0.52]])) == 20
    labels = [["y", "p"], *[["cat", "dog"], ["dog", "dog"], ["cat", "cat"]] * 3]
    assert refusal(read, [*labels, ["Accuracy", "67%"]]).row == 11
    assert len(read([["Results", " May"], *labels, [], ["Source: the vet", " 2026"]])) == 9


def test_a_nameless_total_of_zeros_and_ones_is_in_doubt():
    assert refusal(read, "y,p\n1,1\n0,1\n1,0\n0,0\n1,1\n3,3\n").row == 7


def test_the_reader_can_overrule():
    assert len(read([HEADINGS, *ROWS, TOTAL], keep=[14])) == 13
    with pytest.raises(ValueError, match="keep lists row 99"):
        read([HEADINGS, *ROWS], keep=[99])


@pytest.mark.parametrize(
    "names",
    [
        ["Alien", "Total Recall", "Mean Girls", "Mad Max", "The Sum of All Fears", "Up"],
        ["Good", "Average", "Poor", "Average", "Average", "Good"],
        ["Total loss", "Repair", "Repair", "Total loss", "Repair", "Total loss"],
        ["Max", "Ana", "Min", "Lee", "Jo", "Sam"],
    ],
)
def test_cases_named_like_summaries_are_never_left_out_unasked(names):
    rows = [[name, *row[1:]] for name, row in zip(names, ROWS, strict=False)]
    sheet, questions = answering([HEADINGS, *rows], "keep")
    assert (len(sheet), questions) == (6, 1)


def test_a_class_called_average_is_no_summary():
    assert len(read("y,p\n" + "Good,Average\nAverage,Average\nAverage,Good\n" * 3)) == 9


def test_rows_can_be_kept_or_dropped_by_their_name():
    north, south = [["North", *row] for row in ROWS], [["South", m, p, a] for m, a, p in ROWS]
    both = [
        ["Total", month, actual + forecast, actual + forecast] for month, actual, forecast in ROWS
    ]
    rows = [["Region", *HEADINGS], *both, *north, *both, *south]
    assert refusal(read, rows).choices == ["Total"]  # too many rows to list
    assert [len(read(rows, **{answer: ["Total"]})) for answer in ("drop", "keep")] == [24, 48]


def test_a_case_with_no_prediction_is_a_gap_and_not_a_note():
    sheet = read("y,p\nfails,0.9\nsettles,0.2\nfails,0.4\nsettles,0.3\nsettles,0.1\n\nfails,\n")
    assert (sheet.left_out, sheet.gaps("p").tolist()) == ((), [8])


WORLDS = {
    "classes": lambda rng, n: rng.integers(0, 2, (n, 2)),
    "counts": lambda rng, n: rng.poisson(3, (n, 2)),
    "probabilities": lambda rng, n: np.c_[rng.random(n) < 0.2, rng.random(n).round(2)],
    "returns": lambda rng, n: rng.normal(0, 2, (n, 2)).round(1),
    "prices": lambda rng, n: (rng.lognormal(4, 1.5, (n, 1)) * rng.normal(1, 0.1, (n, 2))).round(),
}


@pytest.mark.parametrize("world", WORLDS)
def test_ordinary_rows_are_not_taken_for_totals(world):
    rng = np.random.default_rng(0)
    for rows in [8, 30, 300] * 10:
        assert len(read([["y", "p"], *WORLDS[world](rng, rows).tolist()])) == rows
