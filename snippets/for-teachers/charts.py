from collections import defaultdict

import numpy as np

from bookbuild.drawing import BLUE, canvas


def worksheet(data):
    months = data.months
    figure, axes = canvas("The dots rise. Which line fits them best?", height=4.6)
    axes.plot(months.nakshatra, months.vasant, "o", color=BLUE)
    numbers = defaultdict(list)
    for number, point in enumerate(zip(months.nakshatra, months.vasant, strict=True), start=1):
        numbers[point].append(str(number))
    for point, names in numbers.items():
        axes.annotate(" and ".join(names), point, (7, -4), textcoords="offset points")
    axes.set(xlabel="Nakshatra's change (%)", ylabel="Vasant's change (%)")
    axes.set(xticks=range(-10, 15, 2), yticks=range(-15, 21, 5), title="Labels are month numbers")
    axes.grid()
    return figure


def ten_months(data):
    months = data.months
    return {"month": data.numbers, "nakshatra": months.nakshatra, "vasant": months.vasant}


def trades(data):
    return columns_of(data.trades, "failed")


def settlement_days(data):
    return columns_of(data.days, "fails")


def columns_of(record, target):
    """The features and the target, with yes as 1 and no as 0, then each row's part of the split."""
    columns = {name: getattr(record, name) for name in (*record.input_names, target)}
    columns = {name: c.astype(int) if c.dtype == bool else c for name, c in columns.items()}
    sizes = len(record.train.inputs), len(record.test.inputs)
    return columns | {"split": np.repeat(["train", "test"], sizes)}
