import numpy as np

from bookbuild.drawing import BLUE, GREEN, ORANGE, PAPER, canvas


def claimed_and_real(too_good):
    tried = list(too_good.claimed)
    claimed = 100 * np.array(list(too_good.claimed.values()))
    real = 100 * np.array(list(too_good.real.values()))
    figure, axes = canvas(
        f"The search seems to gain {claimed[-1] - claimed[0]:.0f} points, "
        f"and really gains {real[-1] - real[0]:.0f}",
        height=3.4,
    )
    places = np.arange(len(tried))
    axes.fill_between(places, real, claimed, facecolor=(ORANGE, 0.1))
    axes.plot(places, claimed, "o-", color=ORANGE, label="on the validation rows")
    axes.plot(places, real, "s-", color=GREEN, markerfacecolor=PAPER, label="on new rows")
    axes.set_xticks(places, [str(number) for number in tried])
    axes.set(xlabel="Settings tried", ylabel="The winner's accuracy (%)", ylim=(72, 91))
    axes.legend(loc="upper left")
    return figure


def grid_or_random(budget):
    searches = {"Grid search": budget.grid, "Random search": budget.drawn}
    few, many = (len(set(tries[:, 0])) for tries in searches.values())
    figure, panels = canvas(
        f"For the same work, a grid tests {few} values and random search {many}",
        columns=2,
        height=3.1,
    )
    figure.get_layout_engine().set(wspace=0.1)
    for axes, (name, tries) in zip(panels, searches.items(), strict=True):
        axes.vlines(tries[:, 0], 0, tries[:, 1], BLUE, "dotted", linewidth=1)
        axes.plot(*tries.T, "o", color=BLUE)
        axes.plot(tries[:, 0], np.zeros(len(tries)), "^", color=ORANGE, clip_on=False, zorder=3)
        axes.set(title=name, xlim=(0, 1), ylim=(0, 1), xticks=[], yticks=[])
        axes.set_xlabel("One that matters", labelpad=8)
    panels[0].set_ylabel("One that does not")
    return figure
