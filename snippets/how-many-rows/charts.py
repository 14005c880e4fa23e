import numpy as np

from bookbuild.drawing import (
    BLUE,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    PURPLE,
    Setting,
    canvas,
    slider,
)

#: How many of the simulated tests are drawn. The power counts them all.
DRAWN = 25
SIZES = [125, 250, 500, 1_000, 2_000, 4_000, 8_000]


@slider(rows=Setting("Test rows", SIZES, start=500, format="{:,}"))
def add_rows(trials, power, rows):
    leads, margins = 100 * trials.leads[rows], 100 * trials.margins[rows]
    found = leads > margins
    figure, axes = canvas(f"With {rows:,} rows, {found.mean():.0%} of tests find the real lead")
    axes.axhline(0, color=INK, linewidth=1)
    axes.axhline(100 * power.lead, color=PURPLE, ls="dashed", linewidth=1.2, label="true lead")
    for name, chosen, marker, colour, face in (
        ("found", found, "o", BLUE, BLUE),
        ("not found", ~found, "s", MUTED, PAPER),
    ):
        tests = np.flatnonzero(chosen[:DRAWN])
        axes.vlines(tests, (leads - margins)[tests], (leads + margins)[tests], colour, lw=1.2)
        axes.plot(tests, leads[tests], marker, color=colour, mfc=face, ms=5, label=name)
    axes.set(xlabel="The same comparison, on one test set after another", xticks=[])
    axes.set(ylabel="A's lead (percentage points)", xlim=(-1, DRAWN), ylim=(-11, 16))
    figure.legend(loc="outside lower center", ncols=3)
    return figure, {
        "Power": f"{found.mean():.0%}",
        "Typical margin of error": f"{np.median(margins):.1f} points",
        "Mean lead, when found": f"{leads[found].mean():.1f} points",
    }


def four_tests(margin):
    styles = {
        "good enough": ("o", GREEN),
        "not shown": ("s", MUTED),
        "too much worse": ("X", ORANGE),
    }
    figure, axes = canvas("To pass, the whole interval must clear the limit", height=3.2)
    axes.axvline(0, color=INK, linewidth=1)
    axes.axvline(-margin.tolerance, color=PURPLE, ls="dashed", linewidth=1.2, label="the limit")
    for place, (name, ends) in enumerate(margin.tests.items()):
        marker, colour = styles[margin.verdicts[name]]
        axes.plot(ends, [place, place], color=colour)
        axes.plot(np.mean(ends), place, marker, color=colour)
    names = [f"{name}: {verdict}" for name, verdict in margin.verdicts.items()]
    axes.set_yticks(range(len(names)), names)
    axes.set(xlabel="Cheap minus dear (points of accuracy)", ylim=(len(names) - 0.5, -0.5))
    axes.legend(loc="lower right")
    return figure
