"""Find where a new model loses

Before a new model replaces an old rule, you want to know who would be worse off. Complete
`failing_segments(actual, new, old, segment)`, where `new` and `old` are the two sets of predictions
and `segment` names each row's segment. All are NumPy arrays.

Return a set: the names of the segments where the new model's MAE is higher than the old rule's. A
tie is not a loss, and the set may be empty.
"""

import numpy as np

HINTS = [
    "Loop over `set(segment)`. Then `segment == name` picks out one segment's rows.",
    "Work out both MAEs on those same rows, and compare them.",
]


def starter(actual, new, old, segment):
    if abs(actual - new).mean() > abs(actual - old).mean():  # the total only
        return set(segment)
    return set()


def solution(actual, new, old, segment):
    """A baseline on the same rows tells a weak model from a segment that is merely hard."""
    failing = set()
    for name in set(segment):
        rows = segment == name
        if abs(actual - new)[rows].mean() > abs(actual - old)[rows].mean():
            failing.add(name)
    return failing


def expected(actual, new, old, segment):
    names, codes = np.unique(segment, return_inverse=True)
    excess = np.bincount(codes, abs(actual - new) - abs(actual - old))
    return set(names[excess > 0].tolist())


def cases(rng):
    places = ["town", "town", "island", "hills"]
    yield [2.0, 6.0, 9.0, 20.0], [2.0, 6.0, 7.0, 14.0], [4.0, 4.0, 9.0, 10.0], places
    yield [5.0, 5.0], [6.0, 5.0], [4.0, 8.0], ["town", "island"]  # a tie in town
    for rows in range(4, 14):
        actual, new, old = rng.integers(1, 12, (3, rows)).astype(float)
        yield actual, new, old, rng.choice(["town", "island", "hills"], rows)


def segments_where(segment, loses):
    return {name for name in segment.tolist() if loses(segment == name)}


def mistake_old_total(actual, new, old, segment):
    """You set each segment against the old rule's MAE on *all* rows. Use the segment's own."""
    total = abs(actual - old).mean()
    return segments_where(segment, lambda rows: abs(actual - new)[rows].mean() > total)


def mistake_own_total(actual, new, old, segment):
    """Those segments are harder than average, but the old rule may do even worse there."""
    errors = abs(actual - new)
    return segments_where(segment, lambda rows: errors[rows].mean() > errors.mean())


def mistake_ties(actual, new, old, segment):
    """You counted a tie as a loss. Compare with `>`."""
    excess = abs(actual - new) - abs(actual - old)
    return segments_where(segment, lambda rows: excess[rows].sum() >= 0)
