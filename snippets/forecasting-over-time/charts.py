import numpy as np

from bookbuild.drawing import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, Setting, canvas, slider


def dates(rolling):
    return rolling.record.year.min() + (np.arange(len(rolling.y)) + 0.5) / 12


def name_the_years(axes, when):
    years = np.unique(when.astype(int))
    named = years[::2] if len(years) > 5 else years
    axes.set_xticks(named + 0.5, named)
    axes.tick_params(axis="x", length=0)
    axes.set_xlim(years[0], years[-1] + 1)
    for year in years[1:]:
        axes.axvline(year, color=MUTED, linewidth=0.5, alpha=0.5)


def the_record(rolling):
    when, thousands = dates(rolling), rolling.y / 1000
    february = rolling.record.feb.to_numpy() == 1
    figure, axes = canvas("Accidents rose, then levelled off", height=3.2)
    axes.plot(when, thousands, color=INK, linewidth=1.4)
    axes.plot(when[february], thousands[february], "v", color=ORANGE)
    place = when[february][5], thousands[february][5]
    axes.annotate("February", place, (8, -14), textcoords="offset points", color=ORANGE)
    axes.set_ylabel("Accidents (thousands)")
    name_the_years(axes, when)
    return figure


@slider(horizon=Setting("Months ahead", [1, 3, 6, 9, 12], start=1))
def move_the_horizon(rolling, horizon):
    when, actual = dates(rolling)[rolling.test], rolling.y[rolling.test]
    forecasts = rolling.at[horizon]
    maes = dict(zip(forecasts, rolling.mae[horizon], strict=True))
    ahead = f"{horizon} month{'s' * (horizon > 1)} ahead"
    extra = maes["model"] / maes["seasonal naive"] - 1
    title = f"{ahead}, the model's MAE is {extra:.0%} above seasonal naive"
    figure, panels = canvas(title, rows=3, height=4.4)
    looks = (MUTED, "s"), (GREEN, "D"), (BLUE, "o")
    for axes, name, (colour, shape) in zip(panels, forecasts, looks, strict=True):
        predicted = np.array(forecasts[name]) / 1000
        axes.plot(when, actual / 1000, color=INK, linewidth=1.2)
        axes.vlines(when, actual / 1000, predicted, colour, linewidth=1)
        axes.plot(when, predicted, shape, color=colour, markersize=4)
        axes.set_title(f"{name.capitalize()}: MAE {maes[name]:,.0f}", color=colour)
        axes.set(ylim=(39, 55), yticks=[40, 50], xticks=[], xlim=(when[0] - 0.05, when[-1] + 0.05))
    name_the_years(panels[-1], when)
    panels[1].set_ylabel("Accidents (thousands)")
    return figure, {f"MAE, {name}": f"{mae:,.0f}" for name, mae in maes.items()}


def in_order(rolling, one_ahead):
    when = dates(rolling)[rolling.test]
    residuals = one_ahead.residuals
    figure, axes = canvas("The model runs low, then stays high", height=3.2)
    low = residuals > 0
    axes.bar(when[low], residuals[low], 0.055, color=BLUE, label="too low")
    axes.bar(when[~low], residuals[~low], 0.055, fc=PAPER, ec=ORANGE, label="too high")
    axes.axhline(0, color=INK, linewidth=1)
    axes.set_ylabel("Actual minus forecast")
    name_the_years(axes, when)
    axes.legend(loc="upper right", handlelength=1)
    return figure
