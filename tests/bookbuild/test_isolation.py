"""Each snippet runs as a new script would, and gives the same every time."""

import pytest

from benchmarks.copies import build, edit
from bookbuild.core.running.repeats import ADVICE, Outcome, repeated


def fence(*lines):
    return "```pycon\n" + "\n".join(lines) + "\n```\n\n"


@pytest.mark.parametrize(
    ("module", "change", "look", "changed"),
    [
        ("numpy as m", "m.set_printoptions(precision=1)", "m.array([0.26])", "[0.3]"),
        ("matplotlib as m", "m.rcParams['font.size'] = 2", "m.rcParams['font.size']", "2.0"),
        ("decimal as m", "m.getcontext().prec = 2", "m.getcontext().prec", "2"),
        ("os as m", "m.environ['LEFT'] = 'over'", "m.environ.get('LEFT')", "over"),
        ("helpers as m", "m.ratio = max", "m.ratio(1, 4)", "4"),
    ],
)
def test_one_snippet_cannot_set_up_the_next(check, module, change, look, changed):
    start, end = f">>> import {module}", [f">>> print({look})", changed]
    [failure] = check(fence(start, f">>> {change}", *end) + fence(start, *end))
    assert failure.startswith(f"docs/page.md:11: written '{changed}'")


def test_a_snippet_may_change_a_setting_after_showing_its_default(check):
    lines = [
        ">>> import numpy as np",
        ">>> text = str(np.array([0.26]))",
        ">>> print(text)",
        "[0.26]",
    ]
    page = fence(*lines, ">>> np.set_printoptions(precision=1)") + '[6](# "len(text)")'
    assert check(page) == []


def test_a_snippet_can_pickle_its_own_class(check):
    page = fence(
        ">>> import pickle",
        ">>> class Cup:",
        "...     size = 7",
        ">>> cup = pickle.loads(pickle.dumps(Cup()))",
    )
    assert check(page + '[7](# "cup.size"), and [a cup](# "isinstance(cup, Cup)")') == []


def test_a_variable_that_cannot_leave_its_snippet_is_named(check):
    page = fence(">>> x, rest = 3, (n for n in [5])") + '[3](# "x")\n[5](# "next(rest)")'
    [failure] = check(page)
    assert failure.startswith("docs/page.md:6: ")
    assert "rest cannot leave its code" in failure


@pytest.mark.parametrize(
    "value",
    [
        "np.random.rand(9999).mean()",
        "np.random.default_rng().random(9999).mean()",
        "0.5 + random.random() / 100",
        "0.5 + time.time() % 1 / 100",
        "0.5 + list({'a', 'b', 'c', 'd', 'e'}).index('a') / 1000",
    ],
)
def test_a_figure_that_changes_from_run_to_run_is_refused(check, value):
    page = fence(">>> import random, time, numpy as np", f">>> x = {value}") + '[0.5](# "x")'
    assert check(page) == check() == [f"docs/page.md:6: x {ADVICE}"]


@pytest.mark.parametrize(
    ("code", "runs"),
    [
        ("axes.set(a=1)", 1),
        ("n = len(set(a))", 1),
        ("print(*sorted({a}))", 1),
        ("s = {a}\nprint(s - b)", 5),
    ],
)
def test_only_code_that_reads_a_set_in_order_pays_for_new_interpreters(code, runs):
    assert len(repeated(lambda _: Outcome(seems_steady=True), code)) == runs


def test_an_output_that_is_sometimes_right_is_refused(check):
    # Each run matches once in four, so all twelve do once in sixteen million.
    assert check(fence(">>> import random", ">>> print(random.randrange(4))", "0"))


def test_an_expression_that_draws_at_random_is_refused(check):
    assert "from run to run" in check('[0.8](# "fit.r2 + np.random.rand() / 100")')[0]


@pytest.mark.parametrize(
    "lines",
    [
        [">>> np.random.seed(0)", ">>> x = np.random.rand(9999).mean()"],
        [">>> x = np.random.RandomState(0).rand(9999).mean()"],
        [">>> unused = np.random.rand()", ">>> x = len({'a', 'b'}) / 4"],
    ],
)
def test_chance_that_is_fixed_or_reaches_no_figure_passes(check, lines):
    assert check(fence(">>> import numpy as np", *lines) + '[0.5](# "x")') == []


def test_new_interpreters_give_the_same_site_as_the_fork_server(plain_site):
    chart = "from bookbuild.drawing import canvas\ndef a(fit): return canvas(f'{fit.r2:.2f}')[0]"
    changes = fence(">>> import helpers", ">>> helpers.ratio = max")
    page = f'{changes}[0.76](# "fit.r2")\n\n![A](chart:a)'
    plain_site.write({"docs/page.md": page, "snippets/page/charts.py": chart})
    edit(plain_site.root / "mkdocs.yml", "bookbuild", "bookbuild: {features: [charts]}")
    pages = set()
    for method in ("", "spawn"):
        built = build(plain_site.root, BOOKBUILD_START_METHOD=method)
        assert built.stdout.startswith("Checked 2 snippets, 1 figure, 0 given figures, 1 chart")
        pages.add((plain_site.root / "site/page/index.html").read_text())
    assert len(pages) == 1


def test_a_preloaded_module_cannot_hide_its_deprecation(plain_site):
    old = "import warnings\nwarnings.warn('old', FutureWarning)"
    plain_site.write({"src/old.py": old, "docs/page.md": fence(">>> import old")})
    edit(plain_site.root / "mkdocs.yml", "bookbuild", "bookbuild: {preload: [old]}")
    assert "docs/page.md:2: this warned FutureWarning: old" in build(plain_site.root).stderr
