"""Whether the model beats its baseline, in a word and in a sentence."""

import math
from typing import NamedTuple

import numpy as np

from scoreboards.comparisons.pair import why_untested, why_withheld
from scoreboards.reports.trial import AT_RANDOM, Trial
from scoreboards.text.wording import amount, mid_sentence, p_equals, percent
from scoreboards.uncertainty.differences import Difference, Finding
from scoreboards.uncertainty.intervals import has_heavy_tail
from scoreboards.uncertainty.scored import Scored

VERBS = {"better": "beat", "worse": "are worse than", "undecided": "cannot be told from"}
_WELL_AHEAD = 0.05  # as a share of the baseline's score


class Topic(NamedTuple):
    """What a verdict is about, the metric that decides it, and a `second` that may disagree."""

    subject: str
    name: str
    second: str | None = None


class Verdict(NamedTuple):
    finding: Finding
    text: str
    name: str
    difference: Difference


def verdict(trial: Trial, topic: Topic) -> Verdict:
    subject, name, second = topic
    if not trial.has_baseline:
        name = "auc" if name == "ks" else name  # luck alone lifts KS above 0
        if trial.sample.actual.min() == trial.sample.actual.max():
            what = "class" if trial.sample.names else "value"
            text = f"every row has the same actual {what}, so a constant guess is never wrong"
            return Verdict("undecided", f"No verdict: {text}.", name, Difference(math.nan, 0))
    ours, theirs = trial.sides(name)
    if not math.isnan(random := trial.at_random(name)):
        baseline, found, style = AT_RANDOM, trial.difference("kappa"), ours.metric.style
        facts = f"{ours.metric.title} is {style(ours.value)} against {style(random)}"
    else:
        baseline, found = trial.baseline(name).words, _difference(trial, name)
        facts = _evidence(ours, theirs)
    finding = found.finding
    if math.isnan(found.p_value) and not found.too_few:
        doubt = why_untested(found, {"the model": ours, "the baseline": theirs})
        text = f"No verdict on {mid_sentence(ours.metric.title)}, since {doubt}."
    elif found.too_few:
        question = f"whether {mid_sentence(subject)} beat {baseline}"
        text = f"There are too few {found.too_few} to tell {question}. {facts}."
    elif second and found.is_significant and _opposes(trial, second, found):
        finding, text = "mixed", _mixed(trial, subject, *(name, second)[:: found.lead])
    else:
        text = f"{subject} {VERBS[finding]} {baseline}. {facts}{luck(found)}."
        if second and finding == "undecided" and (why_withheld(found) or _is_heavy(ours, theirs)):
            text += _aside(trial, second)
    return Verdict(finding, text, name, found)


def against(ours: Scored, theirs: Scored) -> str:
    return f"{ours.metric.style(ours.value)} against {ours.metric.style(theirs.value)}"


def luck(found: Difference) -> str:
    if not found.lead:
        return ""
    if reason := why_withheld(found):
        return f" ({p_equals(found.p_value)}), but the difference {reason}"
    likelihood = "is unlikely to be" if found.is_significant else "could be"
    return f", a difference that {likelihood} luck ({p_equals(found.p_value)})"


def is_well_ahead(ours: Scored, theirs: Scored) -> bool:
    """True for a lead too large to pass over, even where it cannot be told from luck."""
    return (ours.value - theirs.value) * ours.metric.direction > _WELL_AHEAD * abs(theirs.value)


def _evidence(ours: Scored, theirs: Scored) -> str:
    metric = ours.metric
    if metric.name == "mse" and theirs.value:
        if (ratio := ours.value / theirs.value) > 2:
            return f"Their squared error is {amount(ratio)} times as large"
        change = f"{percent(abs(1 - ratio))} {'lower' if ratio < 1 else 'higher'}"
        return f"Their squared error is {'the same' if math.isclose(ratio, 1) else change}"
    opening = {"cost": "They cost", "brier": "The Brier score is"}.get(metric.name)
    return f"{opening or f'{metric.title} is'} {against(ours, theirs)}"


def _difference(trial: Trial, name: str) -> Difference:
    found, many = trial.difference(name), len(trial.sample.names) > 2
    if name in ("accuracy", "error_rate") and many and found.lead < 0 and not trial.has_baseline:
        # The baseline takes the luckiest of the classes that might have been the commonest, so a
        # loss to it needs that much more evidence.
        counts = trial.sample.class_counts
        is_close = (counts > 0) & (counts.max() - counts <= 3 * np.sqrt(counts.max() + counts))
        return found._replace(p_value=min(found.p_value * int(is_close.sum()), 1.0))
    return found


def _opposes(trial: Trial, second: str, found: Difference) -> bool:
    other = _difference(trial, second)
    # The few huge errors that lose on squared error also hide a large lead on MAE from its test.
    is_large = second == "mae" and is_well_ahead(*trial.sides(second))
    return other.lead == -found.lead and (other.is_significant or is_large)


def _is_heavy(*sides: Scored) -> bool:
    return any(has_heavy_tail(side).any() for side in sides)


def _aside(trial: Trial, name: str) -> str:
    """When heavy tails leave squared error undecided, a steadier metric may still be clear."""
    if (finding := trial.difference(name).finding) == "undecided":
        return ""
    ours, theirs = trial.sides(name)
    return f" On {ours.metric.title} they are clearly {finding}: {against(ours, theirs)}."


def _mixed(trial: Trial, subject: str, won: str, lost: str) -> str:
    def result(name: str) -> str:
        ours, theirs = trial.sides("rmse" if name == "mse" else name)
        return f"{mid_sentence(ours.metric.title)} ({against(ours, theirs)})"

    baselines = {trial.baseline(won).words, trial.baseline(lost).words}
    baseline = baselines.pop() if len(baselines) == 1 else "a constant guess"
    verb = "beat" if trial.difference(won).is_significant else "are ahead of"
    decider = "each kind of mistake" if trial.sample.names else "a large error"
    return (
        f"The result is mixed. {subject} {verb} {baseline} on {result(won)}, but lose on "
        f"{result(lost)}. What {decider} costs you decides."
    )
