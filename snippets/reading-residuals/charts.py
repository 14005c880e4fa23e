import numpy as np

import scoreboards as sb
from bookbuild.drawing import BLUE, GREEN, INK, ORANGE, PAPER, Setting, canvas, slider

FINDINGS = {
    "a curve": "the residuals bend",
    "a funnel": "the residuals fan out",
    "clusters": "the residuals form two bands",
    "an outlier": "one residual dwarfs the rest",
    "none": "the residuals show no pattern",
}
#: How many houses are drawn. The printed means count them all.
DRAWN = 160


@slider(fault=Setting("Fault", list(FINDINGS), start="a curve"))
def one_r2(faults, fault):
    actual = faults.actual[fault]
    predicted = sb.fit_linear(faults.x, actual).predict(faults.x)
    residuals = actual - predicted
    r2 = sb.r2(actual, predicted)
    figure, axes = canvas(f"R² is {r2:.2f}, and {FINDINGS[fault]}", height=3.4)
    axes.axhline(0, color=INK, linewidth=1)
    axes.plot(predicted, residuals, "o", color=BLUE, markersize=4)
    axes.set(xlabel="Predicted value", ylabel="Residual", ylim=(-8, 16))
    return figure, {
        "R²": f"{r2:.2f}",
        "RMSE": f"{sb.rmse(actual, predicted):.2f}",
        "MAE": f"{sb.mae(actual, predicted):.2f}",
        "Largest error": f"{abs(residuals).max():.1f}",
    }


def the_pull(leverage):
    rooms, rent = leverage.rooms, leverage.rent
    figure, axes = canvas("One far row pulls the line almost flat", height=3.2)
    ends = np.array([0, rooms.max() + 1])
    axes.plot(ends, leverage.line.predict(ends), color=ORANGE, label="fitted to every row")
    near = np.array([0, 7])
    axes.plot(near, leverage.without.predict(near), "--", color=GREEN, label="without the far row")
    axes.plot(rooms[:-1], rent[:-1], "o", color=BLUE)
    axes.plot(rooms[-1], rent[-1], "D", color=ORANGE)
    axes.set(xlabel="Rooms", ylabel="Rent (hundreds of pounds)", ylim=(0, 21))
    axes.legend(loc="upper right")
    return figure


def two_years(recipe):
    figure, axes = canvas("The model is too high for one year, and too low for the other")
    drawn = recipe.rows.sample(DRAWN, random_state=0) / 1000
    marks = [{"marker": "o", "color": BLUE, "mfc": PAPER}, {"marker": "^", "color": ORANGE}]
    for (year, part), mark in zip(drawn.groupby(recipe.table.year), marks, strict=True):
        axes.plot(part.predicted, part.residual, ls="none", ms=4, label=f"sold in {year}", **mark)
    axes.axhline(0, color=INK, linewidth=1)
    axes.set(xlabel="Predicted price (thousands of dollars)", ylabel="Residual (thousands)")
    figure.legend(loc="outside lower center", ncols=2)
    return figure
