"""The page "Check a claim", in a browser."""

import html
import re

import pytest
from playwright.sync_api import expect

from handbook.forms.claim import answer

pytestmark = pytest.mark.needs("chromium", "npm")

PAGE = "check-a-claim/"
PATIENCE = {"timeout": 60_000}
# Rows and products past 2³¹, where the browser's integers would wrap.
LARGE = [
    {"rows": "5,000,000,000", "positives": "3,000,000,000", "recall": "0.8123", "f1": "0.85"},
    {"rows": "1,000,000", "accuracy": "0.8398", "precision": "0.77", "specificity": "0.91"},
    {"rows": "120", "recall": "45/60", "npv": "78·6% (67.1–87.5%)"},
    {"rows": "900", "precision": "0.5", "recall": "0.5", "f1": "0.9"},
]


def part(page, name):
    return page.locator(f"[data-part={name}]")


def fill(page, typed):
    page.click("#clear")
    for name, text in typed.items():
        page.fill(f"#{name}", text)
    page.click("#check")
    expect(page.locator("[data-outcome=answered]:not(.stale)")).to_be_visible(**PATIENCE)


def type_across(page, *texts):
    """Type each text and Tab to the next control, then press Enter on the last."""
    for place, text in enumerate(texts, start=1):
        page.keyboard.type(text)
        page.keyboard.press("Tab" if place < len(texts) else "Enter")


def test_the_audit_reads_without_javascript(visit):
    page = visit(PAGE, java_script_enabled=False)
    expect(part(page, "finding")).to_contain_text("94.32%, against 94.10%")
    expect(part(page, "details").get_by_text("4,665")).to_be_visible()
    expect(page.locator("#check")).to_be_hidden()


@pytest.mark.firefox
def test_the_browser_answers_as_the_desktop_does(visit):
    page = visit(PAGE)
    for claim in LARGE:
        typed = claim | {"volume": "9,000,000,000", "fp_cost": "£2", "fn_cost": "£7.50"}
        fill(page, typed)
        expected = answer(**typed)
        for name in ("finding", "details", "forecast"):
            assert part(page, name).text_content() == html.unescape(
                re.sub("<[^>]*>", "", expected[name])
            )
    fill(page, {"accuracy": "94% accurate"} | dict.fromkeys(("volume", "fp_cost", "fn_cost"), ""))
    expect(part(page, "details")).to_contain_text("What to ask the vendor")


def test_by_keyboard_on_a_phone_with_nothing_sent_or_kept(visit, axe, base):
    page = visit(PAGE, 360, color_scheme="dark")
    requests = []
    page.context.on("request", lambda request: requests.append(request))

    page.focus("#clear")
    page.keyboard.press("Enter")
    type_across(page, "7,919", "613", "<b>high</b>")
    problem = page.locator("[data-field=accuracy] #problem")
    expect(problem).to_contain_text("Accuracy is '<b>high</b>'", **PATIENCE)
    expect(page.locator("#rows")).to_have_value("7,919")
    assert axe(page) == []

    page.keyboard.press("ControlOrMeta+a")
    type_across(page, "97 per cent")
    expect(part(page, "finding")).to_contain_text("That lead is more than luck")
    passed_over = [""] * 10  # six metrics, two buttons and two tables
    type_across(page, *passed_over, "50000", "1 in 100", "20 €", "2.000 €", "")
    expect(page.locator("[data-form]")).to_have_attribute("data-outcome", "asking")
    expect(page.locator("#fn_cost")).to_be_focused()
    type_across(page, "", "")
    expect(page.locator("#fn_cost")).to_have_value("2000 €")
    type_across(page, "", "")
    expect(part(page, "forecast")).to_contain_text("Cost with the model")
    expect(part(page, "forecast")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert axe(page) == []
    page.evaluate("document.body.dataset.mdColorScheme = 'default'")
    page.wait_for_function("document.getAnimations().length == 0")
    assert axe(page) == []

    assert requests
    for request in requests:
        assert (request.method, request.url.partition("?")[2]) == ("GET", "")
        assert request.url.startswith((base, "blob:"))
    kept = str(page.context.storage_state(indexed_db=True)) + page.url
    assert "613" not in re.sub(r":\d+", "", kept)
