"""The book's own theme and house rules, on a small book."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from benchmarks.copies import ROOT, build, edit, previewing, wait_until

NO_NPM = {"PATH": "", "CI": ""}
JUPYTER = {"include": ["*.ipynb"], "ignore": ["*.md"], "cache": False}
CHARTS = """from bookbuild.drawing import canvas
def picture(fit):
    return canvas(f"It is {fit.r2:.2f}")[0]
def rows(fit):
    return {"row": fit.rows}
"""
#: A file, an edit that breaks the book, and where the failure is.
EDITS = [
    ("docs/page.md", "0.7559", "0.7558", "docs/page.md:3: written 0.7558"),
    ("snippets/page/fit.pycon", "\n0.7559", "\n0.7558", "snippets/page/fit.pycon:4: written"),
    ("snippets/page/charts.py", "fit.r2", "fit.r3", "snippets/page/charts.py:3: picture raised"),
    ("src/helpers/__init__.py", "top / bottom", "top * bottom", "docs/page.md:3: written"),
    ("docs/notebooks/lab.ipynb", "x = 3", "x = 4", "cell 1: written 3"),
]


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def root(small_book):
    prose = new_markdown_cell('# Lab\n\n[3](# "x"), as in [the page](../page.md#page)')
    lab = nbformat.writes(new_notebook(cells=[prose, new_code_cell("x = 3")]))
    small_book.write({"snippets/page/charts.py": CHARTS, "docs/notebooks/lab.ipynb": lab})
    more = ").\n\n![A chart](chart:picture)\n\n[Rows](table:rows)\n"
    edit(small_book.root / "docs/page.md", ").\n", more)
    config = small_book.root / "mkdocs.yml"
    edit(config, "- page.md\n", "- page.md\n- notebooks/lab.ipynb\n")
    edit(config, "- run\n", "- run\n    - labs\n    preload: [helpers]\n")
    edit(config, "plugins:\n", f"plugins:\n  mkdocs-jupyter: {JUPYTER}\n")
    return small_book.root


def test_a_dirty_build_notices_each_edit_and_keeps_the_last_good_site(root):
    edit(root / "mkdocs.yml", "nav:\n", "use_directory_urls: false\nnav:\n")
    built = build(root, **NO_NPM)
    assert built.stdout == "Checked 1 snippet, 2 figures, 0 given figures, 1 chart, 1 notebook.\n"
    assert built.stderr == "The Run buttons are left out, because npm is not on PATH.\n"
    assert 'href="../page.html#page"' in (root / "site/notebooks/lab.html").read_text()
    assert 'href="page/rows.csv"' in (root / "site/page.html").read_text()
    assert (root / "site/page/rows.csv").exists()
    assert (root / "site/notebooks/lab/lab.ipynb").exists()
    good = contents(root / "site")
    edits = [change for change in EDITS if "src" not in change[0]]  # which would hide the others
    for path, old, new, _ in edits:
        edit(root / path, old, new)
    built = build(root, "--dirty", **NO_NPM)
    assert built.returncode == 1
    assert [failure for *_, failure in edits if failure not in built.stderr] == []
    assert "Traceback" not in built.stderr
    assert contents(root / "site") == good


def test_the_preview_shows_each_failure_and_recovers(root):
    lines = (root / "mkdocs.yml").read_text("utf-8").split("\n")
    nav, limit = (lines.index(line) + 1 for line in ("- page.md", "    time_limit: 30"))
    config = [
        ("mkdocs.yml", "- page.md", "- A: b: page.md", f"mkdocs.yml:{nav}: "),
        ("mkdocs.yml", "- page.md\n", "- page.md\n- \n", f"mkdocs.yml:{nav + 1}: "),
        ("mkdocs.yml", "time_limit: 30", "time_limit: 30s", f"mkdocs.yml:{limit}: "),
        ("theme/main.html", '"base.html" %}', '"base.html" %}{% if %}', "theme/main.html:1: "),
    ]
    with previewing(root, **NO_NPM) as fetch:
        assert 'href="../../page/#page"' in fetch("notebooks/lab/")
        for path, old, new, failure in EDITS + config:
            edit(root / path, old, new)
            wait_until(lambda failure=failure: failure in fetch("page/"))
            assert failure in (root / "serve.log").read_text("utf-8")
            edit(root / path, new, old)
            wait_until(lambda: 'class="failures"' not in fetch("page/"))
        (root / "docs/page.md").rename(root / "docs/moved.md")
        wait_until(lambda: "the nav lists page.md" in fetch("page/"))
        (root / "docs/moved.md").rename(root / "docs/page.md")
        edit(root / "snippets/page/charts.py", "It is", "It was")
        wait_until(lambda: "It was 0.76" in fetch("page/"))
        # This page was kept from an earlier build.
        assert "<title>Lab - " in fetch("notebooks/lab/")
    assert "Traceback" not in (root / "serve.log").read_text("utf-8")


def test_each_house_rule_names_its_line(small_book):
    links = "[a](pgae.md)\n[b](page.md#nowhere)\n[c](/page/)\n![d](https://example.org/d.png)"
    ellipsis = ">>> 1 / 3  # doctest: +ELLIPSIS\n0.3...\n"
    small_book.write(
        {
            "docs/index.md": f'# Home\n\n{links}\n[2023](# "given: a year")',
            "docs/lost.md": "---\nsearch: high\nhide: true\n---\n# Lost\n",
            "docs/loose.md": f"# A\n<!-- skip: next -->\n```sh\n```\n\n```pycon\n{ellipsis}```",
            "docs/notices.md": "\n",
            "snippets/page/fit.pycon": f">>> r2 = 0.7559\n{ellipsis}",
            "snippets/page/spare.pycon": ">>> x = 1\n",
        }
    )
    nav = "- Part 2: page.md\n- gone.md\n- loose.md\n- notices.md"
    line = edit(small_book.root / "mkdocs.yml", "- page.md", nav)
    failures = build(small_book.root, PATH="", CI="true").stderr.splitlines()
    assert any(failure.startswith("mkdocs.yml:1: CI needs") for failure in failures)
    assert [failure.partition(" ")[0] for failure in failures if ": " in failure] == [
        *(f"docs/index.md:{n}:" for n in (3, 4, 5, 6, 7)),
        *(f"docs/loose.md:{n}:" for n in (2, 7)),
        *(f"docs/lost.md:{n}:" for n in (1, 2, 3)),
        "docs/notices.md:1:",
        *(f"mkdocs.yml:{n}:" for n in (1, line, line + 1)),
        "snippets/page/fit.pycon:2:",
        "snippets/page/spare.pycon:1:",
    ]


def test_the_book_cannot_be_built_without_its_checker(small_book):
    hook = (ROOT / "src/handbook/house_rules.py").as_posix()
    small_book.write({"mkdocs.yml": f"site_name: Tea\nhooks: ['{hook}']"})
    built = build(small_book.root, **NO_NPM)
    assert built.returncode == 1
    assert "List bookbuild under plugins" in built.stdout


def test_only_checked_settings_and_the_environments_addresses_reach_the_theme(small_book):
    book = (ROOT / "mkdocs.yml").read_text().splitlines(keepends=True)
    from_environment = "".join(line for line in book if line.startswith(("site_url", "repo_url")))
    edit(small_book.root / "mkdocs.yml", "nav:\n", f"{from_environment}nav:\n")
    settings = "title: Named\ntemplate: lost.html\nicon: lost\ntags: [Top 42]\ndate: 2027-01-01"
    small_book.write(
        {
            "docs/page.md": f'---\n{settings}\n---\n# Page\n\n[0.76](# "fit.r2")\n',
            "docs/index.md": "Search: high and low\n\n# Home\n",
        }
    )
    addresses = {"SITE_URL": "https://example.org/guide", "REPO_URL": "https://example.org/repo"}
    built = build(small_book.root, **NO_NPM, **addresses)
    assert built.returncode == 0, built.stderr
    home, page = ((small_book.root / "site" / n / "index.html").read_text() for n in ("", "page"))
    assert "<title>Named" in page
    assert "Top 42" not in page
    assert "Search: high and low" in home
    assert 'href="https://example.org/guide/page/"' in page
    assert 'href="https://example.org/repo"' in home
    assert 'data-md-component="source"' not in home
