"""Predictions between two classes, and the confusion matrix that counts them."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from scoreboards.inputs import (
    Bools,
    Floats,
    Values,
    class_pair,
    read_count,
    read_scores,
    read_threshold,
    refusal,
)
from scoreboards.metrics.rates import (
    EVER_NEGATIVE,
    EVER_POSITIVE,
    NEGATIVES,
    POSITIVES,
    PREDICTED_NEGATIVES,
    PREDICTED_POSITIVES,
    discordant,
    for_balanced_accuracy,
    rate,
)
from scoreboards.text.grids import grid, show_in_notebook
from scoreboards.text.wording import decimal
from scoreboards.uncertainty.intervals import for_a_bounded_score, for_f1

_CORRELATION = {"interval": partial(for_a_bounded_score, least=-1.0), "style": decimal}


@dataclass(frozen=True, kw_only=True)
class Confusion:
    """The four counts of a confusion matrix, and every score that follows from them.

    `tp` and `fn` are the actual positives that were caught and uncaught. `fp` and `tn` are the
    actual negatives that were predicted positive and negative. Get one from `confusion`, or audit a
    reported result by typing in `Confusion(tp=..., fp=..., fn=..., tn=...)`. All four must be
    named, and be whole numbers of 0 or more.

    A score whose denominator is 0 is NaN, with a warning, where scikit-learn mostly gives 0.

    >>> import scoreboards as sb
    >>> table = sb.Confusion(tp=4, fp=3, fn=1, tn=2)
    >>> print(table)
                     predicted  predicted
                      positive   negative
    actual positive       tp 4       fn 1
    actual negative       fp 3       tn 2
    >>> print(table.accuracy, table.baseline, table.recall)
    0.6 0.5 0.8
    """

    tp: int
    fp: int
    fn: int
    tn: int

    def __post_init__(self) -> None:
        for name in ("tp", "fp", "fn", "tn"):
            object.__setattr__(self, name, read_count(getattr(self, name), name))
        if self.total == 0:
            message = "tp, fp, fn and tn are all 0, so the table is empty. Count some rows."
            raise refusal(message, "tp")

    @property
    def total(self) -> int:
        """The number of rows: tp + fp + fn + tn."""
        return self.tp + self.fp + self.fn + self.tn

    @property
    @rate("Accuracy", discordant=discordant(right=True))
    def accuracy(self) -> float:
        """The share predicted rightly: (tp + tn) / total.

        From 0 to 1; higher is better. Read it beside `baseline`. Never undefined. In scikit-learn:
        `accuracy_score`.
        """
        return (self.tp + self.tn) / self.total

    @property
    @rate("Error rate", higher_wins=False, discordant=discordant(right=False))
    def error_rate(self) -> float:
        """The share predicted wrongly: (fp + fn) / total.

        From 0 to 1; lower is better. Never undefined. In scikit-learn: `zero_one_loss`.
        """
        return (self.fp + self.fn) / self.total

    @property
    def baseline(self) -> float:
        """The accuracy of always predicting the commoner class: max(tp + fn, fp + tn) / total.

        From 0.5 to 1; it is the figure for `accuracy` to beat. Never undefined. In scikit-learn:
        the accuracy of a `DummyClassifier` fitted to these rows.
        """
        return max(self.tp + self.fn, self.fp + self.tn) / self.total

    @property
    @rate("Balanced accuracy", POSITIVES, NEGATIVES, interval=for_balanced_accuracy)
    def balanced_accuracy(self) -> float:
        """The mean of the two classes' recalls: (recall + specificity) / 2.

        From 0 to 1; higher is better, and a constant gets 0.5. Undefined unless both classes occur.
        In scikit-learn: `balanced_accuracy_score`.
        """
        return (self.tp / (self.tp + self.fn) + self.tn / (self.tn + self.fp)) / 2

    @property
    @rate("Precision", PREDICTED_POSITIVES)
    def precision(self) -> float:
        """The share of positive predictions that were right: tp / (tp + fp).

        From 0 to 1; higher is better. Undefined if nothing was predicted positive. In scikit-learn:
        `precision_score`.
        """
        return self.tp / (self.tp + self.fp)

    @property
    @rate("Recall", POSITIVES, discordant=discordant(right=True, among=True))
    def recall(self) -> float:
        """The share of actual positives caught, or sensitivity: tp / (tp + fn).

        From 0 to 1; higher is better. Undefined if no row is positive. In scikit-learn:
        `recall_score`.
        """
        return self.tp / (self.tp + self.fn)

    @property
    @rate("Specificity", NEGATIVES, discordant=discordant(right=True, among=False))
    def specificity(self) -> float:
        """The share of actual negatives predicted negative: tn / (tn + fp).

        From 0 to 1; higher is better. Undefined if no row is negative. In scikit-learn:
        `recall_score`, with the negative class as `pos_label`.
        """
        return self.tn / (self.tn + self.fp)

    @property
    @rate(
        "False positive rate",
        NEGATIVES,
        higher_wins=False,
        discordant=discordant(right=False, among=False),
    )
    def false_positive_rate(self) -> float:
        """The share of actual negatives predicted positive: fp / (fp + tn).

        From 0 to 1; lower is better. Undefined if no row is negative. In scikit-learn: the `fpr`
        that `roc_curve` gives for each threshold.
        """
        return self.fp / (self.fp + self.tn)

    @property
    @rate("NPV", PREDICTED_NEGATIVES)
    def npv(self) -> float:
        """Negative predictive value, the precision of the negative class: tn / (tn + fn).

        From 0 to 1; higher is better. Undefined if nothing was predicted negative. In scikit-learn:
        `precision_score`, with the negative class as `pos_label`.
        """
        return self.tn / (self.tn + self.fn)

    @property
    @rate("F1", EVER_POSITIVE, interval=for_f1)
    def f1(self) -> float:
        """The harmonic mean of precision and recall: 2 tp / (2 tp + fp + fn).

        From 0 to 1; higher is better. Undefined if no row is positive and none was predicted
        positive. In scikit-learn: `f1_score`.
        """
        return 2 * self.tp / (2 * self.tp + self.fp + self.fn)

    @property
    @rate("MCC", POSITIVES, NEGATIVES, PREDICTED_POSITIVES, PREDICTED_NEGATIVES, **_CORRELATION)
    def mcc(self) -> float:
        """Matthews correlation: (tp × tn − fp × fn) / √((tp + fp)(tp + fn)(tn + fp)(tn + fn)).

        From −1 to 1; higher is better, and guessing gets about 0. Undefined unless both classes
        occur and both are predicted. In scikit-learn: `matthews_corrcoef`.
        """
        tp, fp, fn, tn = self.tp, self.fp, self.fn, self.tn
        # Two roots, so that perfect predictions come to exactly 1.
        scale: float = ((tp + fp) * (tp + fn)) ** 0.5 * ((tn + fp) * (tn + fn)) ** 0.5
        return (tp * tn - fp * fn) / scale

    @property
    @rate("Kappa", EVER_POSITIVE, EVER_NEGATIVE, **_CORRELATION)
    def kappa(self) -> float:
        """Cohen's kappa: (accuracy − luck) / (1 − luck), where luck is the accuracy if shuffled.

        From −1 to 1; higher is better, and a constant gets 0. Undefined if every actual and
        predicted class is the same. In scikit-learn: `cohen_kappa_score`.
        """
        tp, fp, fn, tn = self.tp, self.fp, self.fn, self.tn
        return 2 * (tp * tn - fp * fn) / ((tp + fp) * (fp + tn) + (tp + fn) * (fn + tn))

    def __str__(self) -> str:
        rows = [
            ["", "predicted", "predicted"],
            ["", "positive", "negative"],
            ["actual positive", f"tp {self.tp}", f"fn {self.fn}"],
            ["actual negative", f"fp {self.fp}", f"tn {self.tn}"],
        ]
        return grid(rows, widest=40)  # what a phone can show

    _repr_pretty_ = show_in_notebook


def classify(scores: Values, threshold: float = 0.5) -> Bools:
    """Turn scores into predictions: True where the score is at or above the threshold.

    The comparison is exact, in float64. So a float32 score of 0.7, which is really
    0.69999999, falls below a threshold of 0.7.

    >>> import scoreboards as sb
    >>> print(sb.classify([0.2, 0.5, 0.9]))
    [False  True  True]
    """
    return predicted_at(read_scores(scores), read_threshold(threshold))


def predicted_at(scores: Floats, threshold: float) -> Bools:
    """A threshold of infinity predicts nothing positive, not even a score of infinity."""
    return scores >= threshold if threshold < np.inf else np.zeros(len(scores), dtype=np.bool_)


def confusion(actual: Values, called: Values, *, positive: object = None) -> Confusion:
    """Count the right and wrong predictions between two classes, as a `Confusion`.

    With booleans, 0 and 1, or −1 and 1, the positive class is True or 1. For any other pair,
    name it with `positive`. scikit-learn's `confusion_matrix` holds the same counts, but puts
    the negative class first.

    >>> import scoreboards as sb
    >>> actual = ["fails", "fails", "settles", "settles", "settles"]
    >>> called = ["fails", "settles", "settles", "settles", "settles"]
    >>> print(sb.confusion(actual, called, positive="fails"))
                     predicted  predicted
                      positive   negative
    actual positive       tp 1       fn 1
    actual negative       fp 0       tn 3
    """
    return count_cells(*class_pair(actual, called, positive))


def count_cells(is_positive: Bools, is_predicted: Bools) -> Confusion:
    """The matrix for columns that have already been checked."""
    tp = int(np.count_nonzero(is_positive & is_predicted))
    fp = int(np.count_nonzero(is_predicted)) - tp
    fn = int(np.count_nonzero(is_positive)) - tp
    return Confusion(tp=tp, fp=fp, fn=fn, tn=len(is_positive) - tp - fp - fn)
