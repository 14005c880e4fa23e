"""The report on predicted chances."""

import math

import numpy as np

from scoreboards._delong import auc_variance
from scoreboards._inputs import (
    Bools,
    Floats,
    Values,
    check_paired,
    choose_positive,
    read_chances,
    read_costs,
    read_labels,
    read_threshold,
)
from scoreboards._losses import surprises
from scoreboards._paired import ROUNDING, Gap, skill
from scoreboards._ranking import rank
from scoreboards._wording import amount, counted, decimal
from scoreboards.calls import count_calls
from scoreboards.chances import brier, log_loss
from scoreboards.intervals import auc_interval, mean_loss_interval
from scoreboards.reports.calls import (
    Calls,
    call_notes,
    call_scores,
    call_verdict,
    cheaper_constant,
    cost,
)
from scoreboards.reports.chance_notes import chance_notes, cost_notes, legend, ranking_notes
from scoreboards.reports.report import Report, Score
from scoreboards.reports.verdicts import FEWEST_OF_A_LABEL, FEWEST_ROWS, too_few, verdict


def score_chances(
    actual: Values,
    chances: Values,
    *,
    threshold: float = 0.5,
    positive: object = None,
    fp_cost: float | None = None,
    fn_cost: float | None = None,
) -> Report:
    """A `Report` on chances: do they beat always giving the base rate, and do their calls pay?

    It gives `auc`, `average_precision`, `brier` and `log_loss`, and then everything that
    `score_labels` gives for the calls made at `threshold`. `chances` are those of the `positive`
    label, and the base rate is the share of rows that have it.

    There are two verdicts, since good chances can make poor calls at the wrong threshold. The
    chances are judged on Brier score, and the calls on accuracy. Given both `fp_cost` and
    `fn_cost`, the report adds the total `cost`, and judges the calls on that instead, against the
    cheaper of calling everything and calling nothing.

    Both verdicts assume rows that the model was not fitted to, and that the threshold was not
    picked on. On its training rows, a model looks better than it is.

    >>> import scoreboards as sb
    >>> trades = sb.datasets.trades()
    >>> train, test = trades.train, trades.test
    >>> model = sb.fit_logistic(train.inputs, train.failed)
    >>> print(sb.score_chances(test.failed, model.predict(test.inputs)))
    The chances beat always giving the base rate. The Brier score is
    0.04709 against 0.05464, a gap that is unlikely to be luck
    (p < 0.001).
    <BLANKLINE>
    The calls at 0.5 cannot be told from always calling False. Accuracy
    is 94.10% against 94.20%, a gap that could be luck (p = 0.67).
    <BLANKLINE>
    5,000 rows. The positive label is True. The threshold is 0.5.
    Score                Model  Baseline        95% interval
    AUC                 0.7927    0.5000    0.7612 to 0.8210
    Average precision   0.2975    0.0580                   -
    Brier score        0.04709   0.05464  0.04247 to 0.05220
    Log loss            0.1807    0.2214    0.1647 to 0.1983
    Accuracy            94.10%    94.20%    93.41% to 94.72%
    Precision           47.19%         -    37.15% to 57.46%
    Recall              14.48%     0.00%    10.90% to 19.00%
    Specificity         99.00%   100.00%    98.68% to 99.25%
    F1                  22.16%     0.00%    17.11% to 28.21%
    Balanced accuracy   56.74%    50.00%    54.94% to 59.00%
    MCC                 0.2384         -                   -
    <BLANKLINE>
    - The model catches 42 of 290 rows labelled True, and raises 47
      false alarms.
    - Only 5.80% of rows are True, so accuracy says little. The calls do
      find them better than guessing, which may pay if each one matters.
    - The baseline gives every row the base rate, 5.80%, and always
      calls False. Lower is better for Brier score and log loss; higher
      for the rest.
    """
    threshold = read_threshold(threshold)
    costs = _read_optional_costs(fp_cost, fn_cost)
    truth, numbers = read_labels(actual, "actual"), read_chances(chances)
    check_paired(actual, chances, ("actual", "chances"), (len(truth.codes), len(numbers)))
    positive = choose_positive([truth], positive)
    is_positive, chances = truth.marks(positive), numbers

    calls = Calls.named(count_calls(is_positive, chances >= threshold), truth.found, positive)
    auc, precision = _ranking_scores(is_positive, chances, calls)
    squared, surprise, gain = _loss_scores(is_positive, chances, calls)
    scores = [auc, precision, squared, surprise, *call_scores(calls)]
    verdicts = [call_verdict(calls, f"The calls at {threshold:.6g}", costs)]
    notes = [*chance_notes(is_positive, chances, calls), *ranking_notes(auc, gain)]
    if math.isfinite(threshold) and not 0 <= threshold <= 1:
        notes.append("The threshold is outside 0 to 1, so every row gets the same call.")
    notes += call_notes(calls)
    if calls.rarer:
        verdicts.insert(0, _verdict(squared, gain, calls))

    if costs:
        cheaper, _ = cheaper_constant(calls, costs)
        scores.append(Score("cost", "Cost", amount, cost(calls.table, costs), cost(cheaper, costs)))
        notes += cost_notes(is_positive, chances, threshold, costs)
    notes.append(legend(calls, costs))
    caption = (
        f"{counted(len(chances), 'row')}. The positive label is {calls.positive}. "
        f"The threshold is {threshold:.6g}."
    )
    return Report(tuple(verdicts), caption, tuple(scores), tuple(notes))


def _read_optional_costs(fp_cost: object, fn_cost: object) -> tuple[float, float] | None:
    if fp_cost is None and fn_cost is None:
        return None
    if fp_cost is None or fn_cost is None:
        lacking = "fp_cost" if fp_cost is None else "fn_cost"
        raise ValueError(f"{lacking} is missing. Pass both fp_cost and fn_cost, or neither.")
    return read_costs(fp_cost, fn_cost)


def _ranking_scores(is_positive: Bools, chances: Floats, calls: Calls) -> tuple[Score, Score]:
    auc = variance = precision = guessing = rate = math.nan
    if calls.rarer:
        ranking = rank(is_positive, chances)  # one sort serves all three
        auc = ranking.pairs_won() / (calls.positives * calls.negatives)
        precision = ranking.total_precision(calls.positives) / calls.positives
        variance = auc_variance(auc, *ranking.steps()[1:])
        guessing, rate = 0.5, calls.positives / len(chances)
    return (
        Score("auc", "AUC", decimal, auc, guessing, auc_interval(auc, variance, calls.rarer)),
        Score("average_precision", "Average precision", decimal, precision, rate),
    )


def _loss_scores(is_positive: Bools, chances: Floats, calls: Calls) -> tuple[Score, Score, Gap]:
    """The Brier score, the log loss, and the share of the baseline's Brier score removed."""
    rates = np.full(len(chances), calls.positives / len(chances))
    squared, squared_baseline = brier(is_positive, chances), brier(is_positive, rates)
    surprise, surprise_baseline = log_loss(is_positive, chances), log_loss(is_positive, rates)
    squares = (is_positive - chances) ** 2
    low, high = mean_loss_interval(squared, squares)
    interval = mean_loss_interval(surprise, surprises(is_positive, chances))
    gain = Gap(math.nan)
    if calls.rarer:
        gain = skill(squared / squared_baseline, squares, (is_positive - rates) ** 2)
    return (
        Score("brier", "Brier score", amount, squared, squared_baseline, (low, min(high, 1.0))),
        Score("log_loss", "Log loss", amount, surprise, surprise_baseline, interval),
        gain,
    )


def _verdict(squared: Score, gain: Gap, calls: Calls) -> str:
    evidence = f"The Brier score is {amount(squared.value)} against {amount(squared.baseline)}"
    contest = "The chances", "always giving the base rate", evidence
    if calls.table.total < FEWEST_ROWS:
        return too_few(*contest)
    if calls.rarer < FEWEST_OF_A_LABEL:
        return too_few(*contest, f"rows labelled {calls.rare}")
    return verdict(*contest, gain.value if abs(gain.value) > ROUNDING else 0, gain.p_value)
