from matplotlib.ticker import PercentFormatter

import scoreboards as sb
from bookbuild.drawing import BLUE, GREEN, MUTED, canvas


def draw_frame(axes):
    axes.plot([0, 1], [0, 1], color=MUTED, linestyle="dashed", label="perfect calibration")
    axes.set(xlim=(0, 1), ylim=(0, 1))
    axes.set(xlabel="Average chance given", ylabel="Share that failed")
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


def same_ranking(inflated):
    failed = inflated.test.failed
    auc = sb.auc(failed, inflated.inflated)
    figure, axes = canvas(f"Same AUC, {auc:.2f}, but one runs far too high", height=4.4)
    draw_frame(axes)
    for chances, style, colour, label in (
        (inflated.honest, "o-", BLUE, "honest"),
        (inflated.inflated, "s-", GREEN, "inflated"),
    ):
        table = sb.calibration(failed, chances, bins=5)
        axes.plot(table.mean_chance, table.observed, style, color=colour, label=label)
    axes.legend(loc="upper left")
    return figure
