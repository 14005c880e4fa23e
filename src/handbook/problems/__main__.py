"""`make papers`. Settings come by the environment, so that no shell ever reads them."""

import os
import sys
from pathlib import Path

from handbook.problems.contents import chapters_in, named
from handbook.problems.papers import USUAL, Refused, set_papers
from handbook.problems.printing import files

FOLDER = Path("papers")


def setting(name: str) -> str:
    return os.environ.get(f"PAPERS_{name.upper()}") or str(USUAL.get(name, ""))


def main() -> None:
    book = chapters_in(Path())
    try:
        chapters = {chapter.name: chapter.title for chapter in named(setting("chapters"), book)}
        made = set_papers(setting("seed"), setting("copies"), setting("questions"), list(chapters))
    except Refused as refusal:
        choices = "".join(f"\n  {chapter.name}: {chapter.title}" for chapter in book)
        listing = f"\nThese have problems:{choices}" if refusal.setting == "chapters" else ""
        sys.exit(f"{refusal.setting.upper()}: {refusal}{listing}")
    contents = files(made, chapters)
    try:
        FOLDER.mkdir(exist_ok=True)
        # A paper left from a larger set would not match the new key.
        for old in FOLDER.glob("paper-*.html"):
            if old.stem.removeprefix("paper-").isdecimal():
                old.unlink()
        for name, text in contents.items():
            (FOLDER / name).write_text(text, "utf-8", newline="")
    except OSError as error:
        sys.exit(f"Could not write {error.filename}: {error.strerror}.")
    print(f"Papers: {len(made.papers)}. Questions on each: {len(made.kinds)}.")
    print(f"Print {FOLDER}/all-papers.html, and keep key.html and key.csv to yourself.")


if __name__ == "__main__":
    main()
