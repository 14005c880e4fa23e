"""Only the preview and --dirty reuse results, and they notice each edit that their key covers."""

import os
from functools import partial

import pytest

from benchmarks.copies import build, edit, run
from bookbuild.core.running.cache import Cache
from bookbuild.core.running.pool import Pool

PAGE = '[0.7559](# "page.fit.r2")'
#: Three inputs that no key could cover.
FAR = """\
>>> import os, pathlib, subprocess, sys, linked
>>> command = [sys.executable, "-c", "import sys; print(open(sys.argv[1]).read())", r"{}"]
>>> read, variable = int(subprocess.check_output(command)), int(os.environ["CUPS"])
>>> imported = linked.X
"""


@pytest.fixture
def check(project):
    return partial(project.check, reuse=True)


def test_a_build_trusts_no_earlier_result(plain_site, tmp_path):
    root, outside = plain_site.root, tmp_path / "linked"
    outside.mkdir()
    (outside / "__init__.py").write_text("X = 3")
    (tmp_path / "cups").write_text("3")
    try:
        (root / "src/linked").symlink_to(outside, target_is_directory=True)
    except OSError:  # Windows, without the right to make links
        outside = outside.rename(root / "src/linked")
    page = '[3](# "far.imported")\n[3](# "far.read")\n[3](# "far.variable")\n'
    snippet = FAR.format(tmp_path / "cups")
    plain_site.write({"docs/page.md": page, "snippets/page/far.pycon": snippet})
    assert build(root, CUPS="3").returncode == 0

    (tmp_path / "cups").write_text("4")
    assert build(root, "--dirty", CUPS="4").returncode == 0
    assert (root / "site/index.html").exists()
    assert (root / "site/page/index.html").exists()
    for failed in (
        build(root, CUPS="4"),
        run(root, "bookbuild", "check", "docs/page.md", CUPS="4"),
    ):
        assert "docs/page.md:2: written 3, but far.read is 4" in failed.stderr
        assert "docs/page.md:3: written 3, but far.variable is 4" in failed.stderr
    edit(outside / "__init__.py", "3", "4")
    assert "docs/page.md:1: written 3, but far.imported is 4" in build(root, CUPS="3").stderr


def test_an_edit_to_prose_runs_nothing(check, monkeypatch):
    page = f"```python\nx = 1\n```\n\n{PAGE}"
    assert check(page) == []
    monkeypatch.delattr(Pool, "submit")
    assert check("More words.\n\n" + page) == []
    assert "written 0.7558" in check(page.replace("0.7559", "0.7558"))[0]


def test_an_edit_to_another_chapters_snippet_is_noticed(project, check):
    assert check(files={"docs/other.md": PAGE}) == []
    edit(project.root / "snippets/page/fit.pycon", "675", "600")
    assert check()[0].startswith("docs/other.md:1: written 0.7559")


def test_an_edit_to_a_helper_is_noticed_though_its_size_and_time_are_unchanged(project, check):
    helpers = project.root / "src/helpers/__init__.py"
    before = helpers.stat()
    assert check(PAGE) == []
    edit(helpers, "top / bottom", "top * bottom")
    os.utime(helpers, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "written 0.7559" in check()[0]


@pytest.mark.parametrize("folder", ["docs", "snippets/page"])
@pytest.mark.parametrize("name", ["cups.csv", "data/cups.csv"])
def test_an_edit_to_a_data_file_is_noticed(check, folder, name):
    code = f">>> x = int(open('{name}').read())\n"
    page = f'```pycon\n{code}```\n[3](# "x")' if folder == "docs" else '[3](# "cups.x")'
    assert check(page, {"snippets/page/cups.pycon": code, f"{folder}/{name}": "3"}) == []
    assert "x is 40" in check(files={f"{folder}/{name}": "40"})[0]


def test_an_edit_to_an_earlier_block_of_a_continued_page_is_noticed(check):
    more = '```python\nx += 1\n```\n[@](# "x")\n'
    page = "---\ncontinued: true\n---\n```python\nx = 2\n```\n"
    page += more.replace("@", "3") + more.replace("@", "4")
    assert check(page) == check() == []
    assert len(check(page.replace("x = 2", "x = 5"))) == 2


def test_a_failure_is_never_forgotten(project, check):
    edit(project.root / "snippets/page/fit.pycon", "0.7559", "0.7")
    first = check(PAGE)
    assert first
    assert check() == first


def test_a_result_is_not_kept_if_its_file_was_saved_during_the_build(project, check, monkeypatch):
    snippet = project.root / "snippets/page/fit.pycon"
    edit(snippet, "675", "600")
    submit = Pool.submit

    def mend_then_run(*arguments):
        edit(snippet, "600", "675")
        return submit(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Pool, "submit", mend_then_run)
        [failure] = check(PAGE)
        assert failure.startswith("snippets/page:1: this changed after")
    edit(snippet, "675", "600")
    assert check()


def test_a_newly_installed_version_changes_every_key(project, tmp_path, monkeypatch):
    before = Cache(project.settings, "", reuse=True).environment
    (tmp_path / "numpy-9.0.dist-info").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    assert Cache(project.settings, "", reuse=True).environment != before


def test_an_edit_to_one_snippet_runs_only_what_reads_it(project, check, monkeypatch):
    assert check(PAGE + ' [3](# "other.x")', {"snippets/page/other.pycon": ">>> x = 3"}) == []
    edit(project.root / "snippets/page/other.pycon", "3", "4")
    submit, known = Pool.submit, []
    monkeypatch.setattr(Pool, "submit", lambda *given: known.extend(given[2]) or submit(*given))
    assert "written 3" in check()[0]
    assert [task.source.text for task in known] == ["page.fit.r2"]


def test_a_damaged_cache_is_ignored(project, check):
    check(PAGE)
    [file] = project.root.glob(".cache/results/*")
    file.write_text("{")
    assert check() == []
