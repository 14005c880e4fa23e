"""Thresholds, rankings and costs."""

import numpy as np

import scoreboards as sb
from handbook.problems import cases
from handbook.problems.dice import Dice
from handbook.problems.kinds import kind
from handbook.problems.problem import Problem, Rows, calculation, judgement, lowest, need, step
from handbook.problems.words import exact


def _scored(actual: list[bool], scores: list[float]) -> Rows:
    rows = {"Score": cases.two_places(scores), "Positive": cases.yes_or_no(actual)}
    return cases.numbered("Case", rows)


_RULE = (
    "The table shows eight cases' scores, and which are actually positive. A case is predicted "
    "positive when its score is at or above the threshold."
)


@kind("threshold")
def precision_at_a_threshold(dice: Dice) -> Problem:
    actual, scores = cases.ranked(dice, 8, dice.between(3, 5))
    place = dice.between(2, 6)
    table = sb.confusion(actual, sb.classify(scores, scores[place]))
    above = sb.confusion(actual, sb.classify(scores, scores[place - 1]))
    return calculation(
        case=_RULE,
        table=_scored(actual, scores),
        question=t"What is the precision at a threshold of {scores[place]:2}, as a decimal?",
        answer=table.precision,
        working=[
            t"The first {place + 1} cases are predicted positive: {table.tp} rightly (TP) and "
            t"{table.fp} wrongly (FP).",
            step("Precision is TP ÷ (TP + FP)", t"{table.tp} ÷ ({table.tp} + {table.fp})"),
        ],
        mistakes={
            "That is recall: you divided by the actual positives.": table.recall,
            "You left out the case whose score equals the threshold.": above.precision,
        },
    )


@kind("threshold")
def threshold_for_a_recall(dice: Dice) -> Problem:
    actual, scores = cases.ranked(dice, 8, dice.between(4, 5))
    wanted, offered = dice.pick([0.5, 0.6, 0.7, 0.9]), sorted(dice.sample(4, scores))
    tables = {f"{cut:.2f}": sb.confusion(actual, sb.classify(scores, cut)) for cut in offered}
    enough = {
        cut: table.fp for cut, table in tables.items() if exact(table.recall) >= exact(wanted)
    }
    need(enough)
    lines = {
        cut: step(
            t"At {cut}, false positives come to {table.fp}, and recall is",
            t"{table.tp} ÷ {sum(actual)}",
            table.recall,
        )
        for cut, table in tables.items()
    }
    return judgement(
        case=t"{_RULE} You need a recall of at least {wanted} on these cases, with as few false "
        t"positives as that allows.",
        table=_scored(actual, scores),
        question="Which of these thresholds should you use?",
        options=lines,
        right=lowest(enough),
        working=[
            *lines.values(),
            t"Of those that reach {wanted}, {lowest(enough)} has the fewest false positives.",
        ],
    )


@kind("every-threshold")
def auc(dice: Dice) -> Problem:
    positives = [score / 10 for score in sorted(dice.sample(3, range(3, 10)))]
    negatives = [score / 10 for score in sorted(dice.sample(4, range(1, 9)))]
    wins = [sum(score > other for other in negatives) for score in positives]
    ties = len(set(positives) & set(negatives))
    need(ties)
    answer = sb.auc([True] * 3 + [False] * 4, positives + negatives)
    return calculation(
        case=t"A model gives three positive cases the scores {positives}, and four negative cases "
        t"the scores {negatives}. A higher score means more likely to be positive.",
        question="What is its AUC, as a decimal?",
        answer=answer,
        places=3,
        working=[
            t"In turn, the positives outscore {wins} of the negatives. Tied pairs come to {ties}, "
            t"and each counts a half.",
            step("The share of all pairs", t"({wins} + {ties} ÷ 2) ÷ (3 × 4)"),
        ],
        mistakes={
            "You gave a tie nothing. It counts a half.": sum(wins) / 12,
            "You counted a tie as a win. It counts a half.": (sum(wins) + ties) / 12,
            "That is the share of pairs ranked the wrong way.": 1 - answer,
        },
    )


@kind("costs")
def break_even(dice: Dice) -> Problem:
    rows, positive = dice.pick(cases.FLAGS)
    fp_cost = dice.between(2, 30)
    fn_cost = fp_cost + dice.between(5, 120, 5)
    return calculation(
        case=t"A model gives well-calibrated probabilities that {rows} are {positive}. A false "
        t"positive costs ${fp_cost}, a false negative costs ${fn_cost}, and a right prediction "
        t"costs nothing.",
        question="Which threshold on the probability gives the lowest expected cost, as a decimal?",
        # Flagging at probability p is expected to cost (1 − p) × fp_cost, and passing p × fn_cost.
        answer=1 / (1 + fn_cost / fp_cost),
        places=3,
        working=[
            "At the threshold, flagging a case and passing it have the same expected cost.",
            step("A false positive's cost over both costs", t"{fp_cost} ÷ ({fp_cost} + {fn_cost})"),
        ],
        mistakes={
            "The costs are swapped. Dear misses call for a low threshold.": fn_cost
            / (fp_cost + fn_cost),
            "Those are the odds at the threshold. Divide by the sum of the costs.": fp_cost
            / fn_cost,
            "A half is right only when the two mistakes cost the same.": 0.5,
        },
    )


@kind("costs")
def cheapest_threshold(dice: Dice) -> Problem:
    fp_cost, fn_cost = dice.between(2, 10), dice.between(10, 50, 5)
    cuts = ["0.2", "0.4", "0.6", "0.8"]
    fps = sorted(dice.sample(4, range(5, 100, 5)), reverse=True)
    fns = sorted(dice.sample(4, range(1, 25)))
    bills = {
        cut: step(t"The cost at {cut}, in dollars", t"{fp} × {fp_cost} + {fn} × {fn_cost}")
        for cut, fp, fn in zip(cuts, fps, fns, strict=True)
    }
    right = lowest(dict(zip(cuts, np.array([fp_cost, fn_cost]) @ [fps, fns], strict=True)))
    return judgement(
        case=t"A model is tried at four thresholds on a validation set. A false positive costs "
        t"${fp_cost}, a false negative costs ${fn_cost}, and a right prediction costs nothing.",
        table=[["Threshold", *cuts], ["False positives", *fps], ["False negatives", *fns]],
        question="Which threshold is cheapest on these rows?",
        options=bills,
        right=right,
        working=[*bills.values(), t"The cost is lowest at {right}."],
    )


@kind("top-of-the-list")
def lift(dice: Dice) -> Problem:
    size, depth = dice.pick([100, 200, 400]), dice.between(1, 3)
    buyers = sorted(dice.several(5, 2, 60, 2), reverse=True)
    actual = np.concatenate([np.arange(size) < count for count in buyers])
    table = sb.gains(actual, np.repeat([5, 4, 3, 2, 1], size), bins=5)
    reached, caught = buyers[:depth], table.caught[depth - 1]
    return calculation(
        case=t"A model ranks {5 * size} customers, who are then cut into five equal groups. The "
        t"first group has the highest scores.",
        table=cases.numbered("Group", {"Buyers": buyers}),
        question=t"What is the cumulative lift of the top {20 * depth} per cent of the list?",
        answer=table.lift[depth - 1],
        working=[
            step("The share of buyers reached", t"({reached}) ÷ {sum(buyers)}", caught),
            step("Over the share of the list", t"({sum(reached)} ÷ {sum(buyers)}) ÷ {depth / 5}"),
        ],
        mistakes={
            "That is the share of buyers reached. Divide by the share of the list.": caught,
            "That is the share of those customers who buy. Divide by the base rate.": sum(reached)
            / (depth * size),
        },
    )
