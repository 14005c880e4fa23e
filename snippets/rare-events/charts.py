import numpy as np
from matplotlib.ticker import PercentFormatter, StrMethodFormatter

import scoreboards as sb
from bookbuild.drawing import BLUE, GREEN, INK, MUTED, PURPLE, Setting, canvas, slider

BASELINE = {"facecolor": (MUTED, 0.15), "edgecolor": MUTED, "linestyle": "dashed"}


def draw_bar(axes, name, length, text, is_baseline=False):
    style = BASELINE if is_baseline else {"color": BLUE}
    axes.bar_label(axes.barh(name, length, height=0.6, **style), [text], padding=4)


def the_audit(audit):
    table = audit.table
    fails = table.tp + table.fn
    title = "The reported model is barely more accurate than doing nothing"
    figure, (above, below) = canvas(title, 2, height=4.2)
    figure.get_layout_engine().set(hspace=0.08)
    model, rule = "Reported\nmodel", "“Everything\nsettles”"
    draw_bar(above, model, table.accuracy, f"{table.accuracy:.2%}")
    draw_bar(above, rule, table.baseline, f"{table.baseline:.2%}", is_baseline=True)
    above.set_title(f"Share of the {table.total:,} trades predicted rightly")
    draw_bar(below, model, table.recall, f"{table.tp} of {fails}")
    draw_bar(below, rule, 0, "none", is_baseline=True)
    below.set_title(f"Share of the {fails} fails caught")
    for axes in above, below:
        axes.set(xlim=(0, 1.15), ylim=(1.5, -0.5), xticks=np.linspace(0, 1, 5))
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    return figure


@slider(
    base_rate=Setting(
        "Trades that fail",
        [0.01, 0.02, 0.03, 0.04, 0.059, 0.1, 0.2, 0.3, 0.4, 0.5],
        start=0.059,
        format="{:.1%}",
    )
)
def how_rare(rarer, base_rate):
    table = rarer.table_at(base_rate)
    side = "above" if table.accuracy > table.baseline else "below"
    title = f"When {base_rate:.1%} of trades fail, the same model's accuracy is {side} the baseline"
    figure, axes = canvas(title, height=3.2)
    draw_bar(axes, "Accuracy", table.accuracy, f"{table.accuracy:.1%}")
    draw_bar(axes, "Baseline\naccuracy", table.baseline, f"{table.baseline:.1%}", is_baseline=True)
    draw_bar(axes, "Precision", table.precision, f"{table.precision:.1%}")
    draw_bar(axes, "Recall", table.recall, f"{table.recall:.1%}")
    axes.set(xlim=(0, 1.15), ylim=(3.5, -0.5), xticks=np.linspace(0, 1, 5))
    axes.set_xlabel(f"Measured on {table.total:,} trades")
    axes.xaxis.set_major_formatter(PercentFormatter(1))

    def fraction(part, whole):
        return f"{part:,}/{whole:,} = {part / whole:.2%}"

    return figure, {
        "Accuracy": fraction(table.tp + table.tn, table.total),
        "Baseline accuracy": fraction(table.fp + table.tn, table.total),
        "Precision": fraction(table.tp, table.tp + table.fp),
        "Recall": fraction(table.tp, table.tp + table.fn),
    }


def riskiest_first(queue):
    trades, fails = len(queue.probability), queue.test.failed.sum()
    curve = sb.sweep(queue.test.failed, queue.probability)
    checked = np.arange(0, trades + 1, 25)
    found = np.interp(checked, curve.tp + curve.fp, curve.tp)
    figure, axes = canvas(
        f"In our simulation, the riskiest {queue.checks / trades:.0%} of trades "
        f"hold {queue.found / fails:.0%} of the fails"
    )
    axes.plot(checked, found, color=INK, label="riskiest first")
    axes.plot([0, trades], [0, fails], "--", color=MUTED, label="in random order")
    axes.axvline(queue.checks, color=PURPLE, linestyle="dotted", label=f"{queue.checks} checks")
    for count, colour, mark in (queue.found, INK, "o"), (queue.at_random, MUTED, "s"):
        axes.plot(queue.checks, count, mark, color=colour)
        place = {"xytext": (9, -11), "textcoords": "offset points"}
        axes.annotate(f"{count:.0f} fails", (queue.checks, count), color=colour, **place)
    axes.set(xlabel="Test trades checked", ylabel="Fails found", ylim=(0, None))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.legend(loc="lower right")
    return figure


THRESHOLDS = [0.02, 0.03, 0.04, 0.05, 0.06, 0.08, 0.1, 0.15, 0.2, 0.25]
THRESHOLDS += [0.3, 0.35, 0.4, 0.45, 0.5, 0.6, 0.7, 0.8]


@slider(threshold=Setting("Threshold", THRESHOLDS, start=0.5, format="{:.2f}"))
def move_the_threshold(our_classes, threshold):
    tables = [
        sb.confusion(our_classes.test.failed, our_classes.probability >= t) for t in THRESHOLDS
    ]
    table = tables[THRESHOLDS.index(threshold)]
    checks, fails = table.tp + table.fp, table.tp + table.fn
    title = f"At {threshold:.2f}, {checks:,} checks catch {table.tp} of {fails} fails"
    figure, axes = canvas(title, height=3.6)
    axes.axvline(threshold, color=PURPLE, linestyle="dotted")
    for name, colour, style, marker in ("recall", BLUE, "-", "o"), ("precision", GREEN, "-.", "s"):
        shares = [getattr(each, name) for each in tables]
        chosen = [THRESHOLDS.index(threshold)]
        look = {"color": colour, "marker": marker, "markersize": 8, "markevery": chosen}
        axes.plot(THRESHOLDS, shares, style, label=name, **look)
    axes.set(xlabel="Threshold", ylabel="Precision or recall", xlim=(0, 0.82), ylim=(0, 1))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.legend(loc="outside lower center", ncols=2)
    return figure, {
        "Recall": f"{table.tp}/{fails} = {table.recall:.2%}",
        "Precision": f"{table.tp}/{checks:,} = {table.precision:.2%}",
        "False positives": f"{table.fp:,}",
        "Accuracy": f"{table.accuracy:.2%}",
    }
