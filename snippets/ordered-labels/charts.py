import numpy as np
from matplotlib.patches import Rectangle

from bookbuild.drawing import BLUE, INK, ORANGE, RULE, canvas


def near_and_far(two_models):
    title = "The same accuracy, but very different mistakes"
    figure, panels = canvas(title, 2, height=5.2)
    figure.get_layout_engine().set(hspace=0.08)
    tables = {"The near model": two_models.near, "The far model": two_models.far}
    for axes, (name, counts) in zip(panels, tables.items(), strict=True):
        for (row, column), count in np.ndenumerate(counts):
            steps = two_models.steps[row, column]
            tint = (ORANGE, 0.2 * steps) if steps else (BLUE, 0.2)
            corner = column - 0.5, row - 0.5
            axes.add_patch(Rectangle(corner, 1, 1, facecolor=tint if count else "none", ec=RULE))
            text = f"{count} {['right', 'near', 'far'][steps]}" if count else f"{count}"
            axes.text(column, row, text, ha="center", va="center", color=INK, size=12)
        edge = len(counts) - 0.5
        axes.set_xticks(two_models.codes, two_models.grades)
        axes.set_yticks(two_models.codes, two_models.grades)
        axes.set(xlabel=f"{name} predicted", ylabel="Actual", xlim=(-0.5, edge), ylim=(edge, -0.5))
        axes.xaxis.set(ticks_position="top", label_position="top")
        axes.tick_params(length=0)
        axes.spines[:].set_visible(False)
        axes.grid(False)
    return figure
