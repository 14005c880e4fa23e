"""Fetches Python for the browser, once, into the cache."""

import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

PYODIDE = "314.0.8"
# The NumPy wheel has to match that Pyodide's Python and platform.
NUMPY = ("numpy==2.6.0", "--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
FOLDER = f"assets/python-{PYODIDE}"

_FILES = {
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
}
_PATIENCE = 300  # seconds


class Unavailable(Exception):
    pass


def files(cache: Path) -> list[Path]:
    npm = shutil.which("npm")
    if not npm:
        raise Unavailable("npm is not on PATH")
    folder = cache / "runtime" / f"{PYODIDE}-{NUMPY[0].partition('==')[2]}"
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            _fetch(npm, Path(scratch)).rename(folder)
    return sorted(folder.iterdir())


def _fetch(npm: str, scratch: Path) -> Path:
    wanted = scratch / "wanted"
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    commands = {
        "npm": [npm, "pack", f"pyodide@{PYODIDE}", "--fetch-retries=0"],
        "pip": [*pip, *NUMPY, f"--dest={wanted}"],
    }
    for name, command in commands.items():
        try:
            subprocess.run(command, cwd=scratch, capture_output=True, check=True, timeout=_PATIENCE)
        except subprocess.SubprocessError:
            raise Unavailable(f"{name} could not download the runtime") from None
    with tarfile.open(next(scratch.glob("*.tgz"))) as archive:
        for name in _FILES:
            if member := archive.extractfile(f"package/{name}"):
                (wanted / name).write_bytes(member.read())
    return wanted
