import numpy as np
from matplotlib.ticker import PercentFormatter

from bookbuild.drawing import BLUE, MUTED, canvas


def narrowing(by_hand):
    share = by_hand.share
    figure, axes = canvas(f"The same {share:.0%} says more when it rests on more rows", height=3.4)
    places = np.arange(len(by_hand.sizes))
    for place, (low, high) in zip(places, by_hand.wilson, strict=True):
        axes.plot([low, high], [place, place], "|-", color=BLUE, markersize=10)
        axes.text(high + 0.015, place, f"{low:.0%} to {high:.0%}", va="center")
    axes.plot(np.full(len(places), share), places, "o", color=BLUE, markersize=4)
    axes.axvline(0.5, color=MUTED, linestyle="dashed")
    axes.text(0.49, places[-1], "a coin toss", ha="right", va="center", color=MUTED)
    axes.set_yticks(places, [f"{rows:,} rows" for rows in by_hand.sizes])
    axes.set(xlim=(0.25, 1.05), ylim=(len(places) - 0.5, -0.5))
    axes.set(xlabel=f"Accuracy, with its {by_hand.level:.0%} confidence interval")
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return figure
