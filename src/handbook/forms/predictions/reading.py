"""How a sheet is read, and that reading in the sheet's own words."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

KINDS = {
    "numbers": "Amounts",
    "labels": "Classes",
    "chances": "Probabilities, from 0 to 1",
    "ranking": "Scores that rank, on any scale",
}


class Stacking(NamedTuple):
    """The columns of a sheet that has one row for each model and case."""

    model: str
    predicted: str
    case: list[str]


@dataclass
class Reading:
    actual: str
    predicted: list[str]
    kind: str
    stacking: Stacking | None = None
    baseline: str | None = None
    #: The file's own predicted classes, where they stand beside probabilities or scores.
    own: str | None = None
    #: The two classes with the positive one first, if there are just two.
    two_classes: tuple[Any, ...] = ()
    #: Every class, if only some of the models predict more than two.
    all_classes: list[Any] = field(default_factory=list)
    #: For each column of probabilities or scores, the class that a higher value points to.
    points_to: dict[str, Any] = field(default_factory=dict)

    @property
    def is_table(self) -> bool:
        """Whether the columns together are one model's probabilities, with one for each class."""
        return self.kind == "chances" and not self.two_classes

    @property
    def compares(self) -> bool:
        return len(self.predicted) > 1 and not self.is_table

    @property
    def slides(self) -> bool:
        """Whether a threshold turns the predictions into classes."""
        return self.kind in ("chances", "ranking") and not self.is_table

    def is_reversed(self, heading: str) -> bool:
        """Whether a higher value in this column points away from the positive class."""
        return self.slides and bool(self.points_to[heading] != self.two_classes[0])

    @property
    def columns(self) -> list[str]:
        return [self.actual, *self.predicted, *filter(None, [self.baseline, self.own])]

    def sentences(self) -> list[str]:
        said = [f"{self.actual!r} is what happened."]
        if stacking := self.stacking:
            case = " and ".join(map(repr, stacking.case)) or "their order"
            said.append(
                f"{stacking.predicted!r} predicts it, for the model named in {stacking.model!r}. "
                f"The models' rows are paired by {case}."
            )
        said += map(self._meaning, self.predicted)
        if self.baseline:
            said.append(f"As the baseline: {self._meaning(self.baseline)}")
        if self.own:
            said.append(f"{self.own!r} is the file's own predicted class.")
        if self.two_classes:
            said.append(f"The positive class is {self.two_classes[0]!r}.")
        return said

    def _meaning(self, heading: str) -> str:
        if self.kind == "numbers":
            return f"{heading!r} predicts the amount."
        if self.kind == "labels":
            return f"{heading!r} predicts the class."
        event = f"{self.actual!r} is {self.points_to[heading]!r}"
        if self.kind == "chances":
            return f"{heading!r} is the probability that {event}."
        return f"The higher {heading!r} is, the more likely that {event}."
