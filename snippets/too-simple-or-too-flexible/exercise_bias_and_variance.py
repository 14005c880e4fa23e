"""Measure bias and variance

A model has been fitted to several samples. The NumPy table `predicted` has a row for each fit and a
column for each place, and `truth` holds the true pattern at those places. Complete
`bias_and_variance(predicted, truth)`, so that it returns the squared bias and the variance, each
averaged over the places. For the variance, divide by the number of fits.
"""

import statistics

import numpy as np

HINTS = [
    "Start with the average fit, which has one value for each place: `predicted.mean(axis=0)`.",
    """Bias compares the average fit with the truth. Variance compares each fit with the average
    fit, and never looks at the truth.""",
]


def starter(predicted, truth):
    error = np.mean((predicted - truth) ** 2)
    return error, 0.0  # divide this error into its two parts


def solution(predicted, truth):
    """The average fit divides the error in two: its own distance from the truth, and the scatter
    round it. The parts add up to the starter's error.
    """
    average = predicted.mean(axis=0)
    return np.mean((average - truth) ** 2), np.mean((predicted - average) ** 2)


def expected(predicted, truth):
    variance = statistics.fmean(statistics.pvariance(place) for place in predicted.T.tolist())
    return np.mean((predicted - truth) ** 2) - variance, variance


def cases(rng):
    yield [[1.0, 6.0], [3.0, 8.0]], [4.0, 5.0]
    yield [[2.0, 5.0], [2.0, 5.0]], [1.0, 8.0]  # fits that agree, and are wrong
    for fits in range(2, 10):
        yield rng.normal(0, 3, (fits, 3)).round(1), rng.normal(0, 3, 3).round(1)


def mistake_cancelling(predicted, truth):
    """You averaged the bias over the places before squaring it, so too high in one place cancels
    too low in another. Square first.
    """
    return np.mean(predicted - truth) ** 2, solution(predicted, truth)[1]


def mistake_whole_table(predicted, truth):
    """Your variance is that of the whole table, which counts the pattern's own ups and downs. Take
    it within each column, and then average.
    """
    return solution(predicted, truth)[0], predicted.var()


def mistake_whole_error(predicted, truth):
    """Your first number is the whole error, with the variance still in it. Average the fits before
    you compare them with the truth.
    """
    return np.mean((predicted - truth) ** 2), solution(predicted, truth)[1]
