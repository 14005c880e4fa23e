import numpy as np
from matplotlib.ticker import PercentFormatter

from bookbuild.drawing import BLUE, INK, MUTED, ORANGE, PURPLE, Setting, canvas, slider


def as_percent(*sides):
    for side in sides:
        side.set_major_formatter(PercentFormatter(1, decimals=0))


def the_list(by_hand):
    bought = by_hand.in_order == 1
    places = np.arange(1, len(bought) + 1)
    top = len(bought) // 2
    figure, axes = canvas(
        f"The top {top} include {bought[:top].sum()} of the {bought.sum()} buyers",
        height=3.4,
    )
    reached = np.r_[0, bought.cumsum()]
    axes.plot(np.r_[0, places], reached, color=INK)
    axes.plot(places[bought], reached[1:][bought], "^", color=BLUE, ms=10, label="bought")
    axes.plot(places[~bought], reached[1:][~bought], "v", color=ORANGE, ms=10, label="did not")
    axes.plot([0, len(bought)], [0, bought.sum()], "--", color=MUTED, label="random order")
    axes.set(xticks=places, yticks=np.unique(reached), ylabel="Buyers reached so far")
    axes.set_xlabel("Customers contacted, highest score first")
    axes.legend(loc="lower right")
    return figure


@slider(
    depth=Setting(
        "Share of the list contacted",
        [0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1],
        start=0.2,
        format="{:.0%}",
    )
)
def down_the_list(record, depth):
    in_order = record.holds[np.argsort(-record.probability)]
    found = np.r_[0, in_order.cumsum()]
    rows, taken = len(in_order), round(depth * len(in_order))
    caught = found[taken] / found[-1]
    figure, axes = canvas(f"The top {depth:.0%} has {caught:.0%} of holders")
    steps = np.linspace(0, rows, 81).astype(int)
    axes.axvspan(0, depth, facecolor=(PURPLE, 0.1), edgecolor="none")
    axes.plot([0, in_order.mean(), 1], [0, 1, 1], ":", color=MUTED, label="perfect order")
    axes.plot(steps / rows, found[steps] / found[-1], color=BLUE, label="the model")
    axes.plot([0, 1], [0, 1], "--", color=MUTED, label="random order")
    axes.plot(depth, caught, "D", color=PURPLE, ms=9)
    axes.set(
        xlim=(0, 1.03), ylim=(0, 1.04), xlabel="Households contacted", ylabel="Holders reached"
    )
    as_percent(axes.xaxis, axes.yaxis)
    axes.legend(loc="lower right")
    return figure, {
        "Contacted": f"{taken:,}",
        "Holders reached": f"{found[taken]:,} of {found[-1]:,}",
        "Precision": f"{found[taken] / taken:.0%}",
        "Lift": f"{caught / depth:.2f}",
    }


def widest_gap(gini_and_ks):
    curve, gaps = gini_and_ks.curve, gini_and_ks.gaps
    across, widest = curve.false_positive_rate, gaps.argmax()
    figure, axes = canvas("Gini measures an area, and KS a height", height=3.6)
    gini = gini_and_ks.ours / gini_and_ks.perfect
    axes.fill_between(
        across,
        across,
        curve.recall,
        color=BLUE,
        alpha=0.15,
        lw=0,
        label=f"twice this area: Gini, {gini:.3f}",
    )
    axes.plot(across, curve.recall, color=BLUE)
    axes.plot([0, 1], [0, 1], "--", color=MUTED)
    axes.plot(
        [across[widest]] * 2,
        [across[widest], curve.recall[widest]],
        "D-",
        color=PURPLE,
        label=f"this height: KS, {gaps.max():.3f}",
    )
    axes.set(xlabel="False positive rate", ylabel="Recall")
    axes.legend(loc="lower right")
    return figure
