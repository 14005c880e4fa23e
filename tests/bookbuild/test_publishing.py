"""The real commands, on a small book."""

import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from benchmarks.copies import build, edit, previewing, run, wait_until

NO_NPM = {"PATH": "", "CI": ""}
CHARTS = """from bookbuild.drawing import canvas
def picture(fit):
    return canvas(f"It is {fit.r2:.2f}")[0]
"""
#: A file, an edit that breaks the book, and where the failure is.
EDITS = [
    ("docs/page.md", "0.7559", "0.7558", "docs/page.md:3: written 0.7558"),
    ("snippets/page/fit.pycon", "\n0.7559", "\n0.7558", "snippets/page/fit.pycon:4: written"),
    ("snippets/page/charts.py", "fit.r2", "fit.r3", "snippets/page/charts.py:3: picture raised"),
    ("src/scoreboards/__init__.py", "top / bottom", "top * bottom", "docs/page.md:3: written"),
    ("docs/notebooks/lab.ipynb", "x = 3", "x = 4", "cell 1: written 3"),
]


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def root(small_site):
    prose = new_markdown_cell('# Lab\n\n[3](# "x"), as in [the page](../page.md#page)')
    lab = nbformat.writes(new_notebook(cells=[prose, new_code_cell("x = 3")]))
    small_site.write({"snippets/page/charts.py": CHARTS, "docs/notebooks/lab.ipynb": lab})
    edit(small_site.root / "docs/page.md", ").\n", ").\n\n![A chart](chart:picture)\n")
    edit(small_site.root / "mkdocs.yml", "  - page.md\n", "  - page.md\n  - notebooks/lab.ipynb\n")
    return small_site.root


def test_a_warm_build_notices_each_edit_and_keeps_the_last_good_site(root):
    built = build(root, **NO_NPM)
    assert (
        built.stdout == "Checked 1 snippets, 2 figures, 0 given figures, 1 charts, 1 notebooks.\n"
    )
    assert built.stderr == "The Run buttons are left out, because npm is not on PATH.\n"
    assert 'href="../../page/#page"' in (root / "site/notebooks/lab/index.html").read_text("utf-8")
    good = contents(root / "site")
    shutil.copytree(root / ".cache/results", root / "warm")
    for path, old, new, failure in EDITS:
        shutil.copytree(root / "warm", root / ".cache/results", dirs_exist_ok=True)
        edit(root / path, old, new)
        built = build(root, **NO_NPM)
        assert built.returncode == 1
        assert failure in built.stderr
        assert "Traceback" not in built.stderr
        assert contents(root / "site") == good
        edit(root / path, new, old)


def test_the_preview_shows_each_failure_and_recovers(root):
    config = [
        ("mkdocs.yml", "- page.md", "- A: b: page.md", "mkdocs.yml:11: "),
        ("mkdocs.yml", "time_limit: 30", "time_limit: 30s", "must be a number of seconds"),
    ]
    with previewing(root, **NO_NPM) as fetch:
        for path, old, new, failure in EDITS + config:
            edit(root / path, old, new)
            wait_until(lambda failure=failure: failure in fetch("page/"))
            assert failure in (root / "serve.log").read_text("utf-8")
            edit(root / path, new, old)
            wait_until(lambda: 'class="failures"' not in fetch("page/"))
        edit(root / "snippets/page/charts.py", "It is", "It was")
        wait_until(lambda: "It was 0.76" in fetch("page/"))
    assert "Traceback" not in (root / "serve.log").read_text("utf-8")


@pytest.mark.parametrize("flags", [[], ["--strict"], ["-q", "--dirty"]])
def test_no_flag_publishes_a_wrong_number(small_site, flags):
    edit(small_site.root / "docs/page.md", "0.7559", "0.7558")
    built = run(small_site.root, "mkdocs", "build", *flags, **NO_NPM)
    assert built.returncode == 1
    assert "\ndocs/page.md:3: written 0.7558" in built.stderr
    assert not (small_site.root / "site").exists()


def test_links_and_the_nav_are_checked(small_site):
    links = (
        "# Home\n\n[a](pgae.md)\n[b](page.md#nowhere)\n[c](/page/)\n![d](https://example.org/d.png)"
    )
    small_site.write({"docs/index.md": links, "docs/lost.md": "# Lost\n", "docs/raw.html": "42"})
    line = edit(small_site.root / "mkdocs.yml", "  - page.md", "  - Part 2: page.md\n  - gone.md")
    failures = build(small_site.root, **NO_NPM).stderr.splitlines()[1:]
    assert [failure.partition(" ")[0] for failure in failures if ": " in failure] == [
        *(f"docs/index.md:{n}:" for n in (3, 4, 5, 6)),
        "docs/lost.md:1:",
        "docs/raw.html:1:",
        f"mkdocs.yml:{line}:",
        f"mkdocs.yml:{line + 1}:",
    ]


def test_ci_requires_the_run_buttons(small_site):
    built = build(small_site.root, PATH="", CI="true")
    assert built.returncode == 1
    assert "CI needs the Run buttons" in built.stderr


def test_windows_files_build_under_a_locale_that_is_not_utf8(small_site):
    page = '\ufeff# R²\n\n```pycon\n--8<-- "page/name.pycon"\n```\n\n[0.76](# "fit.r2")\n'
    files = {"docs/page.md": page, "snippets/page/name.pycon": "\ufeff>>> print('R²')\nR²\n"}
    small_site.write({path: text.replace("\n", "\r\n") for path, text in files.items()})
    ascii_only = NO_NPM | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert build(small_site.root, **ascii_only).returncode == 0
    assert '<h1 id="r2">R²' in (small_site.root / "site/page/index.html").read_text("utf-8")
    edit(small_site.root / "docs/page.md", "0.76", "−0.76")
    assert "docs/page.md:7: written" in build(small_site.root, **ascii_only).stderr


def test_addresses_come_from_the_environment(small_site):
    small_site.write({"docs/index.md": "# Home\n\n`{{ wheel_address }}`"})
    addresses = {"SITE_URL": "https://example.org/guide", "REPO_URL": "https://example.org/repo"}
    assert build(small_site.root, **NO_NPM, **addresses).returncode == 0
    home = (small_site.root / "site/index.html").read_text("utf-8")
    [wheel] = small_site.root.glob("site/downloads/*.whl")
    assert f"https://example.org/guide/downloads/{wheel.name}" in home
    assert 'href="https://example.org/repo"' in home
    assert 'data-md-component="source"' not in home
