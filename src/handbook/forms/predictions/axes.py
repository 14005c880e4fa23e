"""Where a value falls along an axis, and the round numbers to mark on it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

_SIZES = ((1e12, "tn"), (1e9, "bn"), (1e6, "m"))


@dataclass(frozen=True)
class Axis:
    low: float
    high: float

    @classmethod
    def around(cls, values: Iterable[float]) -> Axis:
        low, *_, high = sorted(list(values) * 2 or [0.0, 1.0])
        if math.isclose(low, high, rel_tol=1e-12, abs_tol=1e-300):
            return cls(low - (abs(low) or 1) / 2, high + (abs(high) or 1) / 2)
        margin = high / 25 - low / 25
        return cls(low - margin, high + margin)

    def place(self, value: float, start: float, end: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return round(start + share * (end - start), 1)

    def ticks(self, most: int) -> dict[float, str]:
        """At most this many round values, each with its label."""
        least = (self.high - self.low) / most
        power = 10.0 ** math.floor(math.log10(least))
        step = next(power * times for times in (1, 2, 5, 10) if power * times >= least)
        steps = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        return {count * step: _label(count * step, step) for count in steps}

    def ticks_along(self, characters: int) -> dict[float, str]:
        """As many as fit side by side in this many characters."""
        widest = max(map(len, self.ticks(6).values()))
        return self.ticks(max(2, min(6, characters // (widest + 2))))


def _label(value: float, step: float) -> str:
    if value == 0:
        return "0"
    if not 1e-6 < step < 1e15:
        digits = math.floor(math.log10(abs(value / step))) + 1
        return f"{value:.{digits + 1}g}".replace("-", "−", value < 0)
    size, suffix = next((pair for pair in _SIZES if step >= pair[0] / 10), (1, ""))
    decimals = max(0, -math.floor(math.log10(step / size) + 1e-9))
    return f"{value / size:,.{decimals}f}{suffix}".replace("-", "−")
