"""Copying, printing and the drawer, in Chromium."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.needs("chromium")


def test_the_copy_button_gives_the_code_alone(visit):
    page = visit("fitting-a-line/", permissions=["clipboard-read", "clipboard-write"])
    page.locator("#snippets-fitting-a-line-first_fit").get_by_title("Copy to clipboard").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("import scoreboards as sb\nmonths = ")
    assert copied.endswith('print(f"R² {fit:.4f}")')


def test_charts_follow_the_theme_but_print_light_and_without_controls(visit):
    page = visit("fitting-a-line/", color_scheme="dark")
    title = page.locator(".chart text").last
    expect(title).to_have_css("fill", "rgb(228, 231, 235)")
    page.emulate_media(media="print")
    expect(title).to_have_css("fill", "rgb(31, 41, 51)")
    expect(page.locator("article :is(button, input):visible")).to_have_count(0)


def test_the_404_page_works_under_a_sub_path(visit, base):
    page = visit("no/such/page/")
    expect(page.locator("h1")).to_have_css("font-weight", "700")
    page.get_by_role("link", name="home page").click()
    page.wait_for_url(base)


@pytest.mark.parametrize("width", [1100, 360])
def test_tab_passes_the_closed_drawer_and_a_key_opens_it(visit, width):
    page = visit("threshold/", width)
    drawer, button = (
        page.locator(".md-sidebar--primary"),
        page.get_by_role("button", name="Contents"),
    )
    for _ in range(12):
        page.keyboard.press("Tab")
        expect(drawer.locator(":focus")).to_have_count(0)
    button.press("Enter")
    expect(drawer.locator(":focus")).to_be_in_viewport()
    for _ in range(12):  # into the next part of the book
        page.keyboard.press("Tab")
        expect(drawer.locator(":focus")).to_be_in_viewport()
        page.wait_for_function(
            """() => { const link = document.activeElement, {x, y} = link.getBoundingClientRect();
                       return link.contains(document.elementFromPoint(x + 20, y + 10)) }"""
        )
    page.keyboard.press("Escape")
    expect(button).to_be_focused()
    expect(drawer).to_be_hidden()
