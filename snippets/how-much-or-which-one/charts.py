import numpy as np

from bookbuild.drawing import BLUE, INK, MUTED, ORANGE, canvas


def the_record(record):
    months = record.months
    numbers = np.arange(len(months.vasant)) + 1
    figure, axes = canvas("When Nakshatra moves far, Vasant goes with it", height=3.4)
    axes.bar(
        numbers - 0.2,
        months.nakshatra,
        0.34,
        facecolor="none",
        edgecolor=INK,
        label="Nakshatra (the feature)",
    )
    axes.bar(numbers + 0.2, months.vasant, 0.34, color=BLUE, label="Vasant (the target)")
    axes.axhline(0, color=MUTED, linewidth=0.8)
    axes.set(xlabel="Month", ylabel="Change in price (%)", xticks=numbers)
    axes.grid(False, axis="x")
    axes.legend(loc="upper right")
    return figure


def two_markings(guesses):
    actual, values = guesses.actual, guesses.guesses
    figure, axes = canvas("A close guess can be on the wrong side of zero")
    rows = np.arange(len(values))
    axes.axvspan(-22, 0, facecolor=(ORANGE, 0.08))
    axes.axvspan(0, 25, facecolor=(BLUE, 0.08))
    axes.axvline(actual, color=BLUE)
    axes.text(actual + 0.4, -0.85, f"what happened: up {actual:g}%", color=BLUE, va="center")
    axes.text(-18.4, -0.85, "guesses of “down”", color=ORANGE, va="center")
    axes.hlines(rows, values, actual, INK, "dotted")
    for row, guess, off_by, right in zip(rows, values, guesses.off_by, guesses.right, strict=True):
        axes.plot(guess, row, "o" if right else "X", color=INK, markersize=9)
        axes.text(
            guess + (0.9 if right else -0.9),
            row,
            f"off by {off_by:g}\n{'right' if right else 'wrong'} class",
            ha="left" if right else "right",
            va="center",
        )
    axes.set(xlim=(-22, 25), ylim=(len(rows) - 0.4, -1.3), xlabel="Guess at Vasant's change (%)")
    axes.set_yticks(rows, [f"Guess {letter}" for letter in "ABCD"])
    axes.grid(False)
    return figure
