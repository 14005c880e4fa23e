import numpy as np

from bookbuild.drawing import BLUE, INK, MUTED, ORANGE, PURPLE, WASH, canvas


def off_the_scale(two_species):
    scores, virginica = two_species.scores, two_species.virginica
    title = f"The line leaves the scale, yet gets {two_species.line.accuracy:.0%} right"
    figure, axes = canvas(title)
    step = 0.05
    columns = np.floor(scores / step)
    heights = np.array([1 + (columns[:i] == column).sum() for i, column in enumerate(columns)])
    for rows, mark, colour, name in (
        (~virginica, "v", ORANGE, "versicolor, coded 0"),
        (virginica, "^", BLUE, "virginica, coded 1"),
    ):
        axes.plot((columns[rows] + 0.5) * step, heights[rows], mark, color=colour, label=name)
    top = heights.max() + 1
    for left, right, name in ((-0.4, 0, "below 0"), (1, 1.6, "above 1")):
        axes.axvspan(left, right, color=WASH, zorder=0)
        axes.text((left + right) / 2, top, name, color=MUTED, ha="center")
    axes.axvline(0.5, color=PURPLE)
    axes.text(0.52, top, "threshold", color=PURPLE)
    axes.set(xlabel="The line's score", ylabel="Flowers", xlim=(-0.4, 1.6), ylim=(0, top + 1))
    axes.grid(False)
    figure.legend(loc="outside lower center", ncols=2)
    return figure


def wider_buckets(buckets, commonest):
    title = "Wider buckets raise accuracy and say less"
    figure, (top, bottom) = canvas(title, 2, height=5.2, sharex=True)
    widths = buckets.widths
    right = [100 * buckets.right[width] for width in widths]
    baseline = [100 * commonest.baseline[width] for width in widths]
    top.plot(widths, right, "o-", color=BLUE, label="the same line's predictions")
    top.plot(widths, baseline, "x--", color=MUTED, label="always the commonest bucket")
    top.set(ylabel="Accuracy (%)", ylim=(0, 100))
    top.legend(loc="lower right")
    bottom.plot(widths, [buckets.lost[width] for width in widths], "s-", color=ORANGE)
    bottom.set(ylabel="MAE of a perfect\nclassifier ($ thousands)", ylim=(0, 60))
    bottom.set(xlabel="Width of a bucket ($ thousands)", xticks=widths)
    return figure


def staircase(both_jobs):
    tree = both_jobs.pairs[0][0]
    figure, axes = canvas("A tree predicts each group's mean price")
    axes.plot(both_jobs.x, both_jobs.price, "o", color=BLUE, ms=4, label="a house")
    area = np.arange(1000, 4200, 5)
    label = f"a tree of depth {tree.get_depth()}"
    axes.plot(area, tree.predict(area[:, None]), color=INK, label=label)
    axes.set(xlabel="Floor area (square feet)", ylabel="Price ($ thousands)")
    axes.legend(loc="upper left")
    return figure
