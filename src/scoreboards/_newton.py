"""Newton's method for the logistic curve, and the test for labels that it cannot fit."""

import math

import numpy as np

from scoreboards._inputs import Floats

_MOST_STEPS = 100
# Once no row's log-odds moves by more than this, the error left is about its square.
_SETTLED = 1e-6
# A row this close to a boundary, as a share of the furthest row's distance, lies on it.
_ON_THE_BOUNDARY = 1e-11


def best_coefficients(blocks: list[Floats], start: Floats) -> Floats | None:
    """The coefficients of least log loss, or None if the labels are separated.

    Each row in `blocks` has been multiplied by +1 if it is positive and −1 if not. So
    `coefficients @ block` is its margin: the log-odds of the label that it really has.
    """
    coefficients = start
    loss, slope, curvature = _survey(blocks, coefficients)
    for _ in range(_MOST_STEPS):
        scale = np.sqrt(curvature.diagonal())
        try:
            step = np.linalg.solve(curvature / scale / scale[:, None], slope / scale) / scale
        except np.linalg.LinAlgError:
            return None
        least, most = _extremes(blocks, step)
        if max(most, -least) < _SETTLED:
            return np.asarray(coefficients + step)
        # A step that helps some rows and harms none could be repeated for ever.
        if not least < -_ON_THE_BOUNDARY * most:
            return None
        # Far from the answer a full step can overshoot.
        while (survey := _survey(blocks, coefficients + step))[0] > loss * (1 + 1e-12):
            step /= 2
        coefficients = coefficients + step
        loss, slope, curvature = survey
    return None


def _survey(blocks: list[Floats], coefficients: Floats) -> tuple[float, Floats, Floats]:
    """The total log loss, its downhill slope and its curvature."""
    size = len(coefficients)
    loss, slope, curvature = 0.0, np.zeros(size), np.zeros((size, size))
    for block in blocks:
        margins = coefficients @ block
        odds_against = np.exp(np.minimum(-margins, 700))
        right = 1 / (1 + odds_against)
        wrong = odds_against * right
        loss += float(np.log1p(odds_against).sum())
        if margins.min() < -700:
            loss -= float(np.minimum(margins + 700, 0).sum())
        slope += block @ wrong
        curvature += (block * (right * wrong)) @ block.T
    return loss, slope, curvature


def _extremes(blocks: list[Floats], direction: Floats) -> tuple[float, float]:
    """The smallest and largest change that a step makes to any row's margin."""
    least, most = math.inf, -math.inf
    for block in blocks:
        changes = direction @ block
        least, most = np.minimum(least, changes.min()), np.maximum(most, changes.max())
    return float(least), float(most)
