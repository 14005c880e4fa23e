"""The hard cases on which the verdicts are judged: unlike tails, time order, groups, many models.

If a result misses its target, change the method, try it out with another seed, and leave the cases,
the targets and this seed alone.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import RandomState
from scipy import signal, stats

import scoreboards as sb

SEED, REPEATS = 2027, 500
ROWS = (40, 500)
GROUPS = 30


@dataclass(frozen=True)
class Case:
    """`run` draws one sample and says whether the event happened. Its rate has a target."""

    family: str
    name: str
    run: Callable[[Draw], float]
    least: float = -math.inf
    most: float = math.inf
    smallest: int = 500  # rows; smaller samples are measured as limits


class Draw:
    """One sample's noise. Every kind has a mean of 0 and a variance of 1."""

    def __init__(self, random: RandomState, rows: int) -> None:
        self.random, self.rows = random, rows
        sizes = random.lognormal(0, 1, GROUPS)
        self.groups = {
            "even groups": random.permutation(rows) % GROUPS,
            "uneven groups": random.choice(GROUPS, rows, p=sizes / sizes.sum()),
        }

    def __call__(self, kind: str = "normal") -> np.ndarray:
        random, rows = self.random, self.rows
        normal = random.standard_normal(rows)
        if kind in self.groups:  # half of the variance is shared within a group
            return (normal + random.standard_normal(GROUPS)[self.groups[kind]]) / 2**0.5
        match kind:
            case "t(3)":
                return random.standard_t(3, rows) / 3**0.5
            case "lognormal":
                return (np.exp(normal) - math.e**0.5) / (math.e * (math.e - 1)) ** 0.5
            case "AR 0.9":
                normal[1:] *= 0.19**0.5
                return signal.lfilter([1], [1, -0.9], normal)
            case "runs of ten":
                return normal[np.arange(rows) // 10]
            case "noisy runs":
                return (self("runs of ten") + normal) / 2**0.5
        return normal

    def settings(self, *kinds: str) -> dict:
        """Groups are always declared."""
        return next(({"groups": self.groups[kind]} for kind in kinds if kind in self.groups), {})

    def models(self, score: str, kinds: list[str], noise: list[float]) -> tuple:
        """An outcome, and for each kind a model with that much noise of that kind."""
        errors = [size * self(kind) for kind, size in zip(kinds, noise, strict=True)]
        if score in ("mse", "mae", "r2"):
            actual = 2 * self()
            return actual, [actual + error for error in errors]
        actual = self(kinds[0]) > 0.5
        chances = [1 / (1 + np.exp(1.5 - 1.5 * actual - 1.5 * error)) for error in errors]
        return actual, [c >= 0.5 for c in chances] if score in ("accuracy", "f1") else chances


def decided(result: sb.Report | sb.Comparison | sb.Segment) -> bool:
    return result.finding in ("better", "worse")


def two_equals(score: str, a: str, b: str, draw: Draw, **said: bool) -> bool:
    actual, models = draw.models(score, [a, b], [1, 1])
    return decided(sb.compare(actual, *models, score=score, **draw.settings(a, b), **said))


def as_good_as_the_mean(signal_kind: str, noise_kind: str, draw: Draw, **said: bool) -> bool:
    """Doubling the true signal loses all that it gained, so the true R² is 0."""
    known = draw(signal_kind)
    settings = draw.settings(signal_kind, noise_kind) | said
    return decided(sb.score_numbers(known + draw(noise_kind), 2 * known, **settings))


def lognormal_outcome(draw: Draw) -> bool:
    known = draw() * 0.5**0.5
    actual, expected = np.exp(known + draw() * 0.5**0.5), np.exp(known + 0.25)
    return decided(sb.score_numbers(actual, 2 * expected - math.e**0.5))


def useless_ranking(kind: str, score: str, draw: Draw, **said: bool) -> bool:
    settings = draw.settings(kind) | said
    return decided(sb.score_ranking(draw(kind) > 0.5, draw(kind), score=score, **settings))


def covers(score: str, kind: str, draw: Draw) -> bool:
    actual, (model,) = draw.models("mse", [kind], [1])
    ordered = kind in ("AR 0.9", "runs of ten")
    line = sb.score_numbers(actual, model, ordered=ordered, **draw.settings(kind)).to_dict()[score]
    return line["low"] <= (0.75 if score == "r2" else 1) <= line["high"]


def asks(score: str, draw: Draw) -> float:
    """The models differ by enough to be found about half of the time, where asking is likeliest."""
    actual, (a, b) = draw.models(score, ["normal"] * 2, [1, 1 + 2.5 / draw.rows**0.5])
    report = {"mse": sb.score_numbers, "accuracy": sb.score_labels, "brier": sb.score_chances}[
        score
    ]
    results = (
        report(actual, a),
        report(actual, a, baseline=b),
        sb.compare(actual, a, b, score=score),
    )
    return any(result.question for result in results)


def two_trend_lines(draw: Draw, **said: bool) -> bool:
    trend = np.linspace(100, 110, draw.rows)
    actual = trend + draw("AR 0.9") + draw() / 2
    return decided(sb.compare(actual, trend + 0.5, trend - 0.5, score="mse", **said))


def shuffled_dates(draw: Draw) -> bool:
    actual, models = draw.models("mse", ["AR 0.9"] * 2, [1, 1])
    days = draw.random.permutation(np.arange(draw.rows).repeat(2))
    dates = np.datetime64("2024-01-01") + days * np.timedelta64(1, "D")
    return decided(sb.compare(actual[days], *(m[days] for m in models), score="mse", groups=dates))


def power_lost(kind: str, size: float, draw: Draw) -> float:
    """`size` is the true difference in MSE, in typical standard errors."""
    # Squares of t(3) have no variance, so their typical spread grows with the number of rows.
    error = 2 / draw.rows**0.5 if kind == "normal" else 2 / draw.rows ** (1 / 3)
    actual, (a, b) = draw.models("mse", [kind] * 2, [1, (1 + size * error) ** 0.5])
    paired_t = stats.ttest_rel((actual - a) ** 2, (actual - b) ** 2).pvalue < 0.05
    return int(paired_t) - int(decided(sb.compare(actual, a, b, score="mse")))


def contenders(score: str, kinds: list[str], best_noise: float, draw: Draw) -> bool:
    """Whether all six stay if they are equal, and whether the first stands alone if it is not."""
    actual, models = draw.models(score, kinds, [best_noise] + [1] * 5)
    board = sb.leaderboard(actual, dict(enumerate(models)), score=score, **draw.settings(*kinds))
    return len(board.contenders) == 6 if best_noise == 1 else board.contenders == (0,)


def a_segment_differs(score: str, kind: str, draw: Draw) -> bool:
    actual, (model,) = draw.models(score, [kind], [1])
    by = draw.random.choice(8, draw.rows, p=np.arange(1, 9) / 36)
    report = {"mae": sb.score_numbers, "accuracy": sb.score_labels, "auc": sb.score_ranking}[score]
    segments = report(actual, model, by=by, **draw.settings(kind)).segments
    return any(decided(segment) for segment in segments.values())


def false_findings(family: str, smallest: int, cases: Iterable[tuple]) -> Iterator[Case]:
    for name, run, *settings in cases:
        yield Case(f"False findings: {family}", name, partial(run, *settings), 0, 0.08, smallest)


def equals(score: str, a: str, b: str = "normal", **said: bool) -> tuple:
    return f"`{score}`: {a} against {b}", partial(two_equals, **said), score, a, b


def no_skill(signal_kind: str, noise_kind: str, **said: bool) -> tuple:
    name = f"True R² of 0: {signal_kind} signal, {noise_kind} noise"
    return name, partial(as_good_as_the_mean, **said), signal_kind, noise_kind


def useless(score: str, kind: str, **said: bool) -> tuple:
    return f"A useless ranking, by `{score}`: {kind}", partial(useless_ranking, **said), kind, score


def in_time(**said: bool) -> Iterator[tuple]:
    for kind in ("AR 0.9", "runs of ten"):
        yield equals("mse", kind, kind, **said)
        yield from (equals(score, kind, **said) for score in ("mse", *OTHER_METRICS))
        yield no_skill(kind, kind, **said)
    yield equals("mse", "noisy runs", **said)
    yield equals("mse", "AR 0.9", "t(3)", **said)
    yield useless("auc", "AR 0.9", **said)
    yield "`mse`: two trend lines, with AR 0.9 about them", partial(two_trend_lines, **said)


def grouped() -> Iterator[tuple]:
    for kind in ("even groups", "uneven groups"):
        yield from (equals("mse", kind), equals("mse", kind, kind), no_skill(kind, kind))
    yield from (equals(score, "uneven groups") for score in OTHER_METRICS)
    yield from (equals("mse", "even groups", "t(3)"), useless("auc", "even groups"))
    yield "`mse`: AR 0.9, in shuffled rows grouped by date", shuffled_dates


def heavy() -> Iterator[tuple]:
    for kind in ("t(3)", "lognormal"):
        yield from (equals("mse", kind), equals("mse", kind, kind), equals("r2", kind))
    yield from (no_skill("normal", "lognormal"), no_skill("t(3)", "normal"))
    yield "True R² of 0: a lognormal target", lognormal_outcome


OTHER_METRICS = ("mae", "accuracy", "f1", "auc", "brier")
SEGMENTS = ("mae", "t(3)"), ("mae", "AR 0.9"), ("accuracy", "even groups"), ("auc", "normal")
FIELDS = {
    "normal": ["normal"] * 6,
    "mixed tails and order": ["normal", "t(3)", "AR 0.9"] * 2,
    "even groups": ["even groups", "normal"] * 3,
}

CASES = (
    *false_findings("time order, nothing said", 40, in_time()),
    *false_findings("time order, with `ordered=True`", 500, in_time(ordered=True)),
    *false_findings("30 groups, with `groups=`", 500, grouped()),
    *false_findings("heavy tails", 500, heavy()),
    *false_findings(
        "eight equal segments",
        500,
        ((f"`{score}`: {kind}", a_segment_differs, score, kind) for score, kind in SEGMENTS),
    ),
    *(
        Case(
            "Points of power lost to the paired t-test",
            f"Both sides {kind}; a difference of {size} standard errors",
            partial(power_lost, kind, size),
            most=most,
        )
        for kind, most in (("normal", 0.05), ("t(3)", 0.15))
        for size in (2, 3, 4)
    ),
    *(
        Case("Asked, of independent rows", name, partial(asks, score), most=0.03, smallest=40)
        for score, name in (
            ("mse", "`score_numbers` and `compare`"),
            ("accuracy", "`score_labels` and `compare`"),
            ("brier", "`score_chances` and `compare`"),
        )
    ),
    *(
        Case("Coverage", f"`{score}`: {kind}", partial(covers, score, kind), least=0.9)
        for score, kind in (
            ("r2", "t(3)"),
            *(("mse", k) for k in ("t(3)", "AR 0.9", "runs of ten", "uneven groups")),
        )
    ),
    *(
        Case("Six equals all stay", name, partial(contenders, "mse", kinds, 1), least=0.93)
        for name, kinds in FIELDS.items()
    ),
    *(
        Case("The best stands alone", name, partial(contenders, "mse", kinds, 0.25))
        for name, kinds in FIELDS.items()
    ),
)
