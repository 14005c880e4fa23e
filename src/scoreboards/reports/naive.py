"""The naive forecasts, which a time series must beat too: the previous row, and last season's."""

from typing import NamedTuple

import numpy as np

from scoreboards.inputs import Indices, refusal
from scoreboards.reports.trial import Trial
from scoreboards.reports.verdicts import VERBS, Topic, Verdict, against, is_well_ahead, luck
from scoreboards.text.wording import mid_sentence
from scoreboards.uncertainty.differences import Difference, Finding, judge
from scoreboards.uncertainty.scored import Column, Scored
from scoreboards.uncertainty.segments import Segments


class Naive(NamedTuple):
    """A naive forecast, which `repeats` an earlier value on those `rows` that have one."""

    trial: Trial
    words: str
    rows: Indices
    repeats: Column

    def sides(self, name: str) -> tuple[Scored, Scored]:
        ours = self.trial.sides(name)[0]
        forecast: Column = ours.sample.actual.copy()
        forecast[self.rows] = self.repeats
        if ours.predicted.ndim == 2:
            forecast = forecast[:, None] == np.arange(ours.predicted.shape[1])
        theirs = Scored(ours.metric, ours.sample, forecast.astype(ours.predicted.dtype))
        return ours.take(self.rows), theirs.take(self.rows)

    def difference(self, name: str) -> Difference:
        ours, theirs = self.sides(name)
        ratio = ours.metric.takes == "numbers"
        found = judge(ours, theirs, self.trial.rows.take(self.rows), ratio=ratio)
        if found.lone_row is None:
            return found
        return found._replace(lone_row=int(self.rows[found.lone_row]))

    def values(self) -> dict[str, dict[str, float]]:
        sides = ((name, *self.sides(name)) for name in self.trial.names)
        return {name: {"value": a.value, "baseline": b.value} for name, a, b in sides}


def seasonal(trial: Trial) -> Naive | None:
    """The value from one season before, if a season was given."""
    actual, history, season = trial.sample.actual, trial.sample.history, trial.sample.season
    if season == 1:
        return None
    later, earlier = _lagged(trial, season, within_groups=history is None)
    if not len(later):  # each group is shorter than a season, so the groups are not series
        later, earlier = _lagged(trial, season, within_groups=False)
    if history is None and not len(later):
        raise refusal(
            f"season is {season}, so none of these {len(actual):,} rows has a value from a season "
            "before. Pass the earlier values as history=.",
            "season",
        )
    repeats = actual[earlier]
    if history is not None:
        first = _in_time_order(trial)[:season]
        later, repeats = (
            np.append(first, later),
            np.append(history[-season:][: len(first)], repeats),
        )
    return Naive(trial, "the seasonal naive forecast", later, repeats)


def previous_row(trial: Trial) -> Naive | None:
    """The previous row, if it is nearer to each row than the mean of that row's series is."""
    sample, layout = trial.sample, trial.layout
    shares_dates = layout.has_dated_groups and trial.rows.group_counts[0] < len(sample.actual)
    if trial.has_baseline or shares_dates:
        return None
    groups = None if layout.has_dated_groups else layout.groups
    later, earlier = _lagged(trial, 1, within_groups=True)
    target = 1.0 * (
        sample.actual == sample.class_counts.argmax() if sample.names else sample.actual
    )
    series = sample.segments if groups is None else Segments.of(groups)
    spread = np.mean((target - series.each(series.mean(target))) ** 2)
    if len(later) < 2 or not np.mean((target[later] - target[earlier]) ** 2) < spread:
        return None
    words = "repeating the previous row" + " in each group" * (groups is not None)
    return Naive(trial, words, later, sample.actual[earlier])


def _in_time_order(trial: Trial) -> Indices:
    dates = trial.layout.dates
    return np.arange(len(trial.sample.actual)) if dates is None else dates.argsort(kind="stable")


def _lagged(trial: Trial, lag: int, *, within_groups: bool) -> tuple[Indices, Indices]:
    """The rows that have one `lag` steps before them, and those earlier rows."""
    order, groups = _in_time_order(trial), trial.layout.groups
    if not within_groups or groups is None or trial.layout.has_dated_groups:
        return order[lag:], order[:-lag]
    order = order[groups[order].argsort(kind="stable")]
    same = groups[order[lag:]] == groups[order[:-lag]]
    return order[lag:][same], order[:-lag][same]


def with_naive(first: Verdict, naive: Naive, topic: Topic) -> Verdict:
    """The verdict against the baseline, which is only good news if the naive one is beaten too."""
    if first.finding == "worse" or first.difference.too_few or not first.difference.lead:
        return first
    name = "brier" if first.name == "log_loss" else first.name  # a repeated class is certain
    found = naive.difference(name)
    if topic.second == "mae" and found.finding == "undecided":  # MAE sees through heavy tails
        other = naive.difference("mae")
        if other.finding != "undecided" and other.lead == found.lead:
            name, found = "mae", other
    ours, theirs = naive.sides("rmse" if name == "mse" else name)
    facts = f"{mid_sentence(ours.metric.title)} is {against(ours, theirs)}"
    facts += "" if np.isnan(found.p_value) else luck(found)
    result, baseline = found.finding, naive.trial.baseline(first.name).words
    finding: Finding = first.finding
    if result == "worse" and first.difference.lead > 0:
        finding, ahead = "mixed", "beat" if first.finding == "better" else "are ahead of"
        text = f"The result is mixed. {topic.subject} {ahead} {baseline}, but are worse than"
    elif result == "undecided" and finding == "better" and not is_well_ahead(ours, theirs):
        finding, text = result, f"{topic.subject} beat {baseline}, but cannot be told from"
    else:
        text = f"{first.text} They {'also ' * (result == finding)}{VERBS[result]}"
    return first._replace(finding=finding, text=f"{text} {naive.words}: {facts}.")
