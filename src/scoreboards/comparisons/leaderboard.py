"""Many models on the same rows, and which of them could be the best."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from scoreboards.comparisons.layout import QUESTION, Layout, both_ways
from scoreboards.comparisons.pair import why_untested, why_withheld
from scoreboards.comparisons.samples import read_models
from scoreboards.display import charts
from scoreboards.display.page import Page, Table, cell, numbers, span
from scoreboards.inputs import Values, refusal
from scoreboards.inputs.columns import show, show_all
from scoreboards.inputs.tables import column_names
from scoreboards.metrics.catalogue import Loss
from scoreboards.text.wording import Advised, alike, amount, counted, mid_sentence
from scoreboards.uncertainty.differences import Difference, judge
from scoreboards.uncertainty.distributions import ALPHA
from scoreboards.uncertainty.intervals import interval
from scoreboards.uncertainty.scored import Metric, Scored


class _Entry(NamedTuple):
    value: float
    low: float
    high: float
    gap: float
    gap_low: float
    gap_high: float
    p_value: float


@dataclass(frozen=True, repr=False, eq=False, kw_only=True)
class Leaderboard(Page):
    """The result of `leaderboard`, which prints as a verdict and a table.

    `best` names the model with the best value of `score` on these rows. `contenders` names it and
    every model that cannot be told from it, best first. `finding` is `"better"` if the best stands
    alone, and otherwise `"undecided"`. It is `"depends"` if time order would leave more contenders,
    and then they are all named. `question`, `answers`, `verdicts`, `notes`, `charts`, `plot` and
    `to_data` work as in a `Report`.

    >>> import scoreboards as sb
    >>> models = {"low": [1, 2, 3], "near": [2, 4, 5]}
    >>> board = sb.leaderboard([2, 4, 6], models, score="mae")
    >>> print(board.best, board.contenders)
    near ('near', 'low')
    """

    score: str
    best: Any
    contenders: tuple[Any, ...]
    _entries: dict[Any, _Entry]

    def to_dict(self) -> dict[Any, dict[str, float]]:
        """For each model, best first: its `value`, with the 95% limits `low` and `high`.

        `gap` is that value minus the best. Its limits, `gap_low` and `gap_high`, and its `p_value`
        allow for the number of models.
        """
        return {name: numbers(entry._asdict()) for name, entry in self._entries.items()}


@np.errstate(all="ignore")
def leaderboard(
    actual: Values,
    models: Mapping[Any, Values],
    *,
    score: str | Loss,
    positive: object = None,
    labels: Values = None,
    groups: Values = None,
    ordered: bool | None = None,
    fp_cost: Values = None,
    fn_cost: Values = None,
    quantile: float | None = None,
    history: Values = None,
    season: int = 1,
    top: float | None = None,
) -> Leaderboard:
    """Rank models by one metric, and find those that could be the best, as a `Leaderboard`.

    `models` is a dictionary from each name to its predictions, or a data frame with a column for
    each. The other arguments are those of `compare`.

    The best of many is partly the luckiest, and any pair could have come first and last. So with k
    models, each gap to the best is tested at 5% / (k − 1)². If all the models are equally good,
    all of them stay contenders about 95% of the time.

    >>> import scoreboards as sb
    >>> test = sb.datasets.trades().test
    >>> models = {"mismatch": test.mismatched, "size": test.size}
    >>> models["lateness"] = test.hours_late
    >>> print(sb.leaderboard(test.failed, models, score="auc").contenders)
    ('mismatch',)
    """
    given = _by_name(models)
    arguments = {f"models[{name!r}]": values for name, values in given.items()}
    settings = {"fp_cost": fp_cost, "fn_cost": fn_cost, "quantile": quantile, "top": top}
    scored = read_models(
        actual, arguments, score, positive, labels, history=history, season=season, **settings
    )
    layout = Layout.read(actual, groups, ordered, scored[0].sample.is_time_series)
    field = dict(sorted(zip(given, scored, strict=True), key=lambda item: _place(item[1])))
    plain = _rank(field, layout)
    if len(plain.contenders) == len(field) or not layout.neighbours_are_alike(*field.values()):
        return plain
    if layout.has_dated_groups:
        return _rank(field, layout.in_time_order())
    if layout.may_ask:
        in_time = _rank(field, layout.in_time_order())
        if not set(in_time.contenders) <= set(plain.contenders):
            return _asking(plain, in_time, scored[0].metric)
    return replace(plain, notes=(layout.caution(), *plain.notes))


def _by_name(models: Values) -> Mapping[Any, Values]:
    if not isinstance(models, Mapping):
        if (names := column_names(models, "models")) is None:
            raise refusal(
                f"models is of type {type(models).__name__}. Pass a dictionary from each model's "
                "name to its predictions.",
                "models",
                kind=TypeError,
            )
        models = {name: models[name] for name in names}
    if not models:
        raise refusal("models is empty. Pass each model's name and predictions.", "models")
    return dict(models)


def _place(scored: Scored) -> tuple[bool, float]:
    value = -scored.value if scored.metric.higher_wins else scored.value
    return (True, 0) if math.isnan(value) else (False, value)


def _rank(field: dict[Any, Scored], layout: Layout) -> Leaderboard:
    best, leader = next(iter(field.items()))
    # A little more than the number of pairs, since so far out the tails of t are too hopeful.
    metric, tries = leader.metric, max(len(field) - 1, 1) ** 2
    rows = layout.rows(leader.sample.segments)
    entries, contenders = {}, []
    doubts: dict[tuple[str, str], list[Any]] = {}
    for name, scored in field.items():
        found = Difference(0.0, 0)
        if name is not best:
            found = judge(scored, leader, rows, alpha=ALPHA / tries)
            if doubt := why_untested(found, {"it": scored, "the best": leader}):
                doubts.setdefault(("No test", doubt), []).append(name)
            if reason := why_withheld(found):
                doubts.setdefault(("No finding", f"the difference {reason}"), []).append(name)
        low, high = (float(end[0]) for end in interval(scored, rows))
        p_value = min(found.p_value * tries, 1.0)
        entries[name] = _Entry(scored.value, low, high, found.value, found.low, found.high, p_value)
        has_a_score = math.isfinite(scored.value) or not math.isfinite(leader.value)
        if found.finding == "undecided" and has_a_score:
            contenders.append(name)
    notes = [
        *layout.allowances(),
        *(f"{what} for {show_all(names)}, since {why}." for (what, why), names in doubts.items()),
        *_cautions(metric, entries),
        f"{'Higher' if metric.higher_wins else 'Lower'} is better. A star marks a contender. "
        "The intervals are for the gaps, and allow for the number of models.",
    ]
    stands_alone = len(contenders) == 1 and any(e.p_value < ALPHA for e in entries.values())
    return Leaderboard(
        finding="better" if stands_alone else "undecided",
        verdicts=(_verdict(metric, entries, contenders),),
        caption=f"{counted(len(leader.predicted), 'row')}.",
        notes=tuple(notes),
        charts=[_chart(metric, entries, contenders)],
        _tables=(_table(metric, entries, dict.fromkeys(contenders, " *")),),
        score=metric.name,
        best=best,
        contenders=tuple(contenders),
        _entries=entries,
    )


def _asking(plain: Leaderboard, in_time: Leaderboard, metric: Metric) -> Leaderboard:
    marks = dict.fromkeys(in_time.contenders, " ?") | dict.fromkeys(plain.contenders, " *")
    contenders = [name for name in plain._entries if name in marks]
    legend = "A question mark marks a model that is a contender only in time order."
    return replace(
        plain,
        finding="depends",
        verdicts=both_ways(plain.verdicts[0], in_time.verdicts[0]),
        notes=(*plain.notes, legend),
        charts=[_chart(metric, plain._entries, contenders)],
        _tables=(_table(metric, plain._entries, marks),),
        contenders=tuple(contenders),
        question=QUESTION,
        answers={True: in_time, False: plain},
    )


def _chart(metric: Metric, entries: dict[Any, _Entry], contenders: list[Any]) -> charts.Chart:
    marks = {name: (entry.value, entry.low, entry.high) for name, entry in entries.items()}
    beaten = [name for name in entries if name not in contenders]
    return charts.ranges("leaderboard", f"{metric.title} by model", metric, marks, beaten)


def _cautions(metric: Metric, entries: dict[Any, _Entry]) -> Iterator[str]:
    if metric.name == "log_loss" and any(entry.value == math.inf for entry in entries.values()):
        yield Advised(
            "One such row makes log loss infinite, however good the rest. The Brier score is more "
            "forgiving.",
            "Pass score='brier'.",
        )
    guessing = {"auc": 0.5, "gini": 0.0}.get(metric.name, -math.inf)
    if backwards := [name for name, entry in entries.items() if entry.high < guessing]:
        yield (
            f"The ranking is backwards for {show_all(backwards)}. If low scores point to the "
            "positive class, put a minus sign before them."
        )


def _verdict(metric: Metric, entries: dict[Any, _Entry], contenders: list[Any]) -> str:
    value, *others = (entry.value for entry in entries.values())
    best, title = show(contenders[0]), mid_sentence(metric.title)
    if math.isnan(value):
        return f"No verdict: {title} is undefined for every model."
    if not others:
        return f"{best} is the only model, so there is nothing to set it against."
    if len(contenders) == 1 and not any(map(math.isfinite, others)):
        return f"{best} has the best {title}, which is undefined or infinite for every other model."
    if len(contenders) == 1:
        return f"{best} has the best {title}, by a difference that is unlikely to be luck."
    return f"{best} has the best {title}, but {show_all(contenders[1:])} cannot be told from it."


def _table(metric: Metric, entries: dict[Any, _Entry], marks: dict[Any, str]) -> Table:
    gaps = [end for entry in entries.values() for end in (entry.gap, entry.gap_low, entry.gap_high)]
    style = alike(gaps) if metric.style is amount else metric.style
    lines = [
        [
            f"{name}{marks.get(name, '')}",
            cell(entry.value, metric.style, "undefined"),
            cell(entry.gap, style) if place else "-",
            span(entry.gap_low, entry.gap_high, style),
        ]
        for place, (name, entry) in enumerate(entries.items())
    ]
    headings = ["Model", metric.title, "Gap to best", "95% interval"]
    return Table("leaderboard", headings, lines, [str(name) for name in entries])
