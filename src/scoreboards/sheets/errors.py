"""A refusal that a script can print and a form can place."""

from collections.abc import Sequence

_WAYS_OUT = {
    "keep": "Give read_sheet drop={choices} to leave out, or keep={choices} to score.",
    "decimal": 'Give read_sheet the decimal mark: decimal="." or decimal=",".',
    "gaps": "Fill it in, or leave such rows out with sheet.without_gaps({column!r}).",
    "marker": (
        "If it marks a gap, give read_sheet gaps=[{cell!r}]. "
        "If the column holds classes, use sheet.labels({column!r})."
    ),
    "kind": 'Check the columns, or give the kind: "numbers", "labels", "chances" or "ranking".',
    "limit": "Without limit=True, read_sheet takes a file of any size.",
}


class SheetError(ValueError):
    """Why a sheet or one of its columns cannot be read.

    `problem` is the cause, in words with no Python in them. `row`, `column` and `cell` say where,
    and `setting` names what would settle it. Each of those four may be None. `choices` holds what
    is in doubt: the rows to keep or drop, or both readings of a number.

    >>> import scoreboards as sb
    >>> try:
    ...     sb.read_sheet(b"Actual,Predicted\\nyes,no\\nno,#N/A")["Predicted"]
    ... except sb.SheetError as error:
    ...     print(error.problem)
    Row 3 of 'Predicted' has a gap (#N/A).
    """

    def __init__(
        self,
        problem: str,
        *,
        row: int | None = None,
        column: str | None = None,
        cell: str | None = None,
        setting: str | None = None,
        choices: Sequence[float | str] = (),
    ) -> None:
        self.problem, self.setting, self.choices = problem, setting, list(choices)
        self.row, self.column, self.cell = row, column, cell
        super().__init__(
            f"{problem} {_WAYS_OUT.get(setting or '', '').format(**vars(self))}".strip()
        )


def quoted(cell: str) -> str:
    """A cell as a message shows it."""
    return repr(cell if len(cell) <= 40 else cell[:39] + "…")


def listed(cells: list[str], most: int = 4) -> str:
    return ", ".join(map(quoted, cells[:most])) + (" and more" if len(cells) > most else "")


def numbered(rows: Sequence[int], most: int = 4) -> str:
    """Rows as a message lists them: "row 3", or "rows 3, 5, 8, 9 and 12 more"."""
    shown = [*map(str, rows[:most]), *[f"{len(rows) - most:,} more"] * (len(rows) > most)]
    return f"rows {', '.join(shown[:-1])} and {shown[-1]}" if len(rows) > 1 else f"row {rows[0]}"
