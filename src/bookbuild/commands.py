"""What `make chapter` and `make outputs` do."""

import re
from pathlib import Path

from mkdocs.utils.yaml import yaml_load

from bookbuild.failures import Failure, Mistake, Origin
from bookbuild.reading.numerals import figures_in
from bookbuild.reading.source import Source, read
from bookbuild.running import pool
from bookbuild.running.tasks import Job, Task
from bookbuild.settings import Settings

_NAV_MARK = "# New chapters go above this line."


def start_chapter(name: str, root: Path) -> list[str]:
    """Copy the files in templates/chapter, add the nav line, and give the paths written."""
    page, folder = root / "docs" / f"{name}.md", root / "snippets" / name
    here = Origin("Makefile")
    if not re.fullmatch(r"[a-z]+(?:-[a-z]+|\d)*", name):
        message = f'NAME is "{name}". Use small letters and hyphens, as in NAME=median-error.'
        raise Mistake.at(here, message)
    if page.exists() or folder.exists():
        raise Mistake.at(here, f"the chapter {name} already exists. Choose another NAME.")
    config = read(root, "mkdocs.yml").text
    if _NAV_MARK not in config:
        raise Mistake.at(Origin("mkdocs.yml"), f'the nav has lost its line "{_NAV_MARK}"')
    title = name.replace("-", " ").capitalize()
    if figures_in(title):  # a number in the heading would be unbound
        title = "A new chapter"
    written = []
    for template in sorted((root / "templates" / "chapter").glob("*.*")):
        target = page if template.suffix == ".md" else folder / template.name
        text = template.read_text("utf-8").replace("CHAPTER_TITLE", title)
        target.parent.mkdir(exist_ok=True)
        target.write_text(text.replace("CHAPTER_NAME", name), "utf-8", newline="\n")
        written.append(target.relative_to(root).as_posix())
    listed = re.sub(rf"( *){re.escape(_NAV_MARK)}", rf"\1- {name}.md\n\g<0>", config)
    (root / "mkdocs.yml").write_text(listed, "utf-8", newline="\n")
    return [*written, "mkdocs.yml"]


def rewrite_outputs(files: list[Path], settings: Settings) -> tuple[list[str], list[Failure]]:
    """Put what each snippet prints in place of what it says. Gives those changed, and failures."""
    paths = [settings.relative(file) for file in files]
    tasks = tuple(Task("file", Source(path, (Origin(path),))) for path in paths)
    results = pool.run(Job(settings.root, "snippets", tasks), {}, settings)
    changed: list[str] = []
    failures: list[Failure] = []
    for file, path, result in zip(files, paths, results.values(), strict=True):
        corrections = result.value or []
        if len(result.failures) > len(corrections):  # a fault that no output can mend
            failures += result.failures
        elif corrections:
            lines = [
                f"{text}\n" for text in read(settings.root, path).text.rstrip("\n").split("\n")
            ]
            for first, last, printed in reversed(corrections):
                lines[first:last] = [printed]
            newline = "\r\n" if b"\r\n" in file.read_bytes() else "\n"
            file.write_text("".join(lines), "utf-8", newline=newline)
            changed.append(path)
    return changed, failures


def load_settings(root: Path) -> Settings:
    return Settings.of(root, yaml_load(read(root, "mkdocs.yml").text).get("extra", {}))
