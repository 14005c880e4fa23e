"""Starts a chapter from the site's templates/chapter."""

import re

from bookbuild.core.failures import Mistake, Origin
from bookbuild.core.reading.numerals import figures_in
from bookbuild.core.settings import Settings
from bookbuild.core.source import read

_NAV_MARK = "# New chapters go above this line."


def start_chapter(name: str, settings: Settings) -> list[str]:
    """Copy the files in templates/chapter, add the nav line, and give the paths written."""
    root = settings.root
    page, folder = root / settings.docs_dir / f"{name}.md", root / settings.snippets_dir / name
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
    fields = {"TITLE": title, "NAME": name, "FUNCTION": f"try_{name.replace('-', '_')}"}

    def filled(text: str) -> str:
        return re.sub(r"CHAPTER_([A-Z]+)", lambda match: fields.get(match[1], match[0]), text)

    written = []
    for template in sorted((root / "templates" / "chapter").glob("*.*")):
        target = page if template.suffix == ".md" else folder / filled(template.name)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(filled(template.read_text()), newline="\n")
        written.append(target.relative_to(root).as_posix())
    listed = re.sub(rf"( *){re.escape(_NAV_MARK)}", rf"\1- {name}.md\n\g<0>", config)
    (root / "mkdocs.yml").write_text(listed, newline="\n")
    return [*written, "mkdocs.yml"]
