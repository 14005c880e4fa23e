"""Preparing a table, and fitting and tuning a model."""

import math

import numpy as np

import scoreboards as sb
from handbook.problems import cases
from handbook.problems.dice import Dice
from handbook.problems.kinds import kind
from handbook.problems.problem import Problem, calculation, highest, judgement, lowest, need, step


@kind("from-table-to-model")
def scale_a_test_row(dice: Dice) -> Problem:
    mean, spread = dice.between(30, 60), dice.pick([4, 5, 8, 10])
    whole_mean, whole_spread = mean + dice.pick([-2, -1, 1, 2]), spread + dice.between(1, 2)
    value = mean + dice.between(-15, 15)
    return calculation(
        case=t"A feature is to be standardised, by taking away a mean and dividing by a standard "
        t"deviation. One row of the test set has the value {value}.",
        table=[
            ["", "Mean", "Standard deviation"],
            *dice.shuffled(
                [
                    ["Training set", mean, spread],
                    ["Training and test sets", whole_mean, whole_spread],
                ]
            ),
        ],
        question="What does that value become, if nothing is to leak?",
        answer=(value - mean) / spread,
        working=[
            "The scaler learns from the training set alone, and is then applied to every row.",
            step("The scaled value", t"({value} − {mean}) ÷ {spread}"),
        ],
        mistakes={
            "Those figures include the test rows, which is a leak.": (value - whole_mean)
            / whole_spread,
            "Now divide by the standard deviation.": value - mean,
        },
    )


@kind("from-table-to-model")
def one_hot_columns(dice: Dice) -> Problem:
    numeric, colours, towns = dice.between(2, 9), dice.between(3, 8), dice.between(4, 20)
    unseen = dice.between(2, 4)
    return calculation(
        case=t"A training set has {numeric} numeric features and two of text: colour, with "
        t"{colours} categories, and town, with {towns}. The test set also holds {unseen} towns "
        t"that the training set lacks. A pipeline one-hot encodes the text, dropping no category "
        t"and ignoring any that it has not seen.",
        question="How many columns reach the model?",
        answer=numeric + colours + towns,
        places=0,
        working=[
            "Each text feature is replaced by a column for each category in the training set.",
            step("With the numeric features", t"{numeric} + {colours} + {towns}"),
        ],
        mistakes={
            "The encoder learns from the training set, so new towns get no column.": (
                numeric + colours + towns + unseen
            ),
            "The numeric features reach the model too.": colours + towns,
            "Each feature is encoded by itself, so add, not multiply.": numeric + colours * towns,
        },
    )


@kind("how-a-model-learns")
def gradient_step(dice: Dice) -> Problem:
    x, y = sorted(dice.sample(2, range(1, 6))), sorted(dice.sample(2, range(2, 16)))
    slope, rate = dice.between(1, 4), dice.pick([0.01, 0.02, 0.05])
    residuals = sb.residuals(y, slope * np.array(x)).tolist()
    # The loss is a parabola, so the chord between two slopes is as steep as the point midway.
    below, above = (sb.mse(y, tried * np.array(x)) for tried in (slope - 1, slope + 1))
    gradient = (above - below) / 2
    products = [t"{value} × {residual}" for value, residual in zip(x, residuals, strict=True)]
    return calculation(
        case=t"A model predicts y as its slope times x, with no intercept, and the slope is "
        t"{slope}. The loss is the MSE, whose gradient is −2 times the mean of (x times residual). "
        t"The learning rate is {rate}.",
        table=cases.numbered("Row", {"x": x, "y": y}),
        question="What is the slope after one step of gradient descent on both rows?",
        answer=slope - rate * gradient,
        working=[
            t"The residuals, actual minus predicted, are {residuals}.",
            step("The gradient", t"−2 × ({products}) ÷ 2", gradient),
            step("Step against it", t"{slope} − {rate} × {gradient}"),
        ],
        mistakes={
            "That step goes uphill. Subtract the gradient.": slope + rate * gradient,
            "Multiply the gradient by the learning rate.": slope - gradient,
            "You added up over the rows. Take their mean.": slope - 2 * rate * gradient,
        },
    )


@kind("trees-and-forests")
def tree_beyond_its_rows(dice: Dice) -> Problem:
    area = sorted(dice.sample(6, range(30, 130, 10)))
    price = [2 * value + dice.between(0, 15, 5) for value in area]
    beyond = dice.between(160, 240, 20)
    left = lowest({n: n * np.var(price[:n]) + (6 - n) * np.var(price[n:]) for n in range(1, 6)})
    need(left < 5)
    cut = (area[left - 1] + area[left]) // 2
    return calculation(
        case=t"A regression tree is fitted to these flats by squared error. It has one split, at "
        t"an area of {cut}.",
        table=cases.numbered("Flat", {"Area": area, "Price": price}),
        question=t"What price does it predict for a flat with an area of {beyond}?",
        answer=np.mean(price, where=sb.classify(area, cut)),
        places=1,
        working=[
            t"Every area above {cut} reaches the same leaf, however far above it is.",
            step("That leaf predicts its rows' mean", t"({price[left:]}) ÷ {6 - left}"),
        ],
        mistakes={
            "That is the largest flat's price. A leaf predicts the mean of its rows.": price[-1],
            "That is the mean of all the flats. Use only those in the leaf.": np.mean(price),
            "That extends a line. A tree cannot.": sb.fit_linear(area, price).predict([beyond])[0],
        },
    )


@kind("trees-and-forests")
def permutation_importance(dice: Dice) -> Problem:
    metric, higher_wins = dice.pick([("MAE", False), ("accuracy", True)])
    before, scale = (dice.between(75, 92), 100) if higher_wins else (dice.between(30, 60), 1)
    harms = dice.sample(4, [-1, 0, 2, 3, 5, 8, 12, 15, 20])
    names = ["Age", "Income", "Region", "Tenure"]
    after = [(before - harm if higher_wins else before + harm) / scale for harm in harms]
    start = before / scale
    lines = {
        name: step(
            t"The harm from shuffling {name.lower()}",
            t"{start} − {value}" if higher_wins else t"{value} − {start}",
            harm / scale,
        )
        for name, value, harm in zip(names, after, harms, strict=True)
    }
    return judgement(
        case=t"A forest's {metric} on a validation set is {start}. Each of its four unrelated "
        t"features is shuffled in turn, and the forest is scored again.",
        table=[
            ["Shuffled", *names],
            [metric[0].upper() + metric[1:], *(cases.two_places(after) if higher_wins else after)],
        ],
        question="On which feature does the forest rely most?",
        options=lines,
        right=highest(dict(zip(names, harms, strict=True))),
        working=[
            *lines.values(),
            "The more that shuffling harms the score, the more the forest relies on that feature.",
        ],
    )


@kind("too-simple-or-too-flexible")
def bias_or_variance(dice: Dice) -> Problem:
    goal = dice.between(10, 30)
    low, high = goal - dice.between(3, 7), 2 * goal + dice.between(0, 12)
    near = dice.between(1, 2)
    states = {
        "High bias: try a more flexible model": (
            (high, high + near),
            "High bias shows as a training error that is itself too high, with little gap.",
        ),
        "High variance: try more rows, or a stronger penalty": (
            (low, high),
            "High variance shows as a low training error, and a far higher validation error.",
        ),
        "Neither: the model already meets the goal": (
            (low, low + near),
            "The goal is met when the validation error is below it.",
        ),
    }
    right = dice.pick(list(states))
    (training, validation), why = states[right]
    return judgement(
        case=t"Your goal is an RMSE of {goal} or less on new rows, which others have reached with "
        t"the same features. Your model's RMSE is {training} on its training set, and "
        t"{validation} on a large validation set.",
        question="Which describes the model best?",
        options={name: states[name][1] for name in dice.shuffled(states)},
        right=right,
        working=[step("The gap between the two", t"{validation} − {training}"), why],
    )


@kind("tuning")
def fits_in_a_grid(dice: Dice) -> Problem:
    sizes, folds = dice.several(3, 2, 8), dice.pick([3, 4, 5, 10])
    settings = math.prod(sizes)
    return calculation(
        case=t"A grid search tries {sizes[0]} depths, {sizes[1]} learning rates and {sizes[2]} "
        t"leaf sizes. It scores each setting by {folds}-fold cross-validation, and then fits the "
        t"best one once more, to all the training rows.",
        question="How many fits does it make in all?",
        answer=settings * folds + 1,
        places=0,
        working=[
            step("Settings in the grid", t"{sizes[0]} × {sizes[1]} × {sizes[2]}", settings),
            step("A fit for each fold, and the last one", t"{settings} × {folds} + 1"),
        ],
        mistakes={
            "Count the last fit, to all the training rows.": settings * folds,
            "Each setting is fitted once for every fold.": settings + 1,
            "A grid tries every combination, so multiply its sizes.": sum(sizes) * folds + 1,
        },
    )


@kind("tuning")
def figure_to_report(dice: Dice) -> Problem:
    depths = sorted(dice.sample(3, range(2, 13)))
    errors = dice.sample(6, range(20, 30))
    validation = dict(zip(depths, errors[:3], strict=True))
    test = dict(zip(depths, errors[3:], strict=True))
    chosen, peeked = lowest(validation), lowest(test)
    need(chosen != peeked and test[chosen] > validation[chosen])
    [other] = [depth for depth in depths if depth not in (chosen, peeked)]
    remarks = {
        validation[chosen]: "That score won the search, so luck has flattered it.",
        test[peeked]: "Picking the best test score turns the test set into a validation set.",
        test[other]: "That belongs to a depth that the validation set did not choose.",
        test[chosen]: "The test set played no part in the choice, so its score is fair.",
    }
    return judgement(
        case="A tree's depth is being tuned. A colleague has scored every depth on both the "
        "validation set and the test set.",
        table=[
            ["Depth", *depths],
            ["Validation MAE", *validation.values()],
            ["Test MAE", *test.values()],
        ],
        question="If the depth is chosen properly, which MAE should you report for new rows?",
        options={f"An MAE of {error}": remarks[error] for error in dice.shuffled(remarks)},
        right=f"An MAE of {test[chosen]}",
        working=[t"The validation set chooses a depth of {chosen}.", remarks[test[chosen]]],
    )
