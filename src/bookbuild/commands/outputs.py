"""Rewrites snippets' outputs from their code."""

import contextlib
from pathlib import Path

from bookbuild.core.checker import Checker
from bookbuild.core.failures import Failure, Origin
from bookbuild.core.running.pool import Pool
from bookbuild.core.running.tasks import Job, Result, Task
from bookbuild.core.settings import Settings
from bookbuild.core.source import Source, read


def run_snippets(paths: list[str], settings: Settings, pool: Pool) -> list[Result]:
    tasks = [Task("snippet", Source(path, (Origin(path),))) for path in paths]
    jobs = [Job(settings, task.source.text.rpartition("/")[0], (task,)) for task in tasks]
    with contextlib.closing(pool):
        started = [pool.submit(job, {}) for job in jobs]
        return [result for work in started for result in work.result().values()]


def rewrite_outputs(files: list[Path], settings: Settings) -> tuple[list[str], list[Failure]]:
    """Put what each snippet prints in place of what it says. Gives those changed, and failures."""
    paths = [settings.relative(file) for file in files]
    results = run_snippets(paths, settings, Checker(settings, {}, (), reuse=False).pool)
    changed: list[str] = []
    failures: list[Failure] = []
    for file, path, result in zip(files, paths, results, strict=True):
        corrections = result.value or []
        if len(result.failures) > len(corrections):  # a fault that no output can mend
            failures += result.failures
        elif corrections:
            lines = [
                f"{text}\n" for text in read(settings.root, path).text.rstrip("\n").split("\n")
            ]
            for first, last, printed in reversed(corrections):
                lines[first:last] = [printed]
            newline = "\r\n" if b"\r\n" in file.read_bytes() else "\n"
            file.write_text("".join(lines), newline=newline)
            changed.append(path)
    return changed, failures
