"""Times builds and the preview, in a copy of the project: `python -m benchmarks.build`."""

import re
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks import copies

TIMES_LARGER = 10
EDITS = {
    "a word in a chapter": ("docs/threshold.md", "\n## ", "threshold/"),
    "a word in a lab": ("docs/notebooks/ten-months.ipynb", '"# ', "notebooks/ten-months/"),
    "a snippet": ("snippets/scoring-a-number", "as sb", "scoring-a-number/"),
    "a snippet, on a page with a slider": ("snippets/fitting-a-line", "as sb", "fitting-a-line/"),
}


def seconds_to_build(root: Path) -> float:
    start = time.perf_counter()
    built = copies.build(root)
    if built.returncode:
        sys.exit(built.stderr)
    return time.perf_counter() - start


def seconds_to_show(file: Path, text: str, word: str, fetch: Callable[[], str]) -> float:
    start = time.perf_counter()
    copies.edit(file, text, f"{text}  # {word}" if file.suffix == ".pycon" else f"{text}{word} ")
    copies.wait_until(lambda: word in fetch())
    return time.perf_counter() - start


def preview_times(root: Path) -> dict[str, float]:
    times = {}
    with copies.previewing(root) as fetch:
        for number, (name, (path, text, page)) in enumerate(EDITS.items()):
            file = root / path if (root / path).is_file() else min((root / path).glob("*.pycon"))
            times[f"Preview after editing {name}"] = statistics.median(
                seconds_to_show(file, text, f"edit{number}{letter}", lambda p=page: fetch(p))
                for letter in "abcde"
            )
    return times


def enlarge(root: Path) -> None:
    """Add copies of every page and its snippets, under new names."""
    config = root / "mkdocs.yml"
    pages = [p for p in (root / "docs").rglob("*.*") if p.suffix in (".md", ".ipynb")]
    for letter in "bcdefghijklmnopqrstuvwxyz"[: TIMES_LARGER - 1]:
        for page in pages:
            twin = page.with_stem(f"{page.stem}-{letter}")
            text = page.read_text("utf-8")
            twin.write_text(text.replace(f'8<-- "{page.stem}/', f'8<-- "{twin.stem}/'), "utf-8")
            if (root / "snippets" / page.stem).is_dir():
                shutil.copytree(root / "snippets" / page.stem, root / "snippets" / twin.stem)
            old, new = (p.relative_to(root / "docs").as_posix() for p in (page, twin))
            line = rf"(?m)^( +- )(?:\w+: )?{re.escape(old)}$"  # in the nav and the exempt list
            config.write_text(re.sub(line, rf"\g<0>\n\1{new}", config.read_text("utf-8")), "utf-8")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        root = copies.copy_project(Path(folder, "book"))
        cold = seconds_to_build(root)
        times = {"Cold build": cold, "Warm build": min(seconds_to_build(root) for _ in range(3))}
        times |= preview_times(root)
        large = copies.copy_project(Path(folder, "large"))
        enlarge(large)
        times[f"Cold build of a book {TIMES_LARGER} times the size"] = seconds_to_build(large)
    print("| Job | Seconds | Against a cold build |\n|---|--:|--:|")
    for name, seconds in times.items():
        print(f"| {name} | {seconds:.1f} | {seconds / cold:.2f}× |")


if __name__ == "__main__":
    main()
