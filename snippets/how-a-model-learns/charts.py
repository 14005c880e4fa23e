import numpy as np

from bookbuild.drawing import BLUE, INK, MUTED, ORANGE, PURPLE, Setting, canvas, slider


def draw_descent(axes, rates, slopes):
    """The loss at every slope, and the steps taken across it so far."""
    grid = np.linspace(-1.3, 4.3, 41)
    axes.plot(grid, [rates.loss(slope) for slope in grid], color=MUTED)
    losses = [rates.loss(slope) for slope in slopes]
    axes.plot(slopes, losses, "x:", color=ORANGE, label="earlier steps")
    axes.plot(slopes[-1], losses[-1], "o", color=PURPLE, markersize=9, label="now")
    axes.set(xlabel="Slope", ylabel="Loss (MSE)")


@slider(step=Setting("Step", [0, 1, 2, 3, 4], start=0))
def take_a_step(descend, rates, step):
    slope, loss, gradient = descend.path[step]
    title = f"At step {step}, the slope is {slope:.2f} and the loss is {loss:.2f}"
    figure, (above, below) = canvas(title, rows=2, height=5)
    above.plot(descend.x, descend.y, "s", color=BLUE, markersize=5)
    above.axline((0, descend.intercept), slope=slope, color=PURPLE)
    above.set(xlabel="Nakshatra's change (%)", ylabel="Vasant's (%)", ylim=(-18, 22))
    draw_descent(below, rates, [earlier for earlier, _, _ in descend.path[: step + 1]])
    below.set(xlim=(-0.3, 3.3), ylim=(0, 120))
    below.legend(loc="upper center")
    return figure, {"Slope": f"{slope:.2f}", "Loss": f"{loss:.2f}", "Gradient": f"{gradient:.2f}"}


@slider(rate=Setting("Learning rate", [0.001, 0.004, 0.01, 0.025, 0.03, 0.034], 0.001, "{:.3f}"))
def change_the_rate(rates, rate):
    slopes = rates.descend(rate)
    first, last = rates.loss(slopes[0]), rates.final[rate]
    verb = "falls" if last < first else "rises"
    figure, axes = canvas(f"The loss {verb} from {first:.2f} to {last:.2f}", height=3.4)
    draw_descent(axes, rates, slopes)
    axes.set(xlim=(-1.3, 4.3), ylim=(0, 290))
    axes.legend(loc="upper center", ncols=2)
    return figure, {"Last slope": f"{slopes[-1]:.2f}", "Last loss": f"{last:.2f}"}


def smooth_and_stepped(staircase):
    intercepts = np.linspace(-2.5, 2, 181)
    loss, wrong = np.transpose([staircase.judge(intercept) for intercept in intercepts])
    title = "Log loss responds to every move, but the error rate seldom does"
    figure, (above, below) = canvas(title, rows=2, height=4, sharex=True)
    above.plot(intercepts, loss, color=BLUE)
    above.set(ylabel="Log loss")
    below.step(intercepts, 100 * wrong, color=INK, where="mid")
    below.set(xlabel="Intercept", ylabel="Wrong (%)", ylim=(0, 55))
    return figure
