"""What a claimed model would catch, raise and save on the reader's own cases.

Recall and specificity each look at one class only, so they carry over to another base rate.
Accuracy and precision do not.
"""

import math
from itertools import product
from typing import NamedTuple

import scoreboards as sb
from handbook.forms.claim.fields import Own
from handbook.forms.claim.findings import Range, between, whole
from handbook.forms.markup import Html, html
from handbook.forms.tables import finding, row, table
from scoreboards.text.wording import counted, percent


class Outcome(NamedTuple):
    true_positives: float
    false_negatives: float
    false_positives: float
    true_negatives: float

    @property
    def flagged(self) -> float:
        return self.true_positives + self.false_positives

    @property
    def precision(self) -> float:
        return self.true_positives / self.flagged if self.flagged else math.nan

    def rival_costs(self, fp_cost: float, fn_cost: float) -> dict[str, float]:
        return {
            "flagging nothing": (self.true_positives + self.false_negatives) * fn_cost,
            "flagging everything": (self.false_positives + self.true_negatives) * fp_cost,
        }

    def cost(self, fp_cost: float, fn_cost: float) -> float:
        return self.false_positives * fp_cost + self.false_negatives * fn_cost


def forecast(claim: sb.Claim, own: Own | None) -> Html:
    if own is None:
        return Html()
    if not claim.possible:
        return html(t"<p>Figures that cannot all be true give nothing to work from.</p>")
    recall, specificity = claim.ranges["recall"], claim.ranges["specificity"]
    if math.isnan(recall[0] + specificity[0]):
        return html(t"<p>The test held one class, so it cannot show how the other would fare.</p>")
    fewest, most = (count / claim.rows for count in claim.ranges["positives"])
    base_rate = (fewest + most) / 2 if own.base_rate is None else own.base_rate
    if own.base_rate is None and most - fewest > base_rate / 10:
        return html(
            t"<p>The claim does not settle how common positives were. Give your base rate.</p>"
        )

    outcomes = _outcomes(own.volume, base_rate, recall, specificity)

    def ends(name: str) -> Range:
        values = [value for outcome in outcomes if not math.isnan(value := getattr(outcome, name))]
        return min(values, default=math.nan), max(values, default=math.nan)

    source = " as in the claim" if own.base_rate is None else ""
    summary = (
        f"Of {counted(own.volume, 'case')}, about {whole(own.volume * base_rate)} would be "
        f"positive ({percent(base_rate)}{source}). The model would catch "
        f"{between(ends('true_positives'), whole)} of them, with "
        f"{between(ends('false_positives'), whole)} false positives."
    )
    rows = [
        row("False negatives", between(ends("false_negatives"), whole)),
        row("Cases flagged", between(ends("flagged"), whole)),
        row("Precision: the share flagged rightly", between(ends("precision"))),
    ]
    tone, headline, remark = "undecided", "", ""
    if own.costs:
        tone, headline, remark = _saving(claim, own, own.costs, base_rate, outcomes)
        costs = [outcome.cost(*own.costs) for outcome in outcomes]
        rows.append(row("Cost with the model", _money((min(costs), max(costs)), own)))
        for rival, cost in outcomes[0].rival_costs(*own.costs).items():
            rows.append(row(f"Cost of {rival}", _money((cost, cost), own)))
    expected = table("On your cases", ["On your cases", "Expect"], rows)
    return html([finding(tone, headline, [remark, summary]), expected])


def _outcomes(volume: int, base_rate: float, recall: Range, specificity: Range) -> list[Outcome]:
    """What to expect at each end of the two ranges."""
    positives, negatives = volume * base_rate, volume * (1 - base_rate)
    return [
        Outcome(
            positives * caught,
            positives * (1 - caught),
            negatives * (1 - cleared),
            negatives * cleared,
        )
        for caught, cleared in product(recall, specificity)
    ]


def _saving(
    claim: sb.Claim, own: Own, costs: tuple[float, float], base_rate: float, outcomes: list[Outcome]
) -> tuple[str, str, str]:
    """A tone, a headline and a remark, against the cheaper way to do without a model."""
    rival, rival_cost = min(outcomes[0].rival_costs(*costs).items(), key=lambda item: item[1])

    def savings(cases: list[Outcome]) -> Range:
        saved = [rival_cost - outcome.cost(*costs) for outcome in cases]
        return min(saved), max(saved)

    low, high = savings(outcomes)
    recall, specificity = _with_luck(claim, "tp", "fn"), _with_luck(claim, "tn", "fp")
    unlucky, lucky = savings(_outcomes(own.volume, base_rate, recall, specificity))
    if low >= 0:
        headline = f"It would save {_money((low, high), own)}"
    elif high <= 0:
        headline = f"It would lose {_money((-high, -low), own)}"
    else:
        headline = "It could save money or lose it"
    tone = "better" if unlucky > 0 else "worse" if lucky < 0 else "undecided"
    if tone == "undecided":
        headline = headline.replace("would", "might")
    remark = (
        f"That is against {rival}, the cheaper way to do without a model. Allowing for luck in the "
        f"test, expect {_gain(unlucky, lucky, own)}."
    )
    return tone, headline, remark


def _with_luck(claim: sb.Claim, right: str, wrong: str) -> Range:
    """The 95% interval of recall or specificity, over every table that fits."""
    (fewest, most), (fewest_wrong, most_wrong) = claim.ranges[right], claim.ranges[wrong]
    low = sb.proportion_interval(int(fewest), max(1, int(fewest + most_wrong)))[0]
    high = sb.proportion_interval(int(most), max(1, int(most + fewest_wrong)))[1]
    return low, high


def _gain(low: float, high: float, own: Own) -> str:
    if low < 0 < high:
        return f"anything from {_gain(low, low, own)} to {_gain(high, high, own)}"
    return f"a {'loss' if low < 0 else 'saving'} of {_money((abs(low), abs(high)), own)}"


def _money(ends: Range, own: Own) -> str:
    sign = own.currency + " " * own.currency[-1:].isalpha()
    return between(ends, lambda amount: f"{sign}{amount:z,.{0 if amount >= 100 else 2}f}")
