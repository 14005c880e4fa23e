import numpy as np

from bookbuild.drawing import BLUE, GREEN, INK, ORANGE, PAPER, WASH, Setting, canvas, slider


@slider(wrong=Setting("Wrong labels", [0, 0.05, 0.1, 0.2, 0.3], start=0.1, format="{:.0%}"))
def spoil_the_labels(noise, wrong):
    true = np.array(noise.accuracies)
    measured = noise.measured(true, wrong)
    figure, axes = canvas(
        f"With {wrong:.0%} of labels wrong, a perfect model scores {measured[-1]:.0%}", height=3
    )
    places = np.arange(len(true))
    axes.hlines(places, 100 * measured, 100 * true, ORANGE, "dotted")
    axes.plot(100 * true, places, "s", color=GREEN, mfc=PAPER, ms=10, label="true accuracy")
    axes.plot(100 * measured, places, "o", color=ORANGE, label="measured")
    axes.set_yticks(places, ["modest model", "good model", "perfect model"])
    axes.set(xlabel="Accuracy (%)", xlim=(60, 102), ylim=(-0.5, len(true) - 0.5))
    figure.legend(loc="outside lower center", ncols=2)
    return figure, {
        "Perfect model": f"{measured[-1]:.0%}",
        "Good model's lead over the modest": f"{100 * (measured[1] - measured[0]):.0f} points",
    }


def the_unseen(approved):
    groups = {"approved": "approved:\nin the test set", "refused": "refused:\nnever seen"}
    places = np.arange(len(groups))
    figure, axes = canvas("The model is right only where it can be checked", height=3.3)
    for name, rates, shift, face, edge in (
        ("predicted", approved.predicted, -0.2, WASH, INK),
        ("actual", approved.actual, 0.2, BLUE, BLUE),
    ):
        heights = [100 * rates[group] for group in groups]
        bars = axes.bar(places + shift, heights, 0.36, color=face, edgecolor=edge, label=name)
        axes.bar_label(bars, fmt="{:.1f}", padding=2)
    axes.set_xticks(places, groups.values())
    axes.set(ylabel="Loans not repaid (%)", ylim=(0, 36))
    axes.legend(loc="upper left")
    return figure


def who_is_helped(offers):
    places = np.arange(len(offers.kinds))
    figure, axes = canvas("The offer helps little where the risk is highest", height=3.2)
    for name, leavers, shift, face, edge in (
        ("left alone", offers.left_alone, -0.2, WASH, INK),
        ("with the offer", offers.with_offer, 0.2, GREEN, GREEN),
    ):
        bars = axes.bar(places + shift, leavers, 0.36, color=face, edgecolor=edge, label=name)
        axes.bar_label(bars, padding=2)
    axes.set_xticks(places, offers.kinds)
    axes.set(ylabel="Customers who leave (%)", ylim=(0, 104))
    axes.legend(loc="upper right")
    return figure
