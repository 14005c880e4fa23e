"""How a process finds the author's modules, and makes the slow imports."""

import contextlib
import importlib
import os
import site
import sys
import sysconfig
import warnings
from collections.abc import Iterable
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    ExtensionFileLoader,
    FileFinder,
    SourceFileLoader,
)
from pathlib import Path
from types import CodeType

# The build already keeps every core busy, and one thread gives the same sums everywhere.
ENVIRONMENT = frozendict(
    OPENBLAS_NUM_THREADS="1",
    OMP_NUM_THREADS="1",
    MPLBACKEND="agg",
    PYTHONHASHSEED="0",
    PYTHONUTF8="1",
)
DEPRECATIONS = (DeprecationWarning, PendingDeprecationWarning, FutureWarning)

_INSTALLED = tuple(
    f"{folder}{os.sep}"
    for folder in (
        sysconfig.get_path("stdlib"),
        sysconfig.get_path("platstdlib"),
        *site.getsitepackages(),
        site.getusersitepackages(),
        Path(__file__).parents[2],
    )
)


class _FromSource(SourceFileLoader):
    """Skips bytecode, which misses an edit made in the same second that keeps the file's size."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


def _is_installed(entry: str) -> bool:
    return f"{entry}{os.sep}".startswith(_INSTALLED)


def _finder(entry: str) -> FileFinder:
    if _is_installed(entry) or not os.path.isdir(entry):
        raise ImportError(entry)
    return FileFinder(entry, (ExtensionFileLoader, EXTENSION_SUFFIXES), (_FromSource, [".py"]))


def use_path(path: Iterable[str]) -> None:
    """Import from these folders, and all that is not installed from its source."""
    sys.path[:] = path
    if _finder not in sys.path_hooks:
        sys.path_hooks.insert(0, _finder)
    for entry in [entry for entry in sys.path_importer_cache if not _is_installed(entry)]:
        del sys.path_importer_cache[entry]  # or a fork would see the folder as it once was


def preload(module: str) -> None:
    """What fails or warns is left for the snippet that imports it, which can name its line."""
    before, package = set(sys.modules), module.partition(".")[0]
    with contextlib.suppress(Exception, SystemExit), warnings.catch_warnings(record=True) as caught:
        for category in DEPRECATIONS:
            warnings.simplefilter("always", category)
        importlib.import_module(module)
    for name in set(sys.modules) - before if caught else ():
        if name.partition(".")[0] == package:
            del sys.modules[name]
