"""The decorator that makes one formula both a public function and a metric for the reports."""

import inspect
import math
from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from scoreboards.metrics.undefined import undefined
from scoreboards.uncertainty.estimates import Statistic
from scoreboards.uncertainty.intervals import for_a_loss
from scoreboards.uncertainty.scored import Column, Kind, Metric, Sample

METRICS: dict[str, Metric] = {}


def define(metric: Metric) -> Metric:
    METRICS[metric.name] = metric
    return metric


def metric[**P](
    title: str,
    takes: Kind,
    *,
    needs: tuple[str, ...] = (),
    undefined_if: str | Callable[[Any], str] = "its formula has no value",
    symbol: str = "",
    **traits: Any,
) -> Callable[[Callable[P, Statistic]], Callable[P, float]]:
    """Define a metric by a formula made of `mean`, `total` and arithmetic.

    The public function gives the formula's value as a float. Reports and comparisons take the same
    formula's influences, and pass it the settings that it `needs`. `undefined_if` is the reason for
    a NaN, or a function that finds it from the actual values. The other `traits` are the fields of
    a `Metric`: by default it is a loss, for which lower is better.
    """

    def why(actual: Any) -> str:
        return undefined_if(actual) if callable(undefined_if) else undefined_if

    def decorate(formula: Callable[..., Statistic]) -> Callable[..., float]:
        def on_sample(sample: Sample, predicted: Column) -> Statistic:
            settings = {name: getattr(sample, name) for name in needs}
            if predicted.ndim == 2:
                settings["labels"] = np.arange(len(sample.names))
            return formula(sample.actual, predicted, **settings)

        @wraps(formula)
        def public(actual: Any, *others: Any, **settings: Any) -> float:
            with np.errstate(all="ignore"):
                value = float(formula(actual, *others, **settings))
            return undefined(symbol or title, why(actual)) if math.isnan(value) else value

        defaults: dict[str, Any] = {
            "interval": for_a_loss,
            "unbounded": takes == "numbers",
            "why": lambda sample, predicted: why(sample.actual),
        }
        define(Metric(formula.__name__, title, takes, on_sample, **(defaults | traits)))
        vars(public)["__signature__"] = inspect.signature(formula).replace(return_annotation=float)
        return public

    return decorate


def formula_of(public: Callable[..., float]) -> Callable[..., Statistic]:
    """A metric's formula, for use within another's."""
    formula: Callable[..., Statistic] = inspect.unwrap(public)
    return formula
