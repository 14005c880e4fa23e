import numpy as np
from matplotlib.patches import Rectangle

import scoreboards as sb
from bookbuild.drawing import (
    BLUE,
    GREEN,
    INK,
    ORANGE,
    PAPER,
    PURPLE,
    RULE,
    WASH,
    Setting,
    canvas,
    slider,
)

#: Each cell's name, by its actual class and its predicted class.
CELLS = {
    (True, True): "True positives",
    (True, False): "False negatives",
    (False, True): "False positives",
    (False, False): "True negatives",
}
PREDICTED_UP = (PURPLE, 0.1)


def mark(is_up, is_predicted):
    colour = BLUE if is_up else ORANGE
    return {
        "marker": "^" if is_up else "v",
        "color": colour,
        "markerfacecolor": colour if is_up == is_predicted else PAPER,
        "markersize": 10,
        "markeredgewidth": 1.4,
        "linestyle": "none",
        "zorder": 3,
    }


def draw_scores(axes, up, scores, predicted, threshold):
    left, right = -0.42, 1.42
    axes.axvspan(threshold, right, facecolor=PREDICTED_UP, edgecolor="none")
    axes.axvline(threshold, color=PURPLE)
    axes.text(threshold - 0.025, 4.55, "predicted\ndown", color=PURPLE, ha="right", va="center")
    axes.text(threshold + 0.025, 4.55, "predicted\nup", color=PURPLE, va="center")
    for score in np.unique(scores):
        stack = sorted(np.flatnonzero(scores == score), key=lambda row: (up[row], -row))
        for height, row in enumerate(stack):
            axes.plot(score, height, **mark(up[row], predicted[row]))
            axes.text(score + 0.05, height, str(row + 1), va="center_baseline")
    axes.set(xlim=(left, right), ylim=(-0.7, 5.7), xticks=np.unique(scores), yticks=[])
    axes.set_xlabel("Each month's score (hollow: an error)", labelpad=2)
    axes.spines["left"].set_visible(False)


def draw_matrix(axes, up, predicted):
    for (is_up, is_predicted), name in CELLS.items():
        column, row = int(not is_predicted), int(not is_up)
        shade = PREDICTED_UP if is_predicted else "none"
        axes.add_patch(Rectangle((column, row), 1, 1, facecolor=shade, edgecolor=RULE))
        months = np.flatnonzero((up == is_up) & (predicted == is_predicted)) + 1
        axes.text(column + 0.5, row + 0.28, f"{name}: {len(months)}", ha="center", weight="bold")
        across = column + 0.5 + 0.17 * (np.arange(len(months)) - (len(months) - 1) / 2)
        axes.plot(across, np.full(len(months), row + 0.52), **mark(is_up, is_predicted))
        for place, month in zip(across, months, strict=True):
            axes.text(place, row + 0.88, str(month), ha="center")
    axes.set(xlim=(-0.01, 2.01), ylim=(2.02, -0.02))
    axes.set_xticks([0.5, 1.5], ["predicted up", "predicted down"], color=PURPLE)
    axes.set_yticks([0.5, 1.5], ["actually\nup", "actually\ndown"])
    for label, colour in zip(axes.get_yticklabels(), (BLUE, ORANGE), strict=True):
        label.set_color(colour)
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[:].set_visible(False)


def fraction(top, bottom, share):
    return f"{top}/{bottom} = {share:.2%}"


@slider(threshold=Setting("Threshold", [0, 0.25, 0.5, 0.75, 1], start=0.5, format="{:.2f}"))
def move_the_threshold(each, threshold):
    predicted = sb.classify(each.scores, threshold)
    table = sb.confusion(each.up, predicted)
    right = table.tp + table.tn
    figure, (above, below) = canvas(
        f"At {threshold:.2f}, {right} of the {table.total} predictions are right",
        rows=2,
        height=4.8,
        height_ratios=[1, 1.15],
    )
    figure.get_layout_engine().set(hspace=0.07)
    draw_scores(above, each.up, each.scores, predicted, threshold)
    draw_matrix(below, each.up, predicted)
    return figure, {
        "True positives": str(table.tp),
        "False positives": str(table.fp),
        "False negatives": str(table.fn),
        "True negatives": str(table.tn),
        "Accuracy": fraction(right, table.total, table.accuracy),
        "Precision": fraction(table.tp, table.tp + table.fp, table.precision),
        "Recall": fraction(table.tp, table.tp + table.fn, table.recall),
    }


def the_trade(each):
    places = np.arange(len(each.at))
    figure, axes = canvas("A higher threshold trades recall for precision", height=3.4)
    for name, shift, face, edge in (("precision", -0.2, GREEN, GREEN), ("recall", 0.2, WASH, INK)):
        shares = [100 * getattr(table, name) for table in each.at.values()]
        bars = axes.bar(places + shift, shares, 0.36, color=face, edgecolor=edge, label=name)
        axes.bar_label(bars, fmt="{:.0f}", padding=2)
    axes.set_xticks(places, [f"{threshold:.2f}" for threshold in each.at])
    axes.set(xlabel="Threshold", ylabel="Precision or recall (%)", ylim=(0, 112))
    figure.legend(loc="outside lower center", ncols=2)
    return figure
