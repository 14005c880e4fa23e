"""Predicted probabilities, and whether they can be trusted."""

import math

import numpy as np

import scoreboards as sb
from handbook.problems import cases
from handbook.problems.dice import Dice
from handbook.problems.kinds import kind
from handbook.problems.problem import Problem, calculation, highest, judgement, need, step
from handbook.problems.words import figure


@kind("calibration")
def brier_score(dice: Dice) -> Problem:
    tenths = dice.several(4, 1, 9)
    rained = [dice.between(1, 10) <= tenth for tenth in tenths]
    need(0 < sum(rained) < 4)
    forecast = [tenth / 10 for tenth in tenths]
    gaps = sb.residuals([int(day) for day in rained], forecast).tolist()
    answer = sb.brier(rained, forecast)
    return calculation(
        case="A forecaster gives a probability of rain for each of four days.",
        table=cases.numbered("Day", {"Probability": forecast, "Rained": cases.yes_or_no(rained)}),
        question="What is the Brier score, on its usual scale from 0 to 1?",
        answer=answer,
        places=4,
        working=[
            t"With rain as 1 and no rain as 0, the residuals are {gaps}.",
            step("The mean of their squares", t"({gaps:²}) ÷ 4"),
        ],
        mistakes={
            "You averaged the residuals' sizes. Square them first.": np.abs(gaps).mean(),
            "That is the total. Divide by the number of days.": 4 * answer,
            "The Brier score takes no square root.": math.sqrt(answer),
        },
    )


@kind("calibration")
def worst_calibrated_bin(dice: Dice) -> Problem:
    stated = [20, 40, 60, 80]
    sizes = dice.sample(4, range(200, 1100, 100))
    gaps = dice.shuffled([dice.pick([-15, -12, 12, 15]), *dice.several(3, -5, 5)])
    hits = [size * (p + gap) // 100 for size, p, gap in zip(sizes, stated, gaps, strict=True)]
    names = [figure(p / 100) for p in stated]
    lines = {
        name: step(t"The share positive where it said {name}", t"{count} ÷ {size}")
        for name, count, size in zip(names, hits, sizes, strict=True)
    }
    right = highest({name: abs(gap) for name, gap in zip(names, gaps, strict=True)})
    return judgement(
        case="A model only ever gives one of four probabilities. Its test rows are grouped by "
        "the probability that they were given.",
        table=[["Probability", *names], ["Rows", *sizes], ["Positive rows", *hits]],
        question="Which probability is furthest from the share of its rows that were positive?",
        options=lines,
        right=right,
        working=[*lines.values(), t"The gap is widest at {right}."],
    )


@kind("rebalancing")
def correct_the_odds(dice: Dice) -> Problem:
    rare, ratio = dice.between(100, 500, 50), dice.between(3, 19)
    said_to_be = dice.between(55, 95, 5) / 100
    # Copying the positives adds log(ratio) to the intercept, so this curve takes it off again.
    mended = sb.LogisticFit(-math.log(ratio), np.array([1.0]))
    odds = t"{said_to_be} ÷ {1 - said_to_be} ÷ {ratio}"
    return calculation(
        case=t"A training set has {rare} positive rows and {rare * ratio} negative ones. The "
        t"positives are copied until the classes are equal, and a logistic regression is fitted. "
        t"It gives a new case a probability of {said_to_be:2}.",
        question="What is that probability once its odds are corrected to the original base rate?",
        answer=mended.predict([math.log(said_to_be / (1 - said_to_be))])[0],
        places=3,
        working=[
            step("Copying multiplied the odds by", t"{rare * ratio} ÷ {rare}", ratio),
            step("The corrected odds", odds),
            step("Odds ÷ (1 + odds)", t"({odds}) ÷ (1 + {odds})"),
        ],
        mistakes={
            "You divided the probability. It is the odds that must be divided.": said_to_be / ratio,
            "Those are the corrected odds. Turn them back into a probability.": said_to_be
            / (1 - said_to_be)
            / ratio,
        },
    )
