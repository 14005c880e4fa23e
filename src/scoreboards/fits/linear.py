"""The least-squares line."""

from dataclasses import dataclass
from typing import Any

from scoreboards.fits.design import back_substitute, centred, factor, sample
from scoreboards.fits.equations import apply_line, describe
from scoreboards.inputs import Floats, Values, check_paired, read_numbers, read_table
from scoreboards.text.grids import show_in_notebook


@dataclass(frozen=True, eq=False)
class LinearFit:
    """The result of `fit_linear`: an `intercept`, and `slopes` with one entry for each input.

    `names` holds the inputs' names if they came from a data frame, and is otherwise None.

    >>> import scoreboards as sb
    >>> line = sb.fit_linear([1, 2, 3], [3, 5, 7])
    >>> print(line)
    Linear fit
    intercept  1
    slope      2
    """

    intercept: float
    slopes: Floats
    names: tuple[Any, ...] | None = None

    def predict(self, inputs: Values) -> Floats:
        """The predicted number for each row. A data frame's columns are matched by name."""
        return apply_line(inputs, self.intercept, self.slopes, self.names)

    def __str__(self) -> str:
        return describe("Linear fit", self.intercept, self.slopes, self.names)

    _repr_pretty_ = show_in_notebook


def fit_linear(inputs: Values, outcome: Values) -> LinearFit:
    """Fit the line with the least squared error, as a `LinearFit`.

    `inputs` is one column, or a table with a row for each value of `outcome`. The intercept is
    added for you. A constant input, or one that can be worked out from the others, is refused,
    since the slopes then have no unique answer. scikit-learn calls this `LinearRegression`.

    >>> import scoreboards as sb
    >>> line = sb.fit_linear([0, 1, 2, 3], [1, 2, 2, 5])
    >>> print(round(line.intercept, 4), line.slopes)
    0.7 [1.2]
    >>> print(line.predict([4, 5]))
    [5.5 6.7]
    """
    table, values = read_table(inputs), read_numbers(outcome, "outcome")
    check_paired(inputs, outcome, ("inputs", "outcome"), (len(table.columns[0]), len(values)))

    def middle(column: Floats) -> float:
        """With one feature, the exact means cost little and give the textbook formula."""
        return float((column if len(table.columns) == 1 else sample(column)).mean())

    design, products = centred([*table.columns, values], table, middle)
    triangle = factor(design, products, table)
    if triangle is None:
        triangle = _eliminate(products)
    size = len(table.columns) + 1
    solution = back_substitute(triangle[:size, :size], triangle[:size, size])
    return LinearFit(*design.line(solution, design.centres[-1], design.units[-1]), table.names)


def _eliminate(products: Floats) -> Floats:
    """Make the normal equations triangular.

    With one input this leaves the textbook slope, Σ(x − x̄)(y − ȳ) / Σ(x − x̄)². It takes no
    square root, unlike Cholesky or QR, so tidy data gets a correctly rounded answer.
    """
    equations = products[:-1].copy()
    for j in range(len(equations) - 1):
        equations[j + 1 :, j:] -= equations[j + 1 :, j, None] * equations[j, j:] / equations[j, j]
    return equations
