import numpy as np
from matplotlib.ticker import NullLocator, PercentFormatter, StrMethodFormatter

import scoreboards as sb
from bookbuild.drawing import BLUE, INK, MUTED, ORANGE, PURPLE, Setting, canvas, slider


def break_even(formula):
    fp_cost, fn_cost, threshold = formula.fp_cost, formula.fn_cost, formula.threshold
    figure, axes = canvas(f"Above a probability of {threshold:.0%}, checking is cheaper")
    probability = np.array([0, 0.35])
    axes.plot(probability, probability * fn_cost, color=BLUE, label="leave the trade")
    axes.plot(probability, (1 - probability) * fp_cost, "-.", color=ORANGE, label="check the trade")
    axes.axvline(threshold, color=PURPLE, linestyle="dotted", label="the threshold")
    axes.plot(threshold, threshold * fn_cost, "o", color=PURPLE)
    axes.set(xlabel="The trade's probability of failing", ylabel="Expected cost ($)")
    axes.set(xlim=probability, ylim=(0, None))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.legend(loc="lower right", bbox_to_anchor=(1, 0.27))
    return figure


@slider(ratio=Setting("Cost ratio", [1, 2, 4, 9, 19, 49], start=9, format="{} to 1"))
def the_bill(tables, ratio):
    failed, probabilities, fp_cost = tables.test.failed, tables.probabilities, tables.fp_cost
    fn_cost, threshold = ratio * fp_cost, 1 / (1 + ratio)

    def bill(cut):
        table = sb.confusion(failed, sb.classify(probabilities, cut))
        return table.fp * fp_cost + table.fn * fn_cost

    blanket = min(bill(0), bill(1))
    cuts = np.geomspace(0.01, 1, 120)
    saving = 1 - bill(threshold) / blanket
    change = f"saves {saving:.0%}" if saving >= 0 else f"loses {-saving:.0%}"
    figure, axes = canvas(f"At {ratio} to 1, a threshold of {threshold:.2f} {change}", height=4.2)
    axes.plot(cuts, [bill(cut) / blanket for cut in cuts], color=INK, label="using the model")
    axes.axhline(1, color=MUTED, linestyle="dashed", label="baseline")
    axes.axvline(threshold, color=PURPLE, linestyle="dotted")
    axes.plot(threshold, 1 - saving, "o", color=PURPLE, label="the formula")
    axes.set(xscale="log", xlim=(0.01, 1), ylim=(0, 1.6))
    axes.set(
        xlabel="Threshold (low values spread out)", ylabel="Bill, as a share of the baseline's"
    )
    axes.set_xticks([0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1])
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:g}"))
    axes.xaxis.set_minor_locator(NullLocator())
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.legend(loc="outside lower center", ncols=3, columnspacing=1)
    table = sb.confusion(failed, sb.classify(probabilities, threshold))
    return figure, {
        "Threshold": f"1/{1 + ratio} = {threshold:.2f}",
        "Needless checks": f"{table.fp:,}",
        "Uncaught fails": f"{table.fn}/{table.tp + table.fn}",
        "Bill": f"${bill(threshold):,}",
        "Baseline's bill": f"${blanket:,}",
    }


def one_curve(corner):
    curve = corner.curve
    figure, axes = canvas("Each cost ratio picks its own ROC point", height=4.2)
    kept = np.linspace(0, len(curve.thresholds) - 1, 300).astype(int)
    axes.plot(curve.false_positive_rate[kept], curve.recall[kept], color=INK)
    axes.plot([0, 1], [0, 1], color=MUTED, linestyle="dashed", label="guessing")
    for (ratio, best), marker in zip(corner.picks.items(), "osD", strict=True):
        point = best.table.false_positive_rate, best.table.recall
        label = f"ratio {ratio:.0f} to 1: threshold {best.threshold:.3f}"
        axes.plot(*point, marker, color=PURPLE, markersize=8, label=label)
    axes.set(xlabel="False positive rate (training trades)", ylabel="Recall")
    axes.legend(loc="lower right")
    return figure
