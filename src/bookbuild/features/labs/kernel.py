"""The inside of a lab's kernel, which is ipykernel."""

import os
import pickle
import sys
import traceback
import warnings
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import matplotlib as mpl
from ipykernel.kernelapp import IPKernelApp
from matplotlib.artist import Artist
from matplotlib.container import Container
from matplotlib.figure import Figure
from traitlets.config import Config

from bookbuild.core.failures import Failure, Origin, describe
from bookbuild.core.reading import code_numbers
from bookbuild.core.running import data, repeats, variables
from bookbuild.core.running.snippets import NO_FILE
from bookbuild.core.source import Source
from bookbuild.features.charts import labels, svg
from bookbuild.features.labs.runner import Lab

#: The kind of output that a chart is sent as.
CHART = "application/vnd.bookbuild.chart+json"
#: Marks a cell's last value as only the handle of something drawn.
HANDLE = "application/vnd.bookbuild.handle+json"


def start(client: Connection, connection_file: str, lab: Lab, notes: Path) -> None:
    """Serve until ended. After each cell, what it came to is left in the file `notes`."""
    data.move_in(lab.file, lab.code)
    config = Config()
    config.HistoryManager.enabled = False
    config.InteractiveShell.system_raise_on_error = True
    config.InlineBackend.figure_formats = set()
    config.IPKernelApp.parent_handle = 0
    os.environ["IPYTHONDIR"] = str(notes.parent)  # so that no profile of the author's is read
    app: Any = IPKernelApp.instance(config=config)
    app.initialize(["-f", connection_file])
    sys.path.insert(0, "")
    svg.use_style()
    mpl.use("module://matplotlib_inline.backend_inline")
    app.shell.enable_matplotlib("inline")
    watcher = _Watcher(lab, app.shell, notes)
    app.shell.events.register("pre_run_cell", watcher.before)
    app.shell.events.register("post_run_cell", watcher.after)
    formatter = app.shell.display_formatter.mimebundle_formatter
    formatter.for_type(Figure, watcher.chart)
    for kind in (Artist, Container):
        formatter.for_type(kind, lambda _: {HANDLE: {}})
    client.send("ready")
    app.start()


@dataclass
class _Watcher:
    lab: Lab
    shell: Any
    notes: Path
    failures: list[Failure] = field(default_factory=list)
    done: int = 0
    charts: dict[Figure, int] = field(default_factory=dict)
    #: More than one while a magic such as %time or %run runs a cell within a cell.
    depth: int = 0

    @property
    def cell(self) -> Source:
        return self.lab.cells[self.done]

    def before(self, _: object) -> None:
        self.depth += 1
        if self.depth == 1:
            if not self.done:  # only now, as the kernel draws random numbers while it starts
                self._random_state = repeats.reseed()
            self.failures = code_numbers.in_comments(self.cell)
            self._catching = warnings.catch_warnings(record=True, action="always")
            self._caught = self._catching.__enter__()

    def after(self, result: Any) -> None:
        self.depth -= 1
        if self.depth:
            return
        self._catching.__exit__(None, None, None)
        if error := result.error_before_exec or result.error_in_exec:
            advice = NO_FILE * isinstance(error, FileNotFoundError)
            message = f"this raised {describe(error)}.{advice}"
            self.failures = [Failure(_line_of(error, self.cell), message)]
        elif self._caught:
            warning = describe(self._caught[0].message)
            self.failures.append(
                Failure(self.cell.origins[0], f"this warned {warning}. Mend its cause.")
            )
        known = {
            name: value for name, value in self.shell.user_ns.items() if name in self.lab.wanted
        }
        outcome = variables.pack(known), self.failures, self._random_state()
        self.notes.write_bytes(pickle.dumps(outcome))
        self.done += 1

    def chart(self, figure: Figure) -> dict[str, Any]:
        number = self.charts.setdefault(figure, len(self.charts))
        try:
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser has the fonts
                drawn = {
                    "svg": svg.render(figure, f"cell-{self.done}-{number}"),
                    "title": svg.title_of(figure),
                }
        except (svg.ChartError, ValueError) as error:
            self.failures.append(Failure(self.cell.origins[0], f"this chart {error}."))
            return {HANDLE: {}}
        so_far = self.lab.cells[: self.done + 1]
        self.failures += labels.typed_in_cells(so_far, labels.labels_of(figure), self.lab.plain)
        return {CHART: drawn}


def _line_of(error: BaseException, cell: Source) -> Origin:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.name == "<module>"]
    line = (lines[0] if lines else getattr(error, "lineno", None)) or 1
    return cell.origins[min(line, len(cell.origins)) - 1]
