"""Choosing a question, a metric and a fair test."""

import numpy as np

import scoreboards as sb
from handbook.problems import cases
from handbook.problems.dice import Dice
from handbook.problems.kinds import kind
from handbook.problems.problem import Problem, highest, judgement, lowest, need, step

_HOW_MUCH = (
    "The minutes that a taxi will take to arrive",
    "The price at which a house will sell",
    "The number of loaves that a bakery will sell tomorrow",
    "The rainfall next week, in millimetres",
    "The weight of a calf when it is weaned",
    "The electricity that a town will use tonight",
    "The days that a patient will stay in hospital",
)
_WHICH_ONE = (
    "Whether a train will be late",
    "The digit that a handwritten mark shows",
    "The number of the bus route shown in a photograph",
    "Whether a share's price will rise tomorrow",
    "The language in which a message is written",
    "The postcode to which a letter is addressed",
    "Whether a bill will come to more than its estimate",
)


@kind("how-much-or-which-one")
def which_question(dice: Dice) -> Problem:
    amounts = (_HOW_MUCH, "regression", "This is an amount: a small error beats a large one.")
    classes = (_WHICH_ONE, "classification", "This is a class: a prediction is right or wrong.")
    (targets, task, why), (others, _, why_not) = dice.shuffled([amounts, classes])
    right = dice.pick(targets)
    offered = dice.shuffled([right, *dice.sample(3, others)])
    return judgement(
        case="Each option below is the target of a model.",
        question=t"Which one makes a {task} task?",
        options={target: why if target == right else why_not for target in offered},
        right=right,
        working=[why, "Digits do not make an amount. Ask whether a near miss would be of use."],
    )


@kind("which-month-went-wrong")
def two_winners(dice: Dice) -> Problem:
    changes = [change for change in range(-6, 7) if change]
    actual = dice.sample(3, changes)
    models = {name: [value + dice.between(-5, 5) for value in actual] for name in ("Ash", "Birch")}
    need(0 not in models["Ash"] + models["Birch"])
    right_calls = {
        name: int(np.sum(np.sign(actual) == np.sign(values))) for name, values in models.items()
    }
    by_size = lowest({name: sb.mse(actual, values) for name, values in models.items()})
    by_side = highest(right_calls)
    need(by_size != by_side or dice.between(1, 3) == 1)  # or they would nearly always agree
    option = "{} by MSE, and {} by accuracy".format
    return judgement(
        case="Two models predict a share's monthly change, in dollars. Each is scored by MSE, and "
        "by its accuracy on the direction: up if the change is above zero, and down if below.",
        table=cases.numbered("Month", {"Actual": actual, **models}),
        question="Which model does better by each metric?",
        options={
            option(size, side): "Compare the squared residuals again: lower is better."
            if size != by_size
            else "Count the months in which the prediction has the same sign as the actual change."
            for size in models
            for side in models
        },
        right=option(by_size, by_side),
        working=[
            *(
                step(
                    t"{name}'s MSE",
                    t"({sb.residuals(actual, values).tolist():²}) ÷ 3",
                    sb.mse(actual, values),
                )
                for name, values in models.items()
            ),
            t"Ash has the right direction in {right_calls['Ash']} of the months, and Birch in "
            t"{right_calls['Birch']}.",
        ],
    )


@kind("confusion-table")
def model_for_the_aim(dice: Dice) -> Problem:
    rows, positive = dice.pick(cases.FLAGS)
    total = dice.between(60, 100, 10)
    found = zip(dice.sample(4, range(15, total, 5)), dice.sample(4, range(5, 70, 5)), strict=True)
    tables = {
        name: sb.Confusion(tp=tp, fp=fp, fn=total - tp, tn=1000 - total - fp)
        for name, (tp, fp) in zip(cases.MODELS, found, strict=True)
    }
    winners = {
        metric: highest({name: getattr(table, metric) for name, table in tables.items()})
        for metric in ("precision", "recall")
    }
    need(winners["precision"] != winners["recall"])
    aims = {
        "precision": t"that any one flag is as likely as possible to be right",
        "recall": t"to catch as large a share as possible of the {rows} that are {positive}",
    }
    metric = dice.pick(list(aims))
    lines = {
        name: step(
            t"{name}'s {metric}",
            t"{table.tp} ÷ ({table.tp} + {table.fp if metric == 'precision' else table.fn})",
            getattr(table, metric),
        )
        for name, table in tables.items()
    }
    return judgement(
        case=t"Four models flag {rows} that may be {positive}, on one test set. Your only aim is "
        t"{aims[metric]}.",
        table=[
            ["Model", *tables],
            ["True positives", *(table.tp for table in tables.values())],
            ["False positives", *(table.fp for table in tables.values())],
            ["False negatives", *(table.fn for table in tables.values())],
        ],
        question="Which model serves that aim best?",
        options=lines,
        right=winners[metric],
        working=[t"That aim is {metric}.", *lines.values()],
    )


@kind("choosing")
def metric_for_the_use(dice: Dice) -> Problem:
    cost, count = dice.between(2, 40), dice.between(200, 900, 100)
    uses = {
        "MAE": t"A depot forecasts its daily load. Each tonne of error, either way, costs ${cost}, "
        t"however large the error is.",
        "RMSE": t"A grid forecasts its daily demand. An error of one unit, either way, costs "
        t"${cost}. Twice the error costs four times as much, and three times costs nine.",
        "Accuracy": t"A machine sorts letters into two bins. Every letter in the wrong bin costs "
        t"${cost}, whichever bin it is.",
        "AUC": t"A lender wants each borrower who will default to be ranked above each one who "
        t"will not. It has {cost} branches, and has chosen no threshold for any of them.",
        "Brier score": t"An insurer sets premiums for {cost} regions from each policy's predicted "
        t"probability of a claim, so those probabilities must be right in size as well as order.",
    }
    purposes = {
        "MAE": "MAE suits a number whose cost grows in step with the error.",
        "RMSE": "RMSE suits a number whose cost grows with the square of the error.",
        "Accuracy": "Accuracy suits predicted classes whose mistakes all cost the same.",
        "AUC": "AUC judges the order of scores, and is blind to their size.",
        "Brier score": "The Brier score judges the size of predicted probabilities.",
    }
    right = dice.pick(list(uses))
    return judgement(
        case=t"{uses[right]} Several models will be compared on {count} test rows.",
        question="Which metric matches that use most closely?",
        options={name: purposes[name] for name in dice.shuffled(purposes)},
        right=right,
        working=[purposes[right]],
    )


# What is predicted and when; features known by then; features that come later.
_TIMELINES = (
    (
        "at take-off whether a flight will land late",
        (
            "The distance to be flown",
            "The weather forecast at take-off",
            "The minutes by which boarding overran",
            "The route's share of late landings last year",
            "The day of the week",
        ),
        ("The minutes spent circling before landing", "The compensation paid to its passengers"),
    ),
    (
        "on the day of an application whether a loan will be repaid",
        (
            "The applicant's stated income",
            "The amount asked for",
            "Missed payments on the applicant's earlier loans",
            "The applicant's years at one address",
            "The loan's purpose",
        ),
        ("The reminders sent about this loan", "Whether this loan went to a debt collector"),
    ),
    (
        "on admission how long a patient will stay in hospital",
        (
            "The patient's age",
            "The temperature taken on arrival",
            "The length of the patient's previous stay",
            "The hour of arrival",
            "Whether the patient came by ambulance",
        ),
        ("The meals served during this stay", "The final bill for this stay"),
    ),
)


@kind("unseen-data")
def leaking_feature(dice: Dice) -> Problem:
    task, known, later = dice.pick(_TIMELINES)
    leak = dice.pick(later)
    why = "This is known only after the prediction is due, so the model would not have it in use."
    return judgement(
        case=t"A model is to predict {task}. It is trained and tested on old, completed records.",
        question="Which of these features would leak?",
        options={
            feature: why if feature == leak else "This is known when the prediction is made."
            for feature in dice.shuffled([leak, *dice.sample(3, known)])
        },
        right=leak,
        working=[why],
    )


@kind("many-models")
def choose_a_split(dice: Dice) -> Problem:
    count, each = dice.between(40, 300, 10), dice.between(5, 20)
    splits = {
        "Test on rows picked at random": (
            t"You have one row for each of {count * each} unrelated adults, polled at random "
            t"on one day. The model will predict what other adults would have said that day.",
            "A random split suits rows that are unrelated, and have no order in time.",
        ),
        "Test on whole groups of related rows, picked at random": (
            t"You have {each} scans from each of {count} patients, all taken on one day. The model "
            t"will be used on patients whom it has never seen.",
            "Whole groups are kept together when related rows exist and new groups will come.",
        ),
        "Test on the latest rows": (
            t"You have one shop's sales for each of the last {count * each} days. The model will "
            t"forecast the days to come.",
            "The latest rows are the test when the model must predict the future.",
        ),
    }
    right = dice.pick(list(splits))
    options = {name: why for name, (_, why) in splits.items()}
    options["Test on the training rows"] = "Training error flatters a model."
    return judgement(
        case=splits[right][0],
        question="Which test set is most like the way that the model will be used?",
        options={name: options[name] for name in dice.shuffled(options)},
        right=right,
        working=[options[right]],
    )
