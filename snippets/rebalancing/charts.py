from matplotlib.ticker import PercentFormatter

import scoreboards as sb
from bookbuild.drawing import BLUE, INK, MUTED, ORANGE, canvas


def same_order_wrong_chances(resampled, smote, same_catch):
    failed = resampled.test.failed
    ways = {
        "rows as they were": resampled.probability["as it was"],
        "fails copied": resampled.probability["copied"],
        "others dropped": resampled.probability["dropped"],
        "SMOTE": smote.probability,
        "class weights": same_catch.weighted,
    }
    title = "Rebalancing this logistic regression only inflates its probabilities"
    figure, (above, below) = canvas(title, 2, height=5)
    figure.get_layout_engine().set(hspace=0.08)
    bars = above.barh(list(ways), [sb.auc(failed, c) for c in ways.values()], 0.6, color=BLUE)
    above.bar_label(bars, fmt="{:.3f}", padding=4, color=INK)
    above.set(xlabel="AUC", xlim=(0, 1))
    bars = below.barh(list(ways), [c.mean() for c in ways.values()], 0.6, color=ORANGE)
    below.bar_label(bars, fmt="{:.1%}", padding=4, color=INK)
    below.axvline(failed.mean(), color=MUTED, linestyle="dashed", label="share that failed")
    below.set(xlabel="Mean predicted probability", xlim=(0, 0.5))
    below.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    below.legend(loc="upper right", borderaxespad=0)
    for axes in above, below:
        axes.invert_yaxis()
        axes.grid(False)
    return figure
