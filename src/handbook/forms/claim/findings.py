"""Says whether a claim's figures fit together, and how the result stands beside its baseline."""

import math
from collections.abc import Callable

import scoreboards as sb
from handbook.forms.asking import Problem
from handbook.forms.claim.fields import METRICS
from handbook.forms.markup import Html, html
from handbook.forms.tables import confusion_matrix, finding, hint, row, table
from scoreboards.text.wording import counted, listed, p_equals, percent
from scoreboards.uncertainty.distributions import ALPHA
from scoreboards.uncertainty.exact import sign_test

type Given = dict[str, int | str]
type Range = tuple[float, float]


def check(given: Given) -> sb.Claim:
    try:
        return sb.check_claim(**given)  # type: ignore[arg-type]
    except ValueError as error:
        field, predicate = vars(error)["argument"], vars(error)["predicate"]
        raise Problem(
            field, f"{METRICS.get(field, f'The number of {field}')} {predicate}"
        ) from None


def between(ends: Range, show: Callable[[float], str] = percent) -> str:
    """A range, or one figure if both of its ends read the same."""
    if math.isnan(ends[0]):
        return "undefined"
    return " to ".join(dict.fromkeys(map(show, sorted(ends))))


def whole(count: float) -> str:
    return f"{count:z,.0f}"


def describe(claim: sb.Claim, given: Given) -> tuple[Html, Html]:
    """The finding, and the tables that go under it."""
    if not claim.possible:
        return _impossible(claim, given)
    tone, contest = _against_baseline(claim)
    if claim.table:
        fit = "Just one confusion matrix fits them."
    else:
        how_many = f"{claim.count:,}" if claim.count < 10**6 else "Over a million"
        fit = f"{how_many} confusion matrices fit them, so what was not printed has a range."
    ranges = {name: between(claim.ranges[name], whole) for name in ("tp", "fn", "fp", "tn")}
    details = html([confusion_matrix(ranges, "positive", "negative"), _metrics(claim, given)])
    return finding(tone, "These figures can all be true", [fit, contest]), details


def _impossible(claim: sb.Claim, given: Given) -> tuple[Html, Html]:
    figures = [
        counted(int(given[name]), "positive")
        if name == "positives"
        else f"{_named(name)} of {given[name]}"
        for name in claim.conflict
    ]
    cause = f"No test on {counted(claim.rows, 'row')} can give {listed(figures)}."
    advice = (
        "Check your typing, then ask for the confusion matrix. The metrics may be averages over "
        "classes or folds, or come from different tests, or have been cut short and not rounded."
    )
    rows = []
    for name in claim.conflict:
        try:
            rest = check({key: given[key] for key in given if key != name})
        except Problem:
            continue  # without this figure, the tables are too many to count
        if rest.possible and len(given) > 2:
            allowed = between(rest.ranges[name], percent if name in METRICS else whole)
            claimed = str(given[name]) if name in METRICS else whole(int(given[name]))
            rows.append(row(METRICS.get(name, "Positives"), claimed, allowed))
    headings = ["If the slip is in", "Printed", "The others allow"]
    mends = table("What each figure could have been", headings, rows) if rows else Html()
    return finding("worse", "These figures cannot all be true", [cause, advice]), mends


def _named(metric: str) -> str:
    return {"accuracy": "an accuracy", "f1": "an F1", "npv": "an NPV"}.get(metric, f"a {metric}")


def _against_baseline(claim: sb.Claim) -> tuple[str, str]:
    """McNemar's test against always predicting the commoner class, at its best and at its worst."""
    ranges = claim.ranges
    fewest, most = ranges["positives"]
    accuracy, baseline = between(ranges["accuracy"]), between(ranges["baseline"])
    if 2 * most <= claim.rows:
        label, wins, losses = "negative", ranges["tp"], ranges["fp"]
    elif 2 * fewest >= claim.rows:
        label, wins, losses = "positive", ranges["tn"], ranges["fn"]
    else:
        return "undecided", (
            "They do not show which class is commoner, so there is no telling whether the model "
            "beats always predicting that class. Ask how many rows were positive."
        )
    stands = f"Accuracy is {accuracy}, against {baseline} for always predicting “{label}”."
    leads = {_lead(*split) for split in _extreme_splits(claim, wins, losses)}
    p_value = ""
    if claim.table:
        p_value = " " + f"({p_equals(sign_test(wins[0], losses[0]))})".replace(" ", "\u00a0")
    if leads == {1}:
        return "better", f"{stands} That lead is more than luck{p_value}."
    if leads == {-1}:
        return "mixed", (
            f"{stands} That is worse, by more than luck{p_value}. The model can still pay its way "
            "if one kind of mistake costs much more than the other: try your own costs below."
        )
    if leads == {0}:
        return "undecided", f"{stands} A difference that small could be luck{p_value}."
    return (
        "undecided",
        f"{stands} The figures are too few or too rough to tell that difference from luck.",
    )


def _extreme_splits(claim: sb.Claim, wins: Range, losses: Range) -> list[Range]:
    """The most and least telling ways that the rows in dispute could have been won and lost."""
    accuracy, baseline = claim.ranges["accuracy"], claim.ranges["baseline"]
    least = max(wins[0] - losses[1], round(claim.rows * (accuracy[0] - baseline[1])))
    most = min(wins[1] - losses[0], round(claim.rows * (accuracy[1] - baseline[0])))
    return [
        (fewer + max(gap, 0), fewer + max(-gap, 0))
        for gap in (least, most)
        for fewer in (losses if gap >= 0 else wins)
    ]


def _lead(wins: float, losses: float) -> int:
    """1 for a lead beyond luck, −1 for such a deficit, and otherwise 0."""
    return 0 if sign_test(wins, losses) >= ALPHA else (1 if wins > losses else -1)


def _metrics(claim: sb.Claim, given: Given) -> Html:
    fewest, most = (count / claim.rows for count in claim.ranges["positives"])
    baselines = {
        "accuracy": (claim.ranges["baseline"], "the commoner class"),
        "precision": ((fewest, most), "flagging at random"),
        "npv": ((1 - most, 1 - fewest), "flagging at random"),
        "f1": ((2 * fewest / (1 + fewest), 2 * most / (1 + most)), "flagging every row"),
    }
    rows = []
    for name, title in METRICS.items():
        baseline: list[str] = []
        if name in baselines:
            ends, rule = baselines[name]
            baseline = [between(ends), hint(rule)]
        source = hint("as claimed" if name in given else "worked out")
        value = given[name] if name in given and not claim.table else between(claim.ranges[name])
        rows.append(row(title, [str(value), source], baseline))
    return table("Metrics", ["Metric", "The model", "With no model"], rows)
