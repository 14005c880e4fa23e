"""The logistic curve, against statsmodels, and separation, against a linear programme."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.optimize import linprog
from scipy.special import expit
from sklearn.datasets import load_breast_cancer, load_iris

import scoreboards as sb

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def simulate(rows, shift=0.0):
    rng = np.random.default_rng(rows)
    inputs = rng.normal(size=(rows, 3))
    return inputs, rng.random(rows) < expit(inputs @ [1, -2, 0.5] + shift)


def is_separated(inputs, labels):
    """Whether some boundary has no row on its wrong side, and some row off it."""
    signed = np.column_stack([np.ones(len(labels)), inputs]) * np.where(labels, 1, -1)[:, None]
    best = linprog(-signed.sum(axis=0), -signed, np.zeros(len(labels)), bounds=(-1, 1))
    return -best.fun > 1e-6


def assert_matches_statsmodels(inputs, labels):
    fit = sb.fit_logistic(inputs, labels)
    expected = sm.Logit(labels, sm.add_constant(inputs)).fit(disp=0, tol=1e-12)
    np.testing.assert_allclose([fit.intercept, *fit.slopes], expected.params, 1e-9)
    np.testing.assert_allclose(fit.predict(inputs), expected.predict(), 1e-8)


@pytest.mark.parametrize(("rows", "shift"), [(40, 0), (3_000, -6), (50_000, 0), (50_000, -11)])
def test_coefficients_match_statsmodels(rows, shift):
    assert_matches_statsmodels(*simulate(rows, shift))


def test_nearly_separated_irises_are_fitted():
    inputs, species = load_iris(return_X_y=True)
    assert_matches_statsmodels(inputs[50:], species[50:] == 2)


@pytest.mark.parametrize(
    "disguise",
    [
        lambda x: x * [1e-200, 1, 1e200],
        lambda x: x + np.array([1.7e9, 0, -1e6]),
        lambda x: x @ [[1, 1, 0], [0, 1e-7, 0], [0, 0, 1]],
    ],
)
def test_units_offsets_and_near_repeats_leave_the_chances_alone(disguise):
    inputs, labels = simulate(300)
    expected = sb.fit_logistic(inputs, labels).predict(inputs)
    chances = sb.fit_logistic(disguise(inputs), labels).predict(disguise(inputs))
    np.testing.assert_allclose(chances, expected, atol=1e-6)


@pytest.mark.parametrize("far", [1e3, 1e9, 1e12])
def test_a_far_row_on_the_right_side_is_not_separation(far):
    near = sb.fit_logistic([1, 2, 3, 4], [0, 1, 0, 1])
    assert sb.fit_logistic([1, 2, 3, 4, far], [0, 1, 0, 1, 1]).slopes == pytest.approx(near.slopes)


def test_the_slightest_overlap_is_enough():
    inputs, labels = np.array([1, 2 + 1e-6, 2, 3]), np.array([0, 0, 1, 1])
    misses = labels - sb.fit_logistic(inputs, labels).predict(inputs)
    assert [misses.sum(), misses @ inputs] == pytest.approx([0, 0], abs=1e-13)


@pytest.mark.parametrize(
    ("inputs", "labels"),
    [
        ([1, 2, 3, 4], [0, 0, 1, 1]),
        ([1, 2, 2, 3], [0, 0, 1, 1]),
        (np.array([1, 2, 2, 3]) + 1.7e9, [1, 1, 0, 0]),
        ([0, 0, 0, 0, 1], [0, 1, 0, 1, 1]),
        load_breast_cancer(return_X_y=True),
    ],
)
def test_separated_labels_are_refused(inputs, labels):
    with pytest.raises(ValueError, match=r"separation.*penalised"):
        sb.fit_logistic(inputs, labels)


def test_one_rare_category_separates_many_rows():
    inputs, labels = simulate(50_000)
    rare = np.isin(np.arange(50_000), np.flatnonzero(labels)[:2])
    with pytest.raises(ValueError, match="separation"):
        sb.fit_logistic(np.column_stack([inputs, rare]), labels)


def test_refusals_agree_with_a_linear_programme():
    rng, verdicts = np.random.default_rng(0), []
    while len(verdicts) < 250:
        rows, width = rng.integers(6, 25), rng.integers(1, 4)
        inputs = rng.integers(-2, 3, (rows, width))
        labels = rng.random(rows) < expit(inputs @ rng.integers(-2, 3, width))
        if labels.all() or not labels.any() or np.linalg.matrix_rank(inputs - inputs[0]) < width:
            continue
        verdicts.append(is_separated(inputs, labels))
        if verdicts[-1]:
            # Rounding moves rows that lie on the boundary a little to either side of it.
            for rounded in (inputs / 10, (inputs / 10 + 1000).cumsum(axis=1)):
                with pytest.raises(ValueError, match="separation"):
                    sb.fit_logistic(rounded, labels)
        else:
            misses = labels - sb.fit_logistic(inputs / 10, labels).predict(inputs / 10)
            assert np.abs(misses @ inputs).max() < 1e-9
    assert 50 < sum(verdicts) < 200


def test_one_label_is_refused():
    with pytest.raises(ValueError, match="labels is 1 on every row"):
        sb.fit_logistic([1, 2, 3], [1, 1, 1])


def test_amounts_are_not_labels():
    with pytest.raises(ValueError, match=r"labels has 0.5 at position 1.*fit_linear"):
        sb.fit_logistic([1, 2, 3], [0, 0.5, 1])


def test_chances_are_those_of_the_positive_label():
    inputs, labels = simulate(100)
    fit = sb.fit_logistic(inputs, np.where(labels, "fails", "settles"), positive="fails")
    assert np.array_equal(fit.slopes, sb.fit_logistic(inputs, labels).slopes)
    assert fit.predict([[1e6, 0, 0], [-1e6, 0, 0]]).tolist() == [1, 0]
