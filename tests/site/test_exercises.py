"""Exercises in a real browser. Python is slow to start, so most of these share one page."""

import contextlib
import re

import pytest
from playwright.sync_api import expect

from benchmarks.copies import ROOT
from benchmarks.exercises import check_all

pytestmark = pytest.mark.needs("chromium", "npm")

CHAPTER = "scoring-a-number/"
SLOW = 60_000  # milliseconds, for Python to start on a busy machine
ANY = re.compile("true|false")
HEAD = "def rmse(actual, predicted):\n    "
RIGHT = HEAD + "return np.sqrt(np.mean((actual - predicted) ** 2))\n"
BLOCK_STORAGE = """for (const name of ["getItem", "setItem", "removeItem"]) {
  Storage.prototype[name] = (key) => {
    if (key.includes("__")) return null; // the theme's own
    throw new DOMException("blocked", "SecurityError");
  };
}"""


def exercise(page):
    return page.locator("[data-exercise=rmse]")


def check(box, code=None):
    if code is not None:
        box.get_by_role("textbox").fill(code)
    box.get_by_role("button", name="Check").click()
    expect(box).to_have_attribute("data-passed", ANY, timeout=SLOW)
    return box.get_attribute("data-passed") == "true", box.locator("[data-feedback]").inner_text()


@pytest.fixture(scope="module")
def box(browser, base):
    with contextlib.closing(browser.new_page(viewport={"width": 360, "height": 800})) as page:
        page.goto(base + CHAPTER)
        yield exercise(page)


def test_every_solution_passes_and_every_starter_fails(box, site, base):
    results = check_all(box.page, site, base)
    passes = {
        name: (starter["passed"], solution["passed"])
        for name, (starter, solution) in results.items()
    }
    assert {name: results[name] for name in results if passes[name] != ("false", "true")} == {}
    files = ROOT.glob("snippets/*/exercise_*.py")
    assert sorted(results) == sorted(file.stem.removeprefix("exercise_") for file in files)


def test_each_kind_of_slip_gets_a_plain_message_and_keeps_the_code(box, axe):
    slips = {
        HEAD + "return np.mean((actual - predicted) ** 2)": "Not yet. That is the MSE.",
        HEAD + "return np.abs(actual - predicted).mean()": "That is the MAE",
        HEAD + "return 5": "actual = [1, 5]\npredicted = [3, 3]\nShould return: 2\n",
        HEAD + "return (": "Python cannot read line 2.",
        HEAD + "return errors": "line 2, in rmse\n    return errors",
        HEAD + "return '<img src=x>'": "should return a number, not text",
        HEAD + "print('<img src=x>')": "returned nothing",
        HEAD + "return input()": "input() cannot",
        "": "no function named rmse",
        "import pandas": "pandas is not available here",
        "from scoreboards import rmse": "without scoreboards",
        "np.sqrt = 3\n" + RIGHT: "not callable",
        "import numpy\nkept = []\nwhile True: kept += [numpy.empty(10**9)]": "more memory",
        "print('x' * 10**7)": "Further output is not shown",
    }
    for code, message in slips.items():
        passed, feedback = check(box, code)
        assert (passed, message in feedback, len(feedback) < 3000) == (False, True, True), feedback
        expect(box.get_by_role("textbox")).to_have_value(code)
        assert box.locator("img").count() == 0
    assert box.page.evaluate("document.documentElement.scrollWidth") <= 360
    assert axe(box.page) == []
    passed, feedback = check(box, RIGHT + "import scoreboards as sb\nprint(sb.rmse([0], [3]))")
    assert passed and feedback.startswith("Right.") and "3.0" in feedback


def test_an_endless_loop_is_stopped_and_the_code_and_tick_survive_a_reload(visit, base):
    page = visit(None)
    page.clock.install()
    page.goto(base + CHAPTER)
    box, endless = exercise(page), "while True: print(end='')"
    page.context.route("**/rmse-*.py", lambda route: route.fulfill(status=503))
    box.get_by_role("textbox").fill(endless)
    page.keyboard.press("Control+Enter")
    feedback = box.locator("[data-feedback]")
    expect(feedback).to_contain_text("could not be loaded", timeout=SLOW)
    expect(box).not_to_have_attribute("data-passed", ANY)
    page.context.unroute("**/rmse-*.py")
    page.keyboard.press("Control+Enter")
    expect(feedback).to_have_text("Checking…", timeout=SLOW)
    page.clock.fast_forward(5000)
    expect(feedback).to_contain_text("a loop with no end")
    expect(box.get_by_role("textbox")).to_have_value(endless)
    assert check(box, RIGHT)[0]
    page.reload()
    expect(box.get_by_role("textbox")).to_have_value(RIGHT)
    expect(box).to_have_attribute("data-passed", "true")


@pytest.mark.firefox
def test_the_editor_indents_can_be_left_and_loses_nothing_to_reset(visit, base):
    page = visit(None)
    requests = []
    page.on("request", lambda request: requests.append(request.url.rpartition("/")[2]))
    page.context.route("**/*.wasm", lambda route: route.abort())  # Python is not needed here
    page.goto(base + CHAPTER)
    assert [name for name in requests if name.startswith(("checking", "rmse", "pyodide"))] == []
    box = exercise(page)
    editor = box.get_by_role("textbox")
    with page.expect_request("**/check_code.py"):
        editor.fill("")
    page.keyboard.type("for n in 1, 2:\nif n:\npass")
    page.keyboard.press("Shift+Tab")
    expect(editor).to_have_value("for n in 1, 2:\n    if n:\n    pass")
    for key in ("Home", "Tab", "Escape", "Tab"):
        page.keyboard.press(key)
    expect(box.get_by_role("button", name="Check")).to_be_focused()
    for key in ("Shift+Tab", "Tab", "p", "Tab", "Enter"):  # straight through the editor, to Reset
        page.keyboard.press(key)
    expect(editor).to_have_value(editor.text_content())
    box.get_by_role("button", name="Undo reset").click()
    expect(editor).to_have_value("for n in 1, 2:\n    if n:\n        pass")


def test_check_works_where_storage_is_blocked(box):
    box.page.evaluate(f"() => {{ {BLOCK_STORAGE} }}")
    assert check(box, RIGHT)[0]
    expect(box).to_contain_text("cannot keep your code")


def test_pages_open_and_say_so_where_storage_is_blocked(visit, base):
    page = visit(None)
    page.add_init_script(BLOCK_STORAGE)
    page.goto(base + CHAPTER)
    page.context.route("**/checking.js*", lambda route: route.abort())  # so no Python starts
    exercise(page).get_by_role("textbox").fill(RIGHT)
    expect(exercise(page)).to_contain_text("cannot keep your code")
    exercise(page).get_by_role("button", name="Check").click()
    expect(exercise(page)).to_contain_text("could not be loaded")
    page.goto(f"{base}your-progress/")
    expect(page.locator("[data-progress]")).to_contain_text("blocks storage")


def test_hints_come_one_at_a_time_and_paper_gets_only_the_task_and_room_to_write(visit):
    page = visit(CHAPTER, java_script_enabled=False)
    box = exercise(page)
    expect(box.get_by_role("button")).to_have_count(0)
    expect(box.get_by_text("Another hint")).to_be_hidden()
    box.get_by_text("Hint", exact=True).click()
    expect(box.get_by_text("Another hint")).to_be_visible()
    box.get_by_text("Solution", exact=True).click()
    expect(box.locator("[data-solution]")).to_be_visible()
    page.emulate_media(media="print")
    expect(box.locator("details:visible")).to_have_count(0)
    assert box.get_by_role("textbox").bounding_box()["height"] > 180
