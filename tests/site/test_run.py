"""Python in the browser."""

import html
import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.needs("chromium", "npm")

RUNNABLE = re.compile(r'data-copy="([^"]*)" data-run>.*?<pre><code>(.*?)</code>', re.DOTALL)


def button(panel, name):
    return panel.get_by_role("button", name=name, exact=True)


def run(panel, code=None):
    if code is not None:
        panel.get_by_role("textbox").fill(code)
    button(panel, "Run").click()
    expect(panel.get_by_role("status")).to_contain_text("Finished", timeout=120_000)
    return panel.locator(".printed").text_content()


def lines(text):
    return [line.rstrip() for line in text.rstrip().split("\n")]


def test_every_runnable_snippet_prints_what_its_page_says(visit, site):
    pages = (file.read_text("utf-8") for file in site.rglob("index.html"))
    sessions = dict(pair for page in pages for pair in RUNNABLE.findall(page))
    panel = visit("fitting-a-line/").locator(".run").first
    button(panel, "Edit").click()
    faults = []
    for copied, shown in sessions.items():
        expected = html.unescape("\n".join(re.findall(r'<span class="go">(.*?)</span>', shown)))
        printed = run(panel, html.unescape(copied))
        if lines(printed) != lines(expected):
            faults.append((html.unescape(copied), expected, printed))
    assert faults == []
    assert len(sessions) > 100


def test_an_endless_loop_can_be_stopped_and_the_next_run_works(visit, base):
    page = visit("fitting-a-line/")
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    panel = page.locator(".run").first
    button(panel, "Edit").click()
    panel.get_by_role("textbox").fill("while True: print('again')")
    button(panel, "Run").click()
    expect(panel.get_by_role("progressbar")).to_be_visible()
    expect(panel.locator(".printed")).to_contain_text("not shown", timeout=120_000)
    button(panel, "Stop").click()
    expect(panel.get_by_role("status")).to_have_text("Stopped.")

    assert run(panel, "'<img src=x>'\n1 / 0").startswith("'<img src=x>'\nTraceback")
    expect(panel.locator(".printed")).to_contain_text("ZeroDivisionError")
    expect(panel.locator("img")).to_have_count(0)

    button(panel, "Reset").click()
    assert run(panel).strip() == page.locator("[data-run] .go").first.inner_text()
    assert any(url.endswith(".wasm") for url in requests)
    assert all(url.startswith(base) for url in requests)


def test_a_failed_download_says_so_and_can_be_tried_again(visit):
    page = visit("fitting-a-line/")
    page.context.route("**/*.whl", lambda route: route.fulfill(status=503))
    panel = page.locator(".run").first
    button(panel, "Run").click()
    expect(panel.get_by_role("status")).to_contain_text("could not be loaded", timeout=120_000)
    page.context.unroute("**/*.whl")
    assert run(panel)
