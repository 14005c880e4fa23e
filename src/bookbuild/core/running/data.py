"""Gives code a new folder to run in, with copies of the data files that stand beside it."""

import os
import re
import shutil
import tempfile
from pathlib import Path

#: The first name in a quoted path, such as "../data/cups.csv", with any steps up before it.
_NAMED = re.compile(r"""["']((?:\.\.?/)*\w[\w. -]{0,99})""")
#: Pictures are many and large, so they count only where code names them.
_NOT_DATA = re.compile(r"(?i)^\.|\.(?:md|ipynb|py|pycon|png|jpe?g|gif|svg|webp|avif|mp4|webm)$")


def is_data(name: str) -> bool:
    return not _NOT_DATA.search(name)


def beside(file: Path, code: str) -> list[Path]:
    """The data in a page's or a snippet's folder, and any file or folder that its code names."""
    folder = Path(os.path.normpath(file.parent))
    entries = os.scandir(folder) if folder.is_dir() else ()
    found = {Path(entry) for entry in entries if entry.is_file() and is_data(entry.name)}
    named = {Path(os.path.normpath(folder / name)) for name in _NAMED.findall(code)}
    return sorted(found | {p for p in named if p.exists() and not folder.is_relative_to(p)})


def move_in(file: Path, code: str) -> None:
    """Copies, so that nothing which the code writes reaches the author's files or another run."""
    folder, wanted = Path(os.path.normpath(file.parent)), beside(file, code)
    top, scratch = os.path.commonpath([folder, *wanted]), Path(tempfile.mkdtemp())
    for path in wanted:
        (copy := scratch / path.relative_to(top)).parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            shutil.copytree(path, copy, dirs_exist_ok=True, ignore_dangling_symlinks=True)
        else:
            shutil.copy(path, copy)
    (here := scratch / folder.relative_to(top)).mkdir(parents=True, exist_ok=True)
    os.chdir(here)
