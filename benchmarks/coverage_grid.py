"""The simulated worlds on which the intervals are judged.

If an interval misses its target, change the interval, and leave the seed and GRID alone.
"""

from dataclasses import dataclass

SEED = 2027
REPEATS = 1_000
LOWEST, HIGHEST = 0.90, 0.99  # the target for coverage; false alarms must stay under 1 - LOWEST


@dataclass(frozen=True)
class Numbers:
    """Outcome = normal signal + error. Model A predicts the signal, and so has this R².

    Model B adds normal noise with half the error's variance to A. For false alarms, A with noise of
    the signal's variance is as good as the mean, and two copies of B are as good as each other.
    """

    rows: int
    r2: float
    errors: str = "normal"  # or "t5", "t3": Student's t, scaled to the same variance


@dataclass(frozen=True)
class Chances:
    """Two labels, drawn row by row, whose scores are unit normals set apart to give this AUC.

    Model A gives the true chance and is called at the base rate, unless `threshold` is set. Model B
    is the same with an AUC 0.05 lower, and its noise has a correlation of 0.5 with A's. For false
    alarms, B has A's AUC, and A is made just bad enough to tie with the baseline.
    """

    rows: int
    base_rate: float
    auc: float
    threshold: float | None = None


@dataclass(frozen=True)
class Labels:
    """Three labels with shares 0.5, 0.3 and 0.2, each called rightly with this chance."""

    rows: int
    accuracy: float


ROWS = (40, 100, 500, 5_000)
SHAPES = (*((rows, 0.5) for rows in ROWS), (500, 0.05))

GRID = (
    *(Numbers(rows, r2) for rows in ROWS for r2 in (0.3, 0.8)),
    *(Chances(rows, rate, auc) for rows, rate in SHAPES for auc in (0.6, 0.75, 0.9)),
    *(Labels(rows, 0.8) for rows in ROWS),
)

# Harder worlds, measured to show where the intervals stop being trustworthy. They have no target.
LIMITS = (
    *(Numbers(rows, 0.8, errors) for errors in ("t5", "t3") for rows in (40, 500)),
    Numbers(10, 0.8),
    *(Chances(rows, rate, auc) for auc in (0.97, 0.99) for rows, rate in ((40, 0.5), (500, 0.05))),
    Chances(100, 0.05, 0.75),
    Chances(500, 0.05, 0.75, threshold=0.5),
)
