import numpy as np

import scoreboards as sb
from bookbuild.drawing import BLUE, GREEN, INK, MUTED, PURPLE, Setting, canvas, slider

EDGES = (-0.06, 1.08)


def roc_axes(axes):
    axes.plot([0, 1], [0, 1], "--", color=MUTED, linewidth=1.2)
    axes.set(xlim=EDGES, ylim=EDGES, aspect="equal")


def label_in_full(axes):
    axes.set(
        xlabel="False positive rate (down months predicted up)",
        ylabel="Recall (up months predicted up)",
    )
    axes.text(0.5, 0.42, "guessing", color=MUTED, rotation=45, ha="center", va="center")


def the_curve(points, helper):
    across, height = helper.curve.false_positive_rate, helper.curve.recall
    title = f"The ROC curve has {helper.auc:.0%} of the square beneath it"
    figure, axes = canvas(title, height=4.6)
    roc_axes(axes)
    label_in_full(axes)
    axes.fill_between(across, height, color=BLUE, alpha=0.12, linewidth=0)
    columns = np.linspace(0, 1, (~helper.up).sum() + 1)
    rows = np.linspace(0, 1, helper.up.sum() + 1)
    axes.vlines(columns, 0, 1, MUTED, linewidth=0.6, alpha=0.4)
    axes.hlines(rows, 0, 1, MUTED, linewidth=0.6, alpha=0.4)
    axes.plot(across, height, color=INK)
    axes.plot(across, height, "D", color=PURPLE)
    names = [f"{threshold:.2f}" for threshold in points.thresholds]
    names[0] = f"threshold {names[0]}"
    offsets = [(16, 4), (7, 4), (7, -14), (7, -14), (-12, 8), (-12, 8)]
    for name, x, y, offset in zip(names, across, height, offsets, strict=True):
        axes.annotate(name, (x, y), offset, textcoords="offset points", color=PURPLE)
    return figure


def fraction(top, bottom):
    return f"{top}/{bottom} = {top / bottom:.2%}" if bottom else f"{top}/{bottom}, undefined"


@slider(threshold=Setting("Threshold", [0, 0.25, 0.5, 0.75, 1, 1.25], start=0.5, format="{:.2f}"))
def both_curves(helper, threshold):
    curve = helper.curve
    table = sb.confusion(helper.up, sb.classify(helper.scores, threshold))
    predicted, ups, downs = table.tp + table.fp, table.tp + table.fn, table.fp + table.tn
    title = f"A threshold of {threshold:.2f} catches {table.tp} of {ups} up months"
    figure, (roc, precision) = canvas(title, columns=2, height=3.3)

    roc_axes(roc)
    roc.plot(curve.false_positive_rate, curve.recall, ".-", color=INK)
    roc.plot(table.false_positive_rate, table.recall, "D", color=PURPLE, markersize=11)
    roc.set(title="ROC curve", xlabel="False positive rate", ylabel="Recall")
    roc.text(0.6, 0.36, "guessing", color=MUTED)

    share = helper.up.mean()
    precision.plot([0, 1], [share, share], "--", color=MUTED, linewidth=1.2)
    precision.text(0, share - 0.12, "guessing", color=MUTED)
    steps = np.append(curve.precision[1], curve.precision[1:])
    precision.step(curve.recall, steps, where="pre", color=INK)
    precision.plot(curve.recall[1:], curve.precision[1:], ".", color=INK)
    if predicted:
        precision.plot(table.recall, table.precision, "D", color=PURPLE, markersize=11)
    else:
        precision.text(0, 0.1, "Nothing is predicted up", color=PURPLE)
    precision.set(title="Precision-recall curve", xlabel="Recall", ylabel="Precision")
    precision.set(xlim=EDGES, ylim=EDGES, aspect="equal")
    for axes in (roc, precision):
        axes.set(xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
    return figure, {
        "Recall": fraction(table.tp, ups),
        "False positive rate": fraction(table.fp, downs),
        "Precision": fraction(table.tp, predicted),
    }


def two_models(crossing):
    figure, axes = canvas("The rival has more area, but loses on the left", height=4.4)
    roc_axes(axes)
    label_in_full(axes)
    styles = [("the line", INK, "o-", 3), ("the rival", GREEN, "s:", 2)]
    for curve, area, style in zip(crossing.curves, crossing.areas, styles, strict=True):
        name, colour, marks, layer = style
        axes.plot(
            curve.false_positive_rate,
            curve.recall,
            marks,
            color=colour,
            markersize=5 if colour == INK else 9,
            zorder=layer,
            label=f"{name}, AUC {area:.2f}",
        )
    axes.legend(loc="lower right")
    return figure
