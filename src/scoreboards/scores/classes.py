"""The confusion table for any number of labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any, Literal, overload

import numpy as np

from scoreboards.inputs import Bools, Floats, Ints, Values, class_columns, refusal
from scoreboards.inputs.columns import read_column, show, show_all
from scoreboards.inputs.labels import plain
from scoreboards.scores.undefined import shares, undefined
from scoreboards.text.grids import grid, show_in_notebook
from scoreboards.text.wording import listed

type Average = Literal["macro", "micro", "weighted"]
_MOST_PRINTED = 20
# A label's score is its right calls over a mix of (rows that have it, rows that were called it).
MIXES = {"precision": (0.0, 1.0), "recall": (1.0, 0.0), "f1": (0.5, 0.5)}
SAME_THROUGHOUT = "every label and every call is the same"


@dataclass(frozen=True, eq=False)
class ClassTable:
    """The result of `class_table`: `counts[i, j]` rows of `labels[i]` were called `labels[j]`.

    Precision, recall and F1 treat each label in turn as the positive one. Their `average` is:

    - `None`: an array with one score for each label
    - `"macro"`: the plain mean of those scores
    - `"weighted"`: their mean, weighted by how often each label actually occurs
    - `"micro"`: one score from the pooled counts, which over all labels equals accuracy

    `labels` picks the labels to score, such as only those that actually occur.
    A label's score is NaN if its denominator is 0, and so is any mean that gives it weight.

    >>> import scoreboards as sb
    >>> table = sb.class_table(list("aabc"), list("abbc"))
    >>> print(table.recall(None))
    [0.5 1.  1. ]
    >>> print(table.recall("micro"))
    0.75
    """

    labels: list[Any]
    counts: Ints

    @property
    def total(self) -> int:
        """The number of rows."""
        return int(self.counts.sum())

    @property
    def accuracy(self) -> float:
        """The share of rows called rightly: the sum of the diagonal / total.

        From 0 to 1; higher is better. Never undefined. In scikit-learn: `accuracy_score`.
        """
        return int(self.counts.trace()) / self.total

    @property
    def baseline(self) -> float:
        """The accuracy of always calling the commonest label: the largest row sum / total.

        From 1 / (the number of labels) to 1; it is the figure for `accuracy` to beat. Never
        undefined. In scikit-learn: the accuracy of a `DummyClassifier` fitted to these rows.
        """
        return int(self.counts.sum(axis=1).max()) / self.total

    @property
    def kappa(self) -> float:
        """Cohen's kappa: (accuracy − luck) / (1 − luck), where luck is that of shuffled calls.

        From −1 to 1; higher is better, and any constant call gets 0. Undefined if every label and
        every call is the same. In scikit-learn: `cohen_kappa_score`.
        """
        actual, called = (self.counts.sum(axis=axis) / self.total for axis in (1, 0))
        luck = float(actual @ called)
        return kappa(self.accuracy, luck) if luck < 1 else undefined("Kappa", SAME_THROUGHOUT)

    @overload
    def precision(self, average: Average, *, labels: Values = None) -> float: ...
    @overload
    def precision(self, average: None = None, *, labels: Values = None) -> Floats: ...
    def precision(self, average: Average | None = None, *, labels: Values = None) -> float | Floats:
        """Of the rows called a label, the share that had it: its diagonal cell / its column sum.

        From 0 to 1; higher is better. Undefined for a label that was never called. In scikit-learn:
        `precision_score`, with the same `average` and `labels`.
        """
        return self._score("precision", average, labels)

    @overload
    def recall(self, average: Average, *, labels: Values = None) -> float: ...
    @overload
    def recall(self, average: None = None, *, labels: Values = None) -> Floats: ...
    def recall(self, average: Average | None = None, *, labels: Values = None) -> float | Floats:
        """Of the rows that had a label, the share called so: its diagonal cell / its row sum.

        From 0 to 1; higher is better. Undefined for a label that never occurs. In scikit-learn:
        `recall_score`, with the same `average` and `labels`.
        """
        return self._score("recall", average, labels)

    @overload
    def f1(self, average: Average, *, labels: Values = None) -> float: ...
    @overload
    def f1(self, average: None = None, *, labels: Values = None) -> Floats: ...
    def f1(self, average: Average | None = None, *, labels: Values = None) -> float | Floats:
        """The harmonic mean of precision and recall: 2 × diagonal cell / (row sum + column sum).

        From 0 to 1; higher is better. Undefined for a label that never occurs and was never called.
        In scikit-learn: `f1_score`, with the same `average` and `labels`.
        """
        return self._score("f1", average, labels)

    def _score(self, name: str, average: object, labels: Values) -> float | Floats:
        if average not in ("macro", "micro", "weighted", None):
            message = f"average is {show(average)}. Pass 'macro', 'micro', 'weighted' or None."
            raise refusal(message, "average")
        chosen = self._places(labels)
        actual, called = self.counts.sum(axis=1)[chosen], self.counts.sum(axis=0)[chosen]
        out_of = MIXES[name][0] * actual + MIXES[name][1] * called
        scores = shares(self.counts.diagonal()[chosen], out_of)
        weights = {"weighted": actual, "micro": out_of}.get(str(average), np.ones(len(chosen)))
        counts = (weights > 0) | (not weights.any())
        if (lacking := counts & (out_of == 0)).any():
            names = [show(self.labels[place]) for place in chosen]
            undefined(name.capitalize(), why_lacking(name, names, lacking))
        if average is None:
            return scores
        return float(shares((scores * weights)[counts].sum(), weights.sum()))

    def _places(self, labels: Values) -> list[int]:
        if labels is None:
            return list(range(len(self.labels)))
        chosen = dict.fromkeys(map(plain, read_column(labels, "labels")))
        if unknown := [label for label in chosen if label not in self.labels]:
            message = f"labels has {show_all(unknown)}. Choose among {show_all(self.labels)}."
            raise refusal(message, "labels")
        return [self.labels.index(label) for label in chosen]

    def __str__(self) -> str:
        names = [str(label) for label in self.labels[:_MOST_PRINTED]]
        counts = self.counts[:_MOST_PRINTED, :_MOST_PRINTED].tolist()
        rows = [[name, *map(str, row)] for name, row in zip(names, counts, strict=True)]
        text = grid([["actual \\ called", *names], *rows])
        if len(self.labels) > _MOST_PRINTED:
            text += f"\n\nThe first {_MOST_PRINTED} of {len(self.labels):,} labels; see .counts."
        return text

    _repr_pretty_ = show_in_notebook


def kappa(accuracy: float, luck: float) -> float:
    return (accuracy - luck) / (1 - luck)


def why_lacking(score: str, names: Sequence[str], lacking: Bools) -> str:
    """Why the `lacking` labels have no precision, recall or f1."""
    reason = {
        "precision": "nothing was called",
        "recall": "no row is actually",
        "f1": "no row is, or was called,",
    }[score]
    return f"{reason} {listed(list(compress(names, lacking)), joiner='or')}"


def class_table(actual: Values, called: Values, *, labels: Values = None) -> ClassTable:
    r"""Count the calls among any number of labels, as a `ClassTable`.

    Rows are the actual labels and columns are the calls, as in scikit-learn's
    `confusion_matrix`. The labels are sorted, unless `labels` gives an order. That list may
    add labels that never occur, but may not leave out one that does. It also vouches for
    labels that would be refused as likely slips: fractions, blanks, and "Yes" beside "yes".

    >>> import scoreboards as sb
    >>> actual = ["buy", "buy", "hold", "sell", "sell"]
    >>> called = ["buy", "hold", "hold", "sell", "hold"]
    >>> print(sb.class_table(actual, called))
    actual \ called  buy  hold  sell
    buy                1     1     0
    hold               0     1     0
    sell               0     1     1
    """
    order, (truth, calls) = class_columns(actual, {"called": called}, labels)
    height, width = len(truth.found), len(calls.found)
    cells = np.multiply(truth.codes, width, dtype=np.intp)
    cells += calls.codes
    tally = np.bincount(cells, minlength=height * width).reshape(height, width)
    place = {label: index for index, label in enumerate(order)}
    counts = np.zeros((len(order), len(order)), dtype=np.int64)
    counts[[[place[label]] for label in truth.found], [place[c] for c in calls.found]] = tally
    counts.flags.writeable = False
    return ClassTable(order, counts)
