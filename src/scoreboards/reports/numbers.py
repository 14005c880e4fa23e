"""The report on predicted numbers."""

import math
from collections.abc import Iterator

import numpy as np

from scoreboards.comparisons.layout import Layout
from scoreboards.comparisons.samples import read_sample, with_settings
from scoreboards.display import charts
from scoreboards.inputs import Floats, Values
from scoreboards.metrics.catalogue import Loss, read_metric
from scoreboards.reports.assembly import Outline, assemble, read_segments
from scoreboards.reports.notes import perfect
from scoreboards.reports.report import Report
from scoreboards.reports.trial import Trial
from scoreboards.reports.verdicts import Topic
from scoreboards.text.wording import Advised, amount, counted, percent
from scoreboards.uncertainty.differences import ROUNDING
from scoreboards.uncertainty.distributions import t_critical


@np.errstate(all="ignore")
def score_numbers(
    actual: Values,
    predicted: Values,
    *,
    score: str | Loss | None = None,
    baseline: Values = None,
    groups: Values = None,
    ordered: bool | None = None,
    by: Values = None,
    quantile: float | None = None,
    history: Values = None,
    season: int = 1,
) -> Report:
    """A `Report` on predicted numbers: do they beat always guessing the mean?

    It gives `mae`, `rmse` and `r2`, each with its baseline and 95% interval, and `to_dict()` adds
    `mse`. `history` adds `mase`. For a forecast of a `quantile`, `pinball` leads.

    The verdict is on squared error. It is mixed if MAE clearly disagrees, unless `score` chooses. A
    loss of your own, as in `compare`, faces whichever percentile or mean of `actual` does best.

    In time order, repeating the previous row is a rival too, where it beats the mean. With a
    `season`, so is the seasonal naive forecast: the value from that many rows before. Losing to
    either is never "better". For a forecast made further ahead, pass a naive one as `baseline`.

    >>> import scoreboards as sb
    >>> days = sb.datasets.settlement_days()
    >>> train, test = days.train, days.test
    >>> line = sb.fit_linear(train.inputs, train.fails)
    >>> print(sb.score_numbers(test.fails, line.predict(test.inputs)))
    The predictions beat always guessing the mean. Their squared error
    is 78.01% lower, a difference that is unlikely to be luck
    (p < 0.001).
    <BLANKLINE>
    63 rows.
    Metric      Model  Baseline      95% interval
    MAE         6.977     15.24    5.742 to 8.479
    RMSE        8.796     18.76    7.415 to 10.43
    R-squared  0.7801    0.0000  0.6526 to 0.8608
    <BLANKLINE>
    - The baseline always guesses the mean (for MAE, the median). Lower
      is better, except for R-squared.
    """
    given = {"predicted": predicted} | ({} if baseline is None else {"baseline": baseline})
    sample, columns = read_sample("numbers", actual, given)
    chosen, topic = None, Topic("The predictions", "mse", second="mae")
    if score is not None or quantile is not None:
        chosen = read_metric("pinball" if score is None else score, "numbers")
        topic = Topic("The predictions", chosen.name)
    printed = ["mae", "rmse", "r2", *([] if topic.second else [topic.name])]
    printed += ["mase"] * (history is not None) + ["pinball"] * (quantile is not None)
    names = list(dict.fromkeys(["mae", "rmse", "mse", *printed]))
    sample = with_settings(sample, actual, names, quantile=quantile, history=history, season=season)
    layout = Layout.read(actual, groups, ordered, sample.is_time_series)
    outline = Outline(
        [topic],
        printed,
        caption=f"{counted(len(sample.actual), 'row')}.",
        notes=lambda trial: [*_residual_notes(trial, columns[0]), *_fit_notes(trial, columns[0])],
        charts=lambda trial: charts.for_numbers(sample.actual, columns[0], _runs_in_time(trial)),
        by=read_segments(by, actual),
    )
    trial = Trial(sample, {"numbers": columns}, layout, names, [topic.name], chosen)
    return assemble(trial, outline)


def _runs_in_time(trial: Trial) -> bool:
    times = trial.rows.times
    return times is not None and bool((np.diff(times) >= 0).all())


def _residual_notes(trial: Trial, predicted: Floats) -> Iterator[str]:
    residuals, lines = trial.sample.actual - predicted, trial.lines
    if not residuals.any():
        yield perfect("prediction")
        return
    if lines["r2"].value == 1 and lines["rmse"].value < ROUNDING * np.ptp(trial.sample.actual):
        yield perfect("prediction", "right but for rounding")  # patterns in these mean nothing
        return
    squares = residuals * residuals
    worst = int(squares.argmax())
    if (share := squares[worst] / squares.sum()) > max(3 / len(residuals), 1 / 4):
        yield (
            f"One row, at position {worst}, makes up {share:.0%} of the squared error. "
            "Check that row."
        )
    if "pinball" in lines:
        yield (
            f"{percent(float(np.mean(residuals <= 0)))} of actual values are at or under their "
            f"prediction, where the quantile promises {percent(trial.sample.quantile)}."
        )
    elif len(residuals) > 1 and (bias := float(residuals.mean())) ** 2 > 0.05 * squares.mean():
        error, degrees, *_ = trial.rows.spread(residuals - bias)
        if abs(bias) > t_critical(float(degrees[0]), 0.01) * error[0]:
            direction, size = "low" if bias > 0 else "high", abs(bias)
            yield f"The predictions run too {direction}, by {amount(size)} on average."


def _fit_notes(trial: Trial, predicted: Floats) -> Iterator[str]:
    lines = trial.lines
    actual, mae, rmse = trial.sample.actual, lines["mae"], lines["rmse"]
    if math.isnan(lines["r2"].value):
        return
    if predicted.min() == predicted.max():
        yield "Every prediction is the same, so the model makes no use of its features."
    elif rmse.value < rmse.baseline and mae.value > mae.baseline and _is_unsaid(trial):
        yield f"On MAE, {trial.baseline('mae').words} does better than the model."
    if ((actual == 0) | (actual == 1)).all():
        yield Advised(
            "The actual values are only 0 and 1.", "If they are classes, use score_chances."
        )


def _is_unsaid(trial: Trial) -> bool:
    """True unless the verdict is about MAE, or goes on to it because the difference is clear."""
    if "mse" in trial.leads:
        return trial.difference("mae").finding == "undecided"
    return trial.leads[0] in ("rmse", "r2")
