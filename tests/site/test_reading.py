"""Pop-ups, questions, traced figures, maths, print and the notices, as a reader meets them."""

import re

import jinja2
import pytest
from playwright.sync_api import expect

from benchmarks.copies import ROOT

pytestmark = pytest.mark.needs("chromium")

PHONE = {"width": 360, "has_touch": True, "is_mobile": True}


def sheets_of_paper(page, paper="A4"):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


@pytest.mark.firefox
@pytest.mark.parametrize("width", [1280, 360])
def test_a_pop_up_opens_on_screen_beside_its_term_wherever_that_is(visit, width):
    page = visit("scoring-a-number/", width)
    pop_up, terms = page.get_by_role("tooltip"), page.locator("a.term:visible").all()
    assert len(terms) > 3
    for term in terms:
        for edge in ("end", "center"):
            term.evaluate("(a, block) => { a.blur(); a.scrollIntoView({block}); a.focus() }", edge)
            expect(pop_up).to_be_in_viewport(ratio=0.999)
            near, box = term.bounding_box(), pop_up.bounding_box()
            gaps = near["y"] - box["y"] - box["height"], box["y"] - near["y"] - near["height"]
            assert 0 <= max(gaps) < 10
    page.keyboard.press("Escape")
    expect(pop_up).to_be_hidden()


def test_a_tapped_pop_up_outlasts_a_scroll_and_a_second_tap_opens_the_entry(visit):
    page = visit("fitting-a-line/", **PHONE)
    term, pop_up = page.locator("a.term", has_text="residual").first, page.get_by_role("tooltip")
    term.evaluate("(a) => a.scrollIntoView({block: 'end'})")
    term.tap()
    expect(pop_up).to_contain_text("minus")
    expect(pop_up).to_be_in_viewport(ratio=0.999)
    before, touch = page.evaluate("scrollY"), page.context.new_cdp_session(page)
    for kind, y in [("touchStart", 400), ("touchMove", 350), ("touchMove", 300)]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 9, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    page.wait_for_function(f"scrollY > {before}")
    expect(pop_up).to_be_in_viewport(ratio=0.999)
    term.tap()
    page.wait_for_url("**/glossary/#residual")


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
def test_a_figure_leads_to_its_named_snippet_and_back(visit, screen):
    page = visit("fitting-a-line/", **screen)
    figure = page.get_by_role("link", name="0.7559", exact=True).first
    expect(figure).to_have_count(0)
    page.get_by_role("switch").press("Space")
    figure.click()
    expect(page.locator("tr:target code")).to_have_text("first_fit.fit")
    page.locator("tr:target a").click()
    snippet = page.locator(":target")
    expect(snippet).to_contain_text("sb.r2(")
    expect(snippet).to_have_css("outline-style", "solid")
    assert snippet.evaluate("(s) => getComputedStyle(s, '::before').content") == '"first_fit"'
    page.get_by_role("button", name="Back to “0.7559”").click()
    expect(figure).to_be_focused()
    expect(figure).to_be_in_viewport()
    expect(page.locator(".way-back")).to_have_count(0)


@pytest.mark.firefox
def test_a_figure_in_a_formula_leads_to_its_code_and_the_browsers_back_returns(visit):
    page = visit("scoring-a-number/#summary")
    page.get_by_role("switch").check()
    figure = page.locator("math a", has_text="0.7559")
    figure.click()
    expect(page.locator("tr:target code")).to_contain_text("r2")
    page.evaluate("history.back()")
    expect(figure).to_be_focused()
    expect(figure).to_be_in_viewport()


def test_an_answer_chosen_by_keyboard_is_ringed_in_the_colour_of_the_text(visit):
    page = visit("scoring-a-number/", reduced_motion="reduce")
    option = page.locator(".right summary").first
    page.keyboard.press("Tab")
    option.press("Enter")
    expect(option).to_have_css("outline-style", "solid")
    ink = page.locator("h1").evaluate("(heading) => getComputedStyle(heading).color")
    expect(option).to_have_css("outline-color", ink)


def test_a_lab_prints_without_its_solutions_unless_those_are_asked_for(visit):
    page = visit("notebooks/ten-months/")
    solutions = page.locator(".solution .highlight")
    page.get_by_text("Solution", exact=True).first.click()
    page.emulate_media(media="print")
    expect(solutions.filter(visible=True)).to_have_count(0)
    page.emulate_media(media="screen")
    page.get_by_label("Print the solutions too").check()
    page.emulate_media(media="print")
    assert solutions.filter(visible=True).count() == solutions.count() > 0


@pytest.mark.needs("npm")
def test_an_open_editor_wraps_its_long_lines_on_paper(visit):
    page = visit("set-up/")
    page.get_by_role("button", name="Edit").first.click()
    page.locator(".cm-content").fill("# " + "a long comment " * 30)
    overflow = "(box) => box.scrollWidth - box.clientWidth"
    assert page.locator(".cm-scroller").evaluate(overflow) > 0
    page.emulate_media(media="print")
    assert page.locator(".cm-scroller").evaluate(overflow) == 0


def test_whatever_cannot_be_selected_says_so_to_safari_too(site):
    styles = "".join(file.read_text() for file in site.rglob("*.css") if ".min." not in file.name)
    assert styles.count(" user-select: none") == styles.count("-webkit-user-select: none") > 0


def test_a_dead_link_leads_home_on_a_site_built_without_its_address(visit, base):
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(ROOT / "theme"))
    templates.filters["url"] = lambda _: "/"
    lost = templates.get_template("404.html").render(config={}, nav={"homepage": {}})
    page = visit(None)
    page.route("**/gone/", lambda route: route.fulfill(body=lost, content_type="text/html"))
    page.goto(f"{base}long/gone/")
    expect(page.get_by_role("link", name="home page")).to_have_attribute("href", base)
    expect(page.locator("main")).not_to_have_css("max-width", "none")


def test_the_switch_is_remembered_on_the_next_page(visit, base):
    page = visit("fitting-a-line/")
    for path, marked in [("threshold/", True), ("costs/", False)]:
        page.get_by_role("switch").set_checked(marked)
        page.goto(base + path)
        expect(page.get_by_role("switch")).to_be_checked(checked=marked)
        assert bool(page.locator("a[data-figure]").count()) == marked


def test_marked_figures_leave_a_question_to_be_answered(visit):
    page = visit("scoring-a-number/")
    page.get_by_role("switch").check()
    expect(page.locator(".question :is(a[data-figure], [data-figure][title])")).to_have_count(0)
    page.locator(".wrong summary [data-figure]").first.click()
    expect(page.locator(".verdict:visible")).to_have_text("Not so.")
    expect(page.locator(".verdict:visible")).to_be_in_viewport()
    expect(page.locator(".question:focus-within")).to_have_css("box-shadow", "none")


def test_the_table_of_figures_keeps_the_answers_folded_away(visit):
    page = visit("scoring-a-number/")
    page.get_by_text("Where these figures come from").click()
    row = page.locator(".right summary [data-figure]").first.get_attribute("data-figure")
    expect(page.locator("#figure-1")).to_be_visible()
    expect(page.locator(f"#figure-{row}")).to_be_hidden()
    assert "Checked to differ" not in page.locator(".sources").inner_text()
    page.get_by_text("give the answers away").click()
    expect(page.locator(f"#figure-{row}")).to_be_visible()


def test_questions_print_without_their_answers_unless_those_are_asked_for(visit):
    page = visit("scoring-a-number/")
    page.locator(".right summary").first.click()
    page.emulate_media(media="print")
    expect(page.locator(".verdict:visible")).to_have_count(0)
    looks = "(options) => options.map((option) => getComputedStyle(option).borderColor)"
    assert len(set(page.locator(".question details").evaluate_all(looks))) == 1
    page.emulate_media(media="screen")
    page.get_by_label("Print the answers too").check()
    page.emulate_media(media="print")
    expect(page.locator(".verdict:visible")).to_have_count(page.locator(".verdict").count())


def test_the_questions_can_be_printed_without_their_chapter(visit):
    page = visit("scoring-a-number/")
    page.evaluate("() => { window.print = () => {} }")
    page.get_by_role("button", name="Print the questions").click()
    assert sheets_of_paper(page) == 1
    assert sheets_of_paper(page) > 3


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_chooser_prints_on_one_page(visit, paper):
    page = visit("choosing/")
    page.evaluate("() => { window.print = () => {} }")
    page.get_by_role("button", name="Print this on one page").click()
    assert sheets_of_paper(page, paper) == 1


@pytest.mark.firefox
def test_maths_is_set_in_its_own_font_with_fractions_stacked(visit):
    page = visit("scoring-a-number/")
    top, bottom = (part.bounding_box() for part in page.locator(".formula mfrac > *").all()[:2])
    assert top["y"] + top["height"] <= bottom["y"]
    page.wait_for_function("[...document.fonts].some((font) => font.status === 'loaded')")


def test_every_page_leads_to_our_licence_and_to_those_of_what_we_serve(visit):
    page = visit("notebooks/settlement/")
    page.locator("footer").get_by_role("link", name="Licence and notices").click()
    expect(page.locator("article code").first).to_have_text((ROOT / "LICENSE").read_text("utf-8"))
    texts = "\n".join(page.locator(".licence pre").all_text_contents())
    for words in (
        *("Martin Donath", "Pictogrammers", "SIL OPEN FONT LICENSE Version 1.1"),
        *("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2"),
    ):
        assert words in texts


@pytest.mark.needs("npm")
def test_the_notices_name_every_wheel_that_is_served(visit, site):
    page = visit("notices/")
    tables = " ".join(page.locator("article table").all_inner_texts()).lower()
    wheels = [wheel.name.split("-")[0] for wheel in site.glob("assets/**/*.whl")]
    assert "numpy" in wheels
    for name in wheels:
        assert name.replace("_", "-") in tables
        expect(page.locator(".licence", has_text=f"{name} ").last).to_contain_text("Copyright")
    crates = page.locator(".licence", has_text="compiled into python_calamine").text_content()
    assert re.search(r"\nquick-xml [\d.]+: MIT\n", crates)
    # A crate that offers no MIT or Apache licence, or adds another to them, needs that text too.
    summaries = " ".join(page.locator(".licence summary").all_text_contents())
    for offer in re.findall(r"(?m)^\S+ [\d.]+: (.*)$", crates):
        for needed in offer.split(" AND "):
            assert re.search("MIT|Apache", needed) or f"({needed})" in summaries
