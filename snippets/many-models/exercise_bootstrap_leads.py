"""Bootstrap a lead in RMSE

The chapter drew a lead in MAE. Do the same for RMSE. `errors_a` and `errors_b` hold two models'
errors on the same rows. Each row of `draws` is one draw: a list of row numbers, picked with
replacement. All are NumPy arrays.

Complete `bootstrap_leads(errors_a, errors_b, draws)`, so that it returns A's lead on each draw:
B's RMSE less A's.
"""

import numpy as np

HINTS = [
    "`errors_a[draw]` gives A's errors on one draw, with a repeated row appearing each time.",
    "Work out each model's RMSE on that same draw, and only then subtract.",
]


def starter(errors_a, errors_b, draws):
    def mae(errors):
        return np.mean(abs(errors))

    return [mae(errors_b[draw]) - mae(errors_a[draw]) for draw in draws]


def solution(errors_a, errors_b, draws):
    """The whole metric is worked out afresh on each draw, so the method suits any metric."""

    def rmse(errors):
        return np.sqrt(np.mean(errors**2))

    return [rmse(errors_b[draw]) - rmse(errors_a[draw]) for draw in draws]


def expected(errors_a, errors_b, draws):
    rows = len(errors_a)
    weights = np.array([np.bincount(draw, minlength=rows) for draw in draws]) / rows
    return np.sqrt(weights @ errors_b**2) - np.sqrt(weights @ errors_a**2)


def cases(rng):
    yield [1.0, -1.0, 1.0], [1.0, 5.0, -1.0], [[0, 1, 2], [1, 1, 2], [0, 0, 2]]
    for rows in 3, 3, 4, 4, 5, 5, 6, 6:
        a, b = rng.integers(-9, 10, (2, rows)).astype(float)
        yield a, b, rng.integers(rows, size=(3, rows))


def mistake_sign(errors_a, errors_b, draws):
    """That is B's lead. A is ahead when its RMSE is the smaller, so take A's from B's."""
    return solution(errors_b, errors_a, draws)


def mistake_subtracted_first(errors_a, errors_b, draws):
    """That is the RMSE of the differences, which is never negative. Subtract last."""
    return np.sqrt(np.mean((errors_b - errors_a)[draws] ** 2, axis=1))


def mistake_repeats_dropped(errors_a, errors_b, draws):
    """You counted a repeated row once. It must count as often as it was drawn."""
    return solution(errors_a, errors_b, [np.unique(draw) for draw in draws])


def mistake_no_root(errors_a, errors_b, draws):
    """That is the lead in MSE. Take each model's square root before you subtract."""
    return np.mean((errors_b**2 - errors_a**2)[draws], axis=1)
