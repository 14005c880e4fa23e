"""The report on predicted probabilities."""

import math
from collections.abc import Iterator

import numpy as np

from scoreboards.comparisons.layout import Layout
from scoreboards.comparisons.samples import read_sample
from scoreboards.display import charts
from scoreboards.inputs import Floats, Values, read_threshold, refusal
from scoreboards.metrics.costs import COST
from scoreboards.reports.assembly import Outline, assemble, read_segments
from scoreboards.reports.labels import caption, class_metrics, read_name
from scoreboards.reports.notes import on_classes, on_probabilities
from scoreboards.reports.report import Report
from scoreboards.reports.trial import Trial
from scoreboards.reports.verdicts import Topic
from scoreboards.text.wording import amount
from scoreboards.uncertainty.scored import Sample, Scored


@np.errstate(all="ignore")
def score_chances(
    actual: Values,
    chances: Values,
    *,
    threshold: float = 0.5,
    positive: object = None,
    labels: Values = None,
    fp_cost: Values = None,
    fn_cost: Values = None,
    score: str | None = None,
    baseline: Values = None,
    groups: Values = None,
    ordered: bool | None = None,
    by: Values = None,
) -> Report:
    """A `Report` on probabilities: do they beat the base rate, and do the classes they predict pay?

    It gives `auc`, `average_precision`, `brier` and `log_loss`, and then the `accuracy`,
    `precision` and `recall` of the classes predicted at `threshold`. `to_dict()` adds the rest of
    what `score_labels` gives. `chances` are the probabilities of the `positive` class, and the base
    rate is the share of rows that have it. Given `labels`, `chances` is a table with a column for
    each class. With more than two, each row is predicted to be its likeliest class.

    There are two verdicts, since good probabilities can predict poorly at the wrong threshold. The
    probabilities are judged on Brier score, and the classes as in `score_labels`: on accuracy, or
    on cost if `fp_cost` and `fn_cost` are given. Both assume that the threshold was not picked on
    these rows.

    >>> import scoreboards as sb
    >>> trades = sb.datasets.trades()
    >>> train, test = trades.train, trades.test
    >>> model = sb.fit_logistic(train.inputs, train.failed)
    >>> print(sb.score_chances(test.failed, model.predict(test.inputs)))
    The probabilities beat always giving the base rate. The Brier score
    is 0.04709 against 0.05464, a difference that is unlikely to be luck
    (p < 0.001).
    <BLANKLINE>
    The predictions at 0.5 cannot be told from always predicting False.
    Accuracy is 94.10% against 94.20%, a difference that could be luck
    (p = 0.67).
    <BLANKLINE>
    5,000 rows. The positive class is True. The threshold is 0.5.
    Metric               Model  Baseline        95% interval
    AUC                 0.7927    0.5000    0.7612 to 0.8210
    Average precision   0.2975    0.0580    0.2449 to 0.3560
    Brier score        0.04709   0.05464  0.04247 to 0.05220
    Log loss            0.1807    0.2214    0.1647 to 0.1983
    Accuracy            94.10%    94.20%    93.41% to 94.72%
    Precision           47.19%         -    37.15% to 57.46%
    Recall              14.48%     0.00%    10.90% to 19.00%
    <BLANKLINE>
    - The model catches 42 of 290 rows labelled True, and raises 47
      false alarms.
    - Only 5.80% of rows are True, so accuracy says little. The model
      does find them better than guessing, which may pay if each one
      matters.
    - The baseline always gives the base rate, and always predicts
      False. Higher is better, except for Brier score and log loss.
    """
    threshold = read_threshold(threshold)
    given = {"chances": chances} | ({} if baseline is None else {"baseline": baseline})
    sample, columns = read_sample("probabilities", actual, given, positive, labels)
    score = read_name(score, sample, "probabilities", "scores", "classes")
    names, model, text = ["brier", "log_loss"], columns[0], caption(sample)
    if model.ndim == 2:
        if threshold != 0.5:
            message = "threshold has no use with more than two labels. Leave it out."
            raise refusal(message, "threshold")
        classes, subject = [table.argmax(axis=1) for table in columns], "The likeliest classes"
        is_right = classes[0] == sample.actual
        drawn = [charts.for_classes(sample, classes[0])]
        drawn.append(charts.for_probabilities(is_right, model.max(axis=1), "right"))
    else:
        classes = [column >= threshold for column in columns]
        subject, names = f"The predictions at {threshold:.6g}", ["auc", "average_precision", *names]
        text += f" The threshold is {threshold:.6g}."
        curves = charts.for_ranking(sample.actual, model)
        calibration = charts.for_probabilities(sample.actual, model, sample.names[1])
        drawn = [*curves[:1], calibration, *curves[2:]]  # the gains curve is for score_ranking
    sample, more, on_them = class_metrics(sample, actual, subject, score, fp_cost, fn_cost)
    if score == on_them.name:
        topics = [on_them, Topic("The probabilities", "brier")]
    else:
        topics = [Topic("The probabilities", score or "brier"), on_them]
    leads = [topic.name for topic in topics]

    def notes(trial: Trial) -> Iterator[str]:
        yield from on_probabilities(sample, model, trial.lines, trial.rows)
        yield from on_classes(sample, classes[0], trial.lines)
        yield from _threshold_notes(sample, model, threshold, "cost" in trial.lines)

    printed = [*names, "accuracy", "precision", "recall", "cost", *leads]
    outline = Outline(topics, printed, text, notes, lambda trial: drawn, read_segments(by, actual))
    kinds = {"probabilities": columns, "scores": columns, "classes": classes}
    names = list(dict.fromkeys([*names, *more, *leads]))
    layout = Layout.read(actual, groups, ordered)
    return assemble(Trial(sample, kinds, layout, names, leads), outline)


def _threshold_notes(
    sample: Sample, probabilities: Floats, threshold: float, priced: bool
) -> Iterator[str]:
    if math.isfinite(threshold) and not 0 <= threshold <= 1:
        yield "The threshold is outside 0 to 1, so every row gets the same class."
    fp_cost, fn_cost = sample.costs
    best = fp_cost / (fp_cost + fn_cost)
    if priced and not np.allclose(best, threshold, rtol=0.01, atol=0):
        total = Scored(COST, sample, probabilities >= best).value
        where = "for each row" if np.ndim(best) else f"of {best:.4g}"
        yield (
            f"For calibrated probabilities, these costs point to a threshold {where}. "
            f"On these rows that would cost {amount(total)}."
        )
