from bookbuild.drawing import BLUE, canvas


def rises(line):
    figure, axes = canvas(f"The line predicts {line.predicted:.1f}")
    axes.plot(line.rises, "o", color=BLUE)
    return figure
