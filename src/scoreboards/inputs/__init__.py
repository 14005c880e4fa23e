"""The one input check: every public function reads its arguments through these names."""

from scoreboards.inputs.columns import Bools, Floats, Indices, Ints, Values, check_paired
from scoreboards.inputs.keys import read_keys
from scoreboards.inputs.labels import Labels, read_labels
from scoreboards.inputs.numbers import (
    number_pair,
    read_numbers,
    read_probabilities,
    read_residuals,
    read_scores,
    require_finite,
)
from scoreboards.inputs.pairs import (
    choose_positive,
    class_columns,
    class_pair,
    probability_pair,
    probability_table,
    score_pair,
)
from scoreboards.inputs.refusals import refusal
from scoreboards.inputs.settings import (
    Costs,
    read_costs,
    read_count,
    read_ordered,
    read_share,
    read_threshold,
)
from scoreboards.inputs.tables import Table, read_table

__all__ = [
    "Bools",
    "Costs",
    "Floats",
    "Indices",
    "Ints",
    "Labels",
    "Table",
    "Values",
    "check_paired",
    "choose_positive",
    "class_columns",
    "class_pair",
    "number_pair",
    "probability_pair",
    "probability_table",
    "read_costs",
    "read_count",
    "read_keys",
    "read_labels",
    "read_numbers",
    "read_ordered",
    "read_probabilities",
    "read_residuals",
    "read_scores",
    "read_share",
    "read_table",
    "read_threshold",
    "refusal",
    "require_finite",
    "score_pair",
]
