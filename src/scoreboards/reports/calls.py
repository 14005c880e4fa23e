"""What the reports on labels and on chances both say about calls between two labels."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from scoreboards._distributions import ALPHA
from scoreboards._inputs.columns import show
from scoreboards._paired import sign_test
from scoreboards._wording import amount, counted, decimal, percent
from scoreboards.calls import Confusion
from scoreboards.intervals import f1_interval, mean_proportion_interval, wilson
from scoreboards.reports.report import Score
from scoreboards.reports.verdicts import (
    FEWEST_OF_A_LABEL,
    FEWEST_ROWS,
    no_contest,
    perfect,
    size_notes,
    too_few,
    verdict,
)

_TITLES = {
    "accuracy": "Accuracy",
    "precision": "Precision",
    "recall": "Recall",
    "specificity": "Specificity",
    "f1": "F1",
    "balanced_accuracy": "Balanced accuracy",
    "mcc": "MCC",
}


class Calls(NamedTuple):
    """A confusion table, and its two labels as they are printed."""

    table: Confusion
    positive: str
    negative: str

    @classmethod
    def named(cls, table: Confusion, labels: list[Any], positive: object) -> "Calls":
        others = [show(label) for label in labels if label != positive]
        return cls(table, show(positive), others[0] if others else "the other label")

    @property
    def positives(self) -> int:
        return self.table.tp + self.table.fn

    @property
    def negatives(self) -> int:
        return self.table.fp + self.table.tn

    @property
    def rarer(self) -> int:
        return min(self.positives, self.negatives)

    @property
    def rare(self) -> str:
        return self.positive if self.positives < self.negatives else self.negative

    def constant(self, call_positive: bool) -> tuple[Confusion, str]:
        """The table of always making one call, and that call."""
        if call_positive:
            table = Confusion(tp=self.positives, fp=self.negatives, fn=0, tn=0)
        else:
            table = Confusion(tp=0, fp=0, fn=self.positives, tn=self.negatives)
        return table, self.positive if call_positive else self.negative

    def baseline(self) -> tuple[Confusion, str]:
        return self.constant(self.positives >= self.negatives)


def call_scores(calls: Calls) -> Iterator[Score]:
    table, (baseline, _) = calls.table, calls.baseline()
    tp, fp, fn, tn = table.tp, table.fp, table.fn, table.tn
    intervals = {
        "accuracy": wilson(tp + tn, table.total),
        "error_rate": wilson(fp + fn, table.total),
        "precision": wilson(tp, tp + fp),
        "recall": wilson(tp, tp + fn),
        "specificity": wilson(tn, tn + fp),
        "false_positive_rate": wilson(fp, tn + fp),
        "f1": f1_interval(tp, fp + fn),
        "balanced_accuracy": mean_proportion_interval((tp, tp + fn), (tn, tn + fp)),
    }
    for name, interval in intervals.items():
        values = _read(table, name), _read(baseline, name)
        yield Score(name, _TITLES.get(name, ""), percent, *values, interval)
    yield Score("mcc", _TITLES["mcc"], decimal, _read(table, "mcc"), _read(baseline, "mcc"))


def call_verdict(calls: Calls, subject: str, costs: tuple[float, float] | None = None) -> str:
    """Judge the calls on accuracy or, given (fp_cost, fn_cost), on cost."""
    if not calls.rarer:
        return no_contest("label")
    table = calls.table
    fp_cost, fn_cost = costs or (1, 1)
    baseline, call = cheaper_constant(calls, (fp_cost, fn_cost))
    rival = f"always calling {call}"
    # Only the rows on which the model departs from the constant call can tell the two apart.
    if baseline.tp:
        wins, losses, gain, price = table.tn, table.fn, fp_cost, fn_cost
    else:
        wins, losses, gain, price = table.tp, table.fp, fn_cost, fp_cost
    if costs:
        evidence = f"They cost {amount(cost(table, costs))} against {amount(cost(baseline, costs))}"
    else:
        evidence = f"Accuracy is {percent(table.accuracy)} against {percent(baseline.accuracy)}"
    if table.total < FEWEST_ROWS:
        return too_few(subject, rival, evidence)
    p_value = sign_test(wins, losses, even=price / (gain + price))
    return verdict(subject, rival, evidence, wins * gain - losses * price, p_value)


def cost(table: Confusion, costs: tuple[float, float]) -> float:
    return table.fp * costs[0] + table.fn * costs[1]


def cheaper_constant(calls: Calls, costs: tuple[float, float]) -> tuple[Confusion, str]:
    return calls.constant(calls.negatives * costs[0] <= calls.positives * costs[1])


def call_notes(calls: Calls) -> Iterator[str]:
    table = calls.table
    if calls.positives:
        yield (
            f"The model catches {table.tp:,} of {counted(calls.positives, 'row')} labelled "
            f"{calls.positive}, and raises {counted(table.fp, 'false alarm')}."
        )
    else:
        yield f"The model raises {counted(table.fp, 'false alarm')}, with nothing to catch."
    if calls.rarer and not table.fp + table.fn:
        yield perfect("call")
    if 0 < calls.rarer <= table.total / 5:
        share = percent(calls.rarer / table.total)
        yield f"Only {share} of rows are {calls.rare}, so accuracy says little." + _worth(calls)
    for names, reason in _undefined(table, calls.positive, calls.negative):
        titles = [_TITLES[name] for name in names if name in _TITLES]
        yield undefined_note(titles, reason)
    yield from size_notes(table.total, calls.rarer, calls.rare)


def undefined_note(titles: list[str], reason: str) -> str:
    first, *rest = titles
    rest = [title if title.isupper() else title.lower() for title in rest]
    listed = f"{', '.join([first, *rest[:-1]])} and {rest[-1]} are" if rest else f"{first} is"
    return f"{listed} undefined: {reason}."


def _worth(calls: Calls) -> str:
    """Calls can find a rare label well and still lose on accuracy."""
    table = calls.table
    found, wasted = (table.tp, table.fp) if calls.rare == calls.positive else (table.tn, table.fn)
    ahead = found > wasted and sign_test(found, wasted) < ALPHA
    lowest, _ = mean_proportion_interval((table.tp, calls.positives), (table.tn, calls.negatives))
    if ahead or lowest <= 0.5 or calls.rarer < FEWEST_OF_A_LABEL:
        return ""
    return " The calls do find them better than guessing, which may pay if each one matters."


def _undefined(
    table: Confusion, positive: str = "", negative: str = ""
) -> Iterator[tuple[list[str], str]]:
    """The scores that the table cannot give, grouped by cause. Reading one would warn."""
    tp, fp, fn, tn = table.tp, table.fp, table.fn, table.tn
    both = ["balanced_accuracy", "mcc"]
    if not tp + fn:
        yield ["recall", *([] if fp else ["f1"]), *both], f"no row is actually {positive}"
    if not tn + fp:
        yield ["specificity", "false_positive_rate", *both], f"every row is actually {positive}"
    mcc = ["mcc"] if tp + fn and tn + fp else []
    if not tp + fp:
        yield ["precision", *mcc], f"nothing was called {positive}"
    if not tn + fn and mcc:
        yield mcc, f"nothing was called {negative}"


def _read(table: Confusion, name: str) -> float:
    lacking = any(name in names for names, _ in _undefined(table))
    return math.nan if lacking else float(getattr(table, name))
