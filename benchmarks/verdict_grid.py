"""The hard cases on which the verdicts are judged: unlike tails, time order, groups, many models.

The cases, their targets and the seed were fixed before the first run, except where marked. If a
result misses its target, change the method, try it out with another seed, and leave these alone.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import RandomState
from scipy import signal, stats

import scoreboards as sb

SEED, REPEATS = 0, 1_000
ROWS = (40, 500, 2_000)
TARGETS_FROM = 500  # rows; smaller samples are measured as limits
GROUPS = 30


@dataclass(frozen=True)
class Case:
    """`run` draws one sample and says whether the event happened. Its rate has a target."""

    family: str
    name: str
    run: Callable[[Draw], float]
    least: float = -math.inf
    most: float = math.inf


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
        """Only groups are ever declared. Time order must be found."""
        return next(({"groups": self.groups[kind]} for kind in kinds if kind in self.groups), {})

    def models(self, score: str, kinds: list[str], noise: list[float]) -> tuple:
        """An outcome, and for each kind a model with that much noise of that kind."""
        errors = [size * self(kind) for kind, size in zip(kinds, noise, strict=True)]
        if score in ("mse", "mae"):
            actual = 2 * self()
            return actual, [actual + error for error in errors]
        actual = self(kinds[0]) > 0.5
        chances = [1 / (1 + np.exp(1.5 - 1.5 * actual - 1.5 * error)) for error in errors]
        return actual, [c >= 0.5 for c in chances] if score in ("accuracy", "f1") else chances


def decided(result: sb.Report | sb.Comparison) -> bool:
    return result.finding in ("better", "worse")


def two_equals(score: str, a: str, b: str, draw: Draw) -> bool:
    actual, models = draw.models(score, [a, b], [1, 1])
    return decided(sb.compare(actual, *models, score=score, **draw.settings(a, b)))


def as_good_as_the_mean(signal_kind: str, noise_kind: str, draw: Draw) -> bool:
    """Doubling the true signal loses all that it gained, so the true R² is 0."""
    known = draw(signal_kind)
    settings = draw.settings(signal_kind, noise_kind)
    return decided(sb.score_numbers(known + draw(noise_kind), 2 * known, **settings))


def lognormal_outcome(draw: Draw) -> bool:
    known = draw() * 0.5**0.5
    actual, expected = np.exp(known + draw() * 0.5**0.5), np.exp(known + 0.25)
    return decided(sb.score_numbers(actual, 2 * expected - math.e**0.5))


def useless_ranking(kind: str, score: str, draw: Draw) -> bool:
    report = sb.score_ranking(draw(kind) > 0.5, draw(kind), score=score, **draw.settings(kind))
    return decided(report)


def covers(score: str, kind: str, draw: Draw) -> bool:
    actual, (model,) = draw.models("mse", [kind], [1])
    line = sb.score_numbers(actual, model, **draw.settings(kind)).to_dict()[score]
    return line["low"] <= (0.75 if score == "r2" else 1) <= line["high"]


def sorting_changes_it(by: int, draw: Draw) -> bool:
    known = draw()
    columns = np.array([known + draw() / 3, known, known + draw() / 10])
    actual, a, b = columns[:, columns[by].argsort()]
    found, right = (
        (
            sb.compare(actual, a, b, score="mse", ordered=ordered).p_value,
            (report := sb.score_numbers(actual, a, ordered=ordered)).verdicts,
            report.to_dict(),
        )
        for ordered in (None, False)
    )
    return found != right


def two_trend_lines(draw: Draw) -> bool:
    trend = np.linspace(100, 110, draw.rows)
    actual = trend + draw("AR 0.9") + draw() / 2
    return decided(sb.compare(actual, trend + 0.5, trend - 0.5, score="mse"))


def shuffled_dates(draw: Draw) -> bool:
    actual, models = draw.models("mse", ["AR 0.9"] * 2, [1, 1])
    days = draw.random.permutation(np.arange(draw.rows).repeat(2))
    dates = np.datetime64("2024-01-01") + days
    return decided(sb.compare(actual[days], *(m[days] for m in models), score="mse", groups=dates))


def power_lost(gap: float, draw: Draw) -> float:
    """`gap` is the true difference in MSE, in standard errors."""
    actual, (a, b) = draw.models("mse", ["normal"] * 2, [1, (1 + 2 * gap / draw.rows**0.5) ** 0.5])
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
    return any(segment.finding != "undecided" for segment in segments.values())


def false_finding(name: str, run: Callable, *settings: object) -> Case:
    return Case("False findings", name, partial(run, *settings), most=0.08)


DEPENDENT = ("AR 0.9", "runs of ten", "even groups", "uneven groups")
UNLIKE = (
    *((kind, "normal") for kind in ("t(3)", "lognormal", "noisy runs", *DEPENDENT)),
    *((kind, kind) for kind in DEPENDENT),
    ("AR 0.9", "t(3)"),
    ("AR 0.9", "runs of ten"),
    ("even groups", "t(3)"),
)
FIELDS = {
    "normal": ["normal"] * 6,
    "mixed tails and order": ["normal", "t(3)", "AR 0.9"] * 2,
    "even groups": ["even groups", "normal"] * 3,
}
BOARDS = [("mse", field) for field in FIELDS] + [("accuracy", "normal"), ("auc", "even groups")]
BOARDS += [("average_precision", "normal")]

CASES = (
    *(false_finding(f"`mse`: {a} against {b}", two_equals, "mse", a, b) for a, b in UNLIKE),
    *(
        false_finding(f"`{score}`: {kind} against normal", two_equals, score, kind, "normal")
        for score in ("mae", "accuracy", "f1", "auc", "average_precision", "brier")
        for kind in ("normal", "AR 0.9", "runs of ten", "uneven groups")
    ),
    # These two were added after a review found them failing, and before they were first run.
    false_finding("`mse`: two trend lines, with AR 0.9 about them", two_trend_lines),
    false_finding("`mse`: AR 0.9, in shuffled rows grouped by date", shuffled_dates),
    false_finding("True R² of 0: a lognormal outcome", lognormal_outcome),
    *(
        false_finding(f"True R² of 0: {a} signal, {b} noise", as_good_as_the_mean, a, b)
        for a, b in (("normal", "lognormal"), ("t(3)", "normal"), *((k, k) for k in DEPENDENT))
    ),
    *(
        false_finding(f"A useless ranking, by `{score}`: {kind}", useless_ranking, kind, score)
        for score in ("auc", "average_precision")
        for kind in ("normal", "AR 0.9", "even groups")
    ),
    *(
        false_finding(f"Eight equal segments, by `{score}`: {kind}", a_segment_differs, score, kind)
        for score, kind in (
            ("mae", "t(3)"),
            ("mae", "AR 0.9"),
            ("accuracy", "even groups"),
            ("auc", "normal"),
        )
    ),
    *(
        Case("Coverage", f"`{score}`: {kind}", partial(covers, score, kind), least=0.9)
        for score, kind in (
            ("rmse", "t(3)"),
            ("r2", "t(3)"),
            *(("mse", k) for k in ("t(3)", *DEPENDENT)),
        )
    ),
    *(
        Case("Changed by sorting", f"By {name}", partial(sorting_changes_it, by), most=0.01)
        for by, name in enumerate(("the outcome", "a prediction"))
    ),
    *(
        Case(
            "Points of power lost",
            f"A gap of {gap} standard errors",
            partial(power_lost, gap),
            most=0.1,
        )
        for gap in (2, 3)
    ),
    *(
        Case(
            family,
            f"`{score}`: {field}",
            partial(contenders, score, FIELDS[field], noise),
            least=least,
        )
        for family, noise, least in (
            ("Six equals all stay", 1, 0.93),
            ("The best stands alone", 0.25, 0),
        )
        for score, field in BOARDS
    ),
)
