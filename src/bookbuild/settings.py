"""The book's settings, from `extra.book` in mkdocs.yml."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Settings:
    root: Path
    #: Pages, relative to docs/, whose numbers need no binding. Their examples still run.
    unbound_numbers_allowed: tuple[str, ...] = ()
    #: Seconds that one snippet, chart or notebook cell may run.
    time_limit: float = 30
    #: Slow imports, made once and shared by all workers. Never a package from src/.
    preload: tuple[str, ...] = ()

    @classmethod
    def of(cls, root: Path, extra: Mapping[str, Any]) -> "Settings":
        given = extra.get("book", {}).items()
        options: Any = {name: tuple(v) if isinstance(v, list) else v for name, v in given}
        return cls(root, **options)

    @property
    def cache(self) -> Path:
        return self.root / ".cache"

    def relative(self, path: Path | str) -> str:
        return Path(path).relative_to(self.root).as_posix()
