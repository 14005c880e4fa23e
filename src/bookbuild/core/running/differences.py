"""Words the difference between the output that a session shows and what its code prints."""

import doctest
import re
from itertools import zip_longest

from bookbuild.core.failures import Failure, shortened
from bookbuild.core.reading.fences import reads_as_python
from bookbuild.core.source import Source

_REWRITE = " with `python -m bookbuild outputs`"

#: A wrong output's first line, the line after its last, and what was printed.
type Correction = tuple[int, int, str]


def of(session: Source, example: doctest.Example, got: str) -> tuple[Failure, list[Correction]]:
    first = example.lineno + example.source.count("\n")
    written = [line.rstrip() for line in example.want.splitlines()]
    printed = [line.rstrip() or "<BLANKLINE>" for line in got.splitlines()]
    if example.exc_msg and "Traceback (most recent call last):" in printed:
        printed = [printed[0], "  ...", printed[-1]]
    pairs = enumerate(zip_longest(written, printed, fillvalue=""))
    offset, (shown, actual) = next(
        ((n, pair) for n, pair in pairs if pair[0] != pair[1]), (0, (example.want, got))
    )
    origin = session.origins[first + min(offset, len(written) - 1)]
    if not actual and (re.match(r"\s+\S|[\w.]+ [-+*/]?= ", shown) or reads_as_python(shown)):
        # With no correction on offer, `make outputs` cannot delete the author's code.
        message = (
            f"nothing prints {shown!r}. If it is code, start it with >>> or ...; or delete it."
        )
        return Failure(origin, message), []
    message = (
        f"written {shortened(repr(shown)) if shown else 'nothing'}, but the code prints "
        f"{shortened(repr(actual)) if actual else 'nothing'}. "
        "If the code is right, correct the output"
        f"{_REWRITE if session.origins[0].path.endswith('.pycon') else ''}."
    )
    text = "".join(f"{' ' * example.indent}{line}\n" for line in printed)
    return Failure(origin, message), [(first, first + len(written), text)]
