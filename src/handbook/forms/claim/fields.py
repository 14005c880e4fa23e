"""Reads what was typed into the form."""

import re
from typing import NamedTuple

from handbook.forms.asking import Problem, typed_number
from scoreboards.sheets import SheetError, read_number

METRICS = {
    "accuracy": "Accuracy",
    "precision": "Precision",
    "recall": "Recall",
    "specificity": "Specificity",
    "f1": "F1",
    "npv": "NPV",
}
_LARGEST = 1e15


class Own(NamedTuple):
    """The reader's own cases. Costs are those of a false positive and a false negative."""

    volume: int
    base_rate: float | None
    costs: tuple[float, float] | None
    currency: str


def read_claim(typed: dict[str, str]) -> dict[str, int | str]:
    """The arguments for `check_claim`, though the rows may be missing."""
    counts = {name: _whole(name, typed[name]) for name in ("rows", "positives") if name in typed}
    metrics = {name: typed[name] for name in METRICS if name in typed}
    if not metrics:
        raise Problem("accuracy", "Type at least one of the metrics.", question=True)
    return dict([*counts.items(), *metrics.items()])


def read_own(typed: dict[str, str]) -> Own | None:
    if not typed.keys() & {"volume", "base_rate", "fp_cost", "fn_cost"}:
        return None
    base_rate = _share("base_rate", typed["base_rate"]) if "base_rate" in typed else None
    costs = {name: _cost(name, typed[name]) for name in ("fp_cost", "fn_cost") if name in typed}
    if "volume" not in typed:
        raise Problem("volume", "How many cases would the model see?", question=True)
    if not (volume := _whole("volume", typed["volume"])):
        raise Problem("volume", "The model needs at least one case.")
    if len(costs) == 1:
        missing = "fn_cost" if "fp_cost" in costs else "fp_cost"
        raise Problem(missing, "A saving needs both costs. What is this one?", question=True)
    signs = [re.sub(r"[-+\d.,\s'’]", "", typed[name]) for name in costs]
    if len(set(filter(None, signs))) > 1:
        raise Problem("fn_cost", "Give both costs in the same currency.")
    pair = (costs["fp_cost"], costs["fn_cost"]) if costs else None
    return Own(volume, base_rate, pair, max(signs, default=""))


def _number(field: str, text: str, decimal: str | None = None) -> float:
    try:
        number = read_number(text, decimal) if decimal else typed_number(field, text)
    except SheetError as error:
        raise Problem(field, error.problem) from None
    if not 0 <= number <= _LARGEST:
        raise Problem(field, "This cannot be negative." if number < 0 else "This is too large.")
    return number


def _whole(field: str, text: str) -> int:
    # A count has no decimals, so 5,000 and 5.000 are both thousands.
    number = max(_number(field, text, decimal) for decimal in ".,")
    if "%" in text or not number.is_integer():
        raise Problem(field, "This is a count, so it must be a whole number.")
    return int(number)


def _share(field: str, text: str) -> float:
    if odds := re.fullmatch(r"(.+?) (?:in|of) (.+)", text):
        share = _whole(field, odds[1]) / max(1, _whole(field, odds[2]))
    else:
        text = re.sub(r"(?i)per ?cent", "%", text)
        share = min(_number(field, text, decimal) for decimal in ".,")
    if not 0 < share < 1:
        raise Problem(field, "Give a share above 0% and below 100%, such as 2% or 1 in 50.")
    return share


def _cost(field: str, text: str) -> float:
    if "%" in text or re.search(r"\d[eE]", text):
        raise Problem(field, "Give an amount, such as 20 or $20.")
    return _number(field, text)
