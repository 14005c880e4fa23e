"""Actual values and any number of models' predictions, read once for any kind of metric."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from scoreboards.inputs import (
    Labels,
    Values,
    check_paired,
    choose_positive,
    class_columns,
    number_pair,
    probability_table,
    read_costs,
    read_count,
    read_labels,
    read_probabilities,
    read_residuals,
    read_scores,
    read_share,
    refusal,
)
from scoreboards.inputs.columns import read_column, show, show_all
from scoreboards.metrics.catalogue import for_sample, read_metric
from scoreboards.metrics.forecasts import read_history
from scoreboards.text.wording import listed
from scoreboards.uncertainty.scored import Column, Kind, Sample, Scored
from scoreboards.uncertainty.segments import Segments

# Metrics whose names end so come out the same whichever of two classes is the positive one.
_EVEN_HANDED = ("accuracy", "error_rate", "mcc", "kappa", "_macro", "_weighted")


def read_models(
    actual: Values,
    models: Mapping[str, Values],
    score: object,
    positive: object,
    labels: Values,
    **settings: Any,
) -> list[Scored]:
    """Each model on the one metric that `score` names."""
    metric = read_metric(score)
    sample, columns = read_sample(metric.takes, actual, models, positive, labels, metric.name)
    sample = with_settings(sample, actual, [metric.name], **settings)
    return [Scored(for_sample(metric, sample), sample, column) for column in columns]


def read_sample(
    kind: Kind,
    actual: Values,
    models: Mapping[str, Values],
    positive: object = None,
    labels: Values = None,
    score: str | None = None,
) -> tuple[Sample, list[Column]]:
    """`models` goes from each argument's name to its value. `score` is the only metric wanted."""
    has_tables = labels is not None and (kind == "probabilities" or score == "auc")
    if labels is not None and kind != "classes" and not has_tables:
        raise refusal(f"labels has no use with {kind}. Leave it out.", "labels")
    if score == "loss" and isinstance(read_column(actual, "actual")[0], str):
        sample, columns = _texts(actual, models)
    elif kind == "numbers":
        sample, columns = _numbers(actual, models, positive)
    elif kind == "classes":
        sample, columns = _classes(actual, models, positive, labels, score)
    elif has_tables:
        sample, columns = _tables(actual, models, positive, labels)
    else:
        sample, columns = _rankings(actual, models, positive, kind)
    for (one, ours), (other, theirs) in pairwise(models.items()):
        check_paired(ours, theirs, (one, other), (len(sample.actual),) * 2)
    return sample, columns


def with_settings(
    sample: Sample,
    actual: Values,
    names: Sequence[str],
    *,
    fp_cost: Values = None,
    fn_cost: Values = None,
    quantile: object = None,
    history: Values = None,
    season: object = 1,
    top: object = None,
) -> Sample:
    """The sample with the settings for the named metrics. One that none of them uses is refused."""
    for name, value, users in (
        ("fp_cost", fp_cost, ["cost"]),
        ("fn_cost", fn_cost, ["cost"]),
        ("quantile", quantile, ["pinball"]),
        ("top", top, ["caught", "lift"]),
    ):
        if value is not None and not set(users) & set(names):
            message = f"{name} is only for score={show_all(users, joiner='or')}. Leave it out."
            raise refusal(message, name)
    wants_top = "caught" in names or "lift" in names
    has_history = history is not None or "mase" in names
    return replace(
        sample,
        costs=read_costs(fp_cost, fn_cost, actual) if "cost" in names else sample.costs,
        quantile=read_share(quantile, "quantile", "0.9") if "pinball" in names else math.nan,
        history=read_history(history, season)[0] if has_history else None,
        season=read_count(season, "season", least=1),
        top=read_share(top, "top", "0.1 for the top tenth") if wants_top else math.nan,
    )


def _sample(actual: Column, names: Sequence[str] = ()) -> Sample:
    return Sample(actual, Segments.whole(len(actual)), tuple(names))


def _among_many(actual: Column, labels: Sequence[Any]) -> Sample:
    return replace(_sample(actual, [show(label) for label in labels]), labels=tuple(labels))


def _two_names(found: Sequence[Any], positive: object) -> tuple[str, str]:
    others = [label for label in found if label != positive]
    return show(others[0]) if len(others) == 1 else "another class", show(positive)


def _numbers(
    actual: Values, models: Mapping[str, Values], positive: object
) -> tuple[Sample, list[Column]]:
    if positive is not None:
        raise refusal(
            f"positive is {show(positive)}, but numbers have no positive label. "
            "Leave it out, or use score='brier' for probabilities.",
            "positive",
        )
    pairs = [number_pair(actual, values, name) for name, values in models.items()]
    for name, pair in zip(models, pairs, strict=True):
        read_residuals(*pair, name)  # refuses those too large to square
    return _sample(pairs[0][0]), [predicted for _, predicted in pairs]


def _texts(actual: Values, models: Mapping[str, Values]) -> tuple[Sample, list[Column]]:
    """Named classes, left as they are for a loss of the caller's own."""
    _, columns = class_columns(actual, models)
    truth, *predicted = (np.array(each.found, dtype=object)[each.codes] for each in columns)
    return _sample(truth), predicted


def _classes(
    actual: Values, models: Mapping[str, Values], positive: object, labels: Values, score: Any
) -> tuple[Sample, list[Column]]:
    order, columns = class_columns(actual, models, labels)
    if len(order) > 2 and positive is None:
        truth, *predicted = (column.indices(order) for column in columns)
        return _among_many(truth, order), predicted
    if len(order) <= 2:
        if positive is None and str(score).endswith(_EVEN_HANDED):
            positive = order[-1]
        positive = _positive_among(order, positive, columns)
    elif score is None or positive not in order:  # one metric can set a class against the rest
        raise refusal(
            f"positive is {show(positive)}, but there are more than two labels: "
            f"{show_all(order)}. Leave it out, or reduce the labels to two: "
            "True for the one you are looking for, False for the rest.",
            "positive",
        )
    is_positive, *marked = (column.marks(positive) for column in columns)
    return _sample(is_positive, _two_names(order, positive)), list(marked)


def _positive_among(order: list[Any], positive: object, columns: Sequence[Labels]) -> Any:
    if isinstance(positive, str) and positive in order:  # `labels=` may allow two spellings
        return positive
    name = listed([column.name for column in columns])
    return choose_positive([Labels(name, order, np.arange(len(order)))], positive)


def _rankings(
    actual: Values, models: Mapping[str, Values], positive: object, kind: Kind
) -> tuple[Sample, list[Column]]:
    truth, columns = read_labels(actual, "actual"), []
    for name, values in models.items():
        columns.append(
            (read_probabilities if kind == "probabilities" else read_scores)(values, name)
        )
        check_paired(actual, values, ("actual", name), (len(truth.codes), len(columns[-1])))
    positive = choose_positive([truth], positive)
    return _sample(truth.marks(positive), _two_names(truth.found, positive)), list(columns)


def _tables(
    actual: Values, models: Mapping[str, Values], positive: object, labels: Values
) -> tuple[Sample, list[Column]]:
    read = [probability_table(actual, values, labels, name) for name, values in models.items()]
    (order, truth, _), tables = read[0], [table for _, _, table in read]
    if len(order) > 2:
        if positive is not None:
            message = "positive has no use with more than two labels. Leave it out."
            raise refusal(message, "positive")
        return _among_many(truth, order), list(tables)
    if positive is None:
        positive = 1 if set(order) in ({0, 1}, {-1, 1}) else order[1]
    place = order.index(_positive_among(order, positive, [Labels("labels", order, truth)]))
    sample = _sample(truth == place, _two_names(order, order[place]))
    return sample, [table[:, place] for table in tables]
