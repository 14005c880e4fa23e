"""A made-up sheet of each kind, as the text of a CSV file."""

import csv
import io
from collections.abc import Iterable, Mapping

import numpy as np

import scoreboards as sb


def sample(name: str) -> dict[str, object]:
    """The file's name and text, and the choices that go with it."""
    file, columns, picks = _SAMPLES[name]()
    text = io.StringIO()
    csv.writer(text).writerows([list(columns), *zip(*columns.values(), strict=True)])
    return {"name": f"sample-{file}.csv", "text": text.getvalue(), "picks": picks}


type _Sample = tuple[str, Mapping[str, Iterable[object]], Mapping[str, object]]


def _numbers() -> _Sample:
    days = sb.datasets.settlement_days()
    train, test = days.train, days.test
    forecast = sb.fit_linear(train.inputs, train.fails).predict(test.inputs).round(1)
    columns = {
        "Day": [*range(1, len(forecast) + 1), "Total"],
        "Actual fails": [*test.fails, test.fails.sum()],
        "Forecast": [*forecast, forecast.sum().round(1)],
    }
    return "daily-fails", columns, {}


def _labels() -> _Sample:
    random, rows = np.random.RandomState(0), 300
    teams = np.array(["billing", "delivery", "returns"])
    actual = random.choice(teams, rows, p=[0.5, 0.35, 0.15])
    predicted = np.where(random.random_sample(rows) < 0.7, actual, random.choice(teams, rows))
    columns = {"Ticket": range(1, rows + 1), "Actual team": actual, "Predicted team": predicted}
    return "support-tickets", columns, {}


def _chances() -> _Sample:
    columns = _trades({"Probability of failed": sb.datasets.Trades.input_names})
    return "trades", columns, {"cost:failed": "20", "cost:settled": "180"}


def _ranking() -> _Sample:
    random, rows = np.random.RandomState(0), 2_000
    scores = random.normal(660, 70, rows).clip(300, 850).round().astype(int)
    defaults = random.random_sample(rows) < 1 / (1 + np.exp((scores - 540) / 50))
    columns = {
        "Loan": range(1, rows + 1),
        "Outcome": np.where(defaults, "default", "repaid"),
        "Credit score": scores,
    }
    return "loans", columns, {}


def _models() -> _Sample:
    inputs = sb.datasets.Trades.input_names
    models = {"Full model": inputs, "Model without size": inputs[1:], "Simple model": inputs[1:2]}
    return "three-models", _trades(models), {}


def _trades(models: Mapping[str, Iterable[str]]) -> dict[str, Iterable[object]]:
    """The book's test trades, with the probabilities from a fit to each model's features."""
    trades = sb.datasets.trades()
    train, test = trades.train, trades.test
    columns: dict[str, Iterable[object]] = {
        "Trade": range(1, len(test.failed) + 1),
        "Route": np.where(test.cross_border, "cross-border", "domestic"),
        "Outcome": np.where(test.failed, "failed", "settled"),
    }
    for heading, inputs in models.items():
        used = [trades.input_names.index(name) for name in inputs]
        fit = sb.fit_logistic(train.inputs[:, used], train.failed)
        columns[heading] = fit.predict(test.inputs[:, used]).round(4)
    return columns


_SAMPLES = {
    "numbers": _numbers,
    "labels": _labels,
    "chances": _chances,
    "ranking": _ranking,
    "models": _models,
}
