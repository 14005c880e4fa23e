import numpy as np

from bookbuild.drawing import BLUE, GREEN, INK, MUTED, ORANGE, canvas


def one_record(both):
    numbers = np.arange(len(both.up)) + 1
    worst = abs(both.residuals).argmax()
    figure, (top, bottom) = canvas(
        "One record, two questions, different mistakes",
        rows=2,
        height=5.2,
        sharex=True,
        height_ratios=[2, 1],
    )
    figure.get_layout_engine().set(hspace=0.08)
    for axes in top, bottom:
        axes.axvspan(numbers[worst] - 0.45, numbers[worst] + 0.45, facecolor=(MUTED, 0.14))
        axes.grid(False)

    heading = {"loc": "left", "weight": "bold", "size": 11, "pad": 8}
    top.set_title(f"How much? Off by {abs(both.residuals).mean():.1f} points on average", **heading)
    top.axhline(0, color=(MUTED, 0.5), linewidth=0.8)
    top.plot(numbers, both.change, "o", color=BLUE, zorder=3, label="actual")
    top.plot(numbers, both.predicted, "_", color=INK, markersize=16, mew=2, label="predicted")
    top.vlines(numbers, both.predicted, both.change, ORANGE, "dotted", label="residual")
    top.text(numbers[worst] - 0.35, both.change[worst] + 3, "worst error,\nright direction")
    top.set(ylabel="Change in price (%)", ylim=(-16, 32))
    top.tick_params(bottom=False)
    top.legend(loc="upper right")

    bottom.set_title(f"Which one? Right in {both.right.sum()} months of {len(numbers)}", **heading)
    for row, up in enumerate([both.up, both.predicted_up]):
        for chosen, marker, colour in (up, "^", BLUE), (~up, "v", ORANGE):
            bottom.plot(numbers[chosen], [row] * chosen.sum(), marker, color=colour, markersize=10)
    for number in numbers[both.right]:
        bottom.plot(number + np.array([-0.17, -0.05, 0.19]), [2, 2.2, 1.8], color=GREEN)
    bottom.plot(numbers[~both.right], [2] * (~both.right).sum(), "X", color=INK, markersize=10)
    bottom.set_yticks([0, 1, 2], ["actual", "predicted", "right?"])
    bottom.tick_params(left=False)
    bottom.set(xlim=(0.4, len(numbers) + 0.6), ylim=(2.6, -0.6), xticks=numbers)
    bottom.set_xlabel("Month (▲ price up, ▼ price down)")
    return figure
