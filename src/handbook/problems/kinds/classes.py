"""Scoring a predicted class."""

import numpy as np

import scoreboards as sb
from handbook.problems import cases
from handbook.problems.dice import Dice
from handbook.problems.kinds import kind
from handbook.problems.problem import Problem, Rows, calculation, judgement, need, step
from handbook.problems.words import exact


@kind("one-column-replaced")
def lead_over_baseline(dice: Dice) -> Problem:
    months = dice.pick([20, 25, 40, 50, 80, 100])
    up = dice.between(months // 5, 4 * months // 5)
    tp, tn = dice.between(up // 2, up), dice.between((months - up) // 2, months - up)
    table = sb.Confusion(tp=tp, fn=up - tp, tn=tn, fp=months - up - tn)
    commoner = max(up, months - up)
    return calculation(
        case=t"Over {months} months, a share went up in {up} and down in the rest. A model "
        t"predicted the direction rightly in {tp + tn} of the months.",
        question="What is its accuracy minus the accuracy of always predicting the commoner class, "
        "as a decimal?",
        answer=table.accuracy - table.baseline,
        places=3,
        working=[
            step("The model's accuracy", t"{tp + tn} ÷ {months}", table.accuracy),
            step("The baseline's", t"{commoner} ÷ {months}", table.baseline),
            step("The difference", t"{table.accuracy} − {table.baseline}"),
        ],
        mistakes={
            "That is its lead over a coin. The commoner class does better.": table.accuracy - 0.5,
            "That baseline predicts the rarer class.": table.accuracy - (1 - table.baseline),
            "That is the accuracy. Now take away the baseline's.": table.accuracy,
        },
    )


@kind("confusion-table")
def recall(dice: Dice) -> Problem:
    rows, positive = dice.pick(cases.FLAGS)
    actual = dice.shuffled([True] * 3 + [False] * 2 + [dice.pick([True, False]) for _ in range(3)])
    predicted = [value != (dice.between(1, 3) == 1) for value in actual]
    table = sb.confusion(actual, predicted)
    need(table.tp and table.fn)
    return calculation(
        case=t"A model predicts which {rows} are {positive}. “Yes” is the positive class.",
        table=cases.numbered(
            "Case", {"Actual": cases.yes_or_no(actual), "Predicted": cases.yes_or_no(predicted)}
        ),
        question="What is its recall, as a decimal?",
        answer=table.recall,
        working=[
            t"Of the actual positives, it caught {table.tp} (TP) and missed {table.fn} (FN).",
            step("Recall is TP ÷ (TP + FN)", t"{table.tp} ÷ ({table.tp} + {table.fn})"),
        ],
        mistakes={
            "That is precision: you divided by the cases predicted positive.": table.precision,
            "That is accuracy. Recall looks only at the actual positives.": table.accuracy,
        },
    )


@kind("confusion-table")
def f1(dice: Dice) -> Problem:
    (rows, positive), table = dice.pick(cases.FLAGS), cases.counts(dice)
    tp, fp, fn = table.tp, table.fp, table.fn
    return calculation(
        case=t"A model is tested on {table.total} {rows}. The positive class is “{positive}”.",
        table=cases.matrix(table, positive),
        question="What is its F1, as a decimal?",
        answer=table.f1,
        working=[
            step("Precision", t"{tp} ÷ ({tp} + {fp})", table.precision),
            step("Recall", t"{tp} ÷ ({tp} + {fn})", table.recall),
            step(
                "Their harmonic mean is 2 TP ÷ (2 TP + FP + FN)",
                t"2 × {tp} ÷ (2 × {tp} + {fp} + {fn})",
            ),
        ],
        mistakes={
            "That is the plain mean of precision and recall. F1 is their harmonic mean.": (
                table.precision + table.recall
            )
            / 2,
            "That is accuracy. F1 ignores the true negatives.": table.accuracy,
            "You left out a factor of 2.": table.f1 / 2,
        },
    )


@kind("rare-events")
def vendors_claim(dice: Dice) -> Problem:
    rows, positive = dice.pick(cases.FLAGS)
    total, rare = dice.between(1000, 8000, 1000), dice.between(2, 9)
    claimed = 100 - rare + dice.pick([-3, -2, -1, 0, 0, 1, 1])
    positives = total * rare // 100
    baseline = sb.Confusion(tp=0, fp=0, fn=positives, tn=total - positives).baseline
    lead = exact(claimed / 100) - exact(baseline)
    options = ["The model's is lower", "They are the same", "The model's is higher"]
    return judgement(
        case=t"A vendor's model was {claimed} per cent accurate on a test of {total} {rows}, of "
        t"which {positives} were {positive}.",
        question="How does its accuracy on that test compare with the best that could be had by "
        "giving every case the same prediction?",
        options=dict.fromkeys(options, t"Work out the accuracy of saying that none is {positive}."),
        right=options[(lead >= 0) + (lead > 0)],
        working=[
            step(t"Saying that none is {positive}", t"({total} − {positives}) ÷ {total}", baseline),
            t"So the baseline is {baseline:%}, against the model's {claimed} per cent.",
        ],
    )


@kind("rare-events")
def precision_when_rare(dice: Dice) -> Problem:
    rows, positive = dice.pick(cases.FLAGS)
    rare, caught, alarms = dice.between(1, 6), dice.between(60, 95, 5), dice.between(2, 12)
    tp, fp = rare * caught, (100 - rare) * alarms
    table = sb.Confusion(tp=tp, fn=100 * rare - tp, fp=fp, tn=100 * (100 - rare) - fp)
    return calculation(
        case=t"Of {table.total} {rows}, {rare} per cent are {positive}. A model flags {caught} per "
        t"cent of those, and {alarms} per cent of the others.",
        question=t"What share of the flagged {rows} are {positive}, as a decimal?",
        answer=table.precision,
        working=[
            step("True positives", t"{100 * rare} × {caught / 100}", tp),
            step("False positives", t"{100 * (100 - rare)} × {alarms / 100}", fp),
            step("Precision", t"{tp} ÷ ({tp} + {fp})"),
        ],
        mistakes={
            "That is recall. The question starts from the flagged cases.": table.recall,
            "That is specificity: the share of the others left unflagged.": table.specificity,
            "That would hold only if the two classes were equally common.": caught
            / (caught + alarms),
        },
    )


@kind("one-into-the-other")
def accuracy_from_a_forecast(dice: Dice) -> Problem:
    limit = dice.between(20, 40)
    actual = [limit + dice.pick([-1, 1]) * dice.between(1, 9) for _ in range(8)]
    predicted = [value + dice.between(-9, 9) for value in actual]
    need(limit not in predicted)
    late, flagged = sb.classify(actual, limit), sb.classify(predicted, limit)
    wrong = (np.flatnonzero(late != flagged) + 1).tolist()
    need(wrong)
    return calculation(
        case=t"A model predicts delivery times, in minutes. A delivery is late if it takes over "
        t"{limit} minutes, and is predicted late if its predicted time is over that.",
        table=cases.numbered("Delivery", {"Actual": actual, "Predicted": predicted}),
        question="What is the accuracy of these predictions of late or not late, as a decimal?",
        answer=sb.confusion(late, flagged).accuracy,
        places=3,
        working=[
            t"A prediction is wrong only if the two times lie on opposite sides of {limit}. That "
            t"is so for {'deliveries' if len(wrong) > 1 else 'delivery'} {wrong}.",
            step("Accuracy", t"(8 − {len(wrong)}) ÷ 8"),
        ],
        mistakes={
            "That is the share that are wrong.": len(wrong) / 8,
            "That is the share of deliveries that were late.": late.mean(),
        },
    )


def _three_classes(dice: Dice, names: list[str]) -> tuple[sb.ClassTable, Rows]:
    counts = []
    for place, size in enumerate(dice.shuffled([10, 20, dice.pick([20, 70])])):
        row = dice.several(2, 0, size // 4)
        row.insert(place, size - sum(row))
        counts.append(row)
    shown = [[f"Actually {name}", *row] for name, row in zip(names, counts, strict=True)]
    headings = ["", *(f"Predicted {name}" for name in names)]
    return sb.ClassTable(names, np.array(counts)), [headings, *shown]


@kind("many-labels")
def macro_recall(dice: Dice) -> Problem:
    table, shown = _three_classes(dice, ["oak", "pine", "yew"])
    each = [
        step(t"Recall for {name}", t"{row[place]} ÷ {sum(row)}")
        for place, (name, row) in enumerate(zip(table.labels, table.counts.tolist(), strict=True))
    ]
    shares = [t"{row[place]} ÷ {sum(row)}" for place, row in enumerate(table.counts.tolist())]
    return calculation(
        case=t"A model names the tree in each of {table.total} photographs.",
        table=shown,
        question="What is its macro-averaged recall, as a decimal?",
        answer=float(table.recall("macro")),
        working=[*each, step("Their plain mean", t"({shares}) ÷ 3")],
        mistakes={
            "That is the micro average, or accuracy. Macro counts each class equally.": (
                table.accuracy
            ),
            "That is macro precision. Recall runs along a row.": float(table.precision("macro")),
        },
    )


@kind("ordered-labels")
def kappa(dice: Dice) -> Problem:
    table, shown = _three_classes(dice, ["low", "medium", "high"])
    actual, predicted = table.counts.sum(axis=1).tolist(), table.counts.sum(axis=0).tolist()
    products = [t"{row} × {column}" for row, column in zip(actual, predicted, strict=True)]
    observed = step("Accuracy", t"({table.counts.diagonal().tolist()}) ÷ {table.total}")
    luck = step("Shuffled, from the row and column totals", t"({products}) ÷ {table.total}²")
    return calculation(
        case=t"A model grades the risk of {table.total} loans.",
        table=shown,
        question="What is Cohen's kappa, with no weights?",
        answer=table.kappa,
        working=[
            observed,
            luck,
            step("Kappa", t"({observed.value} − {luck.value}) ÷ (1 − {luck.value})"),
        ],
        mistakes={
            "That is accuracy. Kappa allows for agreement by luck.": table.accuracy,
            "That is the lead over luck. Divide by the most it could be.": observed.value
            - luck.value,
        },
    )
