"""Reports: every score beside its baseline and its interval, with a verdict in plain words."""

from scoreboards.reports.chances import score_chances
from scoreboards.reports.labels import score_labels
from scoreboards.reports.numbers import score_numbers
from scoreboards.reports.report import Report

__all__ = ["Report", "score_chances", "score_labels", "score_numbers"]
