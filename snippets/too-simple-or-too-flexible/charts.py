import numpy as np
from numpy.polynomial.polynomial import polyval

from bookbuild.drawing import BLUE, GREEN, INK, ORANGE, PAPER, PURPLE, Setting, canvas, slider

#: How many of the refitted curves are drawn.
DRAWN = 10

TRAINING = {"marker": "o", "linestyle": "dashed", "markerfacecolor": PAPER, "markersize": 5}
VALIDATION = {"marker": "s", "markersize": 5}


def many_fits(refit):
    title = "A stiff model repeats its mistake. A flexible one wobbles."
    figure, panels = canvas(title, rows=3, height=5.4, sharex=True)
    grid = np.linspace(-1, 1, 45)
    for axes, (degree, fits) in zip(panels, refit.fits.items(), strict=True):
        curves = axes.plot(grid, polyval(grid, fits[:, :DRAWN]).T, color=ORANGE, linewidth=0.7)
        (truth,) = axes.plot(grid, refit.pattern(grid), "--", color=INK)
        axes.set(ylabel=f"Degree {degree}", ylim=(-2.2, 2.2), xticks=[], yticks=[])
    labels = ["the true pattern", "a fit to one sample"]
    figure.legend([truth, curves[0]], labels, loc="outside lower center", ncols=2)
    return figure


def learning_curves(more_rows):
    title = "More rows help the flexible model far more"
    figure, panels = canvas(title, columns=2, height=3.4, sharey=True)
    for axes, degree, name in zip(panels, (1, 2), ("Simple", "Flexible"), strict=True):
        axes.plot(more_rows.sizes, more_rows.train[degree], color=BLUE, **TRAINING)
        axes.plot(more_rows.sizes, more_rows.valid[degree], color=ORANGE, **VALIDATION)
        axes.set(title=name, xlabel="Training rows")
    panels[0].set(ylabel="RMSE", ylim=(30, 115))
    figure.legend(panels[0].lines, ["training", "validation"], loc="outside lower center", ncols=2)
    return figure


@slider(penalty=Setting("Penalty", [0.1, 0.3, 1, 2, 4, 8, 16, 64], start=0.1, format="{:g}"))
def raise_the_penalty(penalties, penalty):
    slopes = penalties.slopes[penalty]
    kept = np.flatnonzero(slopes)
    title = f"The lasso keeps {len(kept)} of {len(slopes)} columns"
    figure, (above, below) = canvas(title, rows=2, height=4.8, height_ratios=[1, 1.4])
    above.axhline(0, color=INK, linewidth=0.6)
    above.vlines(kept, 0, slopes[kept], GREEN, linewidth=3)
    above.set(xlim=(-1, len(slopes)), ylim=(-22, 34), xticks=[])
    above.set(xlabel="The features, then their products", ylabel="Coefficient")
    places = np.log(penalties.alphas)
    below.plot(places, [*penalties.train.values()], color=BLUE, label="training", **TRAINING)
    below.plot(places, [*penalties.valid.values()], color=ORANGE, label="validation", **VALIDATION)
    below.axvline(np.log(penalty), color=PURPLE)
    below.set_xticks(places, [f"{alpha:g}" for alpha in penalties.alphas])
    below.set(xlabel="Penalty", ylabel="RMSE", ylim=(44, 82))
    below.legend(loc="upper center")
    return figure, {
        "Columns kept": str(len(kept)),
        "Training RMSE": f"{penalties.train[penalty]:.1f}",
        "Validation RMSE": f"{penalties.valid[penalty]:.1f}",
    }
