import numpy as np

from bookbuild.drawing import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, canvas


def the_days(busy_day):
    train, volume, share = busy_day.train, busy_day.volume, busy_day.share
    figure, axes = canvas(f"More trades, more fails: expect {busy_day.forecast:.0f} on a busy day")
    dots = {"color": BLUE, "alpha": 0.55, "markersize": 5, "markeredgewidth": 0}
    axes.plot(train.thousands_of_trades, train.fails, "o", label="a past day", **dots)
    ends = [train.thousands_of_trades.min(), train.thousands_of_trades.max()]
    forecasts = busy_day.line.predict([[end, share] for end in ends])
    axes.plot(ends, forecasts, color=INK, label=f"forecast if {share:.0%} cross a border")
    diamond = {"color": ORANGE, "markersize": 11, "markeredgecolor": PAPER}
    axes.plot(volume, busy_day.forecast, "D", label="the busy day", **diamond)
    axes.set(xlabel="Trades in the day (thousands)", ylabel="Fails in the day", ylim=(65, 205))
    axes.legend(loc="upper left")
    return figure


def one_bad_day(bad_day):
    figure, panels = canvas("One bad day moves RMSE more than MAE", 2, height=5, sharex=True)
    cases = {
        "The test days as they were": bad_day.residuals,
        f"With the first day {bad_day.shocked[0]:.0f} fails over": bad_day.shocked,
    }
    for axes, (name, residuals) in zip(panels, cases.items(), strict=True):
        mae, rmse = bad_day.mae(residuals), bad_day.rmse(residuals)
        axes.bar(np.arange(len(residuals)) + 1, abs(residuals), color=(ORANGE, 0.45))
        axes.axhline(rmse, color=GREEN, linestyle="dashdot", label=f"RMSE {rmse:.1f}")
        axes.axhline(mae, color=INK, label=f"MAE {mae:.1f}")
        axes.set(title=name, ylabel="Size of error (fails)", ylim=(0, 63))
        axes.legend(loc="upper right")
    panels[-1].set_xlabel("Test day")
    return figure


def both_jobs(by_risk, scores):
    title = "One model sorts the trades; the other follows the daily count"
    figure, (above, below) = canvas(title, 2, height=6.6, height_ratios=[2, 3])
    figure.get_layout_engine().set(hspace=0.08)
    count, size = by_risk.groups.shape
    bars = above.bar(range(count), by_risk.fails, color=BLUE)
    first, *rest = by_risk.fails
    above.bar_label(bars, [first, *[""] * len(rest)], padding=2)
    above.axhline(by_risk.fails.mean(), color=MUTED, linestyle="dashed", label="in random order")
    above.set_xticks([0, count - 1], ["riskiest", "safest"])
    above.set(title="Which will fail?", ylabel="Fails in the group", ylim=(0, 170))
    above.set_xlabel(f"Test trades sorted by risk, in groups of {size}")
    above.legend(loc="upper right")

    below.plot(scores.forecast, scores.test.fails, "o", color=BLUE, ms=5, label="a test day")
    ends = [scores.test.fails.min(), scores.test.fails.max()]
    below.plot(ends, ends, "--", color=MUTED, label="a perfect forecast")
    below.set(title="How many will fail?", xlabel="Forecast fails", ylabel="Actual fails")
    below.legend(loc="upper left")
    return figure
