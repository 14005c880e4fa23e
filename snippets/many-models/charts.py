import numpy as np
from matplotlib.ticker import PercentFormatter

from bookbuild.drawing import BLUE, INK, MUTED, ORANGE, PAPER, RULE, Setting, canvas, slider


@slider(tried=Setting("Equal models tried", [1, 2, 5, 10, 20, 50, 100], start=20))
def the_contest(luck, tried):
    scores = luck.accuracy[0, :tried]
    figure, axes = canvas(
        f"The winner gets {scores.max():.1%}, against a true {luck.truth:.0%}",
        height=3.4,
    )
    axes.axhline(luck.truth, color=INK, linestyle="--", label="the truth")
    axes.plot(np.arange(tried) + 1, scores, "o", color=BLUE, ms=5, label="a model")
    axes.plot(scores.argmax() + 1, scores.max(), "*", color=ORANGE, ms=16, label="winner")
    axes.set(xlim=(-2, luck.accuracy.shape[1] + 2), ylim=(0.58, 0.82))
    axes.set(xlabel="Models, in the order tried", ylabel="Accuracy on the test")
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.legend(loc="outside lower center", ncols=3)
    return figure, {
        "This winner": f"{scores.max():.1%}",
        "The average winner": f"{luck.winner[tried]:.1%}",
        "Expected on new rows": f"{luck.truth:.1%}",
    }


def the_draws(bootstrap):
    rows = len(bootstrap.a)
    totals, counts = np.unique(np.round(bootstrap.leads * rows), return_counts=True)
    inside = (totals >= round(bootstrap.low * rows)) & (totals <= round(bootstrap.high * rows))
    figure, axes = canvas("The interval for A's lead includes zero", height=3.2)
    for part, style, name in ((inside, BLUE, "interval"), (~inside, ORANGE, "tails")):
        axes.vlines(totals[part] / rows, 0, counts[part], color=style, lw=3, label=name)
    axes.plot(totals[~inside] / rows, counts[~inside], "o", color=ORANGE, ms=4)
    axes.axvline(0, color=INK, linestyle="--", lw=1, label="no lead")
    axes.set(xlabel="A's lead in MAE (minutes)", ylabel="Draws", ylim=(0, None))
    figure.legend(loc="outside lower center", ncols=3)
    return figure


def two_deals(record):
    shuffled, by_person = np.transpose(list(record.r2.values()))
    places = np.arange(len(record.r2))
    figure, axes = canvas("Folds by person lower every model's R²", height=2.7)
    axes.hlines(places, by_person, shuffled, color=RULE, lw=3)
    axes.plot(shuffled, places, "o", color=MUTED, mfc=PAPER, ms=9, label="shuffled folds")
    axes.plot(by_person, places, "D", color=BLUE, ms=8, label="folds by person")
    axes.set_yticks(places, list(record.r2))
    axes.set(xlim=(0, 0.25), ylim=(len(places) - 0.5, -0.5), xlabel="R² on the rows left out")
    figure.legend(loc="outside lower center", ncols=2)
    return figure
