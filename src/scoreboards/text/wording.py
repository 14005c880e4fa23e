"""Numbers and sentences as the reports and comparisons print them."""

import math
import textwrap
from collections.abc import Callable, Sequence
from typing import Self

WIDTH = 68


class Advised(str):
    """Sentences that end in `advice` about Python, which a form leaves out."""

    advice = ""

    def __new__(cls, text: str, advice: str = "") -> Self:
        sentences = super().__new__(cls, f"{text} {advice}".strip())
        sentences.advice = advice
        return sentences


def amount(value: float) -> str:
    """A number in the target's unit, whatever its size, to four or more significant digits."""
    if math.isinf(value):
        return "infinity" if value > 0 else "-infinity"
    if 999.95 <= abs(value) < 9_999_999.5:
        return f"{value:,.0f}"
    return f"{value:#.4g}" if value else "0"


def alike(values: Sequence[float]) -> Callable[[float], str]:
    """A style for a column of amounts: the decimals that give the largest three digits."""
    largest = max((abs(value) for value in values if math.isfinite(value)), default=0)
    if not 1e-6 < largest < 1000:
        return amount
    places = 2 - math.floor(math.log10(largest))
    return lambda value: f"{value:.{places}f}" if math.isfinite(value) else amount(value)


def decimal(value: float) -> str:
    """A metric with no unit, such as R² or AUC."""
    if 1e99 < abs(value) < math.inf:  # keeps an interval within its column
        return f"{value:.2e}"
    return f"{value:z.4f}" if abs(value) < 10 else amount(value)


def percent(share: float) -> str:
    """Two decimal places, or more if two would pass a rare event off as never or always."""
    places = 2
    while places < 5 and 0 < min(share, 1 - share) * 100 < 0.5 * 10**-places:
        places += 1
    return f"{share:z.{places}%}"


def p_equals(p_value: float) -> str:
    if p_value < 0.001:
        return "p < 0.001"
    return f"p = {p_value:.{3 if p_value < 0.1 else 2}f}"


def counted(count: int, noun: str) -> str:
    return f"{f'{count:,}' if count else 'no'} {noun}{'' if count == 1 else 's'}"


def listed(words: Sequence[str], most: int = 6, joiner: str = "and") -> str:
    """A list in words: a, b and c."""
    shown = list(words[:most])
    if len(words) > most:
        shown.append(f"{len(words) - most:,} more")
    return f" {joiner} ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def mid_sentence(title: str) -> str:
    """A metric's title without its capital, unless that belongs to a name or an abbreviation."""
    if title[:2].isupper() or title.startswith(("R-", "Brier", "Gini")):
        return title
    return title[0].lower() + title[1:]


def wrap(text: str, bullet: str = "") -> str:
    # Swapping the spaces in a p-value for a character that is not a space keeps it on one line.
    for phrase in ("(p = ", "(p < "):
        text = text.replace(phrase, phrase.replace(" ", "\0"))
    lines = textwrap.fill(
        text,
        WIDTH,
        initial_indent=bullet,
        subsequent_indent=" " * len(bullet),
        break_on_hyphens=False,
    )
    return lines.replace("\0", " ")
