import numpy as np

import scoreboards as sb
from bookbuild.drawing import BLUE, GREEN, INK, MUTED, Setting, canvas, slider

TEST_DAYS_SHOWN = 40


def draw_curve(axes, stall, degree):
    powers = np.arange(1, degree + 1)
    fit = sb.fit_linear(stall.x[: stall.n, None] ** powers, stall.y[: stall.n])
    x = np.linspace(-1, 1, 160)
    heat = np.linspace(stall.heat.min(), stall.heat.max(), len(x))
    axes.plot(heat, fit.predict(x[:, None] ** powers), color=INK)
    axes.set(xlabel="Temperature (°C)", ylabel="Takings ($)")


def two_ways(two_inputs, stall):
    figure, (top, bottom) = canvas(
        "A second feature shifts the line; a power bends it", 2, height=6
    )
    days = two_inputs.test
    high = days.cross_border_share > np.median(days.cross_border_share)
    ends = np.array([days.thousands_of_trades.min(), days.thousands_of_trades.max()])
    for rows, mark, colour, name in ((high, "s", GREEN, "more"), (~high, "o", BLUE, "less")):
        volume, share = days.inputs[rows].T
        top.plot(volume, days.fails[rows], mark, color=colour, ms=4, label=f"{name} cross-border")
        line = two_inputs.multiple.predict([[end, share.mean()] for end in ends])
        top.plot(ends, line, color=colour)
    top.set(xlabel="Trades in the day (thousands)", ylabel="Fails")
    top.legend(loc="upper left")
    bottom.plot(stall.heat[: stall.n], stall.y[: stall.n], "o", color=BLUE, label="a stall's day")
    draw_curve(bottom, stall, 2)
    bottom.legend(loc="lower right")
    return figure


@slider(degree=Setting("Degree", list(range(1, 12)), start=1))
def raise_the_degree(stall, degree):
    train, test = stall.train[degree], stall.test[degree]
    title = f"Degree {degree}: training RMSE {train:.1f}, test RMSE {test:.1f}"
    figure, axes = canvas(title, height=4.2)
    seen, unseen = slice(stall.n), slice(stall.n, stall.n + TEST_DAYS_SHOWN)
    axes.plot(stall.heat[seen], stall.y[seen], "o", color=BLUE, zorder=3, label="training days")
    axes.plot(stall.heat[unseen], stall.y[unseen], "x", color=MUTED, ms=4, label="some test days")
    draw_curve(axes, stall, degree)
    axes.set(xlim=(9, 33), ylim=(0, 600))
    axes.legend(loc="lower center")
    return figure, {"Training RMSE ($)": f"{train:.1f}", "Test RMSE ($)": f"{test:.1f}"}


def two_errors(stall):
    best = min(stall.test, key=stall.test.get)
    figure, axes = canvas(f"Training error keeps falling; test error is least at degree {best}")
    degrees = list(stall.train)
    axes.plot(degrees, list(stall.test.values()), "s-", color=GREEN, label="test days")
    axes.plot(degrees, list(stall.train.values()), "o-", color=BLUE, label="training days")
    axes.set(xlabel="Degree", ylabel="RMSE ($)", xticks=degrees)
    axes.legend(loc="upper left")
    return figure
