"""Score your predictions: from a file and the reader's answers to a report.

`visit` holds the file, and `opening` makes a sheet of it. `questions` asks how to read that, with
the boxes filled in by `guesses`, and `extras` offers what may be left alone. `scoring` calls the
package, and `preview`, `report`, `charts` and `threshold` write what the page shows.
"""

# NumPy would load these on first use, while the reader waits for their sheet.
import numpy.ma
import numpy.random  # noqa: F401

from handbook.forms.predictions.samples import sample
from handbook.forms.predictions.visit import Visit

__all__ = ["page", "sample"]

page = Visit()
