"""The state of the page's controls."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from handbook.forms.asking import Problem

#: The answer "no column". It cannot be a heading, and an empty answer is one not yet given.
NO_COLUMN = " "
_COLUMN_FIELDS = ("actual", "predicted", "models_in", "case", "own", "baseline", "by", "groups")


def as_options(names: Iterable[object]) -> dict[str, str]:
    return {str(name): str(name) for name in names}


class Form:
    """Asking for a control's value is what shows it, so one that does not apply stays hidden.

    `picked` holds what the reader has set. Where that is not among the options, the default stands.
    A question's default is a guess, which is noted in `guesses` until the reader confirms it.
    """

    def __init__(self, picked: Mapping[str, Any]) -> None:
        self.picked = picked
        self.fields: dict[str, dict[str, Any]] = {}
        self.guesses: dict[str, object] = {}
        self._unanswered: list[Problem] = []

    def one(self, name: str, options: Mapping[str, str], default: str = "") -> str:
        value: str = self.picked[name] if self.picked.get(name) in options else default
        self.fields[name] = {"options": list(options.items()), "value": value}
        return value

    def several(self, name: str, options: Mapping[str, str], default: Sequence[str]) -> list[str]:
        values = [option for option in options if option in self.picked.get(name, default)]
        self.fields[name] = {"options": list(options.items()), "value": values}
        return values

    def typed(self, name: str, suggestions: Sequence[str] = (), key: str | None = None) -> str:
        """`key` is the name that it is picked under, where the control's meaning can change."""
        value: str = self.picked.get(key or name, "")
        options = list(as_options(suggestions).items())
        self.fields[name] = {"options": options, "value": value, "key": key}
        return value.strip()

    def ask(self, name: str, question: str, options: Mapping[str, str], guess: str) -> str:
        """One answer, which is empty if there is neither an answer nor a guess."""
        value = self.one(name, options, guess)
        if not value:
            self.fields[name]["options"].insert(0, ("", "Choose"))
            self._unanswered.append(Problem(name, question, question=True))
        if value != self.picked.get(name):
            self.guesses[name] = value
        return value

    def ask_several(self, name: str, options: Mapping[str, str], guess: Sequence[str]) -> list[str]:
        values = self.several(name, options, guess)
        if name not in self.picked:
            self.guesses[name] = values
        return values

    def need_answers(self) -> None:
        """Go no further while a question is empty."""
        if self._unanswered:
            raise self._unanswered[0]

    @property
    def is_confirmed(self) -> bool:
        """Whether every guess is one that was on show when the reader pressed Score."""
        confirmed = self.picked.get("confirmed", {})
        return all(confirmed.get(name) == guess for name, guess in self.guesses.items())

    def word(self, name: str, **words: str) -> None:
        """Give a control its `label` or its `hint`."""
        self.fields[name] |= words

    def holding(self, heading: str | None) -> str | None:
        """The control in which this column was chosen."""
        for name in (*_COLUMN_FIELDS, "fp_cost", "fn_cost"):
            value = self.fields.get(name, {}).get("value")
            if heading and heading in (value if isinstance(value, list) else [value]):
                return name
        return None
