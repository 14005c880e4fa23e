from math import comb

import numpy as np
from matplotlib.ticker import PercentFormatter

from bookbuild.drawing import BLUE, GREEN, INK, MUTED, ORANGE, canvas


def fair_coin(coin):
    figure, axes = canvas(f"Luck alone gives so uneven a split {coin.p_value:.0%} of the time")
    heads = np.arange(28, 64)
    probability = np.array([comb(coin.tosses, int(k)) / 2**coin.tosses for k in heads])
    uneven = (heads >= coin.wins) | (heads <= coin.losses)
    label = f"as uneven as {coin.wins} to {coin.losses}, or more"
    axes.bar(heads[uneven], probability[uneven], color=ORANGE, label=label)
    axes.bar(heads[~uneven], probability[~uneven], fill=False, edgecolor=MUTED, label="more even")
    axes.set(xlabel=f"Heads in {coin.tosses} tosses of a fair coin", ylabel="How often")
    axes.set(ylim=(0, 0.115))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.legend(loc="upper left")
    return figure


def paired(overlap, two_models):
    title = "The intervals overlap, yet A is ahead"
    figure, (top, bottom) = canvas(title, 2, height=3.8, height_ratios=[2, 1])
    for place, (auc, marker, colour) in enumerate(
        [(overlap.a, "o", BLUE), (overlap.b, "s", GREEN)]
    ):
        top.plot([auc["low"], auc["high"]], [place, place], "|-", color=colour, markersize=10)
        top.plot(auc["value"], place, marker, color=colour)
    top.axvspan(overlap.a["low"], overlap.b["high"], color=MUTED, alpha=0.15, linewidth=0)
    top.set_yticks([0, 1], ["Model A", "Model B"])
    top.set(xlim=(0.70, 0.83), ylim=(1.6, -0.6))
    top.set(xlabel="AUC, with its confidence interval")
    lead = two_models.result
    bottom.plot([lead.low, lead.high], [0, 0], "|-", color=INK, markersize=10)
    bottom.plot(lead.difference, 0, "D", color=INK)
    bottom.axvline(0, color=MUTED, linestyle="dashed")
    bottom.set_yticks([0], ["A − B"])
    bottom.set(xlim=(-0.03, 0.10), xlabel="Difference in AUC, measured on the same trades")
    return figure
