import numpy as np
from matplotlib.ticker import StrMethodFormatter

from bookbuild.drawing import BLUE, INK, ORANGE, PURPLE, canvas

THOUSANDS = "{x:,.0f}"


def label(axes, text, point, offset, align):
    axes.annotate(text, point, xytext=offset, textcoords="offset points", ha=align, color=BLUE)


def near_misses(near_miss):
    loss, threshold = near_miss.loss, near_miss.threshold
    title = "A number can be nearly right, but a class cannot"
    figure, (above, below) = canvas(title, 2, height=5.2, height_ratios=[3, 2])
    figure.get_layout_engine().set(hspace=0.08)
    guesses = np.array([0, loss, 2 * loss])
    above.plot(guesses, abs(loss - guesses), color=INK)
    above.plot(near_miss.guesses, near_miss.errors, "o", color=BLUE, clip_on=False)
    for guess, error in zip(near_miss.guesses, near_miss.errors, strict=True):
        offset = (22, -2) if guess == max(near_miss.guesses) else (8, 2)
        label(above, f"out by ${error:,.0f}", (guess, error), offset, "left")
    above.set_title(f"How much will be lost? It was ${loss:,}")
    above.set(xlabel="Predicted loss ($)", ylabel="Error ($)", xticks=np.linspace(0, 2 * loss, 5))
    for axis in above.xaxis, above.yaxis:
        axis.set_major_formatter(StrMethodFormatter(THOUSANDS))

    below.hlines([1, 0], [0, threshold], [threshold, 1], color=INK, linewidth=2)
    below.axvline(threshold, color=PURPLE, linestyle="dotted")
    below.text(threshold + 0.02, 0.6, "threshold", color=PURPLE)
    for probability, align in zip(near_miss.probabilities, ["right", "center"], strict=True):
        below.plot(probability, 1, "o", color=BLUE)
        label(below, f"{probability:g}", (probability, 1), (0, 8), align)
    below.set_yticks([0, 1], ["right", "wrong"])
    below.set_title("Will the applicant default? They did")
    below.set(xlabel="Predicted probability of default", ylabel="Predicted class", ylim=(-0.3, 1.6))
    return figure


def counted_and_priced(two_rules):
    title = "The lower threshold makes more mistakes, but they cost less"
    figure, panels = canvas(title, 2, height=4.6)
    figure.get_layout_engine().set(hspace=0.08)
    names = [f"Threshold\n{threshold:g}" for threshold in (two_rules.high, two_rules.low)]
    fn, fp = np.array([(table.fn, table.fp) for table in (two_rules.strict, two_rules.eager)]).T
    views = [
        ("Number of mistakes", "", fn, fp),
        ("Cost of mistakes ($)", "$", fn * two_rules.fn_cost, fp * two_rules.fp_cost),
    ]
    for axes, (name, unit, slipped, alarms) in zip(panels, views, strict=True):
        first = axes.barh(names, slipped, 0.6, color=BLUE)
        outline = {"facecolor": (ORANGE, 0.2), "edgecolor": ORANGE}
        second = axes.barh(names, alarms, 0.6, left=slipped, **outline)
        totals = slipped + alarms
        axes.bar_label(second, [f"{unit}{total:,}" for total in totals], padding=4)
        axes.set(xlabel=name, xlim=(0, totals.max() * 1.22), ylim=(1.5, -0.5))
        axes.locator_params(axis="x", nbins=4)
        axes.xaxis.set_major_formatter(StrMethodFormatter(THOUSANDS))
    kinds = ["false negatives", "false positives"]
    figure.legend([first, second], kinds, loc="outside lower center", ncols=2)
    return figure
