"""The one input check: every public function reads its arguments through these names."""

from scoreboards._inputs.columns import Bools, Floats, Ints, Values, check_paired
from scoreboards._inputs.labels import Labels, read_labels
from scoreboards._inputs.numbers import (
    number_pair,
    read_chances,
    read_numbers,
    read_scores,
    require_finite,
)
from scoreboards._inputs.pairs import (
    call_pair,
    chance_pair,
    choose_positive,
    class_pair,
    score_pair,
)
from scoreboards._inputs.settings import read_costs, read_count, read_threshold
from scoreboards._inputs.tables import Table, read_table

__all__ = [
    "Bools",
    "Floats",
    "Ints",
    "Labels",
    "Table",
    "Values",
    "call_pair",
    "chance_pair",
    "check_paired",
    "choose_positive",
    "class_pair",
    "number_pair",
    "read_chances",
    "read_costs",
    "read_count",
    "read_labels",
    "read_numbers",
    "read_scores",
    "read_table",
    "read_threshold",
    "require_finite",
    "score_pair",
]
