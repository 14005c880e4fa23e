"""Each answer makes the page ask all its questions again, and some of them read every row."""

from collections.abc import Callable, Hashable
from typing import Any
from weakref import WeakKeyDictionary

import scoreboards as sb

_results: WeakKeyDictionary[sb.Sheet, dict[Hashable, Any]] = WeakKeyDictionary()


def remembered[T](sheet: sb.Sheet, work: Callable[..., T], *given: Hashable) -> T:
    """`work(sheet, *given)`, done once and forgotten with the sheet."""
    known = _results.setdefault(sheet, {})
    if (work, given) not in known:
        known[work, given] = work(sheet, *given)
    result: T = known[work, given]
    return result
