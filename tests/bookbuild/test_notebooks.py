import json
import re
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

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
                "from IPython.display import HTML\nHTML(f'<td>{x}</td>')",
                metadata={"tags": ["solution"]},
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
    assert "Out[" not in project.html


@pytest.mark.parametrize(
    ("old", "new", "cell", "words"),
    [
        ("x = 3", "x = int('x')", 2, "ValueError"),
        ("x = 3", "x = (3", 2, "SyntaxError"),
        ("%matplotlib inline", "import warnings; warnings.warn('Mind.')", 2, "UserWarning"),
        ("%matplotlib inline", "import warnings as w; w.warn('A', DeprecationWarning)", 2, "Depr"),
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


def lab(*cells):
    made = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    return {PATH: nbformat.writes(new_notebook(cells=made))}


def test_outputs_come_as_a_real_kernel_sends_them(project):
    cells = [
        "import pandas as pd\nfor name in ('first', 'second'):\n"
        "    print(name.upper())\n    display(pd.DataFrame({name.title(): [1]}))",
        "import matplotlib.pyplot as plt\nplt.plot([0, 1])\nplt.title('Up')\n1 / 4",
        "figure, axes = plt.subplots()\naxes.set_title('Once')\nfigure",
        "plt.title('Bare')\nplt.hist([0, 1])",
        "from IPython.display import Markdown, Math\ndisplay(Markdown('**Best**'), Math('x^2'))",
        "class Model:\n    _repr_mimebundle_ = lambda *_, **__: {'text/html': '<hr>'}\nModel()",
        "display(object())\nprint(type(get_ipython()).__name__)",
    ]
    assert project.check(files=lab(*cells)) == []
    shown = re.sub(r'(?s)<div class="highlight">.*?</pre></div>', "", project.html)
    parts = ["FIRST", "<th>First", "SECOND", "<th>Second", "0.25", '"Up"', '"Once"', '"Bare"']
    parts += ["<strong>Best", "<msup>", "<hr>", "&lt;object&gt;", "ZMQInteractiveShell"]
    places = [shown.index(part) for part in parts]
    assert places == sorted(places)
    assert shown.count("<svg role") == 3
    assert not re.search(r"at 0x|BarContainer|IPython\.core|<style", shown)


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (f'!"{sys.executable}" -c "import nowhere"', "CalledProcessError"),
        ("lines = !exit 3\n!echo fine", "CalledProcessError"),
        ("print('a' * 10**6)", "Print a summary"),
        ("while True: pass", "ran past the limit"),
        ("import os; os._exit(0)", "ended Python abruptly"),
        ("input()", "StdinNotImplementedError"),
        ("import matplotlib.pyplot as p\np.title('A')\np.bar_label(p.bar('a', [0.91]))", "typed"),
    ],
)
def test_a_cell_that_fails_stops_the_build(check, cell, words):
    [failure] = check(files=lab("x = 1", cell), time_limit=2 if "while" in cell else 30)
    assert ": cell 2: " in failure
    assert words in failure


@pytest.mark.parametrize(
    "cell",
    [
        'Markdown("R² is 0.91")',
        'display(HTML("<b>R²</b> is 0.91"))',
        'r2 = 0.91\nMarkdown(f"R² is {r2}")',
        'print("R² is 0.91")',
        "Markdown(words)",
    ],
)
def test_a_number_in_an_output_that_nothing_computed_is_refused(check, cell):
    first = "from IPython.display import HTML, Markdown\nwords = 'It is 0.91'"
    [failure] = check(files=lab(first, cell))
    assert (
        f"""cell {1 if "words" in cell else 2}: "0.91" is typed into a cell's output""" in failure
    )


def test_a_lab_shows_numbers_that_it_works_out_from_the_file_beside_it(project):
    code = "from pathlib import Path\nprint(f'R² is {int(Path('r.csv').read_text()) / 100:.2f}')"
    assert project.check(files=lab(code) | {"docs/notebooks/r.csv": "91"}) == []
    assert "R² is 0.91" in project.html


def test_a_figure_from_an_unseeded_cell_is_refused(check):
    cells = [
        "import numpy as np\nx = np.random.rand(9999).mean()",
        new_markdown_cell('[0.5](# "x")'),
    ]
    assert "changes from run to run" in check(files=lab(*cells))[0]
    assert check(files=lab(cells[0].replace("\n", "\nnp.random.seed(0)\n"), cells[1])) == []


def test_a_pasted_image_is_shown(project):
    pasted = {"Shot 2027.png": {"image/png": "AAAA"}}
    cell = new_markdown_cell("![Shot 2027.png](attachment:Shot%202027.png)", attachments=pasted)
    assert project.check(files=lab(cell)) == []
    assert 'src="data:image/png;base64,AAAA"' in project.html


def test_the_download_has_plain_figures_and_dollar_signs(project):
    prose = (
        '---\nplain: [N each]\n---\n[$20](# "x") or \\$180 each, for $y$ and `$z`.\n[x]: # "x > 1"'
    )
    assert project.check(files=lab(new_markdown_cell(prose), "x = 20")) == []
    cells = json.loads(project.article.attachments["lab.ipynb"])["cells"]
    assert cells[0]["source"] == [
        "<span>\\$</span>20 or <span>\\$</span>180 each, for $y$ and `$z`."
    ]
