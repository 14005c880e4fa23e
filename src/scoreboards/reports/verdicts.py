"""The sentences that every report shares: its verdict, and its cautions about size."""

from collections.abc import Iterator

from scoreboards._distributions import ALPHA
from scoreboards._wording import p_equals

FEWEST_ROWS = 10  # for any verdict
FEWEST_OF_A_LABEL = 5  # for a verdict that does not come from an exact test
# The smallest samples on which benchmarks/coverage.py holds the intervals to their target.
TESTED_ROWS, TESTED_OF_A_LABEL = 40, 20


def verdict(subject: str, rival: str, evidence: str, lead: float, p_value: float) -> str:
    """`lead` is positive if the model did better than its `rival`, the baseline."""
    if lead == 0:
        return f"{subject} cannot be told from {rival}. {evidence}."
    if p_value < ALPHA:
        finding, luck = "beat" if lead > 0 else "are worse than", "is unlikely to be"
    else:
        finding, luck = "cannot be told from", "could be"
    return f"{subject} {finding} {rival}. {evidence}, a gap that {luck} luck ({p_equals(p_value)})."


def too_few(subject: str, rival: str, evidence: str, rows: str = "rows") -> str:
    return f"There are too few {rows} to tell whether {subject.lower()} beat {rival}. {evidence}."


def no_contest(what: str) -> str:
    return f"No verdict: every row has the same actual {what}, so a constant guess is never wrong."


def perfect(what: str, how: str = "exactly right") -> str:
    return (
        f"Every {what} is {how}. That is rare on unseen rows, so check that the answer has not "
        "leaked into the inputs."
    )


def size_notes(rows: int, rarest: int = 0, label: str = "") -> Iterator[str]:
    """`rarest` counts the rows with the rarest `label`, if there are labels."""
    if rows < TESTED_ROWS:
        yield f"Too few rows ({rows}) to tell much, so the intervals are rough."
    elif 0 < rarest < TESTED_OF_A_LABEL and rarest < rows / 4:
        yield f"Too few rows ({rarest}) are labelled {label} to tell much about them."
