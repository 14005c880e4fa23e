"""One mechanism for every confidence interval and test.

A metric's formula gives its value and each row's influence on it (`estimates`, `scored`). The
spread of the influences is its standard error, for rows that are independent, grouped or in time
order (`rows`). That gives an interval (`intervals`). A comparison is the same thing on the
difference of two influences (`differences`, `exact`). `order` says when to ask about time order,
and `tails` holds the rule for heavy tails.
"""
