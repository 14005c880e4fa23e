"""Sheets with one row for each model and case."""

import pytest

from tests.sheets.record import read, refusal

LONG = "model,month,y,p,fold\na,Jan,1,2,1\na,Feb,5,7,2\nb,Feb,5,4,3\nb,Jan,1,1.5,4\n"


def paired(content, case):
    return read(content).side_by_side("model", "y", "p", case)


def test_rows_are_paired_by_their_case_whatever_their_order():
    sheet = paired(LONG, "month")
    assert sheet.headings == ("month", "y", "a", "b")
    assert [sheet[name].tolist() for name in "yab"] == [[1, 5], [2, 7], [1.5, 4]]
    assert sheet.row_numbers.tolist() == [2, 3]


def test_with_no_case_they_are_paired_in_order():
    assert paired("model,y,p\na,1,2\nb,1,3\na,5,7\nb,5,4\n", ())["b"].tolist() == [3, 4]


def test_a_case_that_a_model_lacks_is_a_gap():
    assert paired(LONG + "b,Mar,9,8,5\n", "month").gaps("a").tolist() == [6]


@pytest.mark.parametrize(
    ("content", "case", "problem"),
    [
        (LONG + "a,Jan,1,3,5\n", "month", "Rows 2 and 6 both give 'a'"),
        (LONG, (), "Rows 2 and 4 are paired, but differ in 'y'"),
    ],
)
def test_rows_that_cannot_be_paired(content, case, problem):
    assert problem in refusal(paired, content, case).problem
