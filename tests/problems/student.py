"""Works each kind of problem from its printed words alone, without the helpers or NumPy.

Each function is named after a kind. It gives a number, or the opening words of an option.
"""

import itertools
import math
import re
from statistics import linear_regression, mean, median, pvariance

NUMBER = r"−?\d+(?:,\d{3})*(?:\.\d+)?"


def value(text):
    if re.fullmatch(f"{NUMBER}%?", text):
        return float(text.replace("−", "-").replace(",", "").rstrip("%"))
    return {"yes": 1, "no": 0}.get(text, text)


class Printed:
    def __init__(self, problem):
        self.text = f"{problem.case} {problem.question}"
        self.numbers = [value(found) for found in re.findall(rf"(?<!\w){NUMBER}", self.text)]
        self.options = getattr(problem.answer, "options", ())
        headings, *rows = problem.table or [()]
        self.headings = headings[1:]
        self.rows = [[value(cell) for cell in row[1:]] for row in rows]
        self.named = {row[0]: cells for row, cells in zip(rows, self.rows, strict=True)}
        self.columns = list(zip(*self.rows, strict=True))

    def least(self, measure):
        """The heading of the column that scores lowest, which must not be a tie."""
        return least({h: measure(*c) for h, c in zip(self.headings, self.columns, strict=True)})

    def by_clue(self, clues):
        [answer] = [answer for clue, answer in clues.items() if clue in self.text]
        return answer


def least(scores):
    first, *rest = sorted(scores, key=scores.get)
    assert all(scores[other] - scores[first] > 1e-9 for other in rest)
    return first


def squared_error(pairs):
    return mean((a - p) ** 2 for a, p in pairs)


def which_question(q):
    is_class = re.compile("Whether|The digit|The number of the bus|The language|The postcode").match
    [right] = [o for o in q.options if bool(is_class(o)) == ("classification" in q.text)]
    return right


def residual(q):
    intercept, slope, distance, actual = q.numbers
    return actual - intercept - slope * distance


def least_squares_slope(q):
    return linear_regression(*q.rows).slope


def mae(q):
    return mean(abs(a - p) for a, p in q.columns)


def rmse(q):
    return math.sqrt(squared_error(q.columns))


def r_squared(q):
    return 1 - squared_error(q.columns) / pvariance(q.rows[0])


def lead_over_baseline(q):
    months, up, right = q.numbers
    return (right - max(up, months - up)) / months


def recall(q):
    return mean(p for a, p in q.columns if a)


def f1(q):
    (tp, fn), (fp, _) = q.rows
    return 2 / ((tp + fp) / tp + (tp + fn) / tp)


def model_for_the_aim(q):
    return q.least(lambda tp, fp, fn: (fp if "any one flag" in q.text else fn) / tp)


def precision_at_a_threshold(q):
    return mean(positive for score, positive in q.columns if score >= q.numbers[0])


def threshold_for_a_recall(q):
    flagged = {o: [a for score, a in q.columns if score >= float(o)] for o in q.options}
    enough = {o: a for o, a in flagged.items() if sum(a) / sum(q.rows[1]) >= q.numbers[0]}
    return least({option: actual.count(0) for option, actual in enough.items()})


def auc(q):
    pairs = itertools.product(q.numbers[:3], q.numbers[3:])
    return mean(1 if p > n else 0.5 if p == n else 0 for p, n in pairs)


def log_odds(q):
    intercept, slope, x = q.numbers
    return (1 + math.tanh((intercept + slope * x) / 2)) / 2


def two_winners(q):
    pairs = {m: list(zip(q.rows[0], q.named[m], strict=True)) for m in ("Ash", "Birch")}
    size = least({m: squared_error(rows) for m, rows in pairs.items()})
    side = least({m: sum(a * p < 0 for a, p in rows) for m, rows in pairs.items()})
    return f"{size} by MSE, and {side} by accuracy"


def vendors_claim(q):
    percent, total, positives = q.numbers
    lead = percent * total - 100 * max(positives, total - positives)
    return "They are" if lead == 0 else f"The model's is {'higher' if lead > 0 else 'lower'}"


def precision_when_rare(q):
    _, rare, caught, alarms = q.numbers
    return rare * caught / (rare * caught + (100 - rare) * alarms)


def forecast_against_baseline(q):
    baseline, ash, birch = q.numbers
    better = [m for m, mse in [("Ash", ash), ("Birch", birch**2)] if mse < baseline**2]
    return f"Only {better[0]}" if len(better) == 1 else "Both" if better else "Neither"


def two_slopes(q):
    _, per_metre, per_km, larger, further = q.numbers
    return per_metre * larger - per_km * further


def choose_a_degree(q):
    return f"Degree {q.least(lambda training, validation: validation)}"


def accuracy_from_a_forecast(q):
    return mean((a > q.numbers[0]) == (p > q.numbers[0]) for a, p in q.columns)


def best_constant(q):
    return (median if "MAE" in q.text else mean)(q.numbers)


def metric_for_the_use(q):
    clues = {"however large": "MAE", "four times": "RMSE", "whichever bin": "Accuracy"}
    return q.by_clue(clues | {"ranked above": "AUC", "right in size": "Brier"})


def leaking_feature(q):
    [right] = [o for o in q.options if re.search("this loan|this stay|circling|compensation", o)]
    return right


def margin_of_error(q):
    _, positives, caught, *_ = q.numbers
    return 1.96 * math.sqrt(caught * (positives - caught) / positives**3)


def mcnemar(q):
    (_, ash), (birch, _) = q.rows
    tosses = int(ash + birch)
    gaps = [abs(2 * outcome.bit_count() - tosses) for outcome in range(2**tosses)]
    return sum(gap >= abs(ash - birch) for gap in gaps) / len(gaps)


def read_a_difference(q):
    *_, low, high = q.numbers
    if low <= 0 <= high:
        return "The test cannot"
    return "Ash" if (high < 0) == bool(re.search("MAE|RMSE", q.text)) else "Birch"


def break_even(q):
    fp_cost, fn_cost = q.numbers
    low, high = 0, 1
    for _ in range(40):  # close in on the probability at which flagging starts to pay
        p = (low + high) / 2
        low, high = (low, p) if (1 - p) * fp_cost < p * fn_cost else (p, high)
    return low


def cheapest_threshold(q):
    return q.least(lambda fp, fn: fp * q.numbers[0] + fn * q.numbers[1])


def brier_score(q):
    return squared_error(q.columns)


def worst_calibrated_bin(q):
    bins = zip(q.headings, q.columns, strict=True)
    return least({said: -abs(hits / rows - float(said)) for said, (rows, hits) in bins})


def correct_the_odds(q):
    positives, negatives, p = q.numbers
    return p * positives / (p * positives + (1 - p) * negatives)


def macro_recall(q):
    return mean(row[place] / sum(row) for place, row in enumerate(q.rows))


def kappa(q):
    apart = list(itertools.permutations(range(3), 2))
    by_luck = sum(sum(q.rows[i]) * sum(q.columns[j]) for i, j in apart) / q.numbers[0]
    return 1 - sum(q.rows[i][j] for i, j in apart) / by_luck


def mase(q):
    naive = mean(abs(a - b) for a, b in itertools.pairwise(q.rows[0][:5]))
    return mean(abs(a - p) for a, p in q.columns[5:]) / naive


def wape(q):
    return mae(q) / mean(q.rows[0])


def pinball_loss(q):
    return mean((a - p) * (q.numbers[0] - (a < p)) for a, p in q.columns)


def choose_intervals(q):
    promise, rows = q.numbers
    return q.least(lambda inside, width: width if 100 * inside >= promise * rows else 1e9)


def lift(q):
    return mean(q.rows[0][: int(q.numbers[1]) // 20]) / mean(q.rows[0])


def lucky_winner(q):
    models, p = int(q.numbers[0]), q.numbers[1]
    return sum(math.comb(models, k) * p**k * (1 - p) ** (models - k) for k in range(1, models + 1))


def choose_a_split(q):
    clues = {"unrelated": "rows picked", "never seen": "whole groups", "to come": "the latest"}
    return f"Test on {q.by_clue(clues)}"


def failing_segment(q):
    return q.least(lambda caught, missed: caught / missed)


def scale_a_test_row(q):
    centre, spread = q.named["Training set"]
    return (q.numbers[0] - centre) / spread


def one_hot_columns(q):
    return sum(q.numbers[:3])


def gradient_step(q):
    slope, _, rate = q.numbers
    return slope - rate * mean(2 * x * (slope * x - y) for x, y in q.columns)


def tree_beyond_its_rows(q):
    price = q.rows[1]
    costs = {n: n * pvariance(price[:n]) + (6 - n) * pvariance(price[n:]) for n in range(1, 6)}
    left = least(costs)
    assert q.rows[0][left - 1] < q.numbers[0] < q.rows[0][left] < q.numbers[1]
    return mean(price[left:])


def permutation_importance(q):
    return q.least(lambda score: -score if "MAE" in q.text else score)


def bias_or_variance(q):
    goal, training, validation = q.numbers
    return "Neither" if validation <= goal else "High bias" if training > goal else "High variance"


def fits_in_a_grid(q):
    return math.prod(q.numbers) + 1


def figure_to_report(q):
    return f"An MAE of {min(q.columns)[1]:.0f}"


def residual_pattern(q):
    residuals = [actual - predicted for predicted, actual in q.columns]
    sizes = sorted(map(abs, residuals))
    changes = sum(a * b < 0 for a, b in itertools.pairwise(residuals))
    if sizes[-1] > 5 * sizes[-2]:
        return "One outlier"
    return {0: "Predictions that are all", 2: "A curve", 7: "A funnel"}[changes]


def rows_for_a_margin(q):
    share, margin, *_, one_in = q.numbers
    return math.ceil(share * (1 - share) * (1.96 / margin) ** 2) * one_in


def wrong_labels(q):
    right, flipped = (percent / 100 for percent in q.numbers)
    return right - flipped * (2 * right - 1)


def whom_to_treat(q):
    return q.least(lambda without, offered: offered - without)
