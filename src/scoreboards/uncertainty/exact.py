"""Exact tests, for a difference that is a count of rows won and lost."""

import math

from scoreboards.uncertainty.distributions import binomial_at_least, lowest_probability, t_critical
from scoreboards.uncertainty.intervals import wilson
from scoreboards.uncertainty.scored import Discordant


def sign_test(wins: float, losses: float, even: float = 0.5) -> float:
    """The exact two-sided p-value, if a share `even` of wins would be a draw."""
    total = wins + losses
    tails = binomial_at_least(wins, total, even), binomial_at_least(losses, total, 1 - even)
    return min(1.0, 2 * min(tails))


def mcnemar(pairs: Discordant, design_effect: float, alpha: float) -> tuple[float, float, float]:
    """The limits and p-value, on as many independent rows as the discordant pairs are worth."""
    ups, downs, total = (count / design_effect for count in pairs[:3])
    up, down = pairs.up, pairs.down
    low = _lowest_difference(Discordant(ups, downs, total, up, down), alpha)
    high = -_lowest_difference(Discordant(downs, ups, total, down, up), alpha)
    return low, high, sign_test(ups, downs, even=down / (up + down))


def _lowest_difference(pairs: Discordant, alpha: float) -> float:
    # The difference is (the discordant share of rows) x (the lead on those rows). Square and add
    # the reach of each. The lead's limit is exact, so that the interval agrees with the test.
    ups, downs, total, up, down = pairs
    discordant = ups + downs
    share, lead = min(discordant / total, 1), (ups * up - downs * down) / (discordant or 1)
    lowest_lead = (up + down) * lowest_probability(ups, discordant, alpha) - down
    worst_share = wilson(share, total, t_critical(math.inf, alpha))[0 if lowest_lead > 0 else 1]
    reach = math.hypot(share * (lead - lowest_lead), lowest_lead * (share - worst_share))
    return max(share * lead - reach, -down)
