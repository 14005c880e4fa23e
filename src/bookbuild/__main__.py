"""`python -m bookbuild`, which is run from the folder of mkdocs.yml."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from bookbuild.commands import project
from bookbuild.commands.chapter import start_chapter
from bookbuild.commands.check import check, examined
from bookbuild.commands.outputs import rewrite_outputs
from bookbuild.commands.upgrade import upgrade
from bookbuild.core.failures import Mistake


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bookbuild")
    choices = parser.add_subparsers(dest="command", required=True)
    checking = choices.add_parser("check", help="check Markdown files, with no site build")
    checking.add_argument("files", nargs="+")
    checking.add_argument("--allow-unbound", action="store_true", help="check only what is bound")
    checking.add_argument("--dirty", action="store_true", help="reuse results, as the preview does")
    outputs = choices.add_parser("outputs", help="rewrite snippets' outputs from their code")
    outputs.add_argument("paths", nargs="*", help="snippets, or folders of them")
    choices.add_parser("chapter", help="start a chapter that already builds").add_argument("name")
    upgrading = choices.add_parser("upgrade", help="mend pages written for an earlier release")
    upgrading.add_argument("files", nargs="+")
    arguments = parser.parse_args()
    found = project.load(Path.cwd())
    settings = found.settings
    if arguments.command == "check":
        if arguments.allow_unbound:
            found = replace(found, settings=replace(settings, unbound_numbers_allowed=("*",)))
        print(check(arguments.files, found, reuse=arguments.dirty))
    elif arguments.command == "upgrade":
        for page in examined(arguments.files, found):
            for change in upgrade(page):
                print(f"{page.evidence.claims.path} now {change}")
        print("Review each change. A build names what is left to mend.")
    elif arguments.command == "chapter":
        for path in start_chapter(arguments.name, settings):
            print(f"Wrote {path}")
        print("Now run `make serve`, and edit the page.")
    else:
        paths = [settings.root / name for name in arguments.paths or [settings.snippets_dir]]
        files = sorted(f for p in paths for f in ([p] if p.is_file() else p.rglob("*.pycon")))
        files = [file for file in files if file.suffix == ".pycon"]
        changed, failures = rewrite_outputs(files, settings)
        for path in changed:
            print(f"Rewrote {path}")
        print(
            "Check that each new output is what you meant." if changed else "No output was changed."
        )
        if failures:
            raise Mistake(*failures)


if __name__ == "__main__":
    try:
        main()
    except Mistake as mistake:
        sys.exit("\n".join(map(str, mistake.failures)))
    except KeyboardInterrupt:
        sys.exit(130)
