"""What happens when a metric has no value."""

import math
import sys
import warnings
from typing import Any

import numpy as np

from scoreboards.inputs import Floats

ONE_CLASS = "every row has the same actual class"


class UndefinedScoreWarning(RuntimeWarning):
    """The warning that comes with a NaN score, and says why the score has no value.

    A score such as 0/0 is never passed off as 0 or 1. Python's `warnings` filters can silence
    this warning, or turn it into an error.

    >>> import warnings
    >>> import scoreboards as sb
    >>> with warnings.catch_warnings(record=True) as caught:
    ...     warnings.simplefilter("always", sb.UndefinedScoreWarning)
    ...     print(sb.confusion([1, 0], [0, 0]).precision)
    nan
    >>> print(caught[0].message)
    Precision is undefined: nothing was predicted positive.
    """


def undefined(score: str, reason: str) -> float:
    """Warn, pointing at the caller's own line, and give NaN."""
    frame, level = sys._getframe(), 1
    inside = "scoreboards.", "numpy."  # np.errstate wraps some of our functions
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(inside):
        frame, level = frame.f_back, level + 1
    warnings.warn(f"{score} is undefined: {reason}.", UndefinedScoreWarning, stacklevel=level)
    return math.nan


@np.errstate(invalid="ignore", divide="ignore")
def shares(top: Any, bottom: Any) -> Floats:
    """top / bottom, where 0/0 is quietly NaN."""
    return np.asarray(top / bottom, dtype=np.float64)
