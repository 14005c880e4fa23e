"""The report on predicted classes, and the part of it that the other reports on classes share."""

from typing import NamedTuple

import numpy as np

from scoreboards.comparisons.layout import Layout
from scoreboards.comparisons.samples import read_sample, with_settings
from scoreboards.display import charts
from scoreboards.inputs import Values, refusal
from scoreboards.metrics.catalogue import METRICS, read_metric
from scoreboards.metrics.rates import RATES
from scoreboards.reports.assembly import Outline, assemble, read_segments
from scoreboards.reports.notes import on_classes
from scoreboards.reports.report import Report
from scoreboards.reports.trial import Trial
from scoreboards.reports.verdicts import Topic
from scoreboards.text.wording import counted
from scoreboards.uncertainty.scored import Kind, Sample


class ClassMetrics(NamedTuple):
    """The sample with its costs, the metrics for predicted classes, and their verdict's `topic`."""

    sample: Sample
    names: list[str]
    topic: Topic


def class_metrics(
    sample: Sample,
    actual: Values,
    subject: str,
    score: str | None,
    fp_cost: Values,
    fn_cost: Values,
) -> ClassMetrics:
    many = len(sample.names) > 2
    names = ["accuracy", "precision", "recall", "f1", "kappa"] if many else list(RATES)
    topic = Topic(subject, "accuracy", "recall" if many else "balanced_accuracy")
    if score == "cost" or fp_cost is not None or fn_cost is not None:
        if many:
            raise refusal(
                f"fp_cost and fn_cost need two labels, but there are {len(sample.names)}. Reduce "
                "them to two: True for the one you are looking for, False for the rest.",
                "fp_cost",
            )
        sample = with_settings(sample, actual, ["cost"], fp_cost=fp_cost, fn_cost=fn_cost)
        names, topic = [*names, "cost"], Topic(subject, "cost")
    if score is not None and METRICS[score].takes == "classes":
        names, topic = list(dict.fromkeys([*names, score])), Topic(subject, score)
    return ClassMetrics(sample, names, topic)


def read_name(score: object, sample: Sample, *kinds: Kind) -> str | None:
    """The name of the chosen metric, if any. Among many classes, F1 already means macro F1."""
    if score is None:
        return None
    name = read_metric(score, *kinds).name
    return name.removesuffix("_macro") if len(sample.names) > 2 else name


def caption(sample: Sample) -> str:
    rows = counted(len(sample.actual), "row")
    if len(sample.names) > 2:
        return f"{rows}, with {len(sample.names):,} classes."
    return f"{rows}. The positive class is {sample.names[1]}."


@np.errstate(all="ignore")
def score_labels(
    actual: Values,
    called: Values,
    *,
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
    """A `Report` on predicted classes: do they beat always predicting the commonest?

    For two classes it gives `accuracy`, `balanced_accuracy`, `precision`, `recall` and `f1`, and
    `to_dict()` adds the other metrics of a `Confusion`. Name the `positive` class unless the labels
    are booleans, 0 and 1, or −1 and 1.

    For more classes it gives `accuracy`, and `precision`, `recall` and `f1` both for each class and
    as macro averages over the classes that occur. `labels` works as in `class_table`.

    The verdict is on accuracy. It is mixed if balanced accuracy clearly disagrees, unless `score`
    chooses. Given `fp_cost` and `fn_cost`, each a number or a column, it is on the total `cost`,
    against the cheaper of predicting every row positive and predicting none.

    >>> import scoreboards as sb
    >>> actual = ["fails"] * 295 + ["settles"] * 4705
    >>> called = ["fails"] * 51 + ["settles"] * 4909 + ["fails"] * 40
    >>> print(sb.score_labels(actual, called, positive="fails"))
    The predictions cannot be told from always predicting 'settles'.
    Accuracy is 94.32% against 94.10%, a difference that could be luck
    (p = 0.29).
    <BLANKLINE>
    5,000 rows. The positive class is 'fails'.
    Metric              Model  Baseline      95% interval
    Accuracy           94.32%    94.10%  93.64% to 94.93%
    Balanced accuracy  58.22%    50.00%  56.27% to 60.59%
    Precision          56.04%         -  45.81% to 65.79%
    Recall             17.29%     0.00%  13.40% to 22.02%
    F1                 26.42%     0.00%  21.07% to 32.58%
    <BLANKLINE>
    - The model catches 51 of 295 rows labelled 'fails', and raises 40
      false alarms.
    - Only 5.90% of rows are 'fails', so accuracy says little. The model
      does find them better than guessing, which may pay if each one
      matters.
    - The baseline always predicts 'settles'. Higher is better.
    """
    given = {"called": called} | ({} if baseline is None else {"baseline": baseline})
    sample, columns = read_sample("classes", actual, given, positive, labels)
    score = read_name(score, sample, "classes")
    sample, names, topic = class_metrics(sample, actual, "The predictions", score, fp_cost, fn_cost)
    outline = Outline(
        [topic],
        ["accuracy", "balanced_accuracy", "precision", "recall", "f1", "cost", topic.name],
        caption=caption(sample),
        notes=lambda trial: on_classes(sample, columns[0], trial.lines),
        charts=lambda trial: [charts.for_classes(sample, columns[0])],
        by=read_segments(by, actual),
    )
    layout = Layout.read(actual, groups, ordered)
    return assemble(Trial(sample, {"classes": columns}, layout, names, [topic.name]), outline)
