"""Set a conformal margin

Complete `conformal_margin(residuals, promise)`. The array `residuals` comes from a calibration set,
and `promise` is the coverage that you want, as a share above 0 and below 1. Return the split
conformal margin, as this chapter works it out, or `None` if there are too few rows for the promise.
"""

import numpy as np

HINTS = [
    "The range reaches both ways, so sort the sizes of the residuals.",
    "Count the next row too: the rank is `promise * (len(residuals) + 1)`, rounded up.",
    "The smallest size has a rank of 1, and a position of 0. A rank past the last has no margin.",
]


def starter(residuals, promise):
    return np.abs(residuals).mean()  # the MAE promises nothing


def solution(residuals, promise):
    """The next residual is as likely to take any place among the sizes as any other. The margin
    must be above enough of those places, counting the one beyond the largest size.
    """
    sizes = np.sort(np.abs(residuals))
    rank = int(np.ceil(promise * (len(sizes) + 1)))
    return sizes[rank - 1] if rank <= len(sizes) else None


def expected(residuals, promise):
    sizes = abs(residuals)
    enough = [size for size in sizes if np.sum(sizes <= size) / (len(sizes) + 1) >= promise]
    return min(enough, default=None)


def cases(rng):
    yield [2.0, -7.0, 1.0, -4.0, 9.0], 0.6
    yield [3.0, -1.0, 2.0], 0.9  # too few rows
    yield [3.0, -8.0, 2.0], 0.75  # just enough
    yield [3.0, -8.0, 2.0, 5.0], 0.625  # the rank goes up, not to the nearest
    for rows in range(5, 13):
        yield rng.normal(0, 10, rows).round(1), float(rng.choice([0.5, 0.625, 0.75]))


def at_rank(values, rank):
    return np.sort(values)[int(rank) - 1] if rank <= len(values) else None


def mistake_forgets_next_row(residuals, promise):
    """That covers the promised share of these rows. Count the next row too, by adding 1."""
    return at_rank(abs(residuals), np.ceil(promise * len(residuals)))


def mistake_signed(residuals, promise):
    """You sorted the residuals with their signs. A large negative one needs a wide margin too."""
    return at_rank(residuals, np.ceil(promise * (len(residuals) + 1)))


def mistake_plain_quantile(residuals, promise):
    """A plain quantile is too narrow when rows are few. Work out the rank, and take that size."""
    return np.quantile(abs(residuals), promise)


def mistake_largest_will_do(residuals, promise):
    """With too few rows, even the largest size cannot keep the promise. Return `None`."""
    return solution(residuals, promise) or abs(residuals).max()
