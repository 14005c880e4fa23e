"""Rows in order of score, from one sort of integers that carry the label in their last bit.

That is several times faster than sorting the rows by their scores and then fetching the labels.
"""

import math
from collections.abc import Callable

import numpy as np

from scoreboards.inputs import Bools, Floats, Ints


def pairs_won(is_positive: Bools, scores: Floats) -> float:
    """How many (positive, negative) pairs have the positive higher. A tie counts a half."""
    keys, _ = _sorted_keys(is_positive, scores)
    indices = np.flatnonzero(_labels(keys))
    # The rows below each positive include the other positives, and any negatives that tie with it.
    below = int(indices.sum(dtype=np.int64)) - len(indices) * (len(indices) - 1) // 2
    firsts = np.flatnonzero(keys[:-1] ^ keys[1:] == 1) + 1  # a positive just after a tied negative
    negatives = firsts - keys.searchsorted(keys[firsts - 1])
    positives = keys.searchsorted(keys[firsts], "right") - firsts
    return below - int(negatives.astype(np.int64) @ positives) / 2


def counts(is_positive: Bools, scores: Floats) -> tuple[Ints, Ints]:
    """tp and fp: with no row predicted positive, then at each distinct score from the top."""
    return _counts(_sorted_keys(is_positive, scores)[0])[1:]


def steps(is_positive: Bools, scores: Floats) -> tuple[Floats, Ints, Ints]:
    """The `counts`, after the thresholds that give them."""
    keys, scores_at = _sorted_keys(is_positive, scores)
    levels, tp, fp = _counts(keys)
    thresholds = np.append(np.inf, scores_at(levels))
    thresholds[1] = min(thresholds[1], np.finfo(np.float64).max)  # infinity would take no row
    return thresholds, tp, fp


def _counts(keys: Ints) -> tuple[Ints, Ints, Ints]:
    falling = keys[::-1]
    tp, levels = np.zeros(len(keys) + 1, dtype=np.int64), falling >> 1
    np.cumsum(falling & 1, out=tp[1:])
    is_step = np.concatenate([[True], levels[:-1] != levels[1:], [True]])
    called = np.flatnonzero(is_step)
    if len(called) < len(tp):
        tp, levels = tp[called], levels[is_step[1:]]
    return levels, tp, called - tp


def _labels(keys: Ints) -> Bools:
    return (keys.astype(np.uint8) & 1).view(np.bool_)


def _sorted_keys(is_positive: Bools, scores: Floats) -> tuple[Ints, Callable[[Ints], Floats]]:
    """Twice each row's level plus its label, rising; and the way from levels back to scores.

    Levels order and tie exactly as the scores do, so within a tie the negatives come first.
    """
    low, high = float(scores.min()), float(scores.max())
    # The bits of a float below 2 in size, read as an integer, leave room for one more.
    unit = max(1.0, unit_of(max(high, -low)))
    with np.errstate(under="ignore"):
        small = scores / unit if unit > 1 else scores
    if max(high, -low) == np.inf or (unit > 1 and (small * unit != scores).any()):
        # These scores are too far apart in size to share a unit, so number them instead.
        distinct, levels = np.unique(scores, return_inverse=True)
        return np.sort(2 * levels.astype(np.int64) + is_positive), distinct.__getitem__
    bits = small.view(np.int64)
    keys = bits << 1  # the sign drops off, so −0.0 ties with 0.0
    if low < 0:
        keys *= (bits >> 63) | 1
    keys |= is_positive
    keys.sort()
    return keys, lambda levels: np.copysign(np.abs(levels).view(np.float64) * unit, levels)


def unit_of(size: float) -> float:
    """A power of two near the size. Dividing by it changes no digits."""
    return math.ldexp(0.5, math.frexp(size)[1])
