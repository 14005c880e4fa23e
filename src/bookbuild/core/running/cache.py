"""Results that passed, for the preview and --dirty. A build for publishing reads none of them.

The key is plain: the snippet folders, the source folders and the installed versions.
"""

import contextlib
import hashlib
import json
import os
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from bookbuild.core.running import data
from bookbuild.core.running.tasks import Job, Result, Results, Task
from bookbuild.core.settings import Settings
from bookbuild.core.source import Source


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def file_digests(folder: Path, ending: str = "") -> dict[str, str]:
    """By path within the folder. Editors keep short-lived hidden files, which are left out."""
    digests = {}
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if name != "__pycache__" and name[0] != "."]
        within = Path(parent).relative_to(folder).as_posix()
        for name in (name for name in names if name[0] != "." and name.endswith(ending)):
            # It may go as it is being read.
            with contextlib.suppress(OSError), open(os.path.join(parent, name), "rb") as file:
                content = hashlib.sha256(file.read()).hexdigest()
                digests[f"{within}/{name}".removeprefix("./")] = content
    return dict(sorted(digests.items()))


def write_whole(path: Path, content: bytes) -> None:
    """Write by renaming, so that another build never reads half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(content)
    os.replace(file.name, path)


def checker_digest() -> str:
    return digest(file_digests(Path(__file__).parents[2], ".py"))


def _text(code: Source) -> tuple[str, str]:
    """Without its line numbers, which an edit to the prose above would change."""
    return type(code).__name__, code.text


class Cache:
    def __init__(self, settings: Settings, checker: str, *, reuse: bool) -> None:
        """`checker` is the digest of the checker's own code. Without `reuse`, it starts empty."""
        self._settings, self._reuse = settings, reuse
        self.folders = self._take_digests()
        # A package that is installed again under the same version gets a new time.
        found = (info for entry in sys.path for info in Path(entry).glob("*.dist-info"))
        installed = sorted((info.name, info.stat().st_mtime_ns) for info in found)
        sources = [self.folders[folder] for folder in settings.source_dirs]
        own = {name.split("/")[0].removesuffix(".py") for files in sources for name in files}
        is_preloaded = any(module.split(".")[0] in own for module in settings.preload)
        #: Covers what the fork server imports.
        self.modules = digest(is_preloaded and sources, checker, installed, sys.version)
        inputs = [f for files in self.folders.values() for f in files.items() if data.is_data(f[0])]
        self.environment = digest(self.modules, sources, inputs, settings.time_limit)
        self._stored: dict[str, dict[str, Any]] = {}
        self._unsaved: set[str] = set()

    def keys(self, job: Job) -> dict[Task, str]:
        typed = [*job.cells, *job.continued, *(t.source for t in job.tasks if t.kind == "example")]
        code = "\n".join(block.text for block in typed)
        beside = data.beside(self._settings.root / job.page, code) if code else []
        files = (file for path in beside for file in (path, *path.rglob("*")) if file.is_file())
        page = digest(
            self.environment,
            [(file.name, file.stat().st_mtime_ns, file.stat().st_size) for file in files],
            [_text(block) for block in (*job.cells, *job.continued)],
            (job.included, sorted(job.runners), job.plain),
        )
        # Two blocks of one page may read alike, and see different variables.
        place = {block: number for number, block in enumerate(job.continued)}
        return {
            t: digest(page, t.kind, t.after, _text(t.source), t.session and _text(t.session))
            + str(place.get(t.session or t.source, ""))
            for t in job.tasks
        }

    def recall(self, job: Job, keys: Mapping[Task, str]) -> Results:
        if self._reuse and job.page not in self._stored:
            with contextlib.suppress(OSError, ValueError):
                self._stored[job.page] = json.loads(self._file(job.page).read_bytes())
        return {
            task: Result(entry["value"], tuple(entry["reads"]))
            for task, key in keys.items()
            if (entry := self._stored.get(job.page, {}).get(key))
            and entry["state"] == self.state(job.folder, entry["reads"])
        }

    def remember(self, job: Job, keys: Mapping[Task, str], results: Results) -> None:
        self._unsaved.add(job.page)
        self._stored[job.page] = {
            keys[task]: {
                "value": result.value,
                "reads": result.reads,
                "state": self.state(job.folder, result.reads),
            }
            for task, result in results.items()
            if not result.failures
        }

    def state(self, own: str, reads: Iterable[str]) -> str:
        """Covers the files read, and the names in the page's own folder, which could hide them."""
        paths = [path.rpartition("/") for path in sorted(reads)]
        read = [self.folders.get(folder, {}).get(name) for folder, _, name in paths]
        return digest(list(self.folders.get(own, ())), paths, read)

    def save(self) -> None:
        with contextlib.suppress(OSError):  # the next build will only be slower
            for page in self._unsaved:
                write_whole(self._file(page), json.dumps(self._stored[page]).encode())

    def changed_folders(self) -> list[str]:
        now = self._take_digests()
        return sorted(f for f in {*now, *self.folders} if now.get(f) != self.folders.get(f))

    def _take_digests(self) -> dict[str, dict[str, str]]:
        root, home = self._settings.root, self._settings.snippets_dir
        folders = {folder: file_digests(root / folder) for folder in self._settings.source_dirs}
        for name, content in file_digests(root / home).items():
            folder, _, name = f"{home}/{name}".rpartition("/")
            folders.setdefault(folder, {})[name] = content
        return folders

    def _file(self, page: str) -> Path:
        return self._settings.cache / "results" / f"{digest(page)}.json"
