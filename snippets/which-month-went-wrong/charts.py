import numpy as np

from bookbuild.drawing import BLUE, INK, MUTED, ORANGE, PAPER, PURPLE, WASH, canvas


def across_zero(both):
    number, wrong = both.number, both.wrong
    figure, axes = canvas("A month is misclassified when its stroke crosses zero", height=4.4)
    for month in number[wrong]:
        axes.axvspan(month - 0.42, month + 0.42, facecolor=(PURPLE, 0.1), edgecolor="none")
        axes.text(month, -19.5, "wrong\nclass", ha="center", color=PURPLE)
    axes.axhline(0, color=PURPLE, linewidth=1.5)
    axes.vlines(number, both.fitted, both.y, MUTED, linewidth=1.5)
    axes.plot(number, both.fitted, "_", color=INK, markersize=18, mew=2, label="predicted")
    for chosen, shape, colour, name in (
        (both.up, "^", BLUE, "actual, up"),
        (~both.up, "v", ORANGE, "actual, down"),
    ):
        face = np.where(wrong[chosen], PAPER, colour)
        axes.scatter(number[chosen], both.y[chosen], 70, face, marker=shape, ec=colour, zorder=3)
        axes.plot([], [], shape, color=colour, markersize=8, label=name)
    worst = both.worst
    middle = (both.y[worst] + both.fitted[worst]) / 2
    axes.text(number[worst] + 0.15, middle, "largest\nresidual", va="center")
    axes.set(xlabel="Month", ylabel="Vasant's change (%)", xticks=number, ylim=(-20.5, 21))
    figure.legend(loc="outside lower center", ncols=3)
    return figure


def who_is_blamed(both):
    number, squares = both.number, both.residuals**2
    figure, panels = canvas(
        "The two metrics blame different months", rows=2, height=4.2, sharex=True, sharey=True
    )
    blame = {"How much: share of the squared error": squares}
    blame["Which one: share of the misclassified months"] = both.wrong
    for axes, (title, errors) in zip(panels, blame.items(), strict=True):
        shares = 100 * errors / errors.sum()
        axes.axvspan(number[both.worst] - 0.5, number[both.worst] + 0.5, color=WASH, zorder=0)
        bars = axes.bar(number, shares, width=0.6, color=BLUE)
        axes.bar_label(bars, [f"{share:.1f}" if share else "0" for share in shares], padding=2)
        axes.set(title=title, ylabel="Share (%)", ylim=(0, 46))
    panels[-1].set(xlabel="Month", xticks=number)
    return figure
