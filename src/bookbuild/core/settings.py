"""What a site tells the checker."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Settings:
    root: Path
    #: These three are relative to the root, as is every path in a failure.
    docs_dir: str = "docs"
    snippets_dir: str = "snippets"
    #: Folders that snippets import from.
    source_dirs: tuple[str, ...] = ("src",)
    features: tuple[str, ...] = ()
    #: Globs, relative to docs_dir, of the pages that are left alone.
    unchecked: tuple[str, ...] = ()
    #: Globs of the pages whose numbers need no binding. Their examples still run.
    unbound_numbers_allowed: tuple[str, ...] = ()
    #: Phrases whose numbers claim nothing, on any page.
    plain: tuple[str, ...] = ()
    #: Seconds that one snippet, chart or notebook cell may run.
    time_limit: float = 30
    #: Slow imports, made once and shared by all snippets.
    preload: tuple[str, ...] = ()
    #: Globs of the site's own wheels that Python in the browser installs.
    browser_wheels: tuple[str, ...] = ()

    @classmethod
    def of(cls, root: Path, docs_dir: str, options: Mapping[str, Any]) -> Settings:
        """From the plugin's options as mkdocs.yml gives them."""
        known = {field.name for field in fields(cls)} & options.keys()
        given: dict[str, Any] = {
            n: tuple(options[n]) if isinstance(options[n], list) else options[n] for n in known
        }
        typed = cls(root, **given)
        return replace(
            typed,
            docs_dir=typed.relative(docs_dir),
            snippets_dir=typed.relative(typed.snippets_dir),
            source_dirs=tuple(map(typed.relative, typed.source_dirs)),
        )

    @property
    def cache(self) -> Path:
        return self.root / ".cache"

    def relative(self, path: Path | str) -> str:
        return Path(os.path.relpath(self.root / path, self.root)).as_posix()

    def within_docs(self, path: str) -> str:
        return Path(os.path.relpath(self.root / path, self.root / self.docs_dir)).as_posix()

    def is_unchecked(self, path: str) -> bool:
        return self._matches(path, self.unchecked)

    def allows_unbound(self, path: str) -> bool:
        return self._matches(path, self.unbound_numbers_allowed)

    def _matches(self, path: str, globs: tuple[str, ...]) -> bool:
        name = self.within_docs(path) if globs else ""
        # As in .gitignore, a folder's name covers all within it, and **/ may match nothing.
        forms = (form for glob in globs for form in (glob, glob.replace("**/", "")))
        return any(fnmatchcase(name, f) or name.startswith(f"{f.rstrip('/')}/") for f in forms)
