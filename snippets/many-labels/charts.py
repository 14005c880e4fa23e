import numpy as np
from matplotlib.patches import Rectangle

from bookbuild.drawing import BLUE, GREEN, INK, ORANGE, RULE, canvas


def the_table(species):
    table = species.table
    figure, axes = canvas("The model mixes up versicolor and virginica")
    for (row, column), count in np.ndenumerate(table.counts):
        right = row == column
        tint = (BLUE if right else ORANGE, 0.3 * (count / table.counts.max()) ** 0.5)
        cell = Rectangle((column - 0.5, row - 0.5), 1, 1, facecolor=tint, edgecolor=RULE)
        axes.add_patch(cell)
        text = f"{count} {'right' if right else 'wrong'}" if count else f"{count}"
        axes.text(column, row, text, ha="center", va="center", color=INK, size=13)
    places, edge = range(len(table.labels)), len(table.labels) - 0.5
    axes.set_xticks(places, table.labels)
    axes.set_yticks(places, table.labels)
    axes.set(xlabel="Predicted", ylabel="Actual", xlim=(-0.5, edge), ylim=(edge, -0.5))
    axes.xaxis.set(ticks_position="top", label_position="top")
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    axes.grid(False)
    return figure


def the_averages(rare):
    table = rare.table
    title = "A rare species, never found, pulls macro down most"
    figure, panels = canvas(title, 2, height=4.4, sharex=True)
    sizes = table.counts.sum(axis=1)
    names = [f"{label} ({size})" for label, size in zip(table.labels, sizes, strict=True)]
    averages = ["macro", "weighted", "micro"]
    groups = (
        ("Each species (number of flowers)", names, table.f1(None), BLUE),
        ("Their averages", averages, [table.f1(average) for average in averages], GREEN),
    )
    for axes, (heading, labels, scores, colour) in zip(panels, groups, strict=True):
        bars = axes.barh(labels, scores, height=0.6, color=colour)
        axes.bar_label(bars, fmt="{:.2f}", padding=4, color=INK)
        axes.set_title(heading, loc="left")
        axes.invert_yaxis()
        axes.grid(False)
    panels[-1].set(xlabel="F1", xlim=(0, 1.12), xticks=np.linspace(0, 1, 5))
    return figure
