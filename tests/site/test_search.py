"""What search finds, what it leaves out, and how it behaves in the hand."""

import gzip
import json
import shutil
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from mkdocs.livereload import LiveReloadServer
from playwright.sync_api import expect

from handbook import search

QUERIES = tomllib.loads(Path(__file__).with_name("queries.toml").read_text("utf-8"))
in_browser = pytest.mark.needs("chromium")


def opened(page):
    page.get_by_role("button", name="Search").click()
    return page


def results(page, words):
    """Enters the words as a paste does, with no key pressed."""
    page.get_by_role("searchbox").fill(words)
    expect(page.locator(".search ol")).to_have_attribute("aria-busy", "false", timeout=30_000)
    return page.locator(".search li a").evaluate_all("(links) => links.map((a) => a.href)")


@in_browser
@pytest.mark.parametrize(("group", "allowed"), [("tuned", 0), ("fresh", 1), ("later", 0)])
def test_the_section_that_explains_it_is_among_the_first_three(visit, base, group, allowed):
    page = opened(visit(""))
    missed = {}
    for words, right in QUERIES[group].items():
        first = [address.removeprefix(base) for address in results(page, words)[:3]]
        if not set(first) & set(right):
            missed[words] = first
    assert len(missed) <= allowed, missed


@in_browser
def test_each_of_the_fields_terms_is_among_the_first_three(visit, base):
    page = opened(visit(""))
    missed = {}
    for words, entry in QUERIES["terms"].items():
        if f"{base}glossary/#{entry}" not in (first := results(page, words)[:3]):
            missed[words] = first
    assert missed == {}


@in_browser
def test_a_slip_of_one_letter_finds_what_the_word_finds_and_says_so(visit):
    page = opened(visit(""))
    slips = {"precison": "precision", "recoll": "recall", "lassso": "lasso", "ersidual": "residual"}
    for slip, word in slips.items():
        expected = results(page, word)
        expect(page.locator(".search [role=status]")).not_to_contain_text("Searched for")
        assert results(page, slip) == expected != []
        expect(page.locator(".search [role=status]")).to_contain_text(f"Searched for “{word}”")


@in_browser
@pytest.mark.firefox
def test_a_term_leads_to_its_explanation_and_then_its_entry(visit, base):
    page = opened(visit("notebooks/settlement/"))
    expected = [f"{base}confusion-table/#precision-and-recall", f"{base}glossary/#precision"]
    assert results(page, "Precision:")[:2] == expected
    page.keyboard.press("Enter")
    page.wait_for_url(expected[0])


@in_browser
def test_search_works_by_keyboard_and_typing_turns_no_page(visit, base):
    page = visit("threshold/")
    page.keyboard.press("/")
    page.keyboard.type("negative R²")
    expect(page.locator(".search li").first).to_contain_text("Negative R²")
    for key in ("ArrowDown", "n", "ArrowDown", "p"):
        page.keyboard.press(key)
    expect(page.locator(".search li a").nth(1)).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert page.url == f"{base}threshold/"


@in_browser
def test_on_a_phone_a_result_on_the_same_page_is_scrolled_to(visit):
    page = visit("glossary/", 360, has_touch=True, is_mobile=True)
    for _ in range(2):  # the second time, the address is already the entry's
        page.evaluate("scrollTo(0, 0)")
        results(opened(page), "type II")
        page.locator(".search a[href$='#type-ii-error']").tap()
        expect(page.get_by_role("dialog")).to_be_hidden()
        expect(page.locator("#type-ii-error")).to_be_in_viewport()


@in_browser
def test_words_that_are_not_in_the_book_are_named_and_stay_text(visit):
    page = opened(visit(""))
    status = page.locator(".search [role=status]")
    assert results(page, "<xylophone>") == []
    expect(status).to_contain_text("Nothing found for “<xylophone>”")
    assert results(page, "xylophone recall")
    expect(status).to_contain_text("does not mention “xylophone”")


@in_browser
@pytest.mark.parametrize(
    "lost",
    ["pagefind.js*", "pagefind-entry.json*", "words.json", "wasm.*", "index/*", "fragment/*"],
)
def test_a_failed_index_says_so_and_can_be_tried_again(browser, base, lost):
    with browser.new_context() as context:  # not `visit`: Pagefind leaves its own error uncaught
        context.route(f"{base}search/{lost}", lambda route: route.abort())
        (page := context.new_page()).goto(base)
        assert results(opened(page), "recall") == []
        expect(page.locator(".search [role=status]")).to_contain_text("could not be loaded")
        context.unroute_all()
        page.keyboard.press("Enter")
        page.wait_for_url("**/confusion-table/#precision-and-recall")


def indexed_text(folder):
    parts = (gzip.decompress(file.read_bytes()) for file in folder.glob("fragment/*"))
    return " ".join(json.loads(part[part.index(b"{") :])["content"] for part in parts)


def test_quiz_options_code_and_the_table_of_figures_are_not_indexed(site):
    text = indexed_text(site / search.FOLDER)
    assert "false alarm" in text
    for words in ("Not so.", "import numpy as np", "Each was computed when"):
        assert words in (site / "scoring-a-number/index.html").read_text("utf-8")
        assert words not in text


def test_the_same_pages_give_the_same_index_byte_for_byte(site, tmp_path):
    def contents(folder):
        return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*.*")}

    shutil.copytree(site, tmp_path / "copy", ignore=shutil.ignore_patterns("assets", search.FOLDER))
    search.write_index(tmp_path / "copy", directory_urls=True)
    assert contents(tmp_path / "copy" / search.FOLDER) == contents(site / search.FOLDER)


def test_the_preview_indexes_only_when_it_is_searched(site, tmp_path):
    shutil.copytree(site / "glossary", tmp_path / "glossary")
    server = LiveReloadServer(lambda: None, "127.0.0.1", 0, str(tmp_path), mount_path="/guide/")
    search.on_serve(server, SimpleNamespace(use_directory_urls=True), None)
    statuses = []
    with server:
        for path in ("glossary/", f"{search.FOLDER}/pagefind.js"):
            assert not (tmp_path / search.FOLDER).exists()
            reply = server.get_app()(
                {"PATH_INFO": f"/guide/{path}"}, lambda s, _: statuses.append(s)
            )
            reply.close()
    assert statuses == ["200 OK", "200 OK"]


@in_browser
@pytest.mark.needs("npm")
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_the_results(visit, axe, theme):
    page = opened(visit("", color_scheme=theme))
    assert results(page, "recall")
    assert axe(page) == []
