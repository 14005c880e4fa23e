"""The book's settings, from `extra.book` in mkdocs.yml."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bookbuild.failures import Mistake
from bookbuild.reading.source import read

_KINDS: dict[str, tuple[Any, str]] = {
    "unbound_numbers_allowed": (list, "a list of pages"),
    "time_limit": (int | float, "a number of seconds"),
    "preload": (list, "a list of modules"),
}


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
        options: dict[str, Any] = {}
        for name, value in extra.get("book", {}).items():
            kind, wanted = _KINDS.get(name, ((), f"one of {', '.join(_KINDS)}"))
            if not isinstance(value, kind):
                origin = read(root, "mkdocs.yml").origin_of(f"{name}:")
                raise Mistake.at(origin, f"{name} must be {wanted}.")
            options[name] = tuple(value) if isinstance(value, list) else value
        return cls(root, **options)

    @property
    def cache(self) -> Path:
        return self.root / ".cache"

    def relative(self, path: Path | str) -> str:
        return Path(path).relative_to(self.root).as_posix()
