"""The report on scores that only put the rows in order."""

import math
from collections.abc import Iterator

import numpy as np

from scoreboards.comparisons.layout import Layout
from scoreboards.comparisons.samples import read_sample, with_settings
from scoreboards.display import charts
from scoreboards.inputs import Floats, Values, read_threshold, refusal
from scoreboards.metrics.catalogue import METRICS
from scoreboards.metrics.confusion import predicted_at
from scoreboards.metrics.costs import find_cheapest
from scoreboards.metrics.gains import gains
from scoreboards.reports.assembly import Outline, assemble, read_segments
from scoreboards.reports.labels import caption, class_metrics, read_name
from scoreboards.reports.notes import on_classes
from scoreboards.reports.report import Line, Report
from scoreboards.reports.trial import Trial
from scoreboards.reports.verdicts import Topic
from scoreboards.text.wording import Advised, amount
from scoreboards.uncertainty.scored import Sample


@np.errstate(all="ignore")
def score_ranking(
    actual: Values,
    scores: Values,
    *,
    positive: object = None,
    low_is_positive: bool = False,
    threshold: float | None = None,
    fp_cost: Values = None,
    fn_cost: Values = None,
    score: str | None = None,
    baseline: Values = None,
    groups: Values = None,
    ordered: bool | None = None,
    by: Values = None,
) -> Report:
    """A `Report` on scores of any scale, such as logits or credit scores: is their order any good?

    It gives `auc`, `average_precision` and `ks`, and `to_dict()` adds `gini`. The verdict is on
    AUC. A higher score means that the `positive` class is more likely, unless `low_is_positive`,
    as with a credit score and defaults. Then a row is predicted positive at or below the threshold.

    Given a `threshold`, the predicted classes get a second verdict, as in `score_labels`. Given
    `fp_cost` and `fn_cost` but no threshold, the report names the cheapest one. That gets no
    verdict, since it was picked on these rows.

    >>> import scoreboards as sb
    >>> test = sb.datasets.trades().test
    >>> print(sb.score_ranking(test.failed, test.hours_late))
    The scores beat a random order. AUC is 0.6081 against 0.5000, a
    difference that is unlikely to be luck (p < 0.001).
    <BLANKLINE>
    5,000 rows. The positive class is True.
    Metric              Model  Baseline      95% interval
    AUC                0.6081    0.5000  0.5779 to 0.6375
    Average precision  0.0920    0.0580  0.0749 to 0.1126
    KS                 0.2079    0.0000  0.1573 to 0.2696
    <BLANKLINE>
    - The first tenth of the list holds 24% of the rows labelled True, a
      lift of 2.4.
    - The baseline is a random order. Higher is better.
    """
    given = {"scores": scores} | ({} if baseline is None else {"baseline": baseline})
    sample, columns = read_sample("scores", actual, given, positive)
    sign = -1 if low_is_positive else 1
    columns = [sign * column for column in columns]
    score = read_name(score, sample, "scores", "classes")
    classes_lead = score is not None and METRICS[score].takes == "classes"
    topics = [Topic("The scores", "auc" if classes_lead else score or "auc")]
    names, kinds = ["auc", "gini", "average_precision", "ks"], {"scores": columns}
    text = caption(sample) + " Low scores point to it." * low_is_positive
    priced = fp_cost is not None or fn_cost is not None
    if threshold is not None:
        threshold = read_threshold(threshold)
        kinds["classes"] = [predicted_at(column, sign * threshold) for column in columns]
        subject = f"The predictions at {threshold:.6g}"
        text += f" The threshold is {threshold:.6g}."
        sample, more, topic = class_metrics(sample, actual, subject, score, fp_cost, fn_cost)
        names += more
        topics.insert(0 if classes_lead else 1, topic)
    elif classes_lead:
        message = f"threshold is missing, but score={score!r} needs classes. Pass a threshold."
        raise refusal(message, "threshold")
    elif priced:
        sample = with_settings(sample, actual, ["cost"], fp_cost=fp_cost, fn_cost=fn_cost)

    def notes(trial: Trial) -> Iterator[str]:
        yield from _order_notes(sample, columns[0], trial.lines["auc"], low_is_positive)
        if threshold is not None:
            yield from on_classes(sample, kinds["classes"][0], trial.lines)
        elif priced and trial.lines["auc"].value >= 0.5:
            yield _cheapest_note(sample, columns[0], sign)

    leads, drawn = [topic.name for topic in topics], charts.for_ranking(sample.actual, columns[0])
    printed = ["auc", "average_precision", "ks", "accuracy", "precision", "recall", "cost", *leads]
    outline = Outline(topics, printed, text, notes, lambda trial: drawn, read_segments(by, actual))
    layout = Layout.read(actual, groups, ordered)
    return assemble(Trial(sample, kinds, layout, names, leads), outline)


def _order_notes(sample: Sample, scores: Floats, auc: Line, is_reversed: bool) -> Iterator[str]:
    if scores.min() == scores.max():
        yield "Every score is the same, so no row is ranked above another."
    elif auc.high < 0.5:
        end, advice = ("higher", "leave out") if is_reversed else ("lower", "pass")
        yield Advised(
            f"The ranking is backwards: rows labelled {sample.names[1]} have the {end} scores. "
            f"Read the other way, its AUC is {1 - auc.value:.4f}.",
            f"If that is how they are meant, {advice} low_is_positive=True.",
        )
    elif not math.isnan(auc.value) and len(scores) >= 50:
        table = gains(sample.actual, scores)
        yield (
            f"The first tenth of the list holds {table.caught[0]:.0%} of the rows labelled "
            f"{sample.names[1]}, a lift of {table.lift[0]:.1f}."
        )


def _cheapest_note(sample: Sample, scores: Floats, sign: int) -> str:
    best, (fp_cost, fn_cost) = find_cheapest(sample.actual, scores, sample.costs), sample.costs
    constant = min((fp_cost * ~sample.actual).sum(), (fn_cost * sample.actual).sum())
    if best.cost >= constant:
        return f"No threshold costs less than a constant prediction, at {amount(constant)}."
    return (
        f"The cheapest threshold on these rows is {sign * best.threshold:z.6g}. It costs "
        f"{amount(best.cost)}, against {amount(constant)} for the cheaper constant prediction. A "
        "threshold flatters the rows that it was picked on, so judge it on others."
    )
