"""How much of a score is luck."""

import math

import numpy as np

import scoreboards as sb
from handbook.problems import cases
from handbook.problems.dice import Dice
from handbook.problems.kinds import kind
from handbook.problems.problem import Problem, calculation, highest, judgement, lowest, need, step
from handbook.problems.words import Words


@kind("how-sure")
def margin_of_error(dice: Dice) -> Problem:
    rows, positive = dice.pick(cases.FLAGS)
    total, positives = dice.between(2000, 8000, 1000), dice.between(100, 400, 20)
    caught = positives * dice.between(55, 85, 5) // 100
    recall = sb.Confusion(tp=caught, fn=positives - caught, fp=0, tn=total - positives).recall
    spread = 1.96 * np.std(np.arange(positives) < caught)
    return calculation(
        case=t"A test has {total} {rows}, of which {positives} are {positive}. A model catches "
        t"{caught} of those. For a share s measured on n rows, the margin of error is "
        t"1.96 × √(s × (1 − s) ÷ n).",
        question="What is the margin of error of the model's recall, as a decimal?",
        answer=spread / math.sqrt(positives),
        places=3,
        working=[
            step("Recall rests on the positive rows alone", t"{caught} ÷ {positives}", recall),
            step("Its margin", t"1.96 × √({recall} × {1 - recall} ÷ {positives})"),
        ],
        mistakes={
            "You used every row. Recall rests on the positives alone.": spread / math.sqrt(total),
            "That is the standard error. Multiply it by 1.96.": spread
            / 1.96
            / math.sqrt(positives),
        },
    )


@kind("comparing-two-models")
def mcnemar(dice: Dice) -> Problem:
    fewer, more = dice.between(1, 2), dice.between(4, 8)
    only_ash, only_birch = dice.shuffled([fewer, more])
    both, neither, split = dice.between(40, 90), dice.between(3, 15), fewer + more
    sizes = [both, only_ash, only_birch, neither]
    # Half of the rows are of each class, and a model that is wrong gives the other.
    actual = np.arange(sum(sizes)) % 2 == 0
    ash = actual == np.repeat([True, True, False, False], sizes)
    birch = actual == np.repeat([True, False, True, False], sizes)
    answer = sb.compare(actual, ash, birch, score="accuracy", ordered=False).p_value
    ways = [math.comb(split, heads) for heads in range(fewer + 1)]
    return calculation(
        case="Two models, Ash and Birch, classify the same independent test rows.",
        table=[
            ["", "Birch right", "Birch wrong"],
            ["Ash right", both, only_ash],
            ["Ash wrong", only_birch, neither],
        ],
        question="What is the two-sided p-value of McNemar's exact test, which treats each "
        "disagreement as the toss of a fair coin?",
        answer=answer,
        places=3,
        working=[
            t"They disagree on {split} rows, which split {more} to {fewer}. The ways to get "
            t"{list(range(fewer + 1))} heads in {split} tosses are {ways}.",
            step("Counting both directions", t"2 × ({ways}) ÷ 2^{split}"),
        ],
        mistakes={
            "That counts one direction only. Double it.": answer / 2,
            "That is this very split. Count the more uneven ones too.": 2 * ways[-1] / 2**split,
        },
    )


@kind("comparing-two-models")
def read_a_difference(dice: Dice) -> Problem:
    metric, higher_wins = dice.pick([("MAE", False), ("RMSE", False), ("AUC", True), ("F1", True)])
    scale, places = (1000, 3) if higher_wins else (10, 1)
    gap, margin = dice.between(-60, 60), dice.between(10, 35)
    need(gap and abs(gap) != margin)
    low, high = (gap - margin) / scale, (gap + margin) / scale
    direction = t"For {metric}, {'higher' if higher_wins else 'lower'} is better."
    zero = t"The interval {'holds' if low < 0 < high else 'leaves out'} zero."
    options: dict[str, Words] = {
        "Ash is better": t"{zero} {direction}",
        "Birch is better": t"{zero} {direction}",
        "The test cannot tell which is better": zero,
        "The two are exactly as good as each other": "No test can show that two models are equal.",
    }
    winner = 0 if (gap > 0) == higher_wins else 1
    return judgement(
        case=t"Two models are scored on the same test rows. Ash's {metric} minus Birch's is "
        t"{gap / scale:{places}}, with a 95 per cent confidence interval from {low:{places}} to "
        t"{high:{places}}.",
        question="What does the test show, at that level of confidence?",
        options=options,
        right=list(options)[2 if low < 0 < high else winner],
        working=[zero, "So luck could explain the gap." if low < 0 < high else direction],
    )


@kind("many-models")
def lucky_winner(dice: Dice) -> Problem:
    models, percent = dice.between(4, 40), dice.between(1, 10)
    luck, methods = percent / 100, dice.pick(["models", "forests", "forecasts", "trading rules"])
    answer = sum(luck * (1 - luck) ** earlier for earlier in range(models))
    need(answer < 0.95)
    return calculation(
        case=t"A team tries {models} {methods}, none really better than the baseline. Each "
        t"has a probability of {luck} of passing the team's test by luck, independently of the "
        t"others.",
        question="What is the probability that at least one of them does so?",
        answer=answer,
        working=[
            step("The probability that none does", t"{1 - luck}^{models}"),
            step("That at least one does", t"1 − {1 - luck}^{models}"),
        ],
        mistakes={
            "That is the number expected to pass. Start from none passing.": models * luck,
            "That is the probability that none does. Take it from 1.": 1 - answer,
            "That is for one model. Each of the others has its own try.": luck,
        },
    )


@kind("who-it-fails")
def failing_segment(dice: Dice) -> Problem:
    names = ["North", "South", "East", "West"]
    positives, recalls = dice.sample(4, range(100, 1100, 100)), dice.sample(4, range(40, 95, 5))
    tables = {
        name: sb.Confusion(tp=size * recall // 100, fn=size - size * recall // 100, fp=0, tn=0)
        for name, size, recall in zip(names, positives, recalls, strict=True)
    }
    right = lowest({name: table.recall for name, table in tables.items()})
    need(right != highest({name: table.fn for name, table in tables.items()}))
    lines = {
        name: step(t"Recall in the {name}", t"{table.tp} ÷ ({table.tp} + {table.fn})", table.recall)
        for name, table in tables.items()
    }
    return judgement(
        case="A screening model is checked in four regions. The table counts only the patients "
        "who were ill.",
        table=[
            ["Region", *names],
            ["Caught", *(table.tp for table in tables.values())],
            ["Missed", *(table.fn for table in tables.values())],
        ],
        question="In which region was an ill patient most likely to be missed?",
        options=lines,
        right=right,
        working=[
            *lines.values(),
            t"The {right} has the lowest recall, though not the most misses.",
        ],
    )
