"""`check_claim` against a search of every table."""

import math
import random
from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np
import pytest

import scoreboards as sb
from scoreboards.claims import tables

METRICS = ["accuracy", "precision", "recall", "specificity", "f1", "npv"]


def shares(tp, fp, fn, tn):
    return {
        "accuracy": (tp + tn, tp + fp + fn + tn),
        "precision": (tp, tp + fp),
        "recall": (tp, tp + fn),
        "specificity": (tn, tn + fp),
        "f1": (2 * tp, 2 * tp + fp + fn),
        "npv": (tn, tn + fn),
    }


@cache
def every_table(rows):
    threes = (three for three in product(range(rows + 1), repeat=3) if sum(three) <= rows)
    return np.array([(*three, rows - sum(three)) for three in threes]).T


def search(rows, positives=None, **figures):
    if positives is None:
        found = every_table(rows)
    else:
        tp, fp = np.indices((positives + 1, rows - positives + 1)).reshape(2, -1)
        found = np.array([tp, fp, positives - tp, rows - positives - fp])
    for name, printed in figures.items():
        top, bottom = shares(*found)[name]
        scale = 10 ** len(printed.partition(".")[2])
        gap = np.abs(top * scale - int(Fraction(printed) * scale) * bottom)
        found = found[:, (bottom > 0) & (2 * gap <= bottom)]
    return found


def some_claim(rng, rows, places, names=None):
    """The rounded metrics of a real table, sometimes with one of them nudged."""
    cuts = sorted(rng.randint(0, rows) for _ in range(3))
    tp, fp, fn, tn = np.diff([0, *cuts, rows]).tolist()
    names = names or rng.sample(METRICS, rng.randint(1, 5))
    claim = {}
    for name in names:
        top, bottom = shares(tp, fp, fn, tn)[name]
        digits = rng.choice(places)
        nudge = rng.choice([-2, -1, 1, 2]) * (rng.random() < 0.15) / 10**digits
        claim[name] = f"{min(1, max(0, top / (bottom or 1) + nudge)):.{digits}f}"
    return tp + fn, claim


@pytest.mark.parametrize("knows_positives", [True, False])
def test_agrees_with_a_search_of_every_table(knows_positives):
    rng, counts = random.Random(0), set()
    for _ in range(300):
        rows = rng.choice([1, 2, 3, 8, 20, 40, 57])
        positives, figures = some_claim(rng, rows, [1, 1, 2, 3])
        figures |= {"positives": positives} if knows_positives else {}
        claim, found = sb.check_claim(rows=rows, **figures), search(rows, **figures)
        assert (claim.count, claim.possible) == (found.shape[1], found.size > 0), figures
        counts.add(min(claim.count, 2))
        named = dict(zip(["tp", "fp", "fn", "tn"], found, strict=True))
        alone = claim.count == 1 and {name: count.item() for name, count in named.items()}
        assert claim.table == (sb.Confusion(**alone) if alone else None)
        if not claim.possible:
            assert not search(rows, **{name: figures[name] for name in claim.conflict}).size
            continue
        for name, (top, bottom) in shares(*found).items():
            named[name] = top[bottom > 0] / bottom[bottom > 0]
        for name, values in named.items():
            ends = (values.min(), values.max()) if len(values) else (math.nan, math.nan)
            assert claim.ranges[name] == pytest.approx(ends, nan_ok=True), (name, figures)
    assert counts == {0, 1, 2}


def test_agrees_with_a_search_of_larger_tables_with_their_positives_given():
    rng, answers = random.Random(0), set()
    for _ in range(60):
        rows, places = rng.choice([211, 1009]), rng.choice([2, 3, 4])
        positives, figures = some_claim(rng, rows, [places], rng.sample(METRICS, rng.randint(2, 6)))
        claim = sb.check_claim(rows=rows, positives=positives, **figures)
        assert claim.count == search(rows, positives, **figures).shape[1], figures
        answers.add(claim.possible)
    assert answers == {True, False}


@pytest.mark.parametrize(
    "figures",
    [
        {"accuracy": "94.32%", "recall": "51 of 295"},
        {"positives": 295, "accuracy": "94,32 %", "recall": "17.3 per cent"},
        {"accuracy": "4,716 of 5,000", "precision": ".5604", "recall": "0.1729"},
        {"accuracy": "0.9432", "precision": str(51 / 91), "recall": str(51 / 295)},
        {"accuracy": "94·32% accurate", "recall": "51/295"},
        {"accuracy": "94.32% (93.6–94.9%)", "npv": "4665 / 4909 (95%)", "recall": "17.3% ± 4.3"},
        {"accuracy": "0.9432 [0.936, 0.949]", "positives": 295, "recall": "17.3%, 95% CI 13 to 22"},
    ],
)
def test_the_books_audit(figures):
    claim = sb.check_claim(rows=5000, **figures)
    assert claim.table == sb.Confusion(tp=51, fp=40, fn=244, tn=4665)
    assert claim.ranges["baseline"] == (0.941, 0.941)


def test_an_exact_half_may_round_either_way():
    fits = [sb.check_claim(rows=8, accuracy=f"0.{digits}").possible for digits in (11, 12, 13, 14)]
    assert fits == [False, True, True, False]


@pytest.mark.parametrize("rows", [10**6, 5 * 10**9])
def test_counts_too_large_to_search(rows):
    positives = rows // 10
    claim = sb.check_claim(rows=rows, positives=positives, recall="0.80", specificity="0.90")
    assert claim.count == (positives // 100 + 1) * ((rows - positives) // 100 + 1)
    assert claim.ranges["recall"] == pytest.approx((0.795, 0.805))
    exact = sb.check_claim(rows=rows, recall=f"7 of {positives}", precision="7 of 9").table
    assert exact == sb.Confusion(tp=7, fp=2, fn=positives - 7, tn=rows - positives - 2)


def test_a_million_rows_with_no_positives_given():
    rows = 10**6
    assert sb.check_claim(rows=rows).count == math.comb(rows + 3, 3)
    expected = sum((right + 1) * (rows - right + 1) for right in range(935_000, 945_001))
    assert sb.check_claim(rows=rows, accuracy="0.94").count == expected


def test_every_way_of_slicing_counts_the_same(monkeypatch):
    figures = {"accuracy": "0.91", "precision": "0.353", "specificity": "0.92", "f1": "0.48"}
    counts = set()
    for slicing in list(tables._SLICINGS):
        monkeypatch.setattr(tables, "_SLICINGS", [slicing])
        counts.add(sb.check_claim(rows=10**6, **figures).count)
    assert len(counts) == 1
    assert counts.pop() > 2**31


def test_ranges_from_corners_hold_the_exact_ones(monkeypatch):
    figures = {"rows": 3000, "precision": "0.56", "specificity": "0.99"}
    exact = sb.check_claim(**figures).ranges
    monkeypatch.setattr(tables, "_MOST_LINES", 0)
    for name, (low, high) in sb.check_claim(**figures).ranges.items():
        assert low <= exact[name][0] + 1e-12
        assert exact[name][1] - 1e-12 <= high


def test_printing():
    assert "see accuracy." in str(sb.check_claim(rows=10, accuracy="0.95", recall="0.5"))
    printed = str(sb.check_claim(rows=100, positives=10, accuracy="0.90"))
    assert printed.startswith("11 tables fit.")
    assert ["recall", "0.00%", "100.00%"] in map(str.split, printed.splitlines())


@pytest.mark.parametrize(
    ("figures", "message"),
    [
        ({"accuracy": 0.9}, "accuracy must be text"),
        ({"accuracy": "94.32"}, "write 94.32%"),
        ({"recall": "101%"}, "cannot be above 100%"),
        ({"f1": "-0.2"}, "Write it as printed"),
        ({"f1": "90%–95%"}, "Write it as printed"),
        ({"f1": ""}, "Write it as printed"),
        ({"recall": "9 of 5"}, "not a share"),
        ({"positives": 101}, "only 100 rows"),
        ({"rows": 0}, "rows must be from 1"),
        ({"rows": 10**9, "recall": "0.5"}, "positives is needed"),
    ],
)
def test_refusals(figures, message):
    with pytest.raises((ValueError, TypeError), match=message):
        sb.check_claim(**{"rows": 100, **figures})
