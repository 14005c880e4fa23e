"""What the words of a heading suggest."""

import re
from collections.abc import Collection, Sequence

ACTUAL = (
    r"actuals?|true|truth|observed|obs|outcomes?|target|response|real|gold|^y( test)?$"
    r"|ist|istwert|tatsächlich|réel|observé"
)
PROBABILITY = r"^p \w+|prob(?!lem|e\b)\w*|chances?"
PREDICTED = (
    rf"{PROBABILITY}|preds?|predict\w*|forecast\w*|fcst|scores?|logits?|model\w*|estimat\w+|fitted"
    r"|calls?|called|y ?hat|risk|prognose|vorhersage|prévision"
)
#: As in "Forecast error" and "Model version": about a prediction, but not one.
ABOUT = (
    r"errors?|err|residuals?|diff\w*|abs|accuracy|correct|lower|upper|lo|hi|low|high|min|max|std|se"
    r"|date|time|id|name|version"
)
#: Some tools put the actual class under these, and others the predicted one.
CLASS = r"labels?|class"
MODEL = r"models?|methods?|algorithms?|classifiers?|estimators?"
_YES_AND_NO = [
    ("1", "0"),
    ("1", "-1"),
    ("true", "false"),
    ("yes", "no"),
    ("y", "n"),
    ("positive", "negative"),
    ("pos", "neg"),
    ("ja", "nein"),
    ("oui", "non"),
]


def words(heading: str) -> str:
    """`yPred_2` as "y pred 2"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[a-zA-Z])(?=\d)", " ", heading)
    return " ".join(re.findall(r"[^\W_]+", spaced)).casefold()


def says(heading: str, pattern: str) -> bool:
    return re.search(rf"\b({pattern})\b", words(heading)) is not None


def contains(heading: str, part: object) -> bool:
    return f" {words(str(part))} " in f" {words(heading)} "


def runs_across(first_column: Sequence[str]) -> bool:
    """Whether the names of the two columns are found down the side of the sheet."""
    return all(any(says(cell, name) for cell in first_column) for name in (ACTUAL, PREDICTED))


def class_named(heading: str, classes: Collection[str]) -> str:
    """The class in a heading such as "P(no fraud)": the longest, if several fit."""
    found = [name for name in classes if contains(heading, name)]
    if says(heading, MODEL):  # "Model 1" is no more about class 1 than "Model 2" is
        found = [name for name in found if not name.isdigit()]
    return max(found, key=len, default="")


def usual_positive(classes: Collection[str]) -> str:
    """Of two classes such as 0 and 1, or No and Yes, the one that is positive by custom."""
    spelt = {name.casefold(): name for name in classes}
    return next((spelt[yes] for yes, no in _YES_AND_NO if spelt.keys() == {yes, no}), "")
