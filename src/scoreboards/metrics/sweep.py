"""The confusion matrix at every threshold."""

from dataclasses import dataclass

from scoreboards.inputs import Floats, Ints, Values, score_pair
from scoreboards.metrics.sorting import steps
from scoreboards.metrics.undefined import shares


@dataclass(frozen=True, eq=False)
class Sweep:
    """The result of `sweep`: arrays with one entry for each of the `thresholds`.

    The thresholds fall from infinity, which predicts nothing positive, through every distinct
    score. `tp` and `fp` count the true and false positives at each. An entry that is 0/0 is
    NaN, without a warning.

    >>> import scoreboards as sb
    >>> curve = sb.sweep([0, 1, 1], [0.6, 0.9, 0.6])
    >>> print(curve.tp, curve.fp)
    [0 1 2] [0 0 1]
    """

    thresholds: Floats
    tp: Ints
    fp: Ints

    @property
    def fn(self) -> Ints:
        """The positives left uncaught."""
        return int(self.tp[-1]) - self.tp

    @property
    def tn(self) -> Ints:
        """The negatives predicted negative."""
        return int(self.fp[-1]) - self.fp

    @property
    def recall(self) -> Floats:
        """tp / (tp + fn): the height of the ROC curve."""
        return shares(self.tp, self.tp[-1])

    @property
    def false_positive_rate(self) -> Floats:
        """fp / (fp + tn): the distance along the ROC curve's horizontal axis."""
        return shares(self.fp, self.fp[-1])

    @property
    def precision(self) -> Floats:
        """tp / (tp + fp). The first entry is NaN, since nothing is predicted positive there."""
        return shares(self.tp, self.tp + self.fp)


def sweep(actual: Values, scores: Values, *, positive: object = None) -> Sweep:
    """The confusion matrix at every distinct threshold, as a `Sweep`.

    It holds the points of the ROC curve and of the precision-recall curve. A higher score must
    mean that the `positive` class is more likely.

    It matches scikit-learn's `roc_curve(drop_intermediate=False)`. `precision_recall_curve`
    differs in two ways: its thresholds rise where these fall, and where nothing is predicted
    positive it gives a precision of 1 where this gives NaN.

    >>> import scoreboards as sb
    >>> curve = sb.sweep([0, 0, 1, 1], [0.1, 0.6, 0.4, 0.9])
    >>> print(curve.thresholds)
    [inf 0.9 0.6 0.4 0.1]
    >>> print(curve.recall)
    [0.  0.5 0.5 1.  1. ]
    """
    return Sweep(*steps(*score_pair(actual, scores, positive)))
