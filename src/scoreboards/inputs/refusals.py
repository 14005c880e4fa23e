"""The error that every check raises."""

from typing import SupportsInt


def refusal(
    message: str,
    argument: str,
    position: SupportsInt | None = None,
    kind: type[Exception] = ValueError,
) -> Exception:
    """An error whose `argument` and `position` tell a caller which column and row to point at."""
    error = kind(message)
    vars(error).update(argument=argument, position=None if position is None else int(position))
    return error
