"""Each public function, and the calls that get the same answer from its peers."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
import scors
import statsmodels.api as sm
from rapidstats import metrics as rapid
from scipy import stats
from sklearn import metrics as sk
from sklearn.calibration import calibration_curve
from sklearn.linear_model import LinearRegression, LogisticRegression
from statsmodels.tools import eval_measures

import scoreboards as sb
from benchmarks.helper_samples import Sample

Call = Callable[[Sample], Any]


@dataclass(frozen=True)
class Job:
    """`ours` and each of the `peers` give the same numbers, to within `tolerance`."""

    kind: str
    ours: Call
    peers: dict[str, Call] = field(default_factory=dict)
    sorts: bool = False
    tolerance: float = 1e-9


def on_numbers(ours: Any, scikit: Any, **others: Any) -> Job:
    def bind(score: Any) -> Call:
        return lambda s: score(s.outcome, s.predicted)

    peers = {"scikit-learn": scikit, **others}
    return Job("score", bind(ours), {name: bind(score) for name, score in peers.items()})


def on_chances(ours: Any, scikit: Any, *, sorts: bool = False, **others: Any) -> Job:
    def bind(score: Any) -> Call:
        return lambda s: score(s.labels, s.chances)

    peers = {name: bind(score) for name, score in {"scikit-learn": scikit, **others}.items()}
    return Job("score", lambda s: ours(s.labels, s.chances, positive=s.positive), peers, sorts)


def pick(result: Any, *names: str) -> list[Any]:
    return [getattr(result, name) for name in names]


def coefficients(intercept: Any, slopes: Any) -> Any:
    return np.append(intercept, slopes)


def scikit_fit(model: Any, inputs: Any, outcome: Any) -> Any:
    return coefficients(*pick(model.fit(inputs, outcome), "intercept_", "coef_"))


def scikit_cheapest(s: Sample) -> Any:
    _, fp, fn, _, _ = sk.confusion_matrix_at_thresholds(s.labels, s.chances)
    return min((fp + 5 * fn).min(), 5 * s.labels.sum())


def our_calibration(s: Sample) -> Any:
    table = sb.calibration(s.labels, s.chances)
    used = table.count > 0 if 0 in table.count.tolist() else slice(None)  # as scikit-learn does
    return table.observed[used], table.mean_chance[used]


def our_sweep(s: Sample) -> Any:
    return pick(sb.sweep(s.labels, s.chances), "false_positive_rate", "recall", "thresholds")


def scikit_gains(s: Sample) -> Any:
    _, fp, _, tp, _ = sk.confusion_matrix_at_thresholds(s.labels, s.chances)
    return np.interp(np.arange(1, 11) * len(s.labels) / 10, np.append(0, tp + fp), np.append(0, tp))


def scikit_ks(labels: Any, chances: Any) -> Any:
    alarm_rate, recall, _ = sk.roc_curve(labels, chances)
    return np.abs(recall - alarm_rate).max()


def scipy_ks(labels: Any, chances: Any) -> Any:
    return stats.ks_2samp(chances[labels == 1], chances[labels == 0], method="asymp").statistic


def as_gini(auc: Any) -> Any:
    return lambda labels, chances: 2 * auc(labels, chances) - 1


def on_tables(ours: Any, scikit: Any) -> Job:
    peers = {"scikit-learn": lambda s: scikit(s.kinds, s.kind_chances, labels=range(5))}
    return Job("score", lambda s: ours(s.kinds, s.kind_chances, labels=list(range(5))), peers)


def comparison(score: str) -> Job:
    def run(s: Sample) -> Any:
        if score == "accuracy":
            return sb.compare(s.labels, s.called, s.rival_chances >= 0.5, score=score)
        actual = s.outcome if score in ("mse", "mae") else s.labels
        return sb.compare(actual, s.chances, s.rival_chances, score=score)

    return Job("comparison", run, sorts=score == "auc")


CELLS = ("tn", "fp", "fn", "tp")
JOBS = {
    "residuals": Job("column", lambda s: sb.residuals(s.outcome, s.predicted)),
    "mse": on_numbers(
        sb.mse,
        sk.mean_squared_error,
        rapidstats=rapid.mean_squared_error,
        statsmodels=eval_measures.mse,
    ),
    "rmse": on_numbers(
        sb.rmse,
        sk.root_mean_squared_error,
        rapidstats=rapid.root_mean_squared_error,
        statsmodels=eval_measures.rmse,
    ),
    "mae": on_numbers(sb.mae, sk.mean_absolute_error, statsmodels=eval_measures.meanabs),
    "r2": on_numbers(sb.r2, sk.r2_score, rapidstats=rapid.r2),
    "adjusted_r2": Job("score", lambda s: sb.adjusted_r2(s.outcome, s.predicted, n_inputs=5)),
    "mape": on_numbers(sb.mape, sk.mean_absolute_percentage_error),
    "wape": on_numbers(
        sb.wape, lambda a, p: sk.mean_absolute_percentage_error(a, p, sample_weight=np.abs(a))
    ),
    "mase": on_numbers(
        lambda a, p: sb.mase(a, p, history=a),
        lambda a, p: sk.mean_absolute_error(a, p) / sk.mean_absolute_error(a[1:], a[:-1]),
    ),
    "pinball": on_numbers(
        partial(sb.pinball, quantile=0.9), partial(sk.mean_pinball_loss, alpha=0.9)
    ),
    "coverage": Job("score", lambda s: sb.coverage(s.outcome, s.rival_chances - 1, s.chances)),
    "classify": Job("column", lambda s: sb.classify(s.chances)),
    "confusion": Job(
        "score",
        lambda s: pick(sb.confusion(s.labels, s.called, positive=s.positive), *CELLS),
        {
            "scikit-learn": lambda s: sk.confusion_matrix(s.labels, s.called).ravel(),
            "rapidstats": lambda s: pick(rapid.confusion_matrix(s.labels, s.called), *CELLS),
        },
    ),
    "class_table": Job(
        "score",
        lambda s: sb.class_table(s.kinds, s.called_kinds).counts,
        {"scikit-learn": lambda s: sk.confusion_matrix(s.kinds, s.called_kinds)},
    ),
    "kappa": Job(
        "score",
        lambda s: sb.class_table(s.kinds, s.called_kinds).kappa,
        {"scikit-learn": lambda s: sk.cohen_kappa_score(s.kinds, s.called_kinds)},
    ),
    "sweep": Job(
        "score",
        our_sweep,
        {"scikit-learn": lambda s: sk.roc_curve(s.labels, s.chances, drop_intermediate=False)},
        sorts=True,
    ),
    "auc": on_chances(
        sb.auc, sk.roc_auc_score, sorts=True, rapidstats=rapid.roc_auc, scors=scors.roc_auc
    ),
    "average_precision": on_chances(
        sb.average_precision,
        sk.average_precision_score,
        sorts=True,
        rapidstats=rapid.average_precision,
        scors=scors.average_precision,
    ),
    "gini": on_chances(
        sb.gini,
        as_gini(sk.roc_auc_score),
        sorts=True,
        rapidstats=as_gini(rapid.roc_auc),
        scors=as_gini(scors.roc_auc),
    ),
    "ks": on_chances(sb.ks, scikit_ks, sorts=True, rapidstats=rapid.max_ks, SciPy=scipy_ks),
    "gains": Job(
        "score",
        lambda s: sb.gains(s.labels, s.chances).positives,
        {"scikit-learn": scikit_gains},
        sorts=True,
    ),
    "log_loss:table": on_tables(sb.log_loss, sk.log_loss),
    "brier:table": on_tables(sb.brier, sk.brier_score_loss),
    "log_loss": on_chances(sb.log_loss, sk.log_loss),
    "brier": on_chances(sb.brier, sk.brier_score_loss, rapidstats=rapid.brier_loss),
    "calibration": Job(
        "score",
        our_calibration,
        {
            "scikit-learn": lambda s: calibration_curve(
                s.labels, s.chances, n_bins=10, strategy="uniform"
            )
        },
    ),
    "cheapest_threshold": Job(
        "score",
        lambda s: sb.cheapest_threshold(s.labels, s.chances, fp_cost=1, fn_cost=5).cost,
        {"scikit-learn": scikit_cheapest},
        sorts=True,
    ),
    "fit_linear": Job(
        "fit",
        lambda s: coefficients(*pick(sb.fit_linear(s.inputs, s.outcome), "intercept", "slopes")),
        {
            "scikit-learn": lambda s: scikit_fit(LinearRegression(), s.inputs, s.outcome),
            "statsmodels": lambda s: (
                sm.OLS(np.asarray(s.outcome), sm.add_constant(np.asarray(s.inputs))).fit().params
            ),
        },
    ),
    "fit_logistic": Job(
        "fit",
        lambda s: coefficients(*pick(sb.fit_logistic(s.inputs, s.labels), "intercept", "slopes")),
        {
            "scikit-learn": lambda s: scikit_fit(LogisticRegression(alpha=0), s.inputs, s.labels),
            "statsmodels": lambda s: (
                sm.Logit(s.labels, sm.add_constant(s.inputs)).fit(disp=0).params
            ),
        },
        tolerance=5e-3,  # scikit-learn's default solver stops early
    ),
    "score_numbers": Job("report", lambda s: str(sb.score_numbers(s.outcome, s.predicted))),
    "score_labels": Job("report", lambda s: str(sb.score_labels(s.labels, s.called))),
    "score_chances": Job(
        "report", lambda s: str(sb.score_chances(s.labels, s.chances)), sorts=True
    ),
    "score_ranking": Job(
        "report", lambda s: str(sb.score_ranking(s.labels, s.predicted)), sorts=True
    ),
    **{
        f"compare:{score}": comparison(score)
        for score in ("accuracy", "auc", "mse", "mae", "brier", "log_loss")
    },
}
