import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from bookbuild.writing import downloads

PATH = "docs/notebooks/lab.ipynb"
LAB = nbformat.writes(
    new_notebook(
        cells=[
            new_markdown_cell('# Lab\n\nIt will end at [8](# "last").'),
            new_code_cell(
                "%matplotlib inline\nimport matplotlib.pyplot as plt\nx = 3\nprint('<i>')"
            ),
            new_markdown_cell('Now it is\n[three]. See [it](../page.md#top).\n\n[three]: # "x"'),
            new_code_cell(
                "x = last = 8\nplt.plot([0, x])\nplt.title(f'Up to {x}')\nplt.show()",
                metadata={"jupyter": {"source_hidden": True}},
            ),
            new_code_cell(
                "import pandas\npandas.DataFrame({'a': [x]})", metadata={"tags": ["solution"]}
            ),
        ]
    )
)


def test_a_notebook_is_run_and_shown_like_a_page(project):
    assert project.check(files={PATH: LAB}) == []
    assert "&lt;i&gt;" in project.html
    assert '</details><figure class="chart"><svg role="img" aria-label="Up to 8"' in project.html
    assert "<summary>Solution</summary>" in project.html
    assert "<td>8</td>" in project.html
    assert "<style" not in project.html
    assert "Out[" not in project.html


@pytest.mark.parametrize(
    ("old", "new", "cell", "words"),
    [
        ("x = 3", "x = int('x')", 2, "ValueError"),
        ("x = 3", "x = (3", 2, "SyntaxError"),
        ("%matplotlib inline", "import warnings; warnings.warn('Mind.')", 2, "UserWarning"),
        ("%matplotlib inline", "%%html", 2, "magic"),
        ("x = 3", "x = 3  # gives 0.9", 2, "comment"),
        ("end at [8]", "end at [9]", 1, "written 9"),
        ("Now it is", "Now 42 is", 3, "42 is not bound"),
        ('\\"last\\"', '\\"lost\\"', 1, "no cell defines lost"),
        ("Up to {x}", "Up to 8", 4, "typed"),
    ],
)
def test_a_fault_names_the_notebooks_line_and_cell(check, old, new, cell, words):
    text = LAB.replace(old, new)
    [failure] = check(files={PATH: text})
    line = text[: text.index(new)].count("\n") + 1
    assert failure.startswith(f"{PATH}:{line}: cell {cell}: ")
    assert words in failure


def test_a_figure_cannot_change_what_the_next_cell_reads(project):
    cells = [
        new_code_cell("rows = [3, 5, 8]"),
        new_markdown_cell('The last is [8](# "rows.pop()").'),
        new_code_cell("print('sum', sum(rows))"),
    ]
    assert project.check(files={PATH: nbformat.writes(new_notebook(cells=cells))}) == []
    assert "sum 16" in project.html


def test_a_broken_file_is_named(check):
    assert "not a valid notebook" in check(files={PATH: LAB[:200]})[0]


def test_the_download_has_plain_figures_and_links_to_the_site(project):
    project.check(files={PATH: LAB})
    plan = project.book.plans[PATH]
    for addresses, link in [
        ({"docs/page.md": "https://example.org/page/"}, "[it](https://example.org/page/#top)"),
        ({}, "it"),
    ]:
        cells = json.loads(downloads.notebook(plan, project.root, addresses))["cells"]
        assert "".join(cells[0]["source"]).endswith("end at 8.")
        assert "".join(cells[2]["source"]) == f"Now it is\nthree. See {link}."
