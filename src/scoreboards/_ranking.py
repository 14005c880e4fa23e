"""Rows in order of score, from one sort of integers that carry the label in their last bit."""

import numpy as np

from scoreboards._inputs import Bools, Floats, Ints
from scoreboards._sums import BLOCK, unit_of


def sorted_keys(is_positive: Bools, scores: Floats) -> Ints:
    """Keys in rising order. key >> 1 orders and ties exactly as the score; key & 1 is the label.

    Sorting these is several times faster than sorting the rows by their scores.
    """
    low, high = float(scores.min()), float(scores.max())
    # The bits of a float below 2 in size, read as an integer, leave room for one more.
    unit = max(1.0, unit_of(max(high, -low)))
    keys = np.empty(len(scores), dtype=np.int64)
    for start in range(0, len(scores), BLOCK):
        rows = slice(start, start + BLOCK)
        block, key = scores[rows], keys[rows]
        if unit > 1:
            with np.errstate(under="ignore"):
                block = block * (1 / unit)
            if np.count_nonzero(block * unit != scores[rows]):  # a tiny score lost digits
                return _keys_from_ranks(is_positive, scores)
        bits = block.view(np.int64)
        np.left_shift(bits, 1, out=key)  # the sign drops off, so −0.0 ties with 0.0
        if low < 0:
            sign = bits >> 63
            key ^= sign
            key -= sign
        key |= is_positive[rows]
    keys.sort()
    return keys


def counts_by_threshold(is_positive: Bools, scores: Floats) -> tuple[Ints, Ints]:
    """True and false positives when calling nothing, then at each distinct score, falling."""
    keys = sorted_keys(is_positive, scores)[::-1]
    tp = np.zeros(len(keys) + 1, dtype=np.int64)
    np.bitwise_and(keys, 1, out=tp[1:])
    tp.cumsum(out=tp)
    keys >>= 1
    is_cut = np.ones(len(tp), dtype=np.bool_)
    np.not_equal(keys[:-1], keys[1:], out=is_cut[1:-1])
    called = np.flatnonzero(is_cut).astype(np.int64, copy=False)
    if len(called) < len(tp):
        tp = tp[is_cut]
    return tp, np.subtract(called, tp, out=called)


def pairs_won(is_positive: Bools, scores: Floats) -> float:
    """How many (positive, negative) pairs have the positive higher. A tie counts a half."""
    keys = sorted_keys(is_positive, scores)
    positives = int(np.count_nonzero(is_positive))
    places = tied = 0
    for start in range(0, len(keys), BLOCK):
        block = keys[start : start + BLOCK + 1]
        places += int((block[:BLOCK] & 1) @ np.arange(start, start + len(block[:BLOCK])))
        # Within a tie the negatives come first, so its two labels meet at one point.
        meetings = np.flatnonzero(block[:-1] ^ block[1:] == 1).astype(np.int64) + (start + 1)
        if len(meetings):
            before = meetings - keys.searchsorted(keys[meetings - 1], "left")
            after = keys.searchsorted(keys[meetings], "right") - meetings
            tied += int(before @ after)
    # A positive's place counts the rows below it, and those include the other positives.
    return places - positives * (positives - 1) // 2 - tied / 2


def _keys_from_ranks(is_positive: Bools, scores: Floats) -> Ints:
    keys = np.unique(scores).searchsorted(scores).astype(np.int64) << 1
    keys |= is_positive
    keys.sort()
    return keys
