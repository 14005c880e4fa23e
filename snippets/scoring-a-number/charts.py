import numpy as np

from bookbuild.drawing import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, canvas


def the_residuals(by_hand):
    sizes = abs(by_hand.residuals)
    numbers = np.arange(len(sizes)) + 1
    figure, axes = canvas(f"The line is off by {by_hand.mae:.1f} points on average", height=3.4)
    axes.bar(numbers, sizes, 0.6, facecolor=(ORANGE, 0.3), edgecolor=ORANGE)
    for number, size in zip(numbers, sizes, strict=True):
        axes.text(number, 0.2, f"{size:g}", ha="center")
    edge = len(sizes) + 0.6
    axes.hlines(by_hand.mae, 0.4, edge, INK)
    axes.hlines(by_hand.rmse, 0.4, edge, GREEN, "dashdot")
    axes.text(edge + 0.1, by_hand.mae, f"MAE {by_hand.mae:.1f}", va="center")
    axes.text(edge + 0.1, by_hand.rmse, f"RMSE {by_hand.rmse:.1f}", va="center", color=GREEN)
    axes.set(xlabel="Month", ylabel="Size of residual (points)", xticks=numbers)
    axes.set(xlim=(0.4, edge + 2.2), ylim=(0, 10))
    axes.grid(False)
    return figure


def against_the_mean(r_squared, negative):
    baseline = r_squared.mean_total
    figure, axes = canvas(f"The line cuts the squared error by {r_squared.r2:.2%}", height=3.4)
    guesses = [
        ("Always guess the mean", baseline, MUTED),
        ("The line", r_squared.line_total, INK),
        (f"The line, {negative.shift} points too high", negative.total, GREEN),
    ]
    for row, (name, total, colour) in enumerate(guesses):
        axes.barh(row, total, 0.4, facecolor=(colour, 0.3), edgecolor=colour)
        axes.text(15, row - 0.26, name, va="bottom")
        score = f"{1 - total / baseline:.4f}" if total != baseline else "0"
        axes.text(total + 20, row, f"{total:,g}: R² = {score}".replace("-", "−"), va="center")
    axes.axvline(baseline, color=MUTED, linestyle="dashed")
    axes.set(xlim=(0, 1800), ylim=(2.45, -0.7), yticks=[], xticks=range(0, 1600, 500))
    axes.set_xlabel("Total of squared residuals")
    axes.grid(False)
    return figure


def junk_features(junk):
    figure, axes = canvas("Junk features push R² up; adjusted R² wanders", height=3.4)
    added = range(len(junk.plain))
    axes.plot(added, junk.plain, "o-", color=BLUE, label="R²")
    axes.plot(added, junk.adjusted, "s-", color=GREEN, markerfacecolor=PAPER, label="adjusted R²")
    axes.set(xlabel="Columns of random numbers added", ylabel="Value on the fitted months")
    axes.set(xticks=added, ylim=(0.6, 1.02))
    axes.legend(loc="upper left")
    return figure
