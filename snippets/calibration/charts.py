import numpy as np
from matplotlib.ticker import PercentFormatter

import scoreboards as sb
from bookbuild.drawing import BLUE, MUTED, Setting, canvas, slider


def draw_frame(axes):
    axes.plot([0, 1], [0, 1], color=MUTED, linestyle="dashed", label="perfect calibration")
    axes.set(xlim=(0, 1), ylim=(0, 1))
    axes.set(xlabel="Mean predicted probability", ylabel="Share that failed")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1, decimals=0))


def reliability(bars):
    table = bars.table
    figure, axes = canvas("The large groups lie close to the diagonal", height=4.4)
    draw_frame(axes)
    axes.vlines(table.mean_chance, bars.low, bars.high, BLUE, label=f"{bars.level:.0%} interval")
    axes.plot(table.mean_chance, table.observed, "o", color=BLUE, label="a group of trades")
    for said, low, count in zip(table.mean_chance, bars.low, table.count, strict=True):
        near_the_corner = said < 0.1
        axes.annotate(
            f"{count:,} trades",
            (said, low),
            xytext=(14, -2) if near_the_corner else (8, -14),
            textcoords="offset points",
            ha="left" if near_the_corner else "center",
        )
    axes.legend(loc="upper left")
    return figure


POWERS = [0.25, 0.4, 0.5, 0.6, 0.8, 1, 1.25, 1.5, 2, 3]


@slider(power=Setting("Power", POWERS, start=0.5, format="{:g}"))
def bend_the_chances(bend, power):
    failed, probability = bend.test.failed, bend.honest**power
    auc = sb.auc(failed, probability)
    title = f"{probability.sum():,.0f} fails expected, and {failed.sum()} came"
    figure, axes = canvas(title, height=4.2)
    draw_frame(axes)
    # The same trades stay in each group, so the points move only sideways.
    group = np.digitize(bend.honest, [0.05, 0.2, 0.4, 0.6])
    said, observed = (
        np.bincount(group, column) / np.bincount(group) for column in (probability, failed)
    )
    axes.plot(said, observed, "o-", color=BLUE, label="a group of trades", clip_on=False)
    axes.legend(loc="upper left")
    return figure, {
        "Fails expected": f"{probability.sum():,.0f}",
        "AUC": f"{auc:.4f}",
        "Brier score": f"{bend.brier[power]:.4f}",
        "Log loss": f"{bend.loss[power]:.4f}",
    }
