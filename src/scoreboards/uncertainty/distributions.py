"""Tails and quantiles of the normal, t and binomial distributions, without SciPy."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from scoreboards.inputs import Floats

ALPHA = 0.05  # every interval is a 95% interval
Z = 1.959963984540054  # the normal distribution leaves ALPHA / 2 above this

# Beyond this, t differs from the normal by less than lgamma's rounding can resolve.
_NORMAL_DEGREES = 1e8


def t_p_value(t: float, degrees: float) -> float:
    """Both tails of Student's t beyond `t`. Infinite `degrees` give the normal distribution."""
    if degrees > _NORMAL_DEGREES:
        return math.erfc(abs(t) / math.sqrt(2))
    return _beta_below(degrees / (degrees + t * t), degrees / 2, 0.5)


@lru_cache(maxsize=4096)
def t_critical(degrees: float, alpha: float = ALPHA) -> float:
    """The value of t whose p-value is `alpha`."""
    # Searching for t / (1 + t) covers every t between 0 and 1.
    share = _root(lambda x: alpha - t_p_value(x / (1 - x), degrees), 0, 1)
    return share / (1 - share)


def t_criticals(degrees: Floats, alpha: float = ALPHA) -> Floats:
    """`t_critical` for each entry, or NaN where there is no degree of freedom."""
    distinct = np.unique(degrees)
    found = [t_critical(each, alpha) if each >= 1 else math.nan for each in distinct.tolist()]
    return np.array(found)[distinct.searchsorted(degrees)]


def binomial_at_least(hits: float, total: float, probability: float) -> float:
    """The probability of `hits` or more in `total` tries. An effective count need not be whole."""
    return _beta_below(probability, hits, total - hits + 1) if hits else 1.0


@lru_cache(maxsize=256)
def lowest_probability(hits: float, total: float, alpha: float = ALPHA) -> float:
    """The probability at which `hits` or more happen alpha / 2 of the time (Clopper-Pearson)."""
    if not hits:
        return 0.0
    return _root(
        lambda probability: binomial_at_least(hits, total, probability) - alpha / 2, 0, hits / total
    )


def _root(rising: Callable[[float], float], low: float, high: float) -> float:
    for _ in range(50):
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
