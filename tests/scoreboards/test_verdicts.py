"""Verdicts on the data that people have: groups, heavy tails and rival scores."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

import scoreboards as sb

pytestmark = pytest.mark.filterwarnings("error")

random = np.random.RandomState(0)
KNOWN, NOISE, OTHER = random.standard_normal((3, 600))
ACTUAL = KNOWN + NOISE
CUSTOMER = random.permutation(600) % 40
HABIT = random.standard_normal(40)[CUSTOMER]


def said(result):
    return " ".join(str(result).split())


def error_of(low, high, degrees):
    return (high - low) / 2 / stats.t.ppf(0.975, degrees)


def clustered(values, groups):
    fit = sm.OLS(values, np.ones(len(values)))
    return fit.fit(cov_type="cluster", cov_kwds={"groups": groups}).bse[0]


def test_plain_rows_get_no_allowance():
    report = sb.score_numbers(ACTUAL, KNOWN)
    assert (report.finding, report.allowances, report.previous) == ("better", (), None)


@pytest.mark.parametrize(
    ("settings", "units", "degrees"),
    [({"groups": CUSTOMER}, CUSTOMER, 39), ({"ordered": True}, np.arange(600) // 120, 4)],
)
def test_standard_errors_match_statsmodels(settings, units, degrees):
    misses = np.abs(NOISE + 0.4 * np.sin(units))
    line = sb.score_numbers(ACTUAL, ACTUAL - misses, **settings).to_dict()["mae"]
    found = error_of(np.log(line["low"]), np.log(line["high"]), degrees) * line["value"]
    plain = stats.sem(misses) if "ordered" in settings else 0  # order never narrows an interval
    assert found == pytest.approx(max(clustered(misses, units), plain))


def test_a_grouped_gap_is_statsmodels_but_for_the_side_of_its_skew():
    a, b = ACTUAL + HABIT, ACTUAL + OTHER
    found = sb.compare(ACTUAL, a, b, score="mae", groups=CUSTOMER)
    gaps = np.abs(HABIT) - np.abs(OTHER)
    assert stats.skew(np.bincount(CUSTOMER, gaps)) > 0
    reach = stats.t.ppf(0.975, 39) * clustered(gaps, CUSTOMER)
    assert found.low == pytest.approx(gaps.mean() - reach)
    assert reach < found.high - gaps.mean() < 1.25 * reach
    assert "40 groups" in said(found)


def test_copies_of_a_row_are_worth_one_row():
    actual, called = ACTUAL > 0, KNOWN > 0
    once = sb.score_labels(actual, called).to_dict()
    copies = sb.score_labels(actual.repeat(5), called.repeat(5), groups=np.arange(3000) // 5)
    for name, line in copies.to_dict().items():
        assert line == pytest.approx(once[name], abs=0.002, nan_ok=True)


def test_wins_that_all_lie_in_one_group_are_one_win():
    actual = ACTUAL > 0
    rival = actual ^ (CUSTOMER == 3)
    assert sb.compare(actual, actual, rival, score="accuracy").finding == "better"
    assert sb.compare(actual, actual, rival, score="accuracy", groups=CUSTOMER).p_value > 0.5


def test_a_large_lead_on_mae_is_not_passed_over():
    actual = 100 * np.exp(KNOWN[:300])
    report = sb.score_numbers(actual, np.append(actual[:-4] + 10 * NOISE[:296], [4000] * 4))
    assert report.finding == "mixed"


@pytest.mark.parametrize("score", [None, "mae", "r2"])
def test_no_finding_rests_on_one_row(score):
    actual, predicted = ACTUAL[:100].copy(), 5 * OTHER[:100]
    actual[7] = predicted[7] = 1e6
    report = sb.score_numbers(actual, predicted, score=score)
    assert report.finding == "undecided"
    assert "rests on one row, at position 7" in said(report)
    assert report.to_dict()["r2"]["low"] < 0


@pytest.mark.parametrize(("others", "finding"), [(1.12, "undecided"), (1.6, "better")])
def test_a_winner_with_a_heavy_tail_must_survive_one_more_bad_row(others, finding):
    a, b = np.append([5, 4], np.ones(198)) ** 0.5, np.full(200, others**0.5)
    differences = b**2 - a**2
    found = sb.compare(np.zeros(200), a, b, score="mse", ordered=False)
    assert found.p_value == pytest.approx(stats.ttest_1samp(differences, 0).pvalue)
    assert found.p_value < 0.05
    survives = stats.ttest_1samp(np.append(differences, 2 * differences.min()), 0).pvalue < 0.05
    assert (found.finding, survives) == (finding, finding == "better")
    assert ("twice as bad" in said(found)) != survives


def test_a_model_of_house_prices_beats_the_mean_on_every_split():
    draw = np.random.RandomState(0)
    for known, unknown in draw.standard_normal((30, 2, 300)):
        price, model = np.exp(12 + 0.4 * known + 0.22 * unknown), np.exp(12.02 + 0.4 * known)
        assert sb.score_numbers(price, model).finding == "better"


def test_mae_and_mse_that_disagree_are_mixed_unless_one_is_chosen():
    predicted = ACTUAL + OTHER / 10 + 10 * (CUSTOMER < 2)
    findings = [sb.score_numbers(ACTUAL, predicted, score=s).finding for s in (None, "mae", "mse")]
    assert findings == ["mixed", "better", "worse"]


@pytest.mark.parametrize(
    ("settings", "finding"),
    [
        ({}, "mixed"),
        ({"score": "accuracy"}, "worse"),
        ({"score": "f1"}, "better"),
        ({"score": "mcc"}, "better"),
        ({"fp_cost": 1, "fn_cost": 30}, "better"),
        ({"fp_cost": 1, "fn_cost": 2}, "worse"),
    ],
)
def test_a_screen_for_a_rare_label(settings, finding):
    actual, called = np.repeat([[1, 0, 1, 0], [1, 1, 0, 0]], [84, 400, 16, 2500], axis=1)
    assert sb.score_labels(actual, called, ordered=False, **settings).finding == finding


@pytest.mark.parametrize("score", ["recall", "specificity", "false_positive_rate", "precision"])
def test_random_calls_do_not_win_on_one_rate(score):
    assert sb.score_labels(ACTUAL > 1.5, OTHER > 0, score=score).finding == "undecided"


def test_the_table_and_the_verdict_set_recall_against_the_same_rival():
    report = sb.score_labels(ACTUAL > 1.5, KNOWN > 0, score="recall")
    assert report.to_dict()["recall"]["baseline"] == np.mean(KNOWN > 0)
    assert f"against {np.mean(KNOWN > 0):.2%}" in report.verdicts[0]
    assert "always predicts False (for recall, random predictions" in report.notes[-1]


def test_a_kind_of_mistake_that_happened_not_to_occur_is_still_possible():
    actual = np.arange(600) < 6
    alarms = ~actual & (CUSTOMER < 4)
    assert sb.compare(actual, alarms, np.zeros(600), score="balanced_accuracy").p_value > 0.05


@pytest.mark.parametrize(
    "report", [sb.score_numbers, sb.score_labels, sb.score_chances, sb.score_ranking]
)
@pytest.mark.parametrize("count", [1, 5])
def test_too_few_groups_give_no_finding(report, count):
    found = report(ACTUAL > 0, KNOWN > 0, groups=CUSTOMER % count)
    assert found.finding == "undecided"
    assert found.verdicts[0].startswith("There are too few groups")


def test_a_baseline_column_gets_the_same_test_as_compare():
    report = sb.score_numbers(ACTUAL, KNOWN, baseline=KNOWN + OTHER / 4, score="rmse")
    pair = sb.compare(ACTUAL, KNOWN, KNOWN + OTHER / 4, score="rmse")
    assert (report.p_value, report.to_dict()["rmse"]["baseline"]) == (pair.p_value, pair.b)
