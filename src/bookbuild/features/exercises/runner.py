"""Proves a page's exercises, and works out the figures in their prose."""

from typing import Any

from bookbuild.core.running import expressions, variables
from bookbuild.core.running.scope import Scope
from bookbuild.core.running.tasks import Task
from bookbuild.features.exercises import proof, reading


class Runner:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def answer(self, task: Task) -> Any:
        is_proof = task.kind == "exercise"
        path = task.source.text if is_proof else task.origin.path
        self._scope.reads[path] = None
        parts = reading.parts_of(self._scope.job.settings.root, path)
        self._scope.begin(f"the exercise {parts.name}", parts.file.origins[0])
        if is_proof:
            return proof.prove(parts)
        return expressions.evaluate(task, self._scope, [variables.pack(proof.names_in(parts))])
