"""Calls the functions in a chapter's charts.py: charts, sliders and tables."""

import contextlib
import csv
import inspect
import io
import itertools
import math
import traceback
import warnings
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from bookbuild.drawing import Setting
from bookbuild.failures import Mistake, Origin, describe, suggest
from bookbuild.reading.source import Source, read
from bookbuild.running import labels, svg
from bookbuild.running.scope import Scope
from bookbuild.running.tasks import Begin, Job, Task

MOST_STATES = 50


class Charts:
    def __init__(self, job: Job, path: str, scope: Scope, begin: Begin) -> None:
        self._root, self._path, self._scope, self._begin = job.root, path, scope, begin

    @cached_property
    def _source(self) -> Source:
        return read(self._root, self._path)

    @cached_property
    def functions(self) -> dict[str, Callable[..., Any]]:
        self._begin(self._path, Origin(self._path))
        namespace: dict[str, Any] = {"__name__": "charts"}
        with self._blamed_on(Origin(self._path), "charts.py"):
            exec(compile(self._source.text, self._path, "exec"), namespace)
        return {
            name: value
            for name, value in namespace.items()
            if inspect.isfunction(value) and value.__module__ == "charts"
        }

    def draw(self, task: Task) -> dict[str, Any]:
        """Every state of a chart, and the controls that choose one. A still chart has one state."""
        name = task.source.text
        function, origin = self._function(task)
        settings: dict[str, Setting] = vars(function).get("settings", {})
        with self._blamed_on(origin, name):
            controls = [_control(setting) for setting in settings.values()]
            if math.prod(len(control["values"]) for control in controls) > MOST_STATES:
                raise svg.ChartError(f"has over {MOST_STATES} states. Use fewer values")
            states = []
            for values in itertools.product(*(setting.values for setting in settings.values())):
                drawn = self._call(function, origin, dict(zip(settings, values, strict=True)))
                states.append(self._state(name, drawn, moves=bool(settings)))
        return {"controls": controls, "states": states}

    def tabulate(self, task: Task) -> str:
        """CSV text, from a function that returns a dict of columns."""
        function, origin = self._function(task)
        with self._blamed_on(origin, task.source.text):
            columns = self._call(function, origin, {})
            if not isinstance(columns, dict):
                raise svg.ChartError("must return a dict of columns")
            text = io.StringIO()
            csv.writer(text).writerows([list(columns), *zip(*columns.values(), strict=True)])
        return text.getvalue()

    def _function(self, task: Task) -> tuple[Callable[..., Any], Origin]:
        name = task.source.text
        if not (self._root / self._path).is_file():
            raise Mistake.at(task.origin, f"there is no {self._path}. Define {name} in that file.")
        functions = self.functions
        if name not in functions:
            message = f"{self._path} has no function {name}. {suggest(name, functions)}"
            raise Mistake.at(task.origin, message)
        return functions[name], Origin(self._path, functions[name].__code__.co_firstlineno)

    def _call(self, function: Callable[..., Any], origin: Origin, given: dict[str, Any]) -> Any:
        arguments = dict(given)
        parameters = inspect.signature(function).parameters
        if unwanted := sorted(given.keys() - parameters.keys()):
            raise svg.ChartError(f"needs an argument named after its setting, {unwanted[0]}")
        for name, parameter in parameters.items():
            if name in given or parameter.default is not parameter.empty:
                continue
            if name not in self._scope:
                raise Mistake.at(origin, f"the argument {self._scope.unknown(name)}")
            arguments[name] = self._scope[name]
        self._begin(f"the function {function.__name__}", origin)
        svg.use_style()
        return function(**arguments)

    def _state(self, name: str, drawn: Any, *, moves: bool) -> dict[str, Any]:
        figure, readout = drawn if moves and isinstance(drawn, tuple) else (drawn, {})
        if not isinstance(figure, Figure) or not isinstance(readout, dict) or moves > bool(readout):
            ending = "figure, {label: result, ...}" if moves else "figure"
            raise svg.ChartError(f"must end with `return {ending}`")
        pairs = [[str(label), result] for label, result in readout.items()]
        if not all(isinstance(result, str) for _, result in pairs):
            raise svg.ChartError('must format each result as text, as in f"{value:.2f}"')
        state = {"svg": svg.render(figure, name), "title": svg.title_of(figure), "readout": pairs}
        shown = [*labels.labels_of(figure), *itertools.chain(*pairs)]
        plt.close(figure)
        if failures := labels.typed_numbers(self._source, shown):
            raise Mistake(*failures)
        return state

    @contextlib.contextmanager
    def _blamed_on(self, origin: Origin, name: str) -> Iterator[None]:
        try:
            with warnings.catch_warnings(action="error"):
                warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser has the fonts
                yield
        except Mistake:
            raise
        except svg.ChartError as error:
            raise Mistake.at(origin, f"{name} {error}.") from None
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == self._path]
            line = lines[-1] if lines else getattr(error, "lineno", None)
            message = f"{name} raised {describe(error)}."
            raise Mistake.at(Origin(self._path, line or origin.line), message) from None


def _control(setting: Setting) -> dict[str, Any]:
    values = list(setting.values)
    if setting.start not in values:
        raise svg.ChartError(f"starts at {setting.start}, which is not one of its values")
    shown = [setting.format.format(value) for value in values]
    return {
        "label": setting.label,
        "values": [f"−{text[1:]}" if text.startswith("-") else text for text in shown],
        "start": values.index(setting.start),
    }
