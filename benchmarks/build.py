"""Times the cold build and the preview beside the last release: `python -m benchmarks.build`.

It works in copies. Given no folder, it takes that release from git and installs its environment.
"""

import argparse
import io
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from benchmarks import copies

RELEASE, RELEASES_PYTHON = "8c28a49", "3.14"
EDITS = {
    "a word in a chapter": ("docs/threshold.md", "\n## ", "threshold/"),
    "a word in a lab": ("docs/notebooks/ten-months.ipynb", '"# ', "notebooks/ten-months/"),
    "a snippet": ("snippets/threshold/by_hand.pycon", "as sb", "threshold/"),
}


@dataclass(frozen=True)
class Book:
    """A copy, which is built by the checker that it holds."""

    root: Path
    python: str = sys.executable

    @property
    def options(self) -> dict[str, str]:
        return {"python": self.python, "PYTHONPATH": str(self.root / "src")}

    def run(self, *command: str) -> float:
        start = time.perf_counter()
        done = copies.run(self.root, *command, **self.options)
        if done.returncode:
            sys.exit(f"{self.root.name}: {done.stderr}")
        return time.perf_counter() - start

    def cold_build(self) -> float:
        shutil.rmtree(self.root / ".cache/results", ignore_errors=True)
        return self.run("mkdocs", "build", "-q")

    def preview(self) -> dict[str, float]:
        times = {}
        with copies.previewing(self.root, **self.options) as fetch:
            for number, (name, (path, text, page)) in enumerate(EDITS.items()):
                times[f"Preview after editing {name}"] = statistics.median(
                    seconds_to_show(self.root / path, text, f"edit{number}{letter}", fetch, page)
                    for letter in "abc"
                )
        return times


def seconds_to_show(
    file: Path, text: str, word: str, fetch: Callable[[str], str], page: str
) -> float:
    # A save comes at any point between two of the server's looks for changes.
    time.sleep(0.3 + "abc".index(word[-1]) / 20)
    start = time.perf_counter()
    copies.edit(file, text, f"{text}  # {word}" if file.suffix == ".pycon" else f"{text}{word} ")
    copies.wait_until(lambda: word in fetch(page))
    return time.perf_counter() - start


def python_in(clone: Path) -> str:
    return str(clone / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def installed_release(clone: Path) -> Path:
    command = ["git", "archive", "--format=zip", RELEASE]
    archive = subprocess.run(command, cwd=copies.ROOT, capture_output=True, check=True).stdout
    zipfile.ZipFile(io.BytesIO(archive)).extractall(clone)
    install = ["--python", ".venv", "--compile-bytecode", "-c", "constraints.txt", "-e", ".[site]"]
    for step in (
        ["venv", "--python", RELEASES_PYTHON],
        ["pip", "install", *install, "-e", "src/bookbuild[labs]", "pip"],
    ):
        subprocess.run([sys.executable, "-m", "uv", "-q", *step], cwd=clone, check=True)
    return clone


def copy_of(clone: Path, target: Path, *parts: str) -> Path:
    """These parts of a clone, with what its builds have downloaded."""
    for name in (*parts, ".cache/runtime", ".cache/fonts"):
        if (clone / name).is_dir():
            shutil.copytree(clone / name, target / name, dirs_exist_ok=True)
        elif (clone / name).is_file():
            shutil.copy(clone / name, target)
    return target


def with_todays_checker(clone: Path, target: Path) -> Book:
    """The release's pages, helpers and hooks, which tells the checker's cost from the book's."""
    book = Book(copy_of(clone, target, *copies.PARTS))
    shutil.rmtree(target / "src/bookbuild")
    copy_of(copies.ROOT, target, "src/bookbuild")
    for file in [*target.glob("snippets/*/*.pycon"), *target.glob("docs/*.md")]:
        file.write_text(file.read_text().replace("C=np.inf", "alpha=0"))  # for today's scikit-learn
    pages = [f for f in target.glob("docs/**/*.*") if f.suffix in (".md", ".ipynb")]
    has_unit = re.compile(r"\)\s+per\s+cent")
    old = [str(page) for page in pages if has_unit.search(page.read_text())]
    book.run("bookbuild", "upgrade", *old)
    return book


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", nargs="?", type=Path, help=f"{RELEASE}, with its own .venv")
    parser.add_argument("--runs", type=int, default=2, help="cold builds, of which the best counts")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        clone = (arguments.clone or installed_release(folder / "clone")).absolute()
        books = {
            RELEASE: Book(copy_of(clone, folder / "release", *copies.PARTS), python_in(clone)),
            "Its pages, with today's checker": with_todays_checker(clone, folder / "pages"),
            "Today's book": Book(copy_of(copies.ROOT, copies.copy_project(folder / "book"))),
        }
        # In turns, so that a slow spell of the machine falls on all alike.
        turns = [[book.cold_build() for book in books.values()] for _ in range(arguments.runs)]
        print(f"| Seconds | {' | '.join(books)} |\n|---|--:|--:|--:|")
        show("Cold build", [min(times) for times in zip(*turns, strict=True)])
        previews = [book.preview() for book in books.values()]
        for job in previews[0]:
            show(job, [times[job] for times in previews])


def show(job: str, seconds: list[float]) -> None:
    print(f"| {job} | {' | '.join(f'{each:.2f}' for each in seconds)} |", flush=True)


if __name__ == "__main__":
    main()
