"""Chapters as earlier releases stored them, in formats 1 and 2."""

import json
import re
import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell, new_notebook

from bookbuild.commands.upgrade import upgrade


def prose(html):
    return re.sub(r"<[^>]*>", "", html.partition('<details class="sources"')[0])


@pytest.mark.parametrize(
    ("stored", "refused", "kept"),
    [
        ("1", 6, ["rises 4 per cent, and the third month", "A rise of 6.0 per cent", "not 9 of"]),
        ("2", 4, ["fund of $3m holds 3k shares", "by 4 to 6%."]),
    ],
)
def test_a_stored_chapter_builds_once_upgraded_and_reads_the_same(project, stored, refused, kept):
    formats = Path(__file__).parent / "formats"
    shutil.copytree(formats / "snippets", project.root / "snippets/page", dirs_exist_ok=True)
    assert len(project.check((formats / f"{stored}.md").read_text())) == refused
    assert upgrade(project.findings)
    assert project.check(reuse=True) == []
    assert [words for words in kept if words not in prose(project.html)] == []
    assert all(part in project.html for part in ("data-figure", "<svg", "<math", "data-copy"))
    assert upgrade(project.findings) == []


@pytest.mark.parametrize("opening", ["", "---\ntitle: A\nplain:\n  - T+2\n---\n"])
def test_the_upgrade_frees_only_what_was_free(project, opening):
    prose = 'The third row, not [0.9 of them](# "not: fit.r2"), by `KFold(10)`. It is 42.'
    assert len(project.check(opening + prose)) == 4
    listed = [change.removeprefix("lists as plain: ") for change in upgrade(project.findings)]
    assert listed == ["KFold(10)", "third row", "0.9 of them"]
    [failure] = project.check()
    assert "42 is not bound" in failure
    assert "The third row, not 0.9 of them, by" in project.html
    assert ("T+2" in project.findings.evidence.claims.plain) == bool(opening)


def test_the_upgrade_reaches_a_lab(project):
    lab = nbformat.writes(new_notebook(cells=[new_markdown_cell("# A\n\nThe third row.")]))
    assert project.check(files={"docs/lab.ipynb": lab})
    upgrade(project.findings)
    assert project.check() == []
    assert len(json.loads((project.root / "docs/lab.ipynb").read_text())["cells"]) == 1
