"""Runs a notebook's code cells in order. IPython runs them here, which saves starting a kernel."""

import re
import traceback
import warnings
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import capture_output
from traitlets.config import Config

from bookbuild.failures import Mistake, Origin, describe
from bookbuild.reading import sessions
from bookbuild.reading.source import Source
from bookbuild.running import labels, svg
from bookbuild.running.tasks import Begin


class Notebook:
    def __init__(self, cells: tuple[Source, ...], begin: Begin) -> None:
        self._cells, self._begin = cells, begin
        self._stopped: Mistake | None = None
        #: For each cell run so far, its outputs in order: text, html or chart.
        self.outputs: list[list[dict[str, str]]] = []
        config = Config({"HistoryManager": {"enabled": False}})
        self._shell: Any = InteractiveShell.instance(config=config, ipython_dir=str(Path.cwd()))
        # A cell's last value is captured like any other display, with no Out[n] prompt.
        self._shell.display_trap.hook = _show
        svg.use_style()
        vars(plt)["show"] = lambda *_, **__: None  # figures are collected after each cell

    @property
    def variables(self) -> dict[str, Any]:
        return dict(self._shell.user_ns)

    def run_to(self, count: int) -> None:
        while len(self.outputs) < count:
            if self._stopped:
                raise self._stopped
            try:
                self.outputs.append(self._run(self._cells[len(self.outputs)]))
            except Mistake as mistake:
                self._stopped = mistake

    def _run(self, cell: Source) -> list[dict[str, str]]:
        self._begin(f"code cell {cell.origins[0].cell}", cell.origins[0])
        if cell.text.lstrip().startswith("%%"):
            message = "a %% magic would show code or text that nothing checks. Use plain Python."
            raise Mistake.at(cell.origins[0], message)
        if failures := sessions.numbers_in_comments(cell):
            raise Mistake(*failures)
        with capture_output() as captured, warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            result = self._shell.run_cell(re.sub(r"(?m)^%matplotlib.*", "pass", cell.text))
        if error := result.error_before_exec or result.error_in_exec:
            raise Mistake.at(_line_of(error, cell), f"this raised {describe(error)}.")
        if caught:
            warning = f"{caught[0].category.__name__}: {caught[0].message}"
            raise Mistake.at(cell.origins[0], f"this warned {warning} Mend its cause.")
        charts = self._charts(cell)
        outputs = [{"text": text} for text in (captured.stdout, captured.stderr) if text]
        for shown in captured.outputs:
            if "text/html" in shown.data:
                outputs.append({"html": shown.data["text/html"]})
            elif not charts:  # beside a chart, this is only the repr of its last artist
                outputs.append({"text": shown.data.get("text/plain", "")})
        return outputs + charts

    def _charts(self, cell: Source) -> list[dict[str, str]]:
        charts: list[dict[str, str]] = []
        for figure in map(plt.figure, plt.get_fignums()):
            try:
                drawn = svg.render(figure, f"{len(self.outputs)}-{len(charts)}")
            except (svg.ChartError, ValueError) as error:
                raise Mistake.at(cell.origins[0], f"this chart {error}.") from None
            charts.append({"svg": drawn, "title": svg.title_of(figure)})
            shown = labels.labels_of(figure)
            so_far = (line for code in self._cells[: len(self.outputs) + 1] for line in code.lines)
            if failures := labels.typed_numbers(Source.of(so_far), shown):
                raise Mistake(*failures)
        plt.close("all")
        return charts


def _show(value: object) -> None:
    if value is not None:
        display(value)  # type: ignore[no-untyped-call]


def _line_of(error: BaseException, cell: Source) -> Origin:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.name == "<module>"]
    line = (lines[0] if lines else getattr(error, "lineno", None)) or 1
    return cell.origins[min(line, len(cell.origins)) - 1]
