import numpy as np
from matplotlib.patches import Rectangle

import scoreboards as sb
from bookbuild.drawing import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, RULE, WASH, canvas

#: Each cell's name, column and row, in the order that a Confusion prints.
CELLS = {
    "tp": ("True positives", 0, 0),
    "fn": ("False negatives", 1, 0),
    "fp": ("False positives", 0, 1),
    "tn": ("True negatives", 1, 1),
}


def draw_grid(axes):
    for _, column, row in CELLS.values():
        axes.add_patch(Rectangle((column, row), 1, 1, facecolor="none", edgecolor=RULE))
    axes.set(xlim=(-0.02, 2.02), ylim=(2.04, -0.04))
    axes.set_xticks([0.5, 1.5], ["predicted up", "predicted down"])
    axes.set_yticks([0.5, 1.5], ["actually\nup", "actually\ndown"])
    axes.tick_params(length=0, labeltop=True, labelbottom=False, labelcolor=INK)
    axes.spines[:].set_visible(False)


def draw_marks(axes, count, column, row, depth):
    across = column + 0.5 + 0.17 * (np.arange(count) - (count - 1) / 2)
    colour = ORANGE if row else BLUE
    axes.plot(
        across,
        np.full(count, row + depth),
        "v" if row else "^",
        color=colour,
        markerfacecolor=colour if row == column else PAPER,
        markersize=11,
        markeredgewidth=1.4,
    )
    return across


def the_matrix(by_hand):
    cells = by_hand.cells
    wrong = len(cells["fp"]) + len(cells["fn"])
    figure, axes = canvas(f"Of {wrong} errors, {len(cells['fp'])} are false positives")
    draw_grid(axes)
    for key, (name, column, row) in CELLS.items():
        members = cells[key]
        axes.text(column + 0.5, row + 0.24, f"{name}: {len(members)}", ha="center", weight="bold")
        across = draw_marks(axes, len(members), column, row, 0.52)
        for place, month in zip(across, members, strict=True):
            axes.text(place, row + 0.82, str(month), ha="center")
    axes.set_xlabel("Each mark is a month. Hollow: an error.", color=MUTED)
    return figure


def column_and_row(helper):
    table = helper.matrix
    figure, panels = canvas("Precision reads a column, and recall reads a row", rows=2, height=4.6)
    readings = [
        ("Precision", table.tp + table.fp, table.precision, "predicted up", (1, 2)),
        ("Recall", table.tp + table.fn, table.recall, "actually up", (2, 1)),
    ]
    for axes, (score, among, share, group, size) in zip(panels, readings, strict=True):
        axes.add_patch(Rectangle((0, 0), *size, facecolor=WASH, edgecolor="none"))
        draw_grid(axes)
        axes.add_patch(Rectangle((0, 0), *size, facecolor="none", edgecolor=INK, linewidth=2))
        for key, (_, column, row) in CELLS.items():
            draw_marks(axes, getattr(table, key), column, row, 0.5)
        axes.set_title(f"{score}: {table.tp} of the {among} {group} = {share:.2%}", pad=10)
    figure.get_layout_engine().set(hspace=0.1)
    return figure


def f1_follows_the_lower(harmonic):
    timid, positives = harmonic.timid, 100
    tables = [sb.Confusion(tp=n, fn=positives - n, fp=0, tn=0) for n in range(1, positives + 1)]
    recall = np.array([table.recall for table in tables])
    figure, axes = canvas("Perfect precision cannot rescue F1 from low recall", height=3.4)
    axes.plot(recall, (timid.precision + recall) / 2, "-.", color=GREEN, label="ordinary mean")
    axes.plot(recall, [table.f1 for table in tables], color=INK, label="F1")
    mean = (timid.precision + timid.recall) / 2
    axes.plot(timid.recall, mean, "s", color=GREEN)
    axes.text(timid.recall, mean + 0.07, f"{mean:.4f}", color=GREEN, ha="center")
    axes.plot(timid.recall, timid.f1, "o", color=INK)
    axes.text(timid.recall + 0.02, timid.f1 - 0.07, f"{timid.f1:.4f}")
    axes.set(xlabel=f"Recall, with precision held at {timid.precision:g}", ylabel="Combined value")
    axes.set(xlim=(0, 1), ylim=(0, 1.02))
    axes.legend(loc="lower right")
    return figure
