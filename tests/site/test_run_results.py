"""What the browser's Python prints, beside what this machine's does."""

import ast
import contextlib
import html
import io
import re

import pytest

pytestmark = pytest.mark.needs("chromium", "npm")

RUNNABLE = re.compile(r'data-copy="([^"]*)" data-run[^>]*>.*?<code>(.*?)</code>', re.DOTALL)
START = """async (folder) => {
  if (window.python.ended === false) return;
  const { Python } = await import(`${folder}python.js`);
  window.python = new Python({
    script: `${folder}run_script.py`, modules: [`${folder}wide_integers.py`] });
}"""
RUN = """async (code) => {
  let printed = "";
  window.messages = 0;
  const hear = (text) => { printed += text; messages++ };
  const done = await python.call("run_script", code, hear).catch(({ kind }) => ({ kind }));
  return { ...done, printed };
}"""
GIVEN = """\
import functools, math, numpy as np, scoreboards as sb
big, many = [2_000_000_000, 2_000_000_000], np.ones(100_000, dtype=bool)
"""
# Each of these goes wrong in plain 32-bit NumPy.
OVERFLOWS = """\
np.array([70000]) ** 2
np.arange(100_000).sum(), np.arange(100_000) @ np.arange(100_000)
np.sum(big), np.sum(tuple(big)), np.cumsum(big), np.prod(range(1, 20)), np.sum(a=big)
np.square(70000), np.power(10, 10), np.multiply.outer(big, big), np.left_shift(1, 40)
np.dot(big, big), np.convolve(big, big, "same"), np.polyval([1, 0, 0], 70000)
np.trapezoid(big), np.diff([-big[0], big[0]]), np.linalg.matrix_power([[1, 1], [1, 0]], 60)
many.sum() ** 2, sum(many[:50_000]) ** 2, np.count_nonzero(many) ** 2
many.cumsum().sum(), many.argsort().sum(), np.nonzero(many)[0].sum(), np.bincount(many) ** 2
_, counts = np.unique(many, return_counts=True); counts *= counts; counts
(many * 70000) ** 2, many[:2] @ big, many[:2] + 2_147_483_647, many[:2] * 3_000_000_000
np.where(many[:2], 3_000_000_000, 0), np.full(2, 70000) ** 2, np.r_[70000, 1] ** 2
np.array([3e9]).astype(int), np.array([3e9]).astype("int"), np.array([3e9]).astype(np.int_)
a = np.zeros(2, dtype=int); a[:] = np.array([3e9, 1]); a, a.dtype, np.iinfo(int).max
total = 0; total += many; total *= 70000; total **= 2; total[0]
sums = {"a": 2_147_483_647}; sums["a"] += many[:1]; sums
small = np.full(40, 2, dtype=np.int8); small.prod(), np.cumprod(small)[-1]
np.multiply.reduce(np.full(40, 2, dtype=np.uint8)), np.add.accumulate(big)
np.random.RandomState(0).randint(10**9, size=9).sum()
np.random.RandomState(0).poisson(1e5, 3) ** 2, np.random.RandomState(0).permutation(10**5).sum()
list(map(np.square, [70000])), functools.reduce(np.multiply, big), math.prod(np.array(big))
np.array([(70000,)], dtype=[("n", int)]), np.array([1]).dtype == "int64"
from numpy import prod as product; product(big)
sb.mse(np.array([70000, 0]) ** 2, [0, 0])
"""
# Widening must leave each of these as it is.
UNHARMED = """\
np.array([1, 2]), np.array([], dtype=int), np.arange(2000), np.arange(40), np.arange(3)[1]
a = np.array([2, 0, 1]); np.bincount(a), np.repeat(a, a), a.repeat(a), np.take(a, a), a[a]
a = np.arange(3); np.put(a, [0], 9); a.sort(); np.add.at(a, [0, 0], 1); a, np.partition(a, 1)
a = np.arange(4); b = a.reshape(2, 2); b[0] += 5; c = a; c += 1; a, b.sum(axis=(0, 1))
np.choose([0, 1], [[1, 2], [3, 4]]), np.delete([1, 2], 0), np.split(np.arange(4), [1])
np.float32([1]) * 2, np.int8([100]) + 100, np.clip(np.float32([3]), 0, 1)
np.array([2], dtype=object) ** 99, np.array([1, 10**30]), np.array([1, None]), 2**99
[0] * np.int64(2), "ab" * np.int64(2), np.where([True, False], "long", "short")
rows = [1, 2, 3]; np.random.RandomState(0).shuffle(rows); same = rows; rows += [4]; same
np.unique_counts([3, 3]).counts, np.histogram([1, 2], 2), np.round(1.25, 1), np.eye(2, dtype=int)
np.random.default_rng(0).integers(9, size=3), np.polyfit([1, 2, 3], [2, 4, 7], 1).round(3)
np.array(2), np.array([1]).dtype == int, np.random.RandomState(0).binomial(np.array([9]), 0.5)
print("u4", "i4", "int32"); np.array(["u4", "i4"]), np.full(2, "i4"), {"maxsize": 1}
np.vectorize(lambda n: n + 1)([1, 2]), np.ravel_multi_index(([1], [1]), (2, 2))
"""
CLASSES = """\
class Base:
    def size(self): return 1
class Tally(Base):
    __count = 0
    def size(self):
        self.__count += 1
        return super().size() + self.__count
match Tally().size():
    case math.pi | 1 + 2j: "no"
    case other: other
"""


@pytest.fixture(scope="module")
def page(browser, base):
    """Runs code as the button does, but all in one Python, which saves starting hundreds."""
    with contextlib.closing(browser.new_page()) as page:
        page.goto(f"{base}scoring-a-number/")
        yield page


@pytest.fixture
def run(page, base):
    page.evaluate(START, f"{base}assets/bookbuild/run/")
    return lambda code: page.evaluate(RUN, code)


def on_this_machine(code):
    variables = {}
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        for statement in ast.parse(code).body:
            exec(compile(ast.Interactive([statement]), "", "single"), variables)
    return printed.getvalue()


def lines(text):
    return [line.rstrip() for line in text.rstrip().split("\n")]


def test_every_runnable_snippet_prints_what_its_page_says(run, site):
    pages = (file.read_text("utf-8") for file in site.rglob("index.html"))
    sessions = dict(pair for page in pages for pair in RUNNABLE.findall(page))
    faults = []
    for copied, shown in sessions.items():
        expected = html.unescape(
            "\n".join(re.findall(r'<span class="go[ \w]*">(.*?)</span>', shown))
        )
        done = run(html.unescape(copied))
        if lines(done.pop("printed")) != lines(expected) or done:
            faults.append((html.unescape(copied), done))
    assert faults == []
    assert len(sessions) > 100


def test_whole_numbers_give_the_desktops_answer(run):
    cases = [*OVERFLOWS.splitlines(), *UNHARMED.splitlines(), CLASSES]
    for code in cases:
        done = run(GIVEN + code)
        assert (done.pop("printed").split(), done) == (on_this_machine(GIVEN + code).split(), {})


def test_what_cannot_work_here_stops_and_names_the_cause(run):
    causes = {
        "np.array([70000], dtype=np.int32) ** 2": "32-bit",
        "np.array([70000]).astype('i4') ** 2": "32-bit",
        "kind = '<u4'; np.zeros(2, kind)": "32-bit",
        "np.zeros(2, [('n', 'int32')])": "32-bit",
        "np.zeros(2).view('i4')": "32-bit",
        "np.sum([1], dtype='int32')": "32-bit",
        "getattr(np, 'int32')": "32-bit",
        "np.random.RandomState(0).randint(10**10)": "32-bit",
        "len(range(10**10))": "32-bit",
        "from sys import maxsize": "32-bit",
        "np.zeros((10**5, 10**5))": "more memory",
        "eval('np.square(70000)')": "32-bit",
        "import pandas as pd": "pandas is not available here",
        "from sklearn.metrics import r2_score": "only numpy, scoreboards and",
        "sb.score_numbers([1, 2, 3], [1, 2, 4]).plot()": "needs Python on a desktop",
        "while True:\n  try: input()\n  except Exception: pass": "input() cannot",
        ">>> 1 + 1\n2": "Line 3 starts with Python’s prompt",
        "!pip install pandas": "terminal or a notebook",
        "np.ones(2) ^ 2": "write **",
        "np.ones(2) > 0 and True": "write & for and",
        "open('mine.csv')": "cannot see your files",
    }
    for code, cause in causes.items():
        done = run(GIVEN + code)
        assert done["printed"] == ""
        assert cause in done["advice"], code


def test_the_missing_warning_of_a_division_by_zero_is_listed_among_the_limits(run, site):
    code = f"{GIVEN}np.array([1.0]) / 0"
    with pytest.warns(RuntimeWarning, match="divide by zero"):
        printed = on_this_machine(code)
    assert run(code) == {"printed": printed}  # WebAssembly has no flag for NumPy to read
    assert "with no warning" in " ".join((site / "set-up/index.html").read_text("utf-8").split())


def test_printing_nothing_sends_nothing_to_the_page(run, page):
    assert run("for _ in range(1000): print(end='')")["printed"] == ""
    assert page.evaluate("messages") == 0


def test_a_traceback_shows_the_readers_own_lines(run):
    done = run(f"{GIVEN}np.ones(2) + np.ones(3)")
    assert re.findall(r'File "(.*)", line (\d+)', done["error"]) == [("<your code>", "3")]
    assert "np.ones(2) + np.ones(3)" in done["error"]
    assert done["advice"] == ""
    assert run("raise SystemExit") == {"printed": ""}


def test_long_output_is_cut_and_a_lack_of_memory_is_told_from_a_crash(run):
    done = run("print('line\\n' * 20_000)\n1 / 0")
    assert done["printed"].endswith("not shown.]\n") and "ZeroDivisionError" in done["error"]
    hoard = "import numpy\nkept = []\nwhile True: kept += [numpy.empty(10**8)]"
    assert run(hoard) == {"kind": "python", "printed": ""}
    assert run("import os\nos.abort()")["kind"] == "crash"
