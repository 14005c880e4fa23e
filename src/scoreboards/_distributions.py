"""Tails and quantiles of the normal, t and binomial distributions, without SciPy."""

import math
from collections.abc import Callable
from functools import lru_cache

ALPHA = 0.05  # every interval is a 95% interval
Z = 1.959963984540054  # the normal distribution leaves ALPHA / 2 above this

# Beyond this, t differs from the normal by less than lgamma's rounding can resolve.
_NORMAL_DEGREES = 1e8


def t_p_value(t: float, degrees: float) -> float:
    """Both tails of Student's t beyond `t`. Infinite `degrees` give the normal distribution."""
    if degrees > _NORMAL_DEGREES:
        return math.erfc(abs(t) / math.sqrt(2))
    return _beta_below(degrees / (degrees + t * t), degrees / 2, 0.5)


@lru_cache(maxsize=256)
def t_critical(degrees: float) -> float:
    """The value of t whose p-value is ALPHA, for at least one degree of freedom."""
    if degrees > _NORMAL_DEGREES:
        return Z
    return _root(lambda t: ALPHA - t_p_value(t, degrees), Z, 13)


def binomial_at_least(hits: int, total: int, chance: float) -> float:
    """The chance of `hits` or more in `total` tries."""
    return _beta_below(chance, hits, total - hits + 1) if hits else 1.0


@lru_cache(maxsize=256)
def lowest_chance(hits: int, total: int) -> float:
    """The chance at which `hits` or more happen ALPHA / 2 of the time (Clopper-Pearson)."""
    if not hits:
        return 0.0
    return _root(lambda chance: binomial_at_least(hits, total, chance) - ALPHA / 2, 0, hits / total)


def _root(rising: Callable[[float], float], low: float, high: float) -> float:
    for _ in range(46):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < 0 else (low, middle)
    return (low + high) / 2


def _beta_below(x: float, a: float, b: float) -> float:
    """The regularised incomplete beta function, by its continued fraction."""
    if not 0 < x < 1:
        return x  # 0, 1 and NaN are their own answers
    mirrored = x > (a + 1) / (a + b + 2)  # the fraction converges quickly only below this point
    if mirrored:
        x, a, b = 1 - x, b, a
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    front = math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta) / a
    fraction, upper, lower, step = 1.0, 1.0, 0.0, 0
    while abs(upper * lower - 1) > 1e-14:
        step += 1
        m = step // 2
        top = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        term = top * x / ((a + step - 1) * (a + step))
        upper, lower = 1 + term / upper, 1 / (1 + term * lower)
        fraction *= upper * lower
    return 1 - front / fraction if mirrored else front / fraction
