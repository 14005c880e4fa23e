"""Newton's method for the logistic curve, and the test for labels that it cannot fit.

Each row in `blocks` has been multiplied by +1 if it is positive and −1 if not. So
`coefficients @ block` is its margin: the log-odds of the label that it really has.
"""

import numpy as np

from scoreboards.inputs import Floats

_MOST_STEPS = 100
# Once no margin moves by more than this, the error left is about its square.
_SETTLED = 1e-6
# A row this close to a boundary, as a share of the furthest row's distance, lies on it.
_ON_THE_BOUNDARY = 1e-13
# The most that rounding in the inputs may add to that share.
_MOST_BLUR = 1e-6
# Curvature below this, in the flattest direction, is rounding error.
_FLAT = 1e-14
# A step that moves no margin further than this is sure to lower the loss.
_SAFE_MOVE = 1.5


def best_coefficients(blocks: list[Floats], coefficients: Floats, blur: Floats) -> Floats | None:
    """The coefficients of least log loss, or None if the labels are separated.

    Rounding in the inputs can put a row Σ|blur @ step| from where a step should move it.
    """
    margins = [coefficients @ block for block in blocks]
    for _ in range(_MOST_STEPS):
        slope, curvature = _derivatives(blocks, margins)
        scale = np.sqrt(curvature.diagonal())
        curvature = curvature / scale / scale[:, None]
        if not np.isfinite(curvature).all() or np.linalg.eigvalsh(curvature)[0] < _FLAT:
            return None
        step = np.linalg.solve(curvature, slope / scale) / scale
        moves = [step @ block for block in blocks]
        harm, gain = -min(move.min() for move in moves), max(move.max() for move in moves)
        if all(map(_is_settled, margins, moves, strict=True)):
            return np.asarray(coefficients + step)
        # A step that helps some rows and harms none could be repeated for ever.
        rounding = min(64 * np.abs(blur @ step).sum(), _MOST_BLUR * gain)
        if not harm > _ON_THE_BOUNDARY * gain + rounding:
            return None
        share = _safe_share(margins, moves, max(harm, gain))
        coefficients = coefficients + share * step
        for block, margin in zip(blocks, margins, strict=True):
            np.matmul(coefficients, block, out=margin)
    return None


def _derivatives(blocks: list[Floats], margins: list[Floats]) -> tuple[Floats, Floats]:
    """The downhill slope of the total log loss, and its curvature."""
    size = len(blocks[0])
    slope, curvature = np.zeros(size), np.zeros((size, size))
    for block, margin in zip(blocks, margins, strict=True):
        wrong = 1 / (1 + np.exp(margin))
        slope += block @ wrong
        curvature += (block * (wrong * (1 - wrong))) @ block.T
    return slope, curvature


def _is_settled(margins: Floats, moves: Floats) -> bool:
    return bool((np.abs(moves) < _SETTLED * np.maximum(np.abs(margins), 1)).all())


def _safe_share(margins: list[Floats], moves: list[Floats], longest: float) -> float:
    """How much of a step to take. Far from the answer, the whole of it can overshoot."""

    def slope_at(share: float) -> float:
        pairs = zip(margins, moves, strict=True)
        return sum(float((move / (1 + np.exp(at + share * move))).sum()) for at, move in pairs)

    def loss_at(share: float) -> float:
        ends = (at + share * move for at, move in zip(margins, moves, strict=True))
        return sum(float((np.log1p(np.exp(-np.abs(m))) - np.minimum(m, 0)).sum()) for m in ends)

    share = 1.0
    # If the loss is still falling at the end of the step, it fell all the way there.
    if longest > _SAFE_MOVE and slope_at(share) < 0:
        before = loss_at(0) * (1 + 1e-12)
        while share * longest > _SAFE_MOVE and loss_at(share) > before:
            share /= 2
    return share
