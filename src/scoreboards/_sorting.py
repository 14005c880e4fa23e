"""Sorting whole numbers by whichever of two methods is faster on this machine.

NumPy's own sort is hard to beat where it has vector instructions that suit it. On AMD's Zen 4
it picks one that is very slow, and takes five times as long. Short runs escape that instruction,
so it pays to deal the numbers into piles first. Both methods give the same result.
"""

import functools
import itertools
import math
import time
from collections.abc import Callable

import numpy as np

from scoreboards._inputs import Ints

_FEW = 2**11
_RUN = 192  # NumPy sorts up to 256 values in registers; this leaves room for an uneven pile
_TRIAL = 2**13


def sort(keys: Ints) -> Ints:
    """The keys in rising order. The array passed in may be overwritten."""
    if len(keys) > _FEW and _piles_are_faster():
        return sort_in_piles(keys)
    keys.sort()
    return keys


def sort_in_piles(keys: Ints) -> Ints:
    """Deal the keys into 65,536 piles by their leading bits, then sort a few piles at a time."""
    # Piles span a sample's range, so that one stray key cannot crowd the rest into a few.
    sample = np.sort(keys[:: 1 + len(keys) // 256])
    low, high = int(sample[min(1, len(sample) - 1)]), int(sample[-1])
    shift = ((high - low) // 0xFFFF).bit_length()
    low, high = low >> shift, high >> shift

    def pile_of(values: Ints) -> Ints:
        piles = values >> shift
        piles.clip(np.int64(low), np.int64(high), out=piles)
        piles -= low
        return piles

    keys = keys.take(pile_of(keys).astype(np.uint16).argsort(kind="stable"))  # a radix sort
    piles = pile_of(keys[_RUN::_RUN])
    starts = keys.searchsorted((piles[piles > 0] + low) << shift)
    for start, stop in itertools.pairwise(dict.fromkeys([0, *starts.tolist(), len(keys)])):
        keys[start:stop].sort()
    return keys


@functools.cache
def _piles_are_faster() -> bool:
    """Race the two methods once, which takes about a millisecond."""
    scrambled = np.arange(_TRIAL, dtype=np.int64) ** 2 * 2654435761 % 2**31
    methods: list[Callable[[Ints], Ints]] = [sort_in_piles, np.sort]
    best = [math.inf, math.inf]
    for _ in range(3):
        for index, method in enumerate(methods):
            start = time.perf_counter()
            method(scrambled)
            best[index] = min(best[index], time.perf_counter() - start)
    return best[0] < best[1]
