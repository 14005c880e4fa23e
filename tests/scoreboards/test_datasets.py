import hashlib
from dataclasses import fields

import numpy as np
import pytest
import statsmodels.api as sm

from scoreboards import datasets

SIMULATIONS = [datasets.trades, datasets.settlement_days]


def columns(record):
    return [getattr(record, field.name) for field in fields(record)]


def test_ten_months_give_the_books_line():
    months = datasets.ten_months()
    assert np.polyfit(months.nakshatra, months.vasant, 1) == pytest.approx([1.5, 0.5])
    misses = months.vasant - (0.5 + 1.5 * months.nakshatra)
    assert misses.tolist() == [1, 9, 8, 0, -5, 0, -3, -3, -2, -5]


@pytest.mark.parametrize(
    ("simulate", "checksum"),
    [(datasets.trades, "d58499d02dc078c9"), (datasets.settlement_days, "c6185cf8b82ef709")],
)
def test_simulations_never_change(simulate, checksum):
    table = np.column_stack(columns(simulate())).astype("<f8")
    assert hashlib.sha256(table.tobytes()).hexdigest()[:16] == checksum


def test_trades_give_the_two_chances_they_were_designed_for():
    train = datasets.trades().train
    model = sm.Logit(train.failed, sm.add_constant(train.inputs)).fit(disp=False)
    chances = model.predict([[1, 20, 1, 1, 1, 4], [1, 5, 0, 0, 0, 0]])
    assert chances.round(2).tolist() == [0.93, 0.02]


def test_days_give_the_forecast_they_were_designed_for():
    train = datasets.settlement_days().train
    model = sm.OLS(train.fails, sm.add_constant(train.inputs)).fit()
    assert model.predict([1, 14, 0.3]).round().tolist() == [149]


@pytest.mark.parametrize("simulate", SIMULATIONS)
def test_inputs_follow_their_names(simulate):
    record = simulate()
    assert record.inputs.dtype == np.float64
    for name, column in zip(record.input_names, record.inputs.T, strict=True):
        assert np.array_equal(column, getattr(record, name))


@pytest.mark.parametrize(
    ("simulate", "sizes"),
    [(datasets.trades, (15_000, 5_000)), (datasets.settlement_days, (187, 63))],
)
def test_train_then_test_make_up_the_record(simulate, sizes):
    record = simulate()
    parts = zip(columns(record), columns(record.train), columns(record.test), strict=True)
    for whole, train, test in parts:
        assert (len(train), len(test)) == sizes
        assert np.array_equal(whole, np.concatenate([train, test]))
        assert not np.shares_memory(whole, train)


@pytest.mark.parametrize("load", [datasets.ten_months, *SIMULATIONS])
def test_each_call_gives_new_arrays(load):
    for first, second in zip(columns(load()), columns(load()), strict=True):
        assert not np.shares_memory(first, second)
