"""The Run buttons and the editor."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.copies import ROOT

pytestmark = pytest.mark.needs("chromium", "npm")

CHAPTER = "scoring-a-number/"
SLOW = 120_000  # milliseconds, for Python to start on a busy machine
# Takes the code for a list of replies, or else prints it. test_run_results.py has the real replies.
STAND_IN = """onmessage = ({ data: { id, values: [code] = ["[{}]"] } }) => {
  const echo = [{ callback: 1, result: [code] }, { result: {} }];
  for (const reply of code[0] === "[" ? JSON.parse(code) : echo) postMessage({ id, ...reply });
}"""


def without_python(page):
    """For tests of the page alone, as each real Python takes seconds to start."""
    script = {"body": STAND_IN, "content_type": "text/javascript"}
    page.context.route("**/python-worker.js", lambda route: route.fulfill(**script))
    page.context.route("**/*.{wasm,whl,zip}", lambda route: route.fulfill(body=""))
    return page


def button(panel, name):
    return panel.get_by_role("button", name=name, exact=True)


def snippet(page, words="steady, sudden"):
    return page.locator(f'[data-run][data-copy*="{words}"] + .run')


def write(panel, code):
    if button(panel, "Edit").is_visible():
        button(panel, "Edit").click()
    panel.get_by_role("textbox").fill(code)


def typed(panel):
    return "\n".join(panel.locator(".cm-line").all_text_contents())


def run(panel, code=None):
    if code is not None:
        write(panel, code)
    button(panel, "Run").click()
    expect(panel.get_by_role("status")).to_contain_text("Finished", timeout=SLOW)
    return panel.locator(".run-output").text_content()


@pytest.mark.firefox
def test_an_edit_gives_the_desktops_answer_and_leaves_nothing_behind(visit, base):
    page = visit(CHAPTER)
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    panel = snippet(page)
    button(panel, "Edit").click()
    expect(panel.get_by_role("textbox")).to_be_focused()
    edited = typed(panel).replace("20]", "70000]") + "\nnp.sqrt = 1\n'<img src=x>'"
    assert run(panel, edited).endswith("RMSE 22135.9\n'<img src=x>'\n")
    expect(panel.locator("img")).to_have_count(0)
    button(panel, "Reset").click()
    assert run(panel) == "MAE 2.0, RMSE 2.0\nMAE 2.0, RMSE 6.3\n"
    assert sum(url.endswith(".wasm") and url.startswith(base) for url in requests) == 1
    assert all(url.removeprefix("blob:").startswith(base.split("/guide")[0]) for url in requests)


def test_after_back_the_code_that_shows_is_the_code_that_runs(visit, base):
    page = without_python(visit(CHAPTER))  # Playwright turns the browser's page cache off
    write(snippet(page), "print('mine')")
    page.goto(base)
    page.go_back()
    expect(snippet(page).get_by_role("textbox")).to_have_text("print('mine')")
    assert run(snippet(page)) == "print('mine')"
    page.goto(base)
    page.goto(base + CHAPTER)
    expect(button(snippet(page), "Edit")).to_be_visible()


@pytest.mark.firefox
def test_the_editor_indents_keeps_its_keys_and_can_be_left(visit, base):
    page = visit(CHAPTER)
    panel = snippet(page)
    write(panel, "")
    page.keyboard.type("for n in 1, 2:\nif n:\npass")
    page.keyboard.press("Shift+Tab")
    assert typed(panel) == "for n in 1, 2:\n    if n:\n    pass"
    page.keyboard.press("Home")
    page.keyboard.press("Tab")
    assert typed(panel).endswith("\n        pass")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(button(panel, "Run")).to_be_focused()
    page.evaluate("addEventListener('keydown', () => { window.themeHeardAKey = true })")
    page.keyboard.press("p")
    assert not page.evaluate("window.themeHeardAKey")
    assert page.url == base + CHAPTER


def fail_each_download(page, panel):
    for name, press, answer in [
        ("codemirror.js", "Edit", {"status": 503}),
        ("python-worker.js", "Run", {"status": 404}),
        ("*.whl", "Run", {"status": 503}),
        ("*.wasm", "Run", {"status": 503}),
        ("*.wasm", "Run", {"body": "<p>Sign in to use this network."}),
    ]:
        page.context.route(f"**/{name}", lambda route, _, answer=answer: route.fulfill(**answer))
        button(panel, press).click()
        expect(panel.get_by_role("status")).to_contain_text("could not be loaded", timeout=SLOW)
        page.context.unroute(f"**/{name}")


def test_on_a_phone_that_was_offline_a_loop_can_be_stopped_and_the_edit_is_never_lost(visit):
    page = visit(CHAPTER, 360, permissions=["clipboard-read", "clipboard-write"])
    page.clock.install()
    panel, endless = snippet(page), "print('again' * 20_000)\nwhile True: print(end='')"
    fail_each_download(page, panel)
    write(panel, endless)
    page.keyboard.press("Control+Enter")
    expect(panel.get_by_role("progressbar")).to_be_visible()
    expect(panel.locator(".run-output")).to_contain_text("not shown", timeout=SLOW)
    page.clock.fast_forward(5000)
    expect(panel.get_by_role("status")).to_contain_text("A loop may have no end")
    button(panel, "Stop").dblclick()
    expect(panel.get_by_role("status")).to_have_text("Stopped.")
    button(panel, "Copy").click()
    expect(panel.get_by_role("status")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == endless
    button(panel, "Reset").dblclick()
    expect(panel.get_by_role("textbox")).to_be_hidden()
    button(panel, "Undo reset").click()
    assert typed(panel) == endless
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_an_error_shows_after_long_output_and_so_do_a_lack_of_memory_and_a_crash(visit):
    panel = snippet(without_python(visit(CHAPTER)))
    long = {"callback": 1, "result": ["line\n" * 10_000]}
    run(panel, json.dumps([long, {"result": {"error": "ZeroDivisionError"}}]))
    expect(panel.locator(".run-error")).to_contain_text("ZeroDivisionError")
    panel.locator(".run-bar").evaluate("(bar) => bar.scrollIntoView({ block: 'center' })")
    expect(panel.locator(".run-error")).to_be_in_viewport()
    assert run(panel, '[{"failed": "python"}]') == ""
    expect(panel.locator(".run-advice")).to_contain_text("ran out of memory")
    run(panel, '[{"failed": "crash"}]')
    expect(panel.locator(".run-advice")).to_contain_text("stopped unexpectedly")


def test_every_copy_button_in_the_guide_gives_its_block(visit):
    page = visit("contributing/", permissions=["clipboard-read", "clipboard-write"])
    copied = {}
    for block in page.locator("article .highlight").all():
        block.get_by_title("Copy to clipboard").click()
        text = page.evaluate("navigator.clipboard.readText()").strip()
        assert (
            text == (block.get_attribute("data-copy") or block.locator("code").inner_text()).strip()
        )
        copied |= dict.fromkeys(block.locator(".filename").all_text_contents(), text)
    for name in ("scores.pycon", "charts.py"):
        assert copied[name] == (ROOT / "snippets/contributing" / name).read_text("utf-8").strip()


def test_a_snippet_with_no_run_button_says_why(visit):
    page = visit("unseen-data/")
    notes = page.locator("[data-needs] + .run-needs")
    expect(notes).to_have_count(page.locator("[data-needs]").count())
    expect(notes.filter(has_text="scikit-learn").first).to_contain_text("No Run button")
