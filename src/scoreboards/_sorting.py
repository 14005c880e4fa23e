"""Sorting whole numbers by whichever method is faster on this machine.

NumPy's own sort is hard to beat where it has vector instructions that suit it. On AMD's Zen 4
it picks one that is very slow, and takes five times as long. Short runs escape that instruction,
so it pays to deal the numbers into piles first, or to count them if few are distinct. Every method
gives the same result.
"""

import functools
import itertools
import math
import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scoreboards._inputs import Floats, Ints

_FEW, _MANY = 2**11, 2**20
_BATCH = 2**16
_RUN = 224  # NumPy sorts up to 256 values in registers; this leaves room for an uneven pile
_TRIAL = 2**13
_SLOTS = 2**14
_SCRAMBLE = 0x61C8864680B583EB  # Fibonacci hashing: the top bits of a product with this mix well


def sort(keys: Ints) -> Ints:
    """The keys in rising order. The array passed in may be overwritten."""
    if len(keys) > _FEW and _piles_are_faster():
        return sort_by_counting(keys) if _are_mostly_repeats(keys) else sort_in_piles(keys)
    keys.sort()
    return keys


def argsort(scores: Floats) -> NDArray[np.intp]:
    """The rows in rising order of score. NumPy's own argsort crawls once it outgrows the cache."""
    # Sort each score's leading bits, with its row number in place of the rest.
    row_bits = (1 << len(scores).bit_length()) - 1
    keys = np.abs(scores).view(np.int64)
    keys *= np.sign(scores).astype(np.int8)
    keys &= ~row_bits
    keys |= np.arange(len(scores))
    rough = (sort(keys) & row_bits).astype(np.intp, copy=False)
    # That leaves only near-ties out of order, which a stable sort mends in about one pass.
    return rough.take(scores.take(rough).argsort(kind="stable"))


def sort_by_counting(keys: Ints) -> Ints:
    """For few distinct keys: tally them in a hash table, and write each out that many times."""
    slots = (keys * _SCRAMBLE >> 50 & _SLOTS - 1).astype(np.intp, copy=False)
    table = np.zeros(_SLOTS, dtype=np.int64)
    table[slots] = keys
    is_stray = table.take(slots) != keys  # another key took its slot, so it is listed singly
    counts = np.bincount(slots, minlength=_SLOTS) - np.bincount(slots[is_stray], minlength=_SLOTS)
    listed = np.append(table[counts > 0], keys[is_stray])
    counts = np.append(counts[counts > 0], np.ones(np.count_nonzero(is_stray), dtype=np.intp))
    order = listed.argsort()
    return listed[order].repeat(counts[order])


def _are_mostly_repeats(keys: Ints) -> bool:
    """True for long columns of rounded scores, or of a forest's votes."""
    if len(keys) < _BATCH:
        return False
    sample = np.sort(keys[:: len(keys) // 1024])
    return int(np.count_nonzero(np.diff(sample))) < len(sample) / 4


class _Piles(NamedTuple):
    """Up to 65,536 piles, numbered by a key's leading bits. The end piles take any strays."""

    low: int
    high: int
    shift: int

    def of(self, keys: Ints) -> Ints:
        piles = keys >> self.shift
        piles.clip(np.int64(self.low), np.int64(self.high), out=piles)
        piles -= self.low
        return piles

    def deal(self, keys: Ints) -> Ints:
        """The keys in order of pile. For 16 bits, NumPy's stable sort is a radix sort."""
        return keys.take(self.of(keys).astype(np.uint16).argsort(kind="stable"))

    def cut(self, dealt: Ints, marks: Ints) -> list[Ints]:
        """Dealt keys, cut at the start of the pile in which each of the rising marks falls."""
        piles = self.of(marks)
        starts = dealt.searchsorted((piles[piles > 0] + self.low) << self.shift).tolist()
        return [dealt[start:stop] for start, stop in itertools.pairwise([0, *starts, len(dealt)])]


def sort_in_piles(keys: Ints) -> Ints:
    """Deal the keys into piles, then sort a few piles at a time."""
    # Piles span a sample's range, so that one stray key cannot crowd the rest into a few.
    sample = np.sort(keys[:: 1 + len(keys) // 256])
    low, high = int(sample[min(1, len(sample) - 1)]), int(sample[-1])
    shift = ((high - low) // 0xFFFF).bit_length()
    piles = _Piles(low >> shift, high >> shift, shift)
    if len(keys) <= _MANY:
        dealt = piles.deal(keys)
        for run in piles.cut(dealt, dealt[_RUN::_RUN]):
            run.sort()
        return dealt
    # Dealing is slow once it outgrows the cache, so deal in batches and sort each share alone.
    batches = (keys[start : start + _BATCH] for start in range(0, len(keys), _BATCH))
    hands = [piles.cut(piles.deal(batch), sample[2::2]) for batch in batches]
    result, done = np.empty_like(keys), 0
    for share in map(np.concatenate, zip(*hands, strict=True)):
        sort_share = sort_in_piles if _FEW < len(share) < len(keys) / 2 else np.sort
        result[done : done + len(share)] = sort_share(share)
        done += len(share)
    return result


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
