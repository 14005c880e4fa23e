"""Fitting a line, and reading its slopes."""

import math

import numpy as np

import scoreboards as sb
from handbook.problems import cases
from handbook.problems.dice import Dice
from handbook.problems.kinds import kind
from handbook.problems.problem import Problem, calculation, judgement, lowest, need, step
from handbook.problems.words import exact


@kind("fitting-a-line")
def residual(dice: Dice) -> Problem:
    intercept, slope, distance = dice.between(4, 15), dice.between(2, 6), dice.between(3, 12)
    predicted = sb.LinearFit(intercept, np.array([slope], float)).predict([distance])
    actual = intercept + slope * distance + dice.between(-9, 9)
    answer = sb.residuals([actual], predicted)[0]
    return calculation(
        case=t"A line predicts a delivery's time in minutes from its distance in kilometres. Its "
        t"intercept is {intercept} and its slope is {slope}. A delivery of {distance} kilometres "
        t"took {actual} minutes.",
        question="What is that delivery's residual, in minutes, with its sign?",
        answer=answer,
        places=0,
        working=[
            step("The prediction", t"{intercept} + {slope} × {distance}", predicted[0]),
            step("The residual is actual minus predicted", t"{actual} − {predicted[0]}"),
        ],
        mistakes={
            "The sign is reversed. A residual is actual minus predicted.": -answer,
            "You left the intercept out of the prediction.": answer + intercept,
            "That is the prediction. Now take it from the actual time.": predicted[0],
        },
    )


@kind("fitting-a-line")
def least_squares_slope(dice: Dice) -> Problem:
    x = sorted(dice.sample(4, range(1, 10)))
    y = [2 * value + dice.between(2, 12) for value in x]
    need(sum(x) % 4 == 0 and sum(y) % 4 == 0 and len(set(y)) > 1)
    mean_x, mean_y = sum(x) // 4, sum(y) // 4
    dx, dy = [value - mean_x for value in x], [value - mean_y for value in y]
    products = [t"{across} × {up}" for across, up in zip(dx, dy, strict=True)]
    top = step("Multiply each pair of distances, and add", t"{products}")
    bottom = step("Square the feature's distances, and add", t"{dx:²}")
    return calculation(
        case="A shop fits a least-squares line, with an intercept, to predict a week's sales from "
        "the number of adverts that it ran.",
        table=cases.numbered("Week", {"Adverts": x, "Sales": y}),
        question="What is the line's slope?",
        answer=sb.fit_linear(x, y).slopes[0],
        working=[
            t"The adverts lie {dx} from their mean of {mean_x}.",
            t"The sales lie {dy} from their mean of {mean_y}.",
            top,
            bottom,
            step("The slope", t"{top.value} ÷ {bottom.value}"),
        ],
        mistakes={
            "That joins the first point to the last. Least squares uses them all.": (y[-1] - y[0])
            / (x[-1] - x[0]),
            "That line predicts adverts from sales.": sb.fit_linear(y, x).slopes[0],
        },
    )


@kind("more-inputs-and-curves")
def two_slopes(dice: Dice) -> Problem:
    base, per_metre = dice.between(200, 600, 50), dice.between(6, 15)
    per_km, larger, further = dice.between(15, 60, 5), dice.between(5, 30, 5), dice.between(2, 6)
    line = sb.LinearFit(base, np.array([per_metre, -per_km], float))
    first, second = line.predict([[50, 1], [50 + larger, 1 + further]])
    return calculation(
        case=t"A model predicts a flat's rent in dollars as {base} + {per_metre} × area − "
        t"{per_km} × distance. Area is in square metres, and distance in kilometres from the "
        t"centre. A second flat is {larger} square metres larger than a first, and {further} "
        t"kilometres further out.",
        question="What is the second flat's predicted rent minus the first's, in dollars?",
        answer=second - first,
        places=0,
        working=[
            "Both predictions hold the intercept, so it cancels.",
            step("Each slope times its change", t"{per_metre} × {larger} − {per_km} × {further}"),
        ],
        mistakes={
            "The intercept is in both predictions, so it cancels.": second - first + base,
            "That holds the distance still, but the distance changed too.": per_metre * larger,
            "Distance has a negative slope, so it lowers the rent.": per_metre * larger
            + per_km * further,
        },
    )


@kind("more-inputs-and-curves")
def choose_a_degree(dice: Dice) -> Problem:
    degrees = [1, *sorted(dice.sample(3, range(2, 10)))]
    training = sorted(dice.sample(4, range(10, 60)), reverse=True)
    best = dice.between(0, 2)
    floor = training[best] + dice.between(2, 6)
    validation = [
        max(floor, error) + dice.between(3, 9) * abs(place - best)
        for place, error in enumerate(training)
    ]
    errors = {f"Degree {d}": error for d, error in zip(degrees, validation, strict=True)}
    right = lowest(errors)
    return judgement(
        case="Four polynomials are fitted to one training set, and scored on it and on a large "
        "validation set.",
        table=[
            ["Degree", *degrees],
            ["Training RMSE", *training],
            ["Validation RMSE", *validation],
        ],
        question="Which would you expect to predict new rows best?",
        options={
            name: t"Its validation RMSE is {error}, and another's is lower."
            for name, error in errors.items()
        },
        right=right,
        working=[
            "A higher degree never raises the training RMSE, so that cannot choose among them.",
            t"{right} has the lowest validation RMSE, {errors[right]}.",
        ],
    )


@kind("a-chance-above-one")
def log_odds(dice: Dice) -> Problem:
    intercept, slope = dice.between(-40, -10, 5) / 10, dice.between(2, 9) / 10
    missed = dice.between(2, 8) + dice.between(0, 4)
    line = step("The log-odds", t"{intercept} + {slope} × {missed}")
    need(0 < abs(exact(line.value)) <= 3)
    answer = sb.LogisticFit(intercept, np.array([slope])).predict([missed])[0]
    event, feature = dice.pick(
        [
            ("a borrower defaults", "late payments"),
            ("a customer leaves", "complaints"),
            ("a student fails", "missed classes"),
            ("a pump breaks down", "warning lights"),
            ("a flight is cancelled", "storm warnings"),
            ("a payment is fraudulent", "failed logins"),
            ("an email is spam", "links"),
        ]
    )
    return calculation(
        case=t"A logistic regression predicts whether {event} from the number of {feature}. Its "
        t"intercept is {intercept} and its slope is {slope}, both in log-odds.",
        question=t"With {missed} {feature}, what is the predicted probability that {event}?",
        answer=answer,
        working=[line, step("The probability", t"1 ÷ (1 + e^{-line.value})")],
        mistakes={
            "Those are the log-odds. Turn them into a probability.": line.value,
            "Those are the odds. The probability is odds ÷ (1 + odds).": math.exp(line.value),
            "That is the probability of the other class. Check the power's sign.": 1 - answer,
        },
    )
