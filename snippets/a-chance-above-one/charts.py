import numpy as np

from bookbuild.drawing import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, Setting, canvas, slider

REACH = np.linspace(-19, 21, 41)


def signed(value, style):
    return format(value, style).replace("-", "−")


def draw_labels(axes, x, up):
    """Each month at its label, with a count where months share a point."""
    for label, mark, colour, name, lift in [(1, "^", BLUE, "up", 7), (0, "v", ORANGE, "down", -15)]:
        places, counts = np.unique(x[up == label], return_counts=True)
        heights = np.full(len(places), label)
        axes.plot(places, heights, mark, color=colour, zorder=3, label=f"{name} month")
        for place, count in zip(places[counts > 1], counts[counts > 1], strict=True):
            where = {"xytext": (0, lift), "textcoords": "offset points", "ha": "center"}
            axes.annotate(f"×{count}", (place, label), color=colour, **where)


def draw_line(axes, fit):
    for edge, far in [(1, 1.6), (0, -0.6)]:
        axes.axhspan(edge, far, color=MUTED, alpha=0.12, linewidth=0)
    axes.text(-18, 1.4, "No probability is above 1", color=MUTED)
    axes.text(20, -0.5, "No probability is below 0", color=MUTED, ha="right")
    draw_labels(axes, fit.x, fit.up)
    axes.plot(REACH[[0, -1]], fit.line.predict(REACH[[0, -1]]), color=INK, label="label line")
    axes.set(xlim=REACH[[0, -1]], ylim=(-0.6, 1.6), yticks=[0, 0.5, 1])
    axes.set(xlabel="Nakshatra's change (%)", ylabel="Predicted probability of up")


def leaving_the_scale(off_the_scale):
    boom, score = off_the_scale.boom, off_the_scale.scores[-1]
    figure, axes = canvas(f"At a rise of {boom}%, the label line gives {score:.2f}")
    draw_line(axes, off_the_scale)
    axes.plot(boom, score, "o", color=INK, markersize=9)
    axes.annotate(f"{score:.2f}", (boom, score), (-6, 6), textcoords="offset points", ha="right")
    axes.legend(loc="center left")
    return figure


@slider(change=Setting("Nakshatra's change (%)", range(-17, 20, 4), start=15))
def line_and_curve(off_the_scale, helper, change):
    score = off_the_scale.line.predict([change])[0]
    probability = helper.curve.predict([change])[0]
    title = f"The line gives {signed(score, '.2f')} and the curve {probability:.4f}"
    figure, axes = canvas(title, height=4.5)
    draw_line(axes, off_the_scale)
    axes.plot(REACH, helper.curve.predict(REACH), "-.", color=GREEN, label="logistic curve")
    axes.vlines(change, score, probability, MUTED, "dotted", linewidth=1, zorder=1)
    axes.plot(change, score, "o", color=INK, markersize=7, zorder=4)
    axes.plot(change, probability, "s", color=GREEN, markersize=9, markeredgecolor=PAPER, zorder=4)
    figure.legend(loc="outside lower center", ncols=2)
    verdict = "above 1" if score > 1 else "below 0" if score < 0 else "on the scale"
    return figure, {
        "The line": f"{signed(score, '.2f')}, {verdict}",
        "The curve's log-odds": signed(np.log(probability / (1 - probability)), ".2f"),
        "The curve's probability": f"{probability:.4f}",
    }
