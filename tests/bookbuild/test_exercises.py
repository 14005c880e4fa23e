"""The build's proof of an exercise, and the HTML that it makes."""

import re
import subprocess
import sys
from types import SimpleNamespace

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from handbook.rules import unused

PATH = "snippets/page/exercise_spread.py"
PAGE = "# Page\n\n::: exercise spread\n"
FILE = '''\
"""Write the range

Return the gap between the ends of `values`, of which the example has [three](# "len(values)").
"""

import numpy as np

from helpers import ratio

WITHOUT = ["helpers"]
HINTS = ["Find both ends.", 'The answer here is [5](# "solution(values)").']
FIRST = 0


def starter(values):
    return values[FIRST]


def solution(values):
    """Nothing between the ends matters."""
    return values.max() - values.min()


def expected(values):
    return ratio(np.ptp(values), 1)


def cases(rng):
    yield [3, 8, 5]
    for size in range(2, 6):
        yield rng.normal(size=size)


def mistake_top(values):
    """That is the *largest* value."""
    return values.max()


def mistake_ends(values):
    """The values are not sorted."""
    return values[-1] - values[0]
'''


def test_a_sound_exercise_is_drawn_with_its_parts(project):
    assert project.check(PAGE, {PATH: FILE}) == []
    html = project.html
    assert 'data-exercise="spread"' in html and "<!--" not in html
    assert "values = [3, 8, 5]\nShould return: 5<" in html
    starter = "import numpy as np\nFIRST = 0\n\ndef spread(values):\n    return values[FIRST]\n"
    assert f">{starter}</textarea>" in html
    solution = re.sub("<[^>]*>", "", re.search("(?s)<code data-solution>(.*?)</code>", html)[1])
    assert solution.endswith("def spread(values):\n    return values.max() - values.min()\n")
    assert '<template data-mistake="mistake_top"><p>That is the <em>largest</em>' in html
    assert not re.search('href="#[^"]*exercise_spread', html)  # its file is not on the page
    assert list(project.article.attachments.values()) == [FILE.encode()]


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        (".max() - values.min()", ".max() + values.min()", 19, "solution and expected differ"),
        (".max() - values.min()", ".most()", 19, "solution raised AttributeError"),
        ("values.max() - values.min()", "ratio(np.ptp(values), 1)", 19, "without helpers"),
        ("values[FIRST]", "np.ptp(values)", 15, "the starter passes"),
        ("values[FIRST]", "values[99]", 15, "the starter must run"),
        ("values[-1] - values[0]", "np.ptp(values)", 39, "mistake_ends passes"),
        ("values[-1] - values[0]", "max(values)", 39, "is taken for mistake_top"),
        ("values[-1] - values[0]", "np.random.random()", 39, "is not recognised"),
        ("values[-1] - values[0]", "valeus[0]", 39, "raised NameError"),
        ("ratio(np.ptp(values), 1)", "solution(values)", 24, "another way"),
        ("rng.normal(size=size)", "np.arange(size)", 28, "add random cases"),
        ("rng.normal", "np.random.normal", 28, "change from run to run"),
        ("rng.normal", "rng.abnormal", 31, "this raised AttributeError"),
        ("[3, 8, 5]", "[3, 8, 5], 1", 28, "each case needs a value for values"),
        ("[three]", "[four]", 3, "written four"),
        ("[5](", "[6](", 11, "written 6"),
        ("Find both ends", "Find all 7 ends", 11, "7 is not bound"),
        ("are not sorted", "number 12", 40, "12 is not bound"),
        ("values[FIRST]", "values[FIRST]  # gives 47", 16, "nothing checks the 47"),
        ("FIRST = 0", "FIRST = 0; import pandas", 12, "the browser, which has no pandas"),
        ("def mistake_ends", "def ends", 1, "at least two mistakes"),
        ('    """The values are not sorted."""\n', "", 39, "needs a docstring"),
        ("HINTS", "TIPS", 1, "needs HINTS"),
        ("def cases(rng):", "def cases(rng)", 28, "expected ':'"),
    ],
)
def test_a_fault_stops_the_build_at_its_line(check, old, new, line, message):
    assert old in FILE
    failures = check(PAGE, {PATH: FILE.replace(old, new)})
    assert any(f.startswith(f"{PATH}:{line}: ") and message in f for f in failures), failures


@pytest.mark.parametrize(
    ("page", "others", "message"),
    [
        (PAGE.replace("spread", "spraed"), {}, "Did you mean spread?"),
        (PAGE, {"snippets/other/exercise_spread.py": FILE}, "has the same name"),
        (PAGE + "\n::: exercise spread\n", {}, "already on this page"),
    ],
)
def test_a_name_must_lead_to_one_exercise(check, page, others, message):
    [failure] = check(page, {PATH: FILE, **others})
    assert failure.startswith("docs/page.md:") and message in failure


@pytest.mark.parametrize(("first", "notes"), [("[3, 8, 5]", 1), ("((3, 8, 5),)", 0)])
def test_the_example_says_when_an_argument_is_an_array(project, first, notes):
    file = FILE.replace("[3, 8, 5]", first).replace("values.max()", "max(values)")
    assert project.check(PAGE, {PATH: file.replace("values.min()", "min(values)")}) == []
    assert project.html.count("is passed as a NumPy array") == notes


def test_the_starter_imports_what_the_solution_needs(project):
    file = FILE.replace("import numpy", "import math\nimport numpy")
    file = file.replace("values.max() - values.min()", "math.fabs(np.ptp(values))")
    assert project.check(PAGE, {PATH: file}) == []
    assert re.search("<textarea[^>]*>import math\nimport numpy as np\n", project.html)


def test_the_line_names_the_feature_that_it_needs(check):
    [failure] = check(PAGE, {PATH: FILE}, features=())
    assert "Add exercises to features" in failure


def test_a_downloaded_lab_checks_a_function_with_no_help_from_the_build(project):
    cells = [
        new_markdown_cell("# Lab\n\n::: exercise spread\n\nNow use it."),
        new_code_cell("x = 1"),
    ]
    files = {"docs/page.ipynb": nbformat.writes(new_notebook(cells=cells)), PATH: FILE}
    assert project.check(None, files) == []
    saved = nbformat.reads(project.article.attachments["page.ipynb"].decode(), as_version=4)
    nbformat.validate(saved)
    prose = [cell.source for cell in saved.cells if cell.cell_type == "markdown"]
    assert "the example has three." in prose[1] and prose[2] == "Now use it."
    code = "\n".join(cell.source for cell in saved.cells if cell.cell_type == "code")
    slips = "check('spread', lambda v: v[-1] - v[0])\ncheck('spread', lambda v: v.most())"
    (project.root / "lab.py").write_text(f"{code}\n{slips}")
    hidden = "import sys; sys.modules['bookbuild'] = None; exec(open('../lab.py').read())"
    printed = subprocess.check_output([sys.executable, "-c", hidden], cwd=project.root / "src")
    verdicts = re.findall(r"(?m)^(?:Not yet.*|Right.*|AttributeError)", printed.decode())
    assert [verdict.split()[:4] for verdict in verdicts] == [
        ["Not", "yet.", "It", "fails"],
        ["Right.", "It", "passes", "all"],
        ["Not", "yet.", "The", "values"],
        ["Not", "yet.", "Your", "function"],
        ["AttributeError"],
    ]


def test_the_book_refuses_an_exercise_that_no_page_shows(project):
    assert project.check(PAGE, {PATH: FILE, "snippets/page/exercise_lost.py": FILE}) == []
    [failure] = unused.exercises(SimpleNamespace(site=project.site, settings=project.settings))
    assert str(failure).startswith("snippets/page/exercise_lost.py:1: no page shows this")
