import numpy as np

from bookbuild.drawing import BLUE, GREEN, INK, canvas


def the_reversal(train_and_test):
    title = "The tree wins on days it has seen, and loses on new ones"
    figure, panels = canvas(title, 2, height=3.6, sharex=True)
    for side, (axes, name) in enumerate(zip(panels, ("Training days", "Test days"), strict=True)):
        errors = [pair[side] for pair in train_and_test.rmse.values()]
        bars = axes.barh(list(train_and_test.rmse), errors, height=0.6, color=[INK, GREEN])
        axes.bar_label(bars, fmt="{:.1f}", padding=4, color=INK)
        axes.set_title(name, loc="left")
        axes.set(xlim=(0, 15), ylim=(1.6, -0.6))
        axes.grid(False)
    panels[-1].set_xlabel("RMSE (fails a day; lower is better)")
    return figure


def two_splits(time_order):
    title = "Shuffled folds let a model train on the future"
    figure, panels = canvas(title, 2, height=4.8, sharex=True)
    days = np.arange(1, 19)
    names = "Shuffled folds", "In time order"
    for axes, split, name in zip(panels, time_order.splits, names, strict=True):
        for turn, (train, test) in enumerate(split.split(days), start=1):
            seen = axes.plot(days[train], [turn] * len(train), "o", color=BLUE, fillstyle="none")
            unseen = axes.plot(days[test], [turn] * len(test), "s", color=GREEN)
        axes.set_title(name, loc="left")
        axes.set(ylabel="Round", yticks=range(1, turn + 1), ylim=(turn + 0.6, 0.4), xticks=[])
        axes.grid(False)
    panels[-1].set_xlabel("Days, from earliest to latest")
    figure.legend(seen + unseen, ["training day", "test day"], loc="outside lower center", ncols=2)
    return figure
