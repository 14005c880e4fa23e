import numpy as np
from matplotlib.patches import Rectangle

import scoreboards as sb
from bookbuild.drawing import BLUE, INK, ORANGE, Setting, canvas, slider


def draw_months(axes, months):
    axes.plot(months.nakshatra, months.vasant, "o", color=BLUE, zorder=3, label="a month")
    points, counts = np.unique(np.c_[months.nakshatra, months.vasant], axis=0, return_counts=True)
    axes.plot(*points[counts > 1].T, "o", color=BLUE, ms=12, mfc="none", label="two months alike")
    axes.set(xlabel="Nakshatra's change (%)", ylabel="Vasant's change (%)")


def the_line(first_fit):
    months, line = first_fit.months, first_fit.line
    figure, axes = canvas(
        f"Vasant tends to move {line.slopes[0]:g} points for each point that Nakshatra moves"
    )
    draw_months(axes, months)
    ends = np.array([-10, 12])
    axes.plot(ends, line.predict(ends), color=INK, label="the line")
    fitted = line.predict(months.nakshatra)
    axes.vlines(months.nakshatra, fitted, months.vasant, ORANGE, "dotted", label="a residual")
    axes.legend(loc="upper left")
    return figure


@slider(
    slope=Setting("Slope", [0, 0.5, 1, 1.5, 2, 2.5], start=0, format="{:.1f}"),
    intercept=Setting("Intercept", [0.5, 2, 3.5], start=2, format="{:.1f}"),
)
def move_the_line(squares, slope, intercept):
    x, y = squares.x, squares.y
    fitted = intercept + slope * x
    residuals = sb.residuals(y, fitted)
    total = sum(residuals**2)
    figure, axes = canvas(f"This line's squared residuals total {total:,g}", height=4.4)
    for left, bottom, side in zip(x, fitted, residuals, strict=True):
        square = Rectangle((left, bottom), -side, side, facecolor=(ORANGE, 0.15), edgecolor=ORANGE)
        axes.add_patch(square)
    draw_months(axes, squares.months)
    axes.axline((0, intercept), slope=slope, color=INK)
    axes.set(xlim=(-28, 28), ylim=(-24, 32), aspect="equal")
    return figure, {
        "Total of squares": f"{total:,g}",
        "Above the least": f"{total - squares.best_total:,g}",
        "Largest residual": f"{abs(residuals).max():g}",
    }
