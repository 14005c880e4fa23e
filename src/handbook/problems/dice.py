"""Random draws that are the same on every machine, and in every version of Python."""

import json
import random
from collections.abc import Iterable, Sequence


class Dice:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, *seed: str | int) -> None:
        self._random = random.Random(json.dumps(seed)).random

    def pick[T](self, choices: Sequence[T]) -> T:
        return choices[int(self._random() * len(choices))]

    def between(self, low: int, high: int, step: int = 1) -> int:
        """A whole number, with both ends possible."""
        return self.pick(range(low, high + 1, step))

    def several(self, count: int, low: int, high: int, step: int = 1) -> list[int]:
        return [self.between(low, high, step) for _ in range(count)]

    def shuffled[T](self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

    def sample[T](self, count: int, items: Iterable[T]) -> list[T]:
        """That many of the items, with none taken twice."""
        return self.shuffled(items)[:count]
