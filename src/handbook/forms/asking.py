"""What stands in the way of an answer, on either form."""

import re
from collections.abc import Mapping

import scoreboards as sb
from scoreboards.sheets import read_number


class Problem(Exception):
    """A sentence for beside one control. Each offer is a button's words and what it picks.

    A `question` asks for more, and blames nothing.
    """

    def __init__(
        self,
        field: str,
        text: str,
        offers: Mapping[str, Mapping[str, object]] | None = None,
        *,
        question: bool = False,
    ) -> None:
        super().__init__(text)
        buttons = [{"label": label, "picks": picks} for label, picks in (offers or {}).items()]
        self.shown = {"field": field, "text": text, "offers": buttons, "question": question}
        self.outcome = "asking" if question or offers else "refused"


def typed_number(field: str, text: str, key: str | None = None) -> float:
    """A number from a box. If it reads two ways, each is offered, to be picked under `key`."""
    try:
        return read_number(text)
    except sb.SheetError as error:
        retyped = [_retyped(text, float(value)) for value in error.choices]
        offers = {f"It is {one}": {key or field: one} for one in retyped}
        raise Problem(field, error.problem, offers, question=bool(offers)) from None


def _retyped(text: str, value: float) -> str:
    """The text with its digits changed for ones that have only this reading."""
    size = abs(value) * (100 if "%" in text else 1)
    digits = f"{size:.0f}" if round(size, 3).is_integer() else f"{size:.4f}"
    return re.sub(r"\d+[.,]\d+", digits, text, count=1)
