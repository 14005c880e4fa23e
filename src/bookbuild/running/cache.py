"""Remembers results that passed, for as long as nothing that they read has changed."""

import hashlib
import json
import os
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Any

from bookbuild.running.tasks import Job, Result, Task
from bookbuild.settings import Settings


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def folder_digest(folder: Path) -> str:
    files = sorted(
        path
        for path in folder.rglob("[!.]*")  # editors keep short-lived hidden files
        if path.is_file() and "__pycache__" not in path.parts
    )
    return digest([(file.relative_to(folder).as_posix(), file.read_bytes()) for file in files])


def write_whole(path: Path, content: bytes) -> None:
    """Write by renaming, so that another build never reads half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(content)
    os.replace(file.name, path)


class Cache:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._digests = self._take_digests()
        installed = sorted(p.name for entry in sys.path for p in Path(entry).glob("*.dist-info"))
        builder = folder_digest(Path(__file__).parents[1])
        limit = settings.time_limit
        self.environment = digest(self._digests["src"], builder, installed, sys.version, limit)
        self._unsaved: dict[str, dict[str, Any]] = {}

    def recall(self, page: str, job: Job) -> dict[Task, Result]:
        try:
            stored = json.loads(self._file(page).read_bytes())
        except (OSError, ValueError):
            return {}
        entries = {task: stored.get(key) for task, key in self._keys(job).items()}
        return {
            task: Result(entry["value"], tuple(entry["reads"]))
            for task, entry in entries.items()
            if entry and entry["folders"] == self.folders(job.folder, entry["reads"])
        }

    def remember(self, page: str, job: Job, results: dict[Task, Result]) -> None:
        keys = self._keys(job)
        self._unsaved[page] = {
            keys[task]: vars(r) | {"folders": self.folders(job.folder, r.reads)}
            for task, r in results.items()
            if not r.failures
        }

    def folders(self, own: str, reads: Iterable[str]) -> dict[str, str | None]:
        """The state of a page's snippet folder, and of each other that it read from."""
        folders = {own, *(str(PurePosixPath(path).parent) for path in reads)}
        return {folder: self._digests.get(folder) for folder in sorted(folders)}

    def save(self) -> None:
        for page, entries in self._unsaved.items():
            write_whole(self._file(page), json.dumps(entries).encode())

    def changed_folders(self) -> list[str]:
        return sorted({name for name, _ in self._digests.items() ^ self._take_digests().items()})

    def _take_digests(self) -> dict[str, str]:
        folders = [self._settings.root / "src", *self._settings.root.glob("snippets/*")]
        return {self._settings.relative(folder): folder_digest(folder) for folder in folders}

    def _keys(self, job: Job) -> dict[Task, str]:
        page = digest(self.environment, job.included, [cell.text for cell in job.cells])
        return {task: digest(page, task.kind, task.source.text, task.after) for task in job.tasks}

    def _file(self, page: str) -> Path:
        return self._settings.cache / "results" / f"{digest(page)}.json"
