"""Every metric that `score=` can name, and a loss of the caller's own."""

from collections.abc import Callable
from typing import Any

import numpy as np

from scoreboards.inputs import read_numbers, refusal
from scoreboards.inputs.columns import show, show_all

# Importing these modules defines their metrics.
from scoreboards.metrics import averages, costs, curves, forecasts, gains  # noqa: F401
from scoreboards.metrics.definition import METRICS
from scoreboards.uncertainty.estimates import Statistic, mean
from scoreboards.uncertainty.intervals import for_a_loss
from scoreboards.uncertainty.scored import Column, Kind, Metric, Sample

__all__ = ["FOR_MANY_CLASSES", "METRICS", "Loss", "for_sample", "names_taking", "read_metric"]

type Loss = Callable[[Any, Any], Any]
KINDS: tuple[Kind, ...] = ("numbers", "classes", "scores", "probabilities")
FOR_MANY_CLASSES = {
    metric.name: metric
    for metric in (*averages.FOR_MANY, METRICS["auc"], METRICS["brier"], METRICS["log_loss"])
}
# scikit-learn's names, less any "neg_" before them and "_score" after.
_SCIKIT_LEARN = {
    "mean_absolute_error": "mae",
    "mean_squared_error": "mse",
    "root_mean_squared_error": "rmse",
    "mean_absolute_percentage_error": "mape",
    "mean_pinball_loss": "pinball",
    "zero_one_loss": "error_rate",
    "matthews_corrcoef": "mcc",
    "cohen_kappa": "kappa",
    "roc_auc": "auc",
    "roc_auc_ovr": "auc",
    "brier_score_loss": "brier",
    **dict.fromkeys(("precision_micro", "recall_micro", "f1_micro"), "accuracy"),
}


def names_taking(*kinds: str) -> list[str]:
    """The metrics that can lead a report on these kinds of prediction."""
    names = [name for kind in kinds for name, metric in METRICS.items() if metric.takes == kind]
    return [name for name in names if name not in ("caught", "lift")]  # these need `top`


def read_metric(score: object, *kinds: Kind) -> Metric:
    """The metric that `score=` names, among those for these `kinds` of prediction, if any."""
    choices = names_taking(*kinds) if kinds else [*names_taking(*KINDS), "caught", "lift"]
    if isinstance(score, str):
        name = score.removeprefix("neg_").removesuffix("_score")
        if (name := _SCIKIT_LEARN.get(name, name)) in choices:
            return METRICS[name]
    elif callable(score) and "mae" in choices:
        return _own_loss(score)
    raise refusal(f"score is {show(score)}. Pass {show_all(choices, len(choices), 'or')}.", "score")


def for_sample(metric: Metric, sample: Sample) -> Metric:
    """The metric, as it is defined for this sample's number of classes."""
    if len(sample.names) <= 2:
        return metric
    if metric.name not in FOR_MANY_CLASSES:
        raise refusal(
            f"score is {metric.name!r}, which needs two labels, but there are {len(sample.names)}. "
            "Reduce them to two: True for the one you are looking for, False for the rest.",
            "score",
        )
    return FOR_MANY_CLASSES[metric.name]


def _own_loss(loss: Loss) -> Metric:
    def formula(sample: Sample, predicted: Column) -> Statistic:
        # Copies, since the function is free to change what it is given.
        losses = loss(sample.actual.copy(), predicted.copy())
        if np.shape(losses) != (len(predicted),):
            raise refusal(
                f"score gave a result of shape {np.shape(losses)}, but must give a loss for each "
                f"of the {len(predicted):,} rows. Leave out the mean, or pass a metric's name.",
                "score",
            )
        return mean(read_numbers(losses, "score"))

    return Metric("loss", "Mean loss", "numbers", formula, for_a_loss, unbounded=True)
