"""The confusion matrix for any number of classes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any, Literal, overload

import numpy as np

from scoreboards.inputs import Bools, Floats, Ints, Values, class_columns, refusal
from scoreboards.inputs.columns import read_column, show, show_all
from scoreboards.inputs.labels import plain
from scoreboards.metrics.rates import RATES, Counts
from scoreboards.metrics.undefined import shares, undefined
from scoreboards.text.grids import grid, show_in_notebook
from scoreboards.text.wording import listed

type Average = Literal["macro", "micro", "weighted"]
_MOST_PRINTED = 20
SAME_THROUGHOUT = "every actual and predicted class is the same"


@dataclass(frozen=True, eq=False)
class ClassTable:
    """The result of `class_table`: `counts[i, j]` rows of `labels[i]` were predicted `labels[j]`.

    Precision, recall and F1 treat each class in turn as the positive one. Their `average` is:

    - `None`: an array with one score for each class
    - `"macro"`: the plain mean of those scores
    - `"weighted"`: their mean, weighted by how often each class actually occurs
    - `"micro"`: one score from the pooled counts, which over all classes equals accuracy

    `labels` picks the classes to score, such as only those that actually occur.
    A class's score is NaN if its denominator is 0, and so is any mean that gives it weight.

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
        """The share of rows predicted rightly: the sum of the diagonal / total.

        From 0 to 1; higher is better. Never undefined. In scikit-learn: `accuracy_score`.
        """
        return int(self.counts.trace()) / self.total

    @property
    def baseline(self) -> float:
        """The accuracy of always predicting the commonest class: the largest row sum / total.

        From 1 / (the number of classes) to 1; it is the figure for `accuracy` to beat. Never
        undefined. In scikit-learn: the accuracy of a `DummyClassifier` fitted to these rows.
        """
        return int(self.counts.sum(axis=1).max()) / self.total

    @property
    def kappa(self) -> float:
        """Cohen's kappa: (accuracy − luck) / (1 − luck), where luck is the accuracy if shuffled.

        From −1 to 1; higher is better, and a constant gets 0. Undefined if every actual and
        predicted class is the same. In scikit-learn: `cohen_kappa_score`.
        """
        if self.counts.diagonal().max() == self.total:
            return undefined("Kappa", SAME_THROUGHOUT)
        return float(kappa(self._each_class(list(range(len(self.labels))))))

    @overload
    def precision(self, average: Average, *, labels: Values = None) -> float: ...
    @overload
    def precision(self, average: None = None, *, labels: Values = None) -> Floats: ...
    def precision(self, average: Average | None = None, *, labels: Values = None) -> float | Floats:
        """Of the rows predicted to be a class, the share that are: diagonal cell / column sum.

        From 0 to 1; higher is better. Undefined for a class that was never predicted. In scikit-
        learn: `precision_score`, with the same `average` and `labels`.
        """
        return self._score("precision", average, labels)

    @overload
    def recall(self, average: Average, *, labels: Values = None) -> float: ...
    @overload
    def recall(self, average: None = None, *, labels: Values = None) -> Floats: ...
    def recall(self, average: Average | None = None, *, labels: Values = None) -> float | Floats:
        """Of the rows of a class, the share predicted to be it: diagonal cell / row sum.

        From 0 to 1; higher is better. Undefined for a class that never occurs. In scikit-learn:
        `recall_score`, with the same `average` and `labels`.
        """
        return self._score("recall", average, labels)

    @overload
    def f1(self, average: Average, *, labels: Values = None) -> float: ...
    @overload
    def f1(self, average: None = None, *, labels: Values = None) -> Floats: ...
    def f1(self, average: Average | None = None, *, labels: Values = None) -> float | Floats:
        """The harmonic mean of precision and recall: 2 × diagonal cell / (row sum + column sum).

        From 0 to 1; higher is better. Undefined for a class that never occurs and was never
        predicted. In scikit-learn: `f1_score`, with the same `average` and `labels`.
        """
        return self._score("f1", average, labels)

    def _each_class(self, chosen: list[int]) -> Counts:
        """The four counts of each of these classes against the rest."""
        tp = self.counts.diagonal()[chosen].astype(np.float64)
        fp, fn = self.counts.sum(axis=0)[chosen] - tp, self.counts.sum(axis=1)[chosen] - tp
        return Counts(tp, fp, fn, self.total - tp - fp - fn)

    @np.errstate(invalid="ignore")
    def _score(self, name: str, average: object, labels: Values) -> float | Floats:
        if average not in ("macro", "micro", "weighted", None):
            message = f"average is {show(average)}. Pass 'macro', 'micro', 'weighted' or None."
            raise refusal(message, "average")
        chosen, rate = self._indices(labels), RATES[name]
        counts = self._each_class(chosen)
        if average == "micro":
            counts = Counts(*(np.full(len(chosen), cell.sum()) for cell in counts))
        scores: Floats = rate.formula(counts)
        weights = counts.tp + counts.fn if average == "weighted" else np.ones(len(chosen))
        counted = (weights > 0) | (not weights.any())
        if (lacking := counted & np.isnan(scores)).any():
            names = [show(self.labels[index]) for index in chosen]
            undefined(name.capitalize(), why_lacking(name, names, lacking))
        if average is None:
            return scores
        if average == "micro":
            return float(scores[0])
        return float(shares((scores * weights)[counted].sum(), weights.sum()))

    def _indices(self, labels: Values) -> list[int]:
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
        text = grid([["actual \\ predicted", *names], *rows])
        if len(self.labels) > _MOST_PRINTED:
            text += f"\n\nThe first {_MOST_PRINTED} of {len(self.labels):,} classes; see .counts."
        return text

    _repr_pretty_ = show_in_notebook


def kappa(each: Counts) -> Any:
    """Cohen's kappa, from the counts of each class against the rest."""
    actual, predicted = each.tp + each.fn, each.tp + each.fp
    rows = actual.sum()
    accuracy, luck = each.tp.sum() / rows, (actual * predicted).sum() / (rows * rows)
    return (accuracy - luck) / (1 - luck)


def why_lacking(name: str, classes: Sequence[str], lacking: Bools) -> str:
    """Why the `lacking` classes have no precision, recall or f1."""
    (margin,) = RATES[name].needs
    return margin.if_none.format("", listed(list(compress(classes, lacking)), joiner="or"))


def class_table(actual: Values, called: Values, *, labels: Values = None) -> ClassTable:
    r"""Count the predictions among any number of classes, as a `ClassTable`.

    Rows are the actual classes and columns are the predictions, as in scikit-learn's
    `confusion_matrix`. The classes are sorted, unless `labels` gives an order. That list may
    add classes that never occur, but may not leave out one that does. It also vouches for
    classes that would be refused as likely slips: fractions, blanks, and "Yes" beside "yes".

    >>> import scoreboards as sb
    >>> actual = ["buy", "buy", "hold", "sell", "sell"]
    >>> called = ["buy", "hold", "hold", "sell", "hold"]
    >>> print(sb.class_table(actual, called))
    actual \ predicted  buy  hold  sell
    buy                   1     1     0
    hold                  0     1     0
    sell                  0     1     1
    """
    order, (truth, predicted) = class_columns(actual, {"called": called}, labels)
    height, width = len(truth.found), len(predicted.found)
    cells = np.multiply(truth.codes, width, dtype=np.intp)
    cells += predicted.codes
    tally = np.bincount(cells, minlength=height * width).reshape(height, width)
    place = {label: index for index, label in enumerate(order)}
    counts = np.zeros((len(order), len(order)), dtype=np.int64)
    counts[[[place[label]] for label in truth.found], [place[c] for c in predicted.found]] = tally
    counts.flags.writeable = False
    return ClassTable(order, counts)
