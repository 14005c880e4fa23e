"""Numbers, labels and gaps as people write them, and the guess of what they are."""

import pytest

import scoreboards as sb
from scoreboards.sheets import read_number
from tests.sheets.record import left_out, read, refusal, saved, workbook


def column(*cells, **settings):
    return read(saved([["id", "y"], *zip("abcdefgh", cells, strict=False)], "\t"), **settings)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,5", "-2,25", "3"], [1.5, -2.25, 3]),
        (["1,200", "3.5"], [1200, 3.5]),
        (["1.200", "3,5"], [1200, 3.5]),
        (["1,200", "1,234,567"], [1200, 1234567]),
        (["1.234", "0.125"], [1.234, 0.125]),
        (["1,234", "0,125"], [1.234, 0.125]),
        (["1\u202f200,5", "1 300", "1'400"], [1200.5, 1300, 1400]),
        (["12,34,567", "1,000"], [1234567, 1000]),
        (["$1,200.50", "-$3", "$-4", "($5)", "$ (6.00)", "7"], [1200.5, -3, -4, -5, -6, 7]),
        (["1.200,50 €", "−3,00\u00a0€", "4,00-"], [1200.5, -3, -4]),
        (["EUR 12", "EUR 1.5"], [12, 1.5]),
        (["12 kg", "1.5kg"], [12, 1.5]),
        (["1 day", "2 days"], [1, 2]),
        (["20 °C", "-1.5 °C"], [20, -1.5]),
        (["80 m²", "95 m²"], [80, 95]),
        (["14.3%", "90 %", "0", "0.5"], [0.143, 0.9, 0, 0.5]),
        (["1e-3", "2.5E+10", ".5", "+4", "5."], [0.001, 2.5e10, 0.5, 4, 5]),
        (["3000000000", "-inf"], [3e9, float("-inf")]),
        (["TRUE", "false", "WAHR"], [True, False, True]),
        (["e\u0301t\u00e9", "\u00e9te\u0301"], ["été", "été"]),
        (["1st", "2nd"], ["1st", "2nd"]),
        (["10-20", "20-30"], ["10-20", "20-30"]),
        (["01.02.2026", "02.02.2026"], ["01.02.2026", "02.02.2026"]),
        (["None", "NA", "#1"], ["None", "NA", "#1"]),
    ],
    ids=str,
)
def test_cells_as_people_write_them(cells, values):
    assert column(*cells)["y"].tolist() == values


@pytest.mark.parametrize(
    ("cells", "problem", "setting"),
    [
        (["950", "1,200"], "'1,200', which could be 1200 or 1.2.", "decimal"),
        (["950", "1.234"], "'1.234', which could be 1234 or 1.234.", "decimal"),
        (["1.5", "2,5", "3.5"], "'2,5', but the decimal mark in other rows is a dot.", None),
        (["1", "tbc", "3"], "'tbc', which is not a number.", "marker"),
        (["1", "1,2,3", "3"], "'1,2,3', which is not a number.", "marker"),
        (["1 kg", "900 g"], "'900 g', but row 2 holds '1 kg'.", None),
        (["$1", "€2"], "'€2', but row 2 holds '$1'.", None),
        (["900", "1.2k"], "'1.2k', but row 2 holds '900'.", None),
        (["40%", "45"], "'45', but row 2 holds '40%'.", None),
        (["1", "", "3", "NA"], "a gap, the first of 2.", "gaps"),
        (["yes", "#DIV/0!", "no"], "a gap (#DIV/0!).", "gaps"),
        (["yes", "#VALUE!", "no"], "a gap (#VALUE!).", "gaps"),
        (["ja", "#NV", "#WERT!", "Err:502"], "a gap (#NV), the first of 3.", "gaps"),
        (["TRUE", "NA", "FALSE"], "a gap (NA).", "gaps"),
    ],
    ids=str,
)
def test_refusals_name_the_row_and_column(cells, problem, setting):
    error = refusal(column(*cells).__getitem__, "Y")
    assert (error.row, error.column, error.setting) == (3, "y", setting)
    assert problem in error.problem


def test_what_settles_a_column_that_reads_two_ways():
    assert column("1,200", decimal=".")["y"] == 1200
    assert column("1,200", decimal=",")["y"] == 1.2
    assert read("y;p\n1.200;7,5\n")["y"] == 1200
    assert read(workbook({"A": [["y", "p"], [1.234, 7]]}))["y"] == 1.234
    typed = read(workbook({"A": [["y", "p"], ["1.200", 7.5]]}))
    assert refusal(typed.numbers, "y").setting == "decimal"


@pytest.mark.parametrize("gaps", [[-999], ["-999"], -999.0])
def test_a_number_can_mark_a_gap(gaps):
    sheet = column("1", "-999", "−999.0", "4", gaps=gaps)
    assert sheet.gaps("y").tolist() == [3, 4]
    assert sheet.without_gaps("y")["y"].tolist() == [1, 4]
    assert left_out(sheet.without_gaps("y")) == {3: "a gap in 'y'", 4: "a gap in 'y'"}


def test_gaps_in_workbooks_and_in_other_columns():
    rows = [["y", "p", "note"], [True, "#DIV/0!", ""], [False, True, ""], [True, "unknown", "x"]]
    sheet = read(workbook({"A": rows}), gaps=["Unknown"])
    assert (sheet.gaps("y").tolist(), sheet.gaps("y", "p").tolist()) == ([], [2, 4])
    assert "Every row" in refusal(sheet.without_gaps).problem


@pytest.mark.parametrize(
    ("rows", "labels"),
    [
        ("1,1.0\n0,1\n", [[1, 0], [1, 1]]),
        ("TRUE,1\nFALSE,1\n", [[1, 0], [1, 1]]),
        ("1,1\n2,3+\n", [["1", "2"], ["1", "3+"]]),
        ("3000000001,3000000002\n", [[3000000001], [3000000002]]),
        ("90071992547409931,90071992547409932\n", [["90071992547409931"], ["90071992547409932"]]),
    ],
)
def test_labels_are_read_alike(rows, labels):
    assert [side.tolist() for side in read("y,p\n" + rows).labels("y", "p")] == labels


@pytest.mark.parametrize(
    "rows", ["1 kg,900 g\n", "$5,€5\n", "1.2k,1300\n", "12%,11\n", "0.4,0.5%\n"]
)
def test_two_columns_must_share_a_unit(rows):
    assert "one unit" in refusal(read("y,p\n" + rows).pair, "y", "p", "numbers").problem


def test_a_percentage_may_stand_beside_a_fraction():
    assert sb.mae(*read("y,p\n12%,0.11\n120%,1.23\n").pair("y", "p")) == pytest.approx(0.02)


@pytest.mark.parametrize(
    ("rows", "kind", "choices"),
    [
        ("3,2.5 18.5,9.5 -2.5,-4", "numbers", ["numbers"]),
        ("120,150 95,140 143,100", "numbers", ["numbers"]),
        ("$1,$1 $2,$3 $3,$3 $3,$1", "numbers", ["numbers"]),
        ("yes,no no,no", "labels", ["labels"]),
        ("1,0 0,0 1,1", "labels", ["labels", "numbers"]),
        ("TRUE,FALSE FALSE,FALSE", "labels", ["labels", "numbers"]),
        ("1,1 2,3+ 3+,3+ 1,2 1,1", "labels", ["labels"]),
        ("no,0.1 yes,0.9 yes,", "chances", ["chances", "ranking"]),
        ("0,10% 1,90%", "chances", ["chances", "ranking", "numbers"]),
        ("0,-2.5 1,3.1", "ranking", ["ranking", "numbers"]),
        ("0,12.5 1,80", "ranking", ["ranking", "numbers"]),
        ("bad,300 good,850", "ranking", ["ranking"]),
        ("1,1 2,3 3,3 3,1", None, ["numbers", "labels"]),
        ("101,101 205,404 404,404", None, ["numbers", "labels"]),
        ("1,0.2 2,0.7", None, ["chances", "ranking", "numbers"]),
        ("0.2,0 0.7,1 0.4,1", None, ["numbers"]),
        ("0,0.2 1,0.7 0.5,0.4 1,0.6", None, ["chances", "numbers"]),
        ("0,0.2 1,0.7 3,0.9 0,0.1", None, ["numbers"]),
        ("yes,1 no,0", None, ["ranking"]),
        ("yes,Y no,N", None, []),
        ("1:30,1:45 2:00,2:00", None, ["labels"]),
        ("a,0.2 b,0.7 c,0.5", None, []),
    ],
)
def test_the_guess(rows, kind, choices):
    sheet = read("y,p\n" + rows.replace(" ", "\n"))
    guess = sheet.guess("y", "p")
    assert (guess.kind, list(guess.choices)) == (kind, choices)
    if kind is None:
        assert refusal(sheet.pair, "y", "p").problem == guess.reason


def test_a_word_among_amounts_is_not_taken_for_a_label():
    assert refusal(read("y,p\n1.5,2\n2.5,tbc\n4,3\n").guess, "y", "p").row == 3


def test_the_guess_says_when_a_label_looks_like_a_gap():
    assert "'NA' counts as a class" in read("y,p\nNA,EU\nEU,EU\n").guess("y", "p").reason


def test_chances_for_a_batch_with_no_positives_are_scored_as_given():
    sheet = read("y,p\nsettles,0.1\nsettles,0.3\n")
    assert sheet.guess("y", "p").labels == ("settles",)
    assert sb.brier(*sheet.pair("y", "p"), positive="fails") == pytest.approx(0.05)


def test_one_typed_number():
    typed = ["1,200.0", " £50", "2,5", "0,125", "40%", "1 200"]
    assert list(map(read_number, typed)) == [1200, 50, 2.5, 0.125, 0.4, 1200]
    assert refusal(read_number, "2.000 €").choices == [2000, 2]
    assert read_number("2.000 €", ",") == 2000
    for wrong in ["", "many", "5k", "inf", "1e999", "1,2,3"]:
        assert refusal(read_number, wrong).problem.startswith(repr(wrong))


def test_long_identifiers_stay_apart():
    names = [str(1234567890123456700 + n) for n in (1, 5, 3)]
    assert column(*names)["y"].tolist() == names


@pytest.mark.parametrize("mark", ".,")
def test_an_exponent_settles_the_decimal_mark(mark):
    assert column(f"1{mark}234E-03", f"5{mark}678E-03")["y"].tolist() == [0.001234, 0.005678]
