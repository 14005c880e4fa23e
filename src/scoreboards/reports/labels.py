"""The report on called labels."""

import math
from collections.abc import Iterator
from itertools import compress

import numpy as np

from scoreboards._inputs import Ints, Labels, Values, choose_positive
from scoreboards._inputs.columns import show, show_all
from scoreboards._paired import sign_test
from scoreboards._wording import counted, percent
from scoreboards.calls import Confusion
from scoreboards.classes import ClassTable, class_table, label_scores
from scoreboards.intervals import wilson
from scoreboards.reports.calls import Calls, call_notes, call_scores, call_verdict
from scoreboards.reports.report import Report, Score
from scoreboards.reports.verdicts import (
    FEWEST_ROWS,
    no_contest,
    perfect,
    size_notes,
    too_few,
    verdict,
)


def score_labels(
    actual: Values, called: Values, *, positive: object = None, labels: Values = None
) -> Report:
    """A `Report` on calls: do they beat always calling the commonest label?

    For two labels it gives `accuracy`, `precision`, `recall`, `specificity`, `f1`,
    `balanced_accuracy` and `mcc`, and `to_dict()` adds `error_rate` and `false_positive_rate`.
    Name the `positive` label unless the labels are booleans, 0 and 1, or −1 and 1.

    For more labels it gives `accuracy` and the macro averages of `precision`, `recall` and `f1`,
    and names the weakest label. `labels` works as in `class_table`.

    The verdict is McNemar's exact test of the calls against the baseline's. It assumes rows that
    the model was not fitted to. On its training rows, a model looks better than it is.

    >>> import scoreboards as sb
    >>> actual = ["fails"] * 295 + ["settles"] * 4705
    >>> called = ["fails"] * 51 + ["settles"] * 4909 + ["fails"] * 40
    >>> print(sb.score_labels(actual, called, positive="fails"))
    The calls cannot be told from always calling 'settles'. Accuracy is
    94.32% against 94.10%, a gap that could be luck (p = 0.29).
    <BLANKLINE>
    5,000 rows. The positive label is 'fails'.
    Score               Model  Baseline      95% interval
    Accuracy           94.32%    94.10%  93.64% to 94.93%
    Precision          56.04%         -  45.81% to 65.79%
    Recall             17.29%     0.00%  13.40% to 22.02%
    Specificity        99.15%   100.00%  98.84% to 99.38%
    F1                 26.42%     0.00%  21.07% to 32.58%
    Balanced accuracy  58.22%    50.00%  56.27% to 60.59%
    MCC                0.2897         -                 -
    <BLANKLINE>
    - The model catches 51 of 295 rows labelled 'fails', and raises 40
      false alarms.
    - Only 5.90% of rows are 'fails', so accuracy says little. The calls
      do find them better than guessing, which may pay if each one
      matters.
    - The baseline always calls 'settles'. Higher is better.
    """
    table = class_table(actual, called, labels=labels)
    if len(table.labels) <= 2:
        return _two_labels(table, positive)
    if positive is not None:
        raise ValueError(
            f"positive is {show(positive)}, but there are more than two labels: "
            f"{show_all(table.labels)}. Leave it out, or reduce the labels to two: "
            "True for the one you are looking for, False for the rest."
        )
    return _many_labels(table)


def _two_labels(table: ClassTable, positive: object) -> Report:
    labels = table.labels
    if not (isinstance(positive, str) and positive in labels):  # `labels=` may allow two spellings
        found = Labels("actual and called", labels, np.arange(len(labels)))
        positive = choose_positive([found], positive)
    yes = np.array([label == positive for label in labels])
    tp, fn, fp, tn = (
        int(table.counts[np.ix_(rows, columns)].sum())
        for rows in (yes, ~yes)
        for columns in (yes, ~yes)
    )
    calls = Calls.named(Confusion(tp=tp, fp=fp, fn=fn, tn=tn), labels, positive)
    return Report(
        (call_verdict(calls, "The calls"),),
        f"{counted(table.total, 'row')}. The positive label is {calls.positive}.",
        tuple(call_scores(calls)),
        (*call_notes(calls), f"The baseline always calls {calls.baseline()[1]}. Higher is better."),
    )


def _many_labels(table: ClassTable) -> Report:
    rows, right = table.total, int(table.counts.trace())
    actual = table.counts.sum(axis=1)
    commonest = int(actual.argmax())
    call = show(table.labels[commonest])
    scores = [
        Score("accuracy", "Accuracy", percent, table.accuracy, table.baseline, wilson(right, rows))
    ]
    notes = list(_mix_up_notes(table))

    # The constant call scores on the commonest label alone, and has no precision for the rest.
    share, size = table.baseline, len(table.labels)
    for name, title, baseline in (
        ("precision", "Macro precision", math.nan),
        ("recall", "Macro recall", 1 / size),
        ("f1", "Macro F1", 2 * share / (1 + share) / size),
    ):
        each, doubt = label_scores(table, name)
        scores.append(Score(name, title, percent, each.mean(), math.nan if doubt else baseline))
        if doubt:
            notes.append(f"{title} is undefined: {doubt}.")

    rarest = int(np.where(actual, actual, rows + 1).argmin())
    notes += size_notes(rows, int(actual[rarest]), show(table.labels[rarest]))
    notes.append(
        f"The baseline always calls {call}. Macro scores weigh every label alike. Higher is better."
    )

    shared = int(table.counts[commonest, commonest])
    wins, losses = right - shared, int(actual[commonest]) - shared
    evidence = f"Accuracy is {percent(table.accuracy)} against {percent(share)}"
    contest = "The calls", f"always calling {call}", evidence
    if share == 1:
        finding = no_contest("label")
    elif rows < FEWEST_ROWS:
        finding = too_few(*contest)
    else:
        p_value = sign_test(wins, losses) * (_contenders(actual) if wins < losses else 1)
        finding = verdict(*contest, wins - losses, min(p_value, 1.0))
    caption = f"{counted(rows, 'row')}, with {counted(size, 'label')}."
    return Report((finding,), caption, tuple(scores), tuple(notes))


def _contenders(counts: Ints) -> int:
    """How many labels could by luck have been the commonest.

    The baseline takes the luckiest of them, so a loss to it needs that much more evidence.
    """
    most = counts.max()
    return int(np.count_nonzero((counts > 0) & (most - counts <= 3 * np.sqrt(most + counts))))


def _mix_up_notes(table: ClassTable) -> Iterator[str]:
    if table.accuracy == 1:
        yield perfect("call")
        return
    actual, called = table.counts.sum(axis=1), table.counts.sum(axis=0)
    unseen = list(compress(table.labels, (actual == 0) & (called > 0)))
    unused = list(compress(table.labels, (called == 0) & (actual > 0)))
    if unseen and unused:
        yield (
            f"The calls use {show_all(unseen)} but never {show_all(unused, joiner='or')}, and the "
            "actual labels do the reverse. Check that both are coded alike."
        )
    weakest = int(np.nanargmin(label_scores(table, "recall")[0]))
    yield (
        f"The weakest label is {show(table.labels[weakest])}: the model catches "
        f"{table.counts[weakest, weakest]:,} of {counted(int(actual[weakest]), 'row')}."
    )
    mistakes = table.counts.copy()
    np.fill_diagonal(mistakes, 0)
    truth, call = divmod(int(mistakes.argmax()), len(table.labels))
    yield (
        f"The commonest mistake is calling {show(table.labels[call])} when the label is "
        f"{show(table.labels[truth])}, on {counted(int(mistakes[truth, call]), 'row')}."
    )
