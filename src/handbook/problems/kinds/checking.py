"""Checking a model: its residuals, its test set and its use."""

import math

import numpy as np

import scoreboards as sb
from handbook.problems import cases
from handbook.problems.dice import Dice
from handbook.problems.kinds import kind
from handbook.problems.problem import Problem, calculation, highest, judgement, need, step
from handbook.problems.words import exact


@kind("reading-residuals")
def residual_pattern(dice: Dice) -> Problem:
    outlier = dice.between(1, 6)
    shapes = {
        "A curve that the model has missed": (
            [12, 3, -5, -10, -10, -5, 3, 12],
            "A missed curve gives one sign at both ends, and the other in the middle.",
        ),
        "A funnel: the spread grows with the prediction": (
            [2, -2, 5, -6, 10, -12, 17, -18],
            "A funnel gives residuals of both signs, which grow steadily in size.",
        ),
        "One outlier among small residuals": (
            [24 if place == outlier else 2 * (-1) ** place for place in range(8)],
            "An outlier is a single residual that is far larger than all the rest.",
        ),
        "Predictions that are all too high, or all too low": (
            [8] * 8,
            "Predictions that are all out in one direction give residuals of one sign.",
        ),
    }
    right, sign = dice.pick(list(shapes)), dice.pick([-1, 1])
    shape, why = shapes[right]
    start = dice.between(30, 60, 5)
    predicted = list(range(start, start + 80, 10))
    actual = [p + sign * r + dice.between(-1, 1) for p, r in zip(predicted, shape, strict=True)]
    return judgement(
        case="These cases are in order of their predicted values.",
        table=cases.numbered("Case", {"Predicted": predicted, "Actual": actual}),
        question="Which fault do the residuals show most clearly?",
        options={name: shapes[name][1] for name in dice.shuffled(shapes)},
        right=right,
        working=[t"The residuals are {sb.residuals(actual, predicted).tolist()}.", why],
    )


@kind("how-many-rows")
def rows_for_a_margin(dice: Dice) -> Problem:
    rows, positive = dice.pick(cases.FLAGS)
    recall, margin = dice.between(55, 90, 5) / 100, dice.between(2, 8) / 100
    one_in = dice.pick([5, 10, 20, 25, 40, 50])
    formula = step("Positives", t"1.96² × {recall} × {1 - recall} ÷ {margin}²")
    # Far enough from a whole number that rounding along the way cannot change the answer.
    need(exact(0.1) < exact(formula.value) % 1 < exact(0.9))
    tried = np.arange(1, 3000)
    positives = int(tried[1.96 * np.sqrt(recall * (1 - recall) / tried) <= margin][0])
    return calculation(
        case=t"You expect a recall of {recall}, and want a margin of error of at most {margin}. "
        t"A share s needs at least 1.96² × s × (1 − s) ÷ margin² rows. Exactly 1 in {one_in} of "
        t"the test set's {rows} will be {positive}, so its size is a multiple of {one_in}.",
        question="What is the smallest size that will do?",
        answer=positives * one_in,
        places=0,
        working=[
            "Recall rests on the positive rows alone, so the formula counts positives.",
            formula,
            step(
                t"The first multiple of {one_in} that holds that many",
                t"{math.ceil(formula.value)} × {one_in}",
            ),
        ],
        mistakes={
            "That is the number of positives. The test set holds the other rows too.": positives,
            "That holds just too few positives. Round up, not down.": (positives - 1) * one_in,
        },
    )


@kind("beyond-the-test-set")
def wrong_labels(dice: Dice) -> Problem:
    true, flipped = dice.between(70, 98), dice.between(3, 20)
    rows = dice.pick(cases.FLAGS)[0]
    # Of 10,000 rows, those on which the model is right, and those whose label is.
    model, label = np.repeat(np.arange(100) < true, 100), np.tile(np.arange(100) >= flipped, 100)
    right, wrong = true / 100, flipped / 100
    return calculation(
        case=t"A model sorts {rows} into two classes, and is truly right on {right:%} of them. But "
        t"{wrong:%} of the test set's labels give the wrong class, at random, and independently "
        t"of the model's mistakes.",
        question="What accuracy should you expect to measure against those labels, as a decimal?",
        answer=sb.confusion(label, model).accuracy,
        places=3,
        working=[
            "The model agrees with a label when both are right, and also when both are wrong.",
            step("Together", t"{right} × {1 - wrong} + {1 - right} × {wrong}"),
        ],
        mistakes={
            "A wrong prediction agrees with a wrong label. Add those rows.": right * (1 - wrong),
            "Some wrong labels fall on rows that the model already had wrong.": right - wrong,
        },
    )


@kind("beyond-the-test-set")
def whom_to_treat(dice: Dice) -> Problem:
    names = ["New", "Monthly", "Yearly", "Student"]
    without, saved = dice.sample(4, range(20, 65, 5)), dice.sample(4, range(0, 16, 3))
    offered = [risk - gain for risk, gain in zip(without, saved, strict=True)]
    right = highest(dict(zip(names, saved, strict=True)))
    riskiest = highest(dict(zip(names, without, strict=True)))
    need(right != riskiest)
    lines = {
        name: step(t"{name}: customers kept for each 100 offers", t"{risk} − {left}", gain)
        for name, risk, left, gain in zip(names, without, offered, saved, strict=True)
    }
    return judgement(
        case="In a large A/B test, a random half of the customers on each plan got an offer to "
        "stay. The table gives the share who then left. You can afford a fixed number of offers, "
        "all on one plan, and want them to keep as many extra customers as possible.",
        table=[
            ["Plan", *names],
            ["Leavers, with no offer", *(f"{share}%" for share in without)],
            ["Leavers, with the offer", *(f"{share}%" for share in offered)],
        ],
        question="Which plan's customers should get the offers?",
        options=lines,
        right=right,
        working=[
            *lines.values(),
            t"The {riskiest} plan is the riskiest, but the offer does most on the {right} plan.",
        ],
    )
