import pytest

from benchmarks.copies import ROOT, edit, run
from bookbuild.commands.chapter import start_chapter
from bookbuild.commands.outputs import rewrite_outputs
from bookbuild.commands.project import load
from bookbuild.core.failures import Mistake


def test_outputs_are_rewritten_and_prose_is_not(project):
    page = '[0.7559](# "fit.r2")'
    snippet = project.root / "snippets/page/fit.pycon"
    extra = ">>> print('a\\n\\nb')\n>>> x = 1\nstale\n>>> x\n"
    snippet.write_bytes(
        (snippet.read_text().replace("675", "600") + extra).replace("\n", "\r\n").encode()
    )
    assert len(project.check(page)) == 5
    assert rewrite_outputs([snippet], project.settings) == (
        ["snippets/page/fit.pycon"],
        [],
    )
    assert snippet.read_bytes().endswith(
        b"\r\na\r\n<BLANKLINE>\r\nb\r\n>>> x = 1\r\n>>> x\r\n1\r\n"
    )
    [failure] = project.check()
    assert failure.startswith("docs/page.md:1: written 0.7559, but fit.r2 is 0.6719")
    assert rewrite_outputs([snippet], project.settings) == ([], [])


def test_outputs_takes_one_snippet_as_well_as_a_folder(plain_site):
    edit(plain_site.root / "snippets/page/fit.pycon", "0.7559", "stale")
    done = run(plain_site.root, "bookbuild", "outputs", "snippets/page/fit.pycon")
    assert done.stdout.startswith("Rewrote snippets/page/fit.pycon")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("893", "0", "ZeroDivision"), (">>> print", "x = 1\n>>> print", ">>>")],
)
def test_faulty_code_is_reported_and_left_alone(project, old, new, words):
    snippet = project.root / "snippets/page/fit.pycon"
    edit(snippet, old, new)
    before = snippet.read_bytes()
    changed, [failure] = rewrite_outputs([snippet], project.settings)
    assert not changed
    assert words in failure.message
    assert snippet.read_bytes() == before


@pytest.mark.parametrize("name", ["", "My Chapter", "../up", "07-lift", "page"])
def test_a_bad_or_taken_name_is_refused(plain_site, name):
    before = sorted(plain_site.root.rglob("*"))
    with pytest.raises(Mistake):
        start_chapter(name, plain_site.settings)
    assert sorted(plain_site.root.rglob("*")) == before


def test_check_needs_no_site(tmp_path):
    readme = tmp_path / "README.md"
    readme.write_text('```pycon\n>>> cups = 7\n```\n\n[Seven](# "cups") cups.\n')
    done = run(tmp_path, "bookbuild", "check", "README.md")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Checked 1 snippet, 1 figure,")
    edit(readme, "= 7", "= 8")
    done = run(tmp_path, "bookbuild", "check", "README.md", "--allow-unbound")
    assert done.returncode == 1
    assert done.stderr.startswith("README.md:5: written Seven, but cups is 8.")
    assert run(tmp_path, "bookbuild", "check", "a.md").stderr == "a.md:1: there is no such file.\n"


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("unchecked: api/*.md", "must be a list"),
        ("unchekced: [a]", "Did you mean unchecked?"),
        ("features: [chart]", "Did you mean charts?"),
        ("plain: [2024]", "free that number everywhere"),
        ("time_limit: abc", "number of seconds"),
    ],
)
def test_with_no_site_a_bad_setting_is_still_named(tmp_path, setting, words):
    (tmp_path / "mkdocs.yml").write_text(f"plugins:\n  - bookbuild:\n      {setting}\n")
    with pytest.raises(Mistake) as caught:
        load(tmp_path)
    assert str(caught.value.failures[0]).startswith("mkdocs.yml:3: ")
    assert words in caught.value.failures[0].message


def test_pytest_collects_snippets_through_sybil(plain_site):
    files = {
        "snippets/conftest.py": (ROOT / "snippets/conftest.py").read_text("utf-8"),
        "snippets/page/wrong.pycon": ">>> 6 * 7\n41\n",
    }
    plain_site.write(files)
    done = run(plain_site.root, "pytest", "snippets/page", "-p", "no:cacheprovider")
    assert "1 failed, 1 passed" in done.stdout
    assert "snippets/page/wrong.pycon:2: written '41'" in done.stdout
    assert "SybilFailure" in done.stdout
