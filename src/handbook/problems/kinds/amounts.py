"""Scoring a predicted number."""

import math

import numpy as np

import scoreboards as sb
from handbook.problems import cases
from handbook.problems.dice import Dice
from handbook.problems.kinds import kind
from handbook.problems.problem import Problem, calculation, judgement, lowest, need, step


@kind("scoring-a-number")
def mae(dice: Dice) -> Problem:
    actual, predicted = cases.amounts(dice, 5)
    residuals = sb.residuals(actual, predicted).tolist()
    return calculation(
        case=t"A model predicts {dice.pick(cases.AMOUNTS)}.",
        table=cases.numbered("Case", {"Actual": actual, "Predicted": predicted}),
        question="What is its MAE on these cases?",
        answer=sb.mae(actual, predicted),
        places=1,
        working=[
            t"The residuals are {residuals}.",
            step("The mean of their sizes", t"({[abs(r) for r in residuals]}) ÷ 5"),
        ],
        mistakes={
            "You kept the signs, so residuals cancelled. Average their sizes.": sum(residuals) / 5,
            "That is the RMSE. MAE squares nothing.": sb.rmse(actual, predicted),
            "That is the total. Divide by the number of cases.": 5 * sb.mae(actual, predicted),
        },
    )


@kind("scoring-a-number")
def rmse(dice: Dice) -> Problem:
    actual, predicted = cases.amounts(dice, 4)
    residuals, mse = sb.residuals(actual, predicted).tolist(), sb.mse(actual, predicted)
    return calculation(
        case=t"A model predicts {dice.pick(cases.AMOUNTS)}.",
        table=cases.numbered("Case", {"Actual": actual, "Predicted": predicted}),
        question="What is its RMSE on these cases?",
        answer=sb.rmse(actual, predicted),
        working=[
            t"The residuals are {residuals}.",
            step("The MSE is the mean of their squares", t"({residuals:²}) ÷ 4", mse),
            step("The RMSE", t"√({mse})"),
        ],
        mistakes={
            "That is the MSE. Take its square root.": mse,
            "That is the MAE. Square the residuals before you average.": sb.mae(actual, predicted),
            "You took the root of the total. Divide by the cases first.": math.sqrt(4 * mse),
        },
    )


@kind("scoring-a-number")
def r_squared(dice: Dice) -> Problem:
    actual, predicted = cases.amounts(dice, 4)
    need(sum(actual) % 4 == 0 and max(actual) - min(actual) >= 8)
    mean, r2 = sum(actual) // 4, sb.r2(actual, predicted)
    model = step("The model's squared residuals", t"{sb.residuals(actual, predicted).tolist():²}")
    baseline = step(
        t"Those of always predicting the mean, {mean}", t"{[a - mean for a in actual]:²}"
    )
    return calculation(
        case=t"A model predicts {dice.pick(cases.AMOUNTS)}.",
        table=cases.numbered("Case", {"Actual": actual, "Predicted": predicted}),
        question="What is its R² on these cases, against the mean of their actual values?",
        answer=r2,
        working=[model, baseline, step("R²", t"1 − {model.value} ÷ {baseline.value}")],
        mistakes={
            "That is the share of the squared error that remains. Take it from 1.": 1 - r2,
            "You compared the sizes of the residuals. R² compares their squares.": 1
            - sb.mae(actual, predicted) / sb.mae(actual, [mean] * 4),
        },
    )


@kind("forecasting-a-count")
def forecast_against_baseline(dice: Dice) -> Problem:
    baseline = dice.between(8, 20)
    first, second = dice.sample(2, [baseline + gap for gap in (-5, -4, -3, -2, 2, 3, 4, 5)])
    options = ["Neither", "Only Ash", "Only Birch", "Both"]
    unit = "Put all three in one unit first: the RMSE is the square root of the MSE."
    return judgement(
        case=t"Three forecasts of a day's {dice.pick(['orders', 'calls', 'returns'])} are scored "
        t"on the same test days. The baseline has an RMSE of {baseline}. Model Ash has an MSE of "
        t"{first**2}, and model Birch has an RMSE of {second}.",
        question="Which of the two models had a lower squared error than the baseline?",
        options=dict.fromkeys(options, unit),
        right=options[(first < baseline) + 2 * (second < baseline)],
        working=[
            step("Ash's RMSE", t"√({first**2})", first),
            t"Lower is better. Set Ash's {first} and Birch's {second} beside the baseline's "
            t"{baseline}.",
        ],
    )


@kind("choosing")
def best_constant(dice: Dice) -> Problem:
    days = dice.shuffled([*dice.sample(4, range(2, 15)), dice.between(25, 60)])
    need(sum(days) % 5 == 0)
    name, metric = dice.pick([("MAE", sb.mae), ("RMSE", sb.rmse)])
    in_order = sorted(days)
    median = step(t"MAE rewards the median. The middle of {in_order}", t"{in_order[2]}")
    mean = step("RMSE rewards the mean", t"({days}) ÷ 5")
    right, other = (median, mean) if name == "MAE" else (mean, median)
    candidates = {whole: metric(days, [whole] * 5) for whole in range(2, 26)}
    return calculation(
        case=t"Five repairs took {days} days. You must quote one number of days for them all.",
        question=t"Which number gives the lowest {name} on these repairs?",
        answer=lowest(candidates),
        places=0,
        working=[right],
        mistakes={
            "MAE rewards the median, and RMSE the mean. You gave the other one.": other.value,
            "That is halfway between the extremes, which neither metric rewards.": (
                in_order[0] + in_order[-1]
            )
            / 2,
        },
    )


@kind("forecasting-over-time")
def mase(dice: Dice) -> Problem:
    history = dice.several(5, 20, 40)
    actual = dice.several(3, 20, 40)
    forecast = [value + dice.between(-9, 9) for value in actual]
    changes = np.abs(np.diff(history)).tolist()
    errors = np.abs(sb.residuals(actual, forecast)).tolist()
    need(sum(changes) and sum(errors) and sum(errors) % 3 == 0)
    naive = step("The naive forecast's MAE on the history", t"({changes}) ÷ 4")
    model = step("The forecast's MAE on the test", t"({errors}) ÷ 3", sb.mae(actual, forecast))
    answer = sb.mase(actual, forecast, history=history)
    return calculation(
        case="The first five weeks of these sales are the history, and the last three are the "
        "test. The naive forecast repeats the week before.",
        table=cases.numbered("Week", {"Sales": history + actual, "Forecast": ["–"] * 5 + forecast}),
        question="What is the forecast's MASE, scaled by the naive forecast on the history alone?",
        answer=answer,
        working=[naive, model, step("MASE", t"{model.value} ÷ {naive.value}")],
        mistakes={
            "That is the MAE. Divide it by the naive forecast's.": model.value,
            "That is upside down. The naive forecast's MAE goes underneath.": 1 / answer,
            "Five weeks of history give four naive forecasts, so divide by four.": answer * 5 / 4,
        },
    )


@kind("forecasting-over-time")
def wape(dice: Dice) -> Problem:
    actual = dice.shuffled([dice.between(4, 10), *dice.several(3, 20, 80, 5)])
    forecast = [value + dice.between(-3, 12) for value in actual]
    errors = np.abs(sb.residuals(actual, forecast)).tolist()
    return calculation(
        case="A bakery forecasts its daily orders.",
        table=cases.numbered("Day", {"Actual": actual, "Forecast": forecast}),
        question="What is the forecast's WAPE, as a decimal?",
        answer=sb.wape(actual, forecast),
        places=3,
        working=[
            step("All the errors' sizes over all the actual orders", t"({errors}) ÷ ({actual})")
        ],
        mistakes={
            "That is the MAPE. WAPE adds up first, and divides once.": sb.mape(actual, forecast),
            "You divided by the forecasts, not the actual orders.": sb.wape(forecast, actual),
        },
    )


@kind("a-range-not-a-number")
def pinball_loss(dice: Dice) -> Problem:
    actual, predicted = cases.amounts(dice, 4)
    quantile = dice.pick([0.1, 0.2, 0.8, 0.9])
    residuals = sb.residuals(actual, predicted).tolist()
    short, over = [r for r in residuals if r > 0], [-r for r in residuals if r < 0]
    need(short and over)
    answer = sb.pinball(actual, predicted, quantile=quantile)
    return calculation(
        case=t"A shop forecasts the {quantile} quantile of each day's demand.",
        table=cases.numbered("Day", {"Actual": actual, "Forecast": predicted}),
        question="What is the mean pinball loss at that quantile?",
        answer=answer,
        places=3,
        working=[
            t"Forecasts are too low by {short}, at {quantile} a unit. They are too high by {over}, "
            t"at {1 - quantile} a unit.",
            step("The mean loss", t"({quantile} × ({short}) + {1 - quantile} × ({over})) ÷ 4"),
        ],
        mistakes={
            "The weights are swapped. A forecast that is too low is charged the quantile.": (
                sb.pinball(actual, predicted, quantile=1 - quantile)
            ),
            "That is the total. Divide by the number of days.": 4 * answer,
        },
    )


@kind("a-range-not-a-number")
def choose_intervals(dice: Dice) -> Problem:
    promise, rows = dice.pick([80, 90]), dice.between(2000, 5000, 1000)
    narrowest, *widths = sorted(dice.sample(4, range(8, 60)))
    gaps = [
        -dice.between(8, 20),
        dice.pick([-12, -9, 1, 2]),
        dice.between(1, 3),
        dice.between(5, 9),
    ]
    covered = [rows * (promise + gap) // 100 for gap in gaps]
    pairs = dice.shuffled(zip(covered, [narrowest, *widths], strict=True))
    models = dict(zip(cases.MODELS, pairs, strict=True))
    kept = {name: width for name, (hits, width) in models.items() if 100 * hits >= promise * rows}
    return judgement(
        case=t"Four models each give {promise} per cent prediction intervals for the same {rows} "
        t"test rows. You want the most informative intervals that keep that promise.",
        table=[
            ["Model", *models],
            ["Rows inside the interval", *(hits for hits, _ in pairs)],
            ["Mean width", *(width for _, width in pairs)],
        ],
        question="Which model should you choose?",
        options={
            name: "It keeps the promise, but so does a model with narrower intervals."
            if name in kept
            else t"Its coverage is {hits / rows:%}, which breaks the promise."
            for name, (hits, _) in models.items()
        },
        right=lowest(kept),
        working=[
            step("Rows needed inside", t"{promise / 100} × {rows}"),
            t"{list(kept)} have that many. Of those, {lowest(kept)} has the narrowest intervals.",
        ],
    )
