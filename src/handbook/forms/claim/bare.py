"""What figures such as "94% accurate" could hide, when they come with no number of rows."""

from handbook.forms.claim.fields import METRICS
from handbook.forms.claim.findings import Given, between, check
from handbook.forms.markup import Html, html
from handbook.forms.tables import finding, row, table

_ROWS = 100_000  # so many that whole counts hardly narrow a range
_BASE_RATES = (0.5, 0.2, 0.05, 0.01)
_TO_ASK = (
    "How many rows was it tested on, and how many of them were positive?",
    "What is the confusion matrix? Its four counts give every metric here.",
    "Were those rows kept out of the model's training, and are they like yours?",
)


def describe_bare(given: Given) -> tuple[Html, Html]:
    """The finding, and what each of a few base rates would make of the figures."""
    metrics = {name: figure for name, figure in given.items() if name in METRICS}
    rows, matched = [], ""
    for rate in _BASE_RATES:
        claim = check({"rows": _ROWS, "positives": round(rate * _ROWS), **metrics})
        if claim.possible:
            ends = (claim.ranges[name] for name in ("accuracy", "recall", "precision"))
            rows.append(row(_rough(rate), _rough(1 - rate), *(between(e, _rough) for e in ends)))
            if "accuracy" in metrics and claim.ranges["accuracy"][0] <= 1 - rate:
                matched = matched or (
                    f"If {_rough(rate)} of cases are positive, flagging nothing is "
                    f"{_rough(1 - rate)} accurate, with no model at all."
                )
    said = "Without the number of rows, there is no telling a real lead from luck."
    if rows:
        said += " The table shows what the claim could mean, by how common the positives are."
    headings = ["Base rate", "Accuracy of flagging nothing", "Accuracy", "Recall", "Precision"]
    meanings = table("What the claim could mean", headings, rows) if rows else None
    questions = (t"<li>{question}</li>" for question in _TO_ASK)
    details = t'{meanings}<h3>What to ask the vendor</h3><ul class="notes">{questions}</ul>'
    return finding("undecided", "This is too little to judge by", [matched, said]), html(details)


def _rough(share: float) -> str:
    return f"{share:.0%}"
