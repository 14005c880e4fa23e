"""`python -m bookbuild chapter NAME` and `python -m bookbuild outputs`, from the root folder."""

import argparse
import sys
from pathlib import Path

from bookbuild import commands
from bookbuild.failures import Mistake


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bookbuild")
    choices = parser.add_subparsers(dest="command", required=True)
    choices.add_parser("chapter", help="start a chapter that already builds").add_argument("name")
    outputs = choices.add_parser("outputs", help="rewrite snippets' outputs from their code")
    outputs.add_argument("folders", nargs="*", default=["snippets"])
    arguments = parser.parse_args()
    root = Path.cwd()
    if arguments.command == "chapter":
        for path in commands.start_chapter(arguments.name, root):
            print(f"Wrote {path}")
        print("Now run `make serve`, and edit the page.")
        return
    files = sorted(file for name in arguments.folders for file in (root / name).rglob("*.pycon"))
    changed, failures = commands.rewrite_outputs(files, commands.load_settings(root))
    for path in changed:
        print(f"Rewrote {path}")
    print("Check that each new output is what you meant." if changed else "No output was changed.")
    if failures:
        raise Mistake(*failures)


if __name__ == "__main__":
    try:
        main()
    except Mistake as mistake:
        sys.exit("\n".join(map(str, mistake.failures)))
