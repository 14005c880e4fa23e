"""Made-up sheets in the shapes that tools export, each with its metric worked out by hand.

`answers` are those that the reader must give, or change, before pressing Score. A name that starts
with "press" is a button. `says` must be in the reading that the page restates.
"""

from typing import NamedTuple

import numpy as np

from tests.forms.cases import as_csv
from tests.sheets.record import workbook


class Export(NamedTuple):
    content: bytes
    answers: dict
    says: str
    metrics: dict
    asks: bool = True


ROWS = 120
random = np.random.RandomState(0)
signal, noise, other = random.normal(size=(3, ROWS))
p = (1 / (1 + np.exp(-2 * signal))).round(4)
q = (1 - p).round(4)
y = (random.random_sample(ROWS) < p).astype(int)
guessed = (p >= 0.5).astype(int)
sales, good, poor = ((100 + 20 * x).round(2) for x in (signal + noise / 2, signal, other))
table = random.dirichlet([0.6] * 3, ROWS).round(6)
code = np.array([random.choice(3, p=row / row.sum()) for row in table])
trees = np.array(["oak", "ash", "elm"])
counts = random.poisson(p)
months = np.array([f"{2010 + month // 12}-{month % 12 + 1:02}" for month in range(ROWS)])
shuffled = random.permutation(2 * ROWS)


def yes_no(marks):
    return np.where(marks, "Yes", "No")


def mae(actual, predicted):
    return np.abs(actual - predicted).mean()


def rmse(actual, predicted):
    return np.sqrt(((actual - predicted) ** 2).mean())


def auc(actual, scores):
    """The share of pairs in which the positive row has the higher score."""
    ahead = scores[actual == 1][:, None] - scores[actual == 0]
    return (np.sign(ahead).mean() + 1) / 2


def by_class(prefix):
    return {f"{prefix}{name}": table[:, place] for place, name in enumerate(trees)}


def stacked(model, names, cases):
    """One row for each model and case, in no order."""
    columns = {model: np.repeat(names, ROWS)} | {k: np.tile(v, 2) for k, v in cases.items()}
    return {k: v[shuffled] for k, v in (columns | {"predicted": np.r_[good, poor]}).items()}


def export(columns, answers, says, metrics, asks=True):
    content = as_csv(columns) if isinstance(columns, dict) else columns
    return Export(content, answers, says, metrics, asks)


MAE = {"MAE": mae(sales, good)}
BRIER = {"Brier score": ((p - y) ** 2).mean(), "AUC": auc(y, p)}
ACCURACY = {"Accuracy": (y == guessed).mean()}
LOG_LOSS = {"Log loss": -np.log(table[np.arange(ROWS), code]).mean()}
CONFIDENCE = np.maximum(p, q)
PLAIN = [["Actual", "Forecast"], *zip(sales.tolist(), good.tolist(), strict=True)]

#: A forecast that is a little better than the mean, on rows that drift together.
DRIFT = 100 + 20 * np.sin(np.arange(ROWS) / 9) + noise
DRIFTING = {"Actual": DRIFT.round(2), "Forecast": (50 + DRIFT / 2).round(2)}

#: Sheets whose headings mislead, or leave something open.
TRAPS = {
    "predicted classes under a heading that suggests the truth": export(
        {"Left": y, "Label": guessed, "Score_0": q, "Score_1": p},
        {"actual": "Left"},
        "'Score_1' is the probability that 'Left' is 1",
        BRIER | ACCURACY,
    ),
    "the winner's confidence": export(
        {"target": y, "prediction_label": guessed, "prediction_score": CONFIDENCE},
        {},
        "'prediction_label' predicts the class",
        ACCURACY,
    ),
    "the winner's confidence, alone": export(
        {"actual": y, "probability": CONFIDENCE},
        {"kind": "ranking", "class:probability": "1"},
        "The higher 'probability' is",
        {"AUC": auc(y, CONFIDENCE)},
    ),
    "the probability of the other class": export(
        {"truth": y, ".pred_0": q}, {}, "'.pred_0' is the probability that 'truth' is 0", BRIER
    ),
    "the probability of the other class, unnamed": export(
        {"truth": y, "probability": q}, {"positive": "1"}, "that 'truth' is 0", BRIER
    ),
    "several pairs of columns": export(
        {"prob1": q, "prob1_outcome": 1 - y, "probdraw": p, "probdraw_outcome": y},
        {"actual": "probdraw_outcome"},
        "'probdraw' is the probability that 'probdraw_outcome' is 1",
        BRIER,
    ),
    "one odd outcome": export(
        {"outcome": [*y, 0.5], "probability": [*p, 0.4]},
        {"press": f"Leave out row {ROWS + 2}"},
        f"{ROWS} rows, with 1 left out",
        BRIER,
    ),
    "one row for each model and case": export(
        stacked("model", ["arima", "naive"], {"month": months, "actual": sales}),
        {},
        "paired by 'month'",
        {"arima": rmse(sales, good), "naive": rmse(sales, poor)},
    ),
    "the same, with no word for a model": export(
        stacked("run", ["first", "second"], {"month": months, "actual": sales}),
        {},
        "named in 'run'",
        {"first": rmse(sales, good), "second": rmse(sales, poor)},
    ),
    "small counts": export(
        {"actual": counts, "forecast": p}, {}, "predicts the amount", {"MAE": mae(counts, p)}
    ),
    "coded classes, and named probability columns": export(
        {"target": code} | by_class("prediction_"),
        {"class:prediction_oak": "0", "class:prediction_ash": "1", "class:prediction_elm": "2"},
        "'prediction_elm' is the probability that 'target' is 2",
        LOG_LOSS,
    ),
    "scores where high means safe": export(
        {"defaulted": y}
        | {"score_a": (650 - 60 * signal).round(), "score_b": (650 - 60 * (signal + other)).round()}
        | {"score_c": 600 + np.arange(ROWS) * 37 % 101},
        {"class:score_c": "0"},
        "The higher 'score_a' is, the more likely that 'defaulted' is 0",
        {"score_a": auc(y, -(650 - 60 * signal).round())},
    ),
    "scores that run opposite ways": export(
        {"defaulted": y, "safety score": 500 * q, "risk score": 100 * (signal + other).round(2)},
        {},
        "The higher 'risk score' is, the more likely that 'defaulted' is 1",
        {"safety score": auc(y, p), "risk score": auc(y, (signal + other).round(2))},
    ),
    "scores from 0 to 1 where high means safe": export(
        {"defaulted": y, "score": q}, {}, "more likely that 'defaulted' is 0", {"AUC": auc(y, p)}
    ),
    "the good class is Yes": export(
        {"Repaid": yes_no(y), "Prediction": yes_no(guessed)},
        {"cost:Yes": "900", "cost:No": "50"},
        "The cost of predicting 'Yes' when 'Repaid' is 'No' is 900",
        {"Cost": 900 * (guessed > y).sum() + 50 * (guessed < y).sum()},
    ),
    "a typed cost": export(
        {"Actual": yes_no(y), "Predicted": yes_no(guessed)},
        {"cost:No": "50", "cost:Yes": "2.000 €", "press": "It is 2000 €"},
        "is 2,000",
        {"Cost": 2000 * (guessed > y).sum() + 50 * (guessed < y).sum()},
        asks=False,
    ),
    "hidden rows": export(
        workbook({"Year": PLAIN}, hidden_rows=[5, 6]), {}, "2 rows hidden", MAE, asks=False
    ),
    "Cyrillic headings": export(
        as_csv({"Факт": sales, "Прогноз": good}).decode().encode("cp1251"),
        {"encoding": "cp1251", "actual": "Факт"},
        "'Прогноз' predicts",
        MAE,
    ),
}

#: Sheets as libraries' usual recipes write them.
TOOLS = {
    "scikit-learn, regression": export(
        {"": range(ROWS), "y_test": sales, "y_pred": good}, {}, "'y_pred' predicts", MAE, False
    ),
    "scikit-learn, predict and predict_proba": export(
        {"": shuffled[:ROWS], "y_true": y, "y_pred": guessed, "0": q, "1": p},
        {},
        "'1' is the probability that 'y_true' is 1. 'y_pred' is the file's own",
        BRIER | ACCURACY,
    ),
    "scikit-learn, decision_function": export(
        {"y_true": y, "y_score": signal.round(5)}, {}, "'y_true' is 1", {"AUC": auc(y, signal)}
    ),
    "scikit-learn, many classes": export(
        {"y_true": code, "y_pred": table.argmax(axis=1)},
        {"kind": "labels"},
        "predicts the class",
        {"Accuracy": (code == table.argmax(axis=1)).mean()},
    ),
    "PyCaret, raw_score": export(
        {"age": (40 + 9 * other).round(), "Churn": yes_no(y), "prediction_label": yes_no(guessed)}
        | {"prediction_score_No": q, "prediction_score_Yes": p},
        {},
        "'prediction_score_Yes' is the probability that 'Churn' is 'Yes'",
        BRIER | ACCURACY,
    ),
    "PyCaret 2, Label and Score": export(
        {"age": (40 + 9 * other).round(), "default": y, "Label": guessed, "Score": CONFIDENCE},
        {"actual": "default"},
        "'Label' predicts the class",
        ACCURACY,
    ),
    "PyCaret, regression": export(
        {"rooms": counts, "area": poor, "price": sales, "prediction_label": good},
        {"actual": "price"},
        "'prediction_label' predicts the amount",
        MAE,
    ),
    "tidymodels, collect_predictions": export(
        {".pred_class": np.where(guessed, "bad", "good"), ".pred_bad": p, ".pred_good": q}
        | {"id": np.repeat(["Fold1", "Fold2"], ROWS // 2), ".row": shuffled[:ROWS]}
        | {"Status": np.where(y, "bad", "good"), ".config": ["pre0_mod0_post0"] * ROWS},
        {"positive": "bad"},
        "the probability that 'Status' is",
        BRIER | ACCURACY,
    ),
    "tidymodels, many classes": export(
        {".pred_class": trees[table.argmax(axis=1)]} | by_class(".pred_") | {"tree": trees[code]},
        {},
        "'.pred_ash' is the probability that 'tree' is 'ash'",
        LOG_LOSS,
    ),
    "tidymodels, augment with R's row names": export(
        (
            '".pred",".resid","mpg"\n'
            + "".join(f'"{n}",{b},{a - b:.2f},{a}\n' for n, (a, b) in enumerate(PLAIN[1:], 1))
        ).encode(),
        {"actual": "mpg"},
        "'.pred' predicts",
        MAE,
    ),
    "H2O, two classes at its own threshold": export(
        {"predict": (p >= 0.31) * 1, "p0": q, "p1": p, "response": y},
        {},
        "'p1' is the probability that 'response' is 1. 'predict' is the file's own",
        BRIER | {"Accuracy": (y == (p >= 0.31)).mean()},
    ),
    "H2O, many classes": export(
        {"predict": trees[table.argmax(axis=1)]} | by_class("") | {"species": trees[code]},
        {},
        "'oak' is the probability that 'species' is 'oak'",
        LOG_LOSS,
    ),
    "Prophet, cross_validation": export(
        {"ds": months, "yhat": good, "yhat_lower": good - 25, "yhat_upper": good + 25}
        | {"y": sales, "cutoff": np.repeat(months[::12], 12)},
        {},
        "'y' is what happened. 'yhat' predicts the amount. This",
        MAE,
    ),
    "StatsForecast, cross_validation": export(
        {"unique_id": np.repeat(["north", "south"], ROWS // 2), "ds": np.tile(months[:60], 2)}
        | {"y": sales, "AutoETS": good, "AutoETS-lo-80": good - 25, "Naive": poor},
        {"predicted": ["AutoETS", "Naive"]},
        "'Naive' predicts",
        {"AutoETS": rmse(sales, good), "Naive": rmse(sales, poor)},
    ),
    "fable, one row for each model": export(
        {".model": np.repeat(["ets", "drift"], ROWS), "Month": np.tile(months, 2)}
        | {"Turnover": np.tile(sales, 2), ".mean": np.r_[good, poor]},
        {"actual": "Turnover"},
        "paired by 'Month'",
        {"ets": rmse(sales, good), "drift": rmse(sales, poor)},
    ),
}
EXPORTS = TRAPS | TOOLS


def shows(rows, metrics):
    """Whether each value is, to the digits shown, the first figure in a row of that name."""

    def agrees(shown, value):
        digits = shown.replace(",", "").removesuffix("%")
        value *= 100 if shown.endswith("%") else 1
        return abs(float(digits) - value) <= 0.501 * 10 ** -len(digits.partition(".")[2])

    return all(
        any(agrees(row[1], value) for row in rows if row[0].removesuffix(" *") == name)
        for name, value in metrics.items()
    )
