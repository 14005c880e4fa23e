"""The contributor's guide, followed to the letter."""

import shutil

from benchmarks.copies import ROOT, edit, run
from bookbuild.core.reading import fences
from bookbuild.core.source import read

FENCES = list(fences.find(read(ROOT, "docs/contributing.md")))


def as_chapter(project, text):
    shutil.copytree(ROOT / "src/scoreboards", project.root / "src/scoreboards", dirs_exist_ok=True)
    for name in ("contributing", "median-error"):
        shutil.copytree(ROOT / "snippets/contributing", project.root / "snippets" / name)
    return project.check(files={"docs/median-error.md": text})


def test_its_examples_make_a_chapter(project):
    examples = [f.body.text for f in FENCES if f.language == "markdown" and not f.title]
    assert as_chapter(project, "\n\n".join(examples)) == []
    assert all(part in project.html for part in ("data-figure", "<math", "slider", "verdict"))


def test_its_mistake_gets_the_message_shown(project):
    titled = {fence.title: fence.body.text for fence in FENCES}
    assert as_chapter(project, titled["A mistake"]) == [titled["What the build says"]]


def test_the_readmes_example_passes_and_its_mistake_gets_the_message_shown(tmp_path):
    shutil.copy(ROOT / "README.md", tmp_path)
    checked = run(tmp_path, "bookbuild", "check", "--allow-unbound", "README.md")
    assert "1 snippet, 1 figure," in checked.stdout
    edit(tmp_path / "README.md", "[1.33]", "[1.34]")
    [shown] = [f.body.text for f in fences.find(read(ROOT, "README.md")) if f.language == "text"]
    assert (
        run(tmp_path, "bookbuild", "check", "--allow-unbound", "README.md").stderr == f"{shown}\n"
    )
