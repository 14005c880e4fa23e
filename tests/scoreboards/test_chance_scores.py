"""Log loss, the Brier score and calibration."""

import math

import numpy as np
import pytest
from sklearn import metrics
from sklearn.calibration import calibration_curve

import scoreboards as sb

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("rows", [200, 34_567])
def test_scores_match_scikit_learn(rows):
    chances, draws = np.random.default_rng(rows).random((2, rows))
    pair = draws < chances, chances
    assert sb.log_loss(*pair) == pytest.approx(metrics.log_loss(*pair), rel=1e-12)
    assert sb.brier(*pair) == pytest.approx(metrics.brier_score_loss(*pair), rel=1e-12)
    table = sb.calibration(*pair, bins=7)
    expected = calibration_curve(*pair, n_bins=7, strategy="uniform")
    np.testing.assert_allclose([table.observed, table.mean_chance], expected, rtol=1e-12)
    assert table.count.tolist() == np.histogram(chances, 7, (0, 1))[0].tolist()


def test_one_class_still_has_losses():
    assert sb.brier([1, 1, 1], [0.9, 0.8, 0.6]) == pytest.approx(0.07)
    assert sb.log_loss([1, 1, 1], [0.9, 0.8, 0.6]) == pytest.approx(0.27978, abs=5e-6)


def test_log_loss_is_never_clipped():
    assert sb.log_loss([1, 0], [0, 0.5]) == math.inf
    assert sb.log_loss([1, 0], [0.5, 1]) == math.inf
    assert sb.log_loss([1, 0], [1e-30, 0.5]) == pytest.approx(34.885, abs=5e-4)
    assert str(sb.log_loss([1, 0, 0], [1, 0, -0.0])) == "0.0"


@pytest.mark.parametrize("bins", [1, 3, 10, 49, 100, 1000])
def test_a_bin_holds_its_lower_edge_and_the_last_holds_one(bins):
    edges = np.array([k / bins for k in range(bins + 1)])
    on_edges = sb.calibration(np.ones(bins + 1), edges, bins=bins)
    assert on_edges.count.tolist() == [1] * (bins - 1) + [2]
    just_below = sb.calibration(np.ones(bins), np.nextafter(edges[1:], 0), bins=bins)
    assert just_below.count.tolist() == [1] * bins


def test_an_empty_bin_is_quietly_nan():
    table = sb.calibration([0, 1], [0.3, 1.0])
    assert np.flatnonzero(table.count).tolist() == [3, 9]
    assert np.array_equal(np.isnan(table.observed), table.count == 0)
    assert np.array_equal(np.isnan(table.mean_chance), table.count == 0)
    assert "nan" not in str(table)


@pytest.mark.parametrize("copies", [1, 200])
@pytest.mark.parametrize("bins", [1, 3, 10, 49])
def test_short_and_long_columns_are_binned_alike(bins, copies):
    edges = np.arange(bins + 1) / bins
    chances = np.tile(np.append(edges, np.nextafter(edges[1:], 0)), copies)
    table = sb.calibration(chances > 0.5, chances, bins=bins)
    assert table.count.tolist() == [2 * copies] * (bins - 1) + [3 * copies]
