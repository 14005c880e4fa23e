"""The confusion table for any number of labels."""

from dataclasses import dataclass
from itertools import compress
from typing import Any, Literal, TypeAlias, overload

import numpy as np

from scoreboards._grids import grid, show_in_notebook
from scoreboards._inputs import Bools, Floats, Ints, Values, class_pair
from scoreboards._inputs.columns import show, show_all
from scoreboards.curves import shares
from scoreboards.undefined import undefined

Average: TypeAlias = Literal["macro", "micro", "weighted"]
_MOST_PRINTED = 20


@dataclass(frozen=True, eq=False)
class ClassTable:
    """The result of `class_table`: `counts[i, j]` rows of `labels[i]` were called `labels[j]`.

    Precision, recall and F1 treat each label in turn as the positive one. Their `average` is:

    - `None`: an array with one score for each label
    - `"macro"`: the plain mean of those scores
    - `"weighted"`: their mean, weighted by how often each label actually occurs
    - `"micro"`: one score from the pooled counts, which always equals accuracy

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

    @overload
    def precision(self, average: Average) -> float: ...
    @overload
    def precision(self, average: None = None) -> Floats: ...
    def precision(self, average: Average | None = None) -> float | Floats:
        """Of the rows called a label, the share that had it: its diagonal cell / its column sum.

        From 0 to 1; higher is better. Undefined for a label that was never called. In scikit-learn:
        `precision_score`, with the same `average`.
        """
        return self._score("precision", average)

    @overload
    def recall(self, average: Average) -> float: ...
    @overload
    def recall(self, average: None = None) -> Floats: ...
    def recall(self, average: Average | None = None) -> float | Floats:
        """Of the rows that had a label, the share called so: its diagonal cell / its row sum.

        From 0 to 1; higher is better. Undefined for a label that never occurs. In scikit-learn:
        `recall_score`, with the same `average`.
        """
        return self._score("recall", average)

    @overload
    def f1(self, average: Average) -> float: ...
    @overload
    def f1(self, average: None = None) -> Floats: ...
    def f1(self, average: Average | None = None) -> float | Floats:
        """The harmonic mean of precision and recall: 2 × diagonal cell / (row sum + column sum).

        From 0 to 1; higher is better. Undefined for a label that never occurs and was never called.
        In scikit-learn: `f1_score`, with the same `average`.
        """
        return self._score("f1", average)

    def _score(self, name: str, average: object) -> float | Floats:
        if average not in ("macro", "micro", "weighted", None):
            raise ValueError(
                f"average is {show(average)}. Pass 'macro', 'micro', 'weighted' or None."
            )
        if average == "micro":
            return self.accuracy
        weights = self.counts.sum(axis=1) if average == "weighted" else np.ones(len(self.labels))
        scores, doubt = label_scores(self, name, weights > 0)
        if doubt:
            undefined(name.capitalize(), doubt)
        if average is None:
            return scores
        return float((scores * weights)[weights > 0].sum() / weights.sum())

    def __str__(self) -> str:
        names = [str(label) for label in self.labels[:_MOST_PRINTED]]
        counts = self.counts[:_MOST_PRINTED, :_MOST_PRINTED].tolist()
        rows = [[name, *map(str, row)] for name, row in zip(names, counts, strict=True)]
        text = grid([["actual \\ called", *names], *rows])
        if len(self.labels) > _MOST_PRINTED:
            text += f"\n\nThe first {_MOST_PRINTED} of {len(self.labels):,} labels; see .counts."
        return text

    _repr_pretty_ = show_in_notebook


def label_scores(table: ClassTable, name: str, needed: Bools | bool = True) -> tuple[Floats, str]:
    """Each label's precision, recall or f1, and the reason if a `needed` one is undefined."""
    actual, called = table.counts.sum(axis=1), table.counts.sum(axis=0)
    out_of, reason = {
        "precision": (called, "nothing was called"),
        "recall": (actual, "no row is actually"),
        "f1": ((actual + called) / 2, "no row is, or was called,"),
    }[name]
    lacking = list(compress(table.labels, needed & (out_of == 0)))
    doubt = f"{reason} {show_all(lacking, joiner='or')}" if lacking else ""
    return shares(table.counts.diagonal(), out_of), doubt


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
    order, truth, calls = class_pair(actual, called, labels)
    height, width = len(truth.found), len(calls.found)
    cells = np.multiply(truth.codes, width, dtype=np.intp)
    cells += calls.codes
    tally = np.bincount(cells, minlength=height * width).reshape(height, width)
    place = {label: index for index, label in enumerate(order)}
    counts = np.zeros((len(order), len(order)), dtype=np.int64)
    counts[[[place[label]] for label in truth.found], [place[c] for c in calls.found]] = tally
    counts.flags.writeable = False
    return ClassTable(order, counts)
