import numpy as np
from matplotlib.patches import Rectangle

from bookbuild.drawing import BLUE, GREEN, INK, MUTED, ORANGE, PURPLE, Setting, canvas, slider

#: The lowest and the highest body mass and bill depth that are drawn.
CORNERS = np.array([[2600, 12.8], [6400, 21.8]])


def leaves(tree, node=0, corners=CORNERS):
    """Each leaf's box, as two corners, and whether it predicts female."""
    if tree.children_left[node] < 0:
        yield corners, tree.value[node, 0].argmax() == 1
        return
    left, right = corners.copy(), corners.copy()
    left[1, tree.feature[node]] = right[0, tree.feature[node]] = tree.threshold[node]
    yield from leaves(tree, tree.children_left[node], left)
    yield from leaves(tree, tree.children_right[node], right)


@slider(depth=Setting("Depth", [1, 2, 3, 4, 6, 8], start=2))
def deepen_the_tree(depths, depth):
    train, test = depths.train[depth], depths.test[depth]
    title = f"Right for {train:.0%} of training birds, and {test:.0%} of test birds"
    figure, axes = canvas(title, height=4.2)
    boxes = list(leaves(depths.trees[depth].tree_))
    for (low, high), is_female in boxes:
        shade = (ORANGE, 0.22) if is_female else "none"
        axes.add_patch(Rectangle(low, *(high - low), facecolor=shade, edgecolor=MUTED, lw=0.6))
    female = depths.y_train
    axes.plot(*depths.X_train[female].T, "o", color=ORANGE, markersize=3, label="female")
    axes.plot(*depths.X_train[~female].T, "+", color=BLUE, markersize=4.5, label="male")
    axes.set(xlabel="Body mass (g)", ylabel="Bill depth (mm)")
    axes.set(xlim=CORNERS[:, 0], ylim=CORNERS[:, 1])
    figure.legend(loc="outside lower center", ncols=2)
    return figure, {
        "Leaves": str(len(boxes)),
        "Training accuracy": f"{train:.1%}",
        "Test accuracy": f"{test:.1%}",
    }


def past_the_edge(beyond):
    figure, axes = canvas("Past its training rows, the forest goes flat")
    lengths = np.unique(beyond.X).reshape(-1, 1)
    for rows, shape, colour, name in (
        (beyond.seen, "o", BLUE, "training birds"),
        (~beyond.seen, "x", ORANGE, "test birds"),
    ):
        x, y = beyond.X[rows][::3], beyond.y[rows][::3]
        axes.plot(x, y, shape, color=colour, markersize=3.5, label=name)
    forest, line = (beyond.models[name].predict(lengths) for name in ("forest", "line"))
    axes.step(lengths, forest, where="mid", color=PURPLE, label="forest")
    axes.plot(lengths, line, "--", color=INK, linewidth=1.2, label="line")
    axes.set(xlabel="Flipper length (mm)", ylabel="Body mass (g)")
    axes.legend(loc="upper left")
    return figure


def shuffled_or_dropped(recipe, stand_in):
    places = np.arange(len(recipe.features))
    shuffled = [recipe.rise[name] for name in recipe.features]
    dropped = [stand_in.without[name] - recipe.mae["forest"] for name in recipe.features]
    figure, axes = canvas("The forest leans on species, but can do without it", height=3.2)
    for shift, rises, label, face in (
        (-0.2, shuffled, "shuffled", GREEN),
        (0.2, dropped, "dropped, and refitted", "none"),
    ):
        bars = axes.barh(places + shift, rises, 0.36, color=face, edgecolor=INK, label=label)
        axes.bar_label(bars, fmt="{:.0f}", padding=3)
    axes.set_yticks(places, [name.split("_")[0] for name in recipe.features])
    axes.invert_yaxis()
    axes.set(xlabel="Rise in test MAE (g)", xlim=(-30, 1.15 * max(shuffled)))
    figure.legend(loc="outside lower center", ncols=2)
    return figure
