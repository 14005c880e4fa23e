"""A sheet of each kind, the choices to make, and the package's own answer from the raw columns."""

import contextlib
import csv
import io
from typing import NamedTuple

import numpy as np

import scoreboards as sb

# What a reader's cells, headings and file names may hold. None of it may become markup or code.
AWKWARD = """<img src=x onerror=alert(1)>"') or print("run") # $&\\"""


class Case(NamedTuple):
    columns: dict
    picks: dict
    expected: list  # a leaderboard if there is one, then a report


def as_csv(columns):
    text = io.StringIO()
    csv.writer(text).writerows([list(columns), *zip(*columns.values(), strict=True)])
    return text.getvalue().encode()


def printed_by(python, folder):
    with contextlib.chdir(folder), contextlib.redirect_stdout(io.StringIO()) as output:
        exec(python, {})
    return output.getvalue()


def cases(rows=400):
    random = np.random.RandomState(0)
    signal, noise, other = random.normal(size=(3, rows))
    region, customer = random.choice(["north", "south"], rows), random.randint(0, 80, rows)
    # Whole numbers past 2³¹, whose squares and sums are far past it.
    sales, forecast, last = (
        (5e9 + 1e8 * column).astype(np.int64) for column in (signal + noise, signal, other)
    )
    is_bad = signal + noise > 1
    outcome, called = (np.where(marks, "bad", "good") for marks in (is_bad, signal > 0.7))
    chance, weak = ((1 / (1 + np.exp(1.7 - 1.7 * x))).round(4) for x in (signal, signal + other))
    credit = (3e9 - 5e7 * signal).astype(np.int64)
    amount = random.randint(1, 9, rows).astype(np.int64) * 1_000_000_000
    codes = np.array([3_000_000_001, 3_000_000_002, 7_294_967_297])  # two are equal in 32 bits
    code, called_code = (codes[np.digitize(x, [-0.5, 0.5])] for x in (signal + noise, signal))
    teams = ["blue", "green", "red"]
    table = random.dirichlet([1, 1, 1], rows)
    team = np.array([random.choice(teams, p=chances) for chances in table])
    by_brier = sb.leaderboard(
        outcome, {"Model A": weak, "Model B": chance}, score="brier", positive="bad"
    )
    priced = {"positive": "bad", "fp_cost": 3e9, "fn_cost": amount}
    return {
        "numbers": Case(
            {"Region": region, "Customer": customer, "Actual": sales, "Forecast": forecast}
            | {"Last year": last},
            {"by": "Region", "groups": "Customer", "baseline": "Last year"},
            [sb.score_numbers(sales, forecast, by=region, groups=customer, baseline=last)],
        ),
        "two labels": Case(
            {"Actual": outcome, "Called": called, "Amount": amount},
            {"cost:bad": "£3,000,000,000", "cost:good": "amount"},
            [sb.score_labels(outcome, called, **priced)],
        ),
        "codes": Case(
            {"y_true": code, "y_pred": called_code},
            {"kind": "labels"},
            [sb.score_labels(code, called_code)],
        ),
        "chances": Case(
            {"Outcome": outcome, "Chance of bad": chance},
            {"threshold": "20%"},
            [sb.score_chances(outcome, chance, positive="bad", threshold=0.2)],
        ),
        "a chance for each label": Case(
            {"Actual": team} | {f"prob_{name}": table[:, i] for i, name in enumerate(teams)},
            {},
            [sb.score_chances(team, table, labels=teams)],
        ),
        "ranking": Case(
            {"Outcome": outcome, "Score": credit, "Amount": amount},
            {
                "cost:bad": "3e9",
                "cost:good": "Amount",
                "threshold": "2950000000",
            },
            [sb.score_ranking(outcome, credit, low_is_positive=True, threshold=2.95e9, **priced)],
        ),
        "leaderboard": Case(
            {"Outcome": outcome, "Model A": weak, "Model B": chance},
            {"positive": "bad"},
            [by_brier, sb.score_chances(outcome, chance, positive="bad")],
        ),
    }


def awkward_columns():
    """Every place where a reader's text can reach the report: labels, models, segments, notes."""
    random, labels = np.random.RandomState(1), [f"a{AWKWARD}", f"b{AWKWARD}"]
    columns = {f"{name} {AWKWARD}": random.choice(labels, 60) for name in ("Actual", "Part")}
    return columns | {f"Model {name} {AWKWARD}": random.choice(labels, 60) for name in "XY"}
