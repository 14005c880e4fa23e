"""What a colleague would point out about predicted classes and probabilities."""

import math
import re
from collections.abc import Iterator
from itertools import compress

import numpy as np

from scoreboards.display.charts import RARE
from scoreboards.inputs import Bools, Floats, Indices
from scoreboards.metrics.confusion import count_cells
from scoreboards.metrics.probabilities import given_to
from scoreboards.reports.report import Line
from scoreboards.text.wording import Advised, counted, listed, percent
from scoreboards.uncertainty.differences import FEWEST_OF_A_CLASS, FEWEST_ROWS
from scoreboards.uncertainty.distributions import t_critical
from scoreboards.uncertainty.rows import Rows
from scoreboards.uncertainty.scored import Column, Sample


def perfect(what: str, how: str = "exactly right") -> str:
    return (
        f"Every {what} is {how}. That is rare on unseen rows, so check that the answer has not "
        "leaked into the features."
    )


def on_classes(sample: Sample, predicted: Column, lines: dict[str, Line]) -> Iterator[str]:
    if lines["accuracy"].value == 1 and np.count_nonzero(sample.class_counts) > 1:
        yield perfect("prediction")
    if len(sample.names) == 2:
        yield from _on_two_classes(sample, predicted, lines)
    else:
        yield from _on_coding(sample, predicted)
        yield from _on_mix_ups(sample, predicted)
        yield "Macro averages weigh every class alike."


def _on_two_classes(sample: Sample, predicted: Bools, lines: dict[str, Line]) -> Iterator[str]:
    table, counts = count_cells(sample.actual, predicted), sample.class_counts.tolist()
    alarms = counted(table.fp, "false alarm")
    if counts[1]:
        rows = f"{counted(counts[1], 'row')} labelled {sample.names[1]}"
        yield f"The model catches {table.tp:,} of {rows}, and raises {alarms}."
    else:
        yield f"The model raises {alarms}, with nothing to catch."
    if 0 < (rarer := min(counts)) <= RARE * table.total:
        share, rare = percent(rarer / table.total), sample.names[counts.index(rarer)]
        note = f"Only {share} of rows are {rare}, so accuracy says little."
        # A model can find a rare class well and still gain nothing on accuracy.
        finds = lines["balanced_accuracy"].low > 0.5 and rarer >= FEWEST_OF_A_CLASS
        if finds and lines["accuracy"].low < table.baseline and "cost" not in lines:
            note += (
                " The model does find them better than guessing, which may pay if each one matters."
            )
        yield note


def _on_coding(sample: Sample, predicted: Indices) -> Iterator[str]:
    names, occurs = sample.names, sample.class_counts > 0
    is_predicted = np.bincount(predicted, minlength=len(names)) > 0
    unseen, unused = (
        list(compress(names, x)) for x in (is_predicted & ~occurs, occurs & ~is_predicted)
    )
    if unseen and unused:
        yield (
            f"The predictions use {listed(unseen)} but never {listed(unused, joiner='or')}, and "
            "the actual classes do the reverse. Check that both are coded alike."
        )
    elif unseen:
        yield (
            f"No row is actually {listed(unseen, joiner='or')}. Such a prediction counts as a "
            "mistake, and the macro averages are over the classes that do occur."
        )
    words = {name.strip("'\"") for name in names}
    for name in names:
        pieces = re.split(r"\s*[,;|]\s*", name.strip("'\""))
        if len(pieces) > 1 and len(words.intersection(pieces)) >= max(len(pieces) - 1, 2):
            yield (
                f"{name} looks like several labels in one cell. It counts here as a class of its "
                "own, so a partly right prediction is wholly wrong. Score each label separately."
            )
            break


def _on_mix_ups(sample: Sample, predicted: Indices) -> Iterator[str]:
    names, counts, is_wrong = sample.names, sample.class_counts, sample.actual != predicted
    if not is_wrong.any():
        return
    caught = np.bincount(sample.actual[~is_wrong], minlength=len(names))
    weakest = int(np.nanargmin(caught / counts))
    yield (
        f"The weakest class is {names[weakest]}: the model catches {caught[weakest]:,} of "
        f"{counted(int(counts[weakest]), 'row')}."
    )
    mistakes = sample.actual[is_wrong] * len(names) + predicted[is_wrong]
    kinds, times = np.unique(mistakes, return_counts=True)
    truth, guess = divmod(int(kinds[times.argmax()]), len(names))
    yield (
        f"The commonest mistake is predicting {names[guess]} when the class is {names[truth]}, on "
        f"{counted(int(times.max()), 'row')}."
    )


def on_probabilities(
    sample: Sample, probabilities: Floats, lines: dict[str, Line], rows: Rows
) -> Iterator[str]:
    if lines["log_loss"].value == math.inf:
        ruled_out = np.flatnonzero(given_to(sample.actual, probabilities) == 0)
        yield (
            f"Log loss is infinite: on {counted(len(ruled_out), 'row')}, first at position "
            f"{ruled_out[0]}, what happened was given a probability of 0."
        )
    if probabilities.ndim == 2:
        return
    size, rarer, rate = (
        len(probabilities),
        int(sample.class_counts.min()),
        float(sample.actual.mean()),
    )
    if probabilities.min() == probabilities.max() and size > 1:
        yield "Every probability is the same, so no row is ranked above another."
    elif ((probabilities == 0) | (probabilities == 1)).all():
        yield Advised(
            "These probabilities are only 0 and 1, so they are predicted classes, and AUC is just "
            "balanced accuracy.",
            "Pass the probabilities behind them, such as predict_proba(features)[:, 1].",
        )
    elif probabilities.min() >= 0.5 and rarer >= FEWEST_OF_A_CLASS and rate < 0.8:
        yield (
            f"No probability is below 0.5, though {percent(1 - rate)} of rows are "
            f"{sample.names[0]}. These may be the model's confidence in whichever class it "
            f"predicted, and not the probability of {sample.names[1]}."
        )
    excess = float(probabilities.mean()) - rate
    if size >= FEWEST_ROWS and abs(excess) > rarer / size / 10:  # it must be sizeable, and sure
        error, degrees, *_ = rows.spread(probabilities - sample.actual - excess)
        if abs(excess) > t_critical(float(degrees[0]), 0.003) * max(error[0], 1 / size):
            yield (
                f"The probabilities run too {'high' if excess > 0 else 'low'}: they average "
                f"{percent(rate + excess)}, but {percent(rate)} of rows are {sample.names[1]}."
            )
    if lines["auc"].high < 0.5:
        yield "The ranking is backwards. Check that the probabilities are of the positive class."
    elif lines["auc"].low > 0.5 and lines["brier"].value > rate * (1 - rate):
        yield "The probabilities rank rows better than guessing, so recalibrating should help."
