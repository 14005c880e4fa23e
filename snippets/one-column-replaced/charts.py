import numpy as np

from bookbuild.drawing import BLUE, INK, MUTED, ORANGE, PAPER, PURPLE, canvas


def mark(is_up, is_right=True):
    colour = BLUE if is_up else ORANGE
    return {
        "marker": "^" if is_up else "v",
        "color": colour,
        "markerfacecolor": colour if is_right else PAPER,
        "markersize": 9,
        "markeredgewidth": 1.4,
        "linestyle": "none",
        "zorder": 3,
    }


def sizes_are_lost(signs):
    change, up = signs.months.vasant, signs.up
    number = np.arange(1, len(up) + 1)
    figure, (before, after) = canvas(
        "Classes keep the direction and lose the size",
        rows=2,
        height=4.4,
        sharex=True,
        height_ratios=[2.6, 1],
    )
    before.axhline(0, color=MUTED, linewidth=1)
    before.vlines(number, 0, change, MUTED, linewidth=1)
    for is_up in (True, False):
        chosen = up == is_up
        before.plot(number[chosen], change[chosen], **mark(is_up))
        after.plot(number[chosen], signs.labels[chosen], **mark(is_up))
    for month, value in zip(number, change, strict=True):
        text = f"{value:g}".replace("-", "−")
        before.text(month, value + np.sign(value) * 4.2, text, ha="center", va="center")
    before.set(title="Before: a number", ylabel="Vasant's change (%)", ylim=(-21, 26))
    after.set(title="After: a class", xlabel="Month", xticks=number, ylim=(-0.4, 1.4))
    after.set_yticks([0, 1], ["down, 0", "up, 1"])
    return figure


def the_label_line(classes, by_hand):
    x, up, right = classes.x, classes.up, classes.right
    figure, axes = canvas(
        f"The label line gets {right.sum()} of the {len(up)} months right", height=4.2
    )
    ends = np.array([x.min(), x.max()])
    axes.plot(ends, by_hand.intercept + by_hand.slope * ends, color=INK)
    axes.axhline(classes.threshold, color=PURPLE, linewidth=1.5)
    axes.text(-10, classes.threshold + 0.03, "line at or above:\npredict up", color=PURPLE)
    axes.text(
        12, classes.threshold - 0.03, "below: predict down", color=PURPLE, ha="right", va="top"
    )
    axes.text(8, 0.73, "label line")
    for row in range(len(up)):
        beneath = ((x[:row] == x[row]) & (up[:row] == up[row])).sum()
        height = up[row] + (0.085 if up[row] else -0.085) * beneath
        axes.plot(x[row], height, **mark(up[row], right[row]))
    for is_up, name in ((True, "up"), (False, "down")):
        for is_right, verdict in ((True, "rightly"), (False, "wrongly")):
            axes.plot([], [], label=f"{name}, predicted {verdict}", **mark(is_up, is_right))
    figure.legend(loc="outside lower center", ncols=2)
    axes.set(xlabel="Nakshatra's change (%)", ylabel="Label, and score", xlim=(-10.5, 12.5))
    axes.set(yticks=np.unique(classes.scores))
    return figure
