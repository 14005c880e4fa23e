"""The pages "Practise" and "Papers for teachers", in a browser."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from benchmarks.copies import ROOT
from handbook.forms.practice import pose
from handbook.problems.contents import chapters_in
from handbook.problems.dice import Dice
from handbook.problems.kinds import KINDS
from handbook.problems.papers import PaperSet, set_papers
from handbook.problems.printing import files

pytestmark = pytest.mark.needs("chromium", "npm")

PATIENCE = {"timeout": 60_000}
CHAPTERS = chapters_in(ROOT)
BOOK = {chapter.name: chapter.title for chapter in CHAPTERS}


def posed(page):
    kind, seed = (page.get_attribute("#posed", f"data-{name}") for name in ("kind", "seed"))
    return KINDS[kind].draw(Dice(seed))


def test_a_reader_practises_by_keyboard_on_a_phone(visit, axe):
    page = visit("practise/", 360)
    mark = page.locator("#mark")
    page.press("#check", "Enter")
    expect(mark).to_contain_text("Choose one of the options", **PATIENCE)
    option = page.locator(f"[name=option][value={posed(page).answer.key}]")
    option.press("Space")
    option.press("Enter")
    expect(mark).to_contain_text("Right.")

    page.press("#chapters summary", "Enter")
    page.locator("[data-chapter=every-threshold] input").press("Space")
    expect(page.locator("#posed")).to_have_attribute("data-kind", "auc")
    page.press("#next", "Enter")
    expect(page.locator("#number")).to_be_focused()
    problem = posed(page)
    expect(page.locator("#posed")).to_contain_text(problem.case)
    assert page.get_attribute("#posed", "data-seed").endswith(" 1")
    expect(page.locator("#working ul")).to_be_hidden()

    mistake, remark = problem.answer.mistakes[0]
    percent = f"{problem.answer.value * 100:.1f} %".replace(".", ",")
    for typed, said in [("<b>", "Type one number"), (str(mistake), remark), (percent, "Right.")]:
        page.get_by_label("Your answer").clear()
        page.keyboard.type(typed)
        page.keyboard.press("Enter")
        expect(mark).to_contain_text(said)
    expect(page.locator("#working")).to_contain_text(problem.working[-1])
    assert page.locator("#from a").evaluate("(a) => a.href").endswith("/guide/every-threshold/")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert axe(page) == []


def test_every_kinds_table_fits_a_phone_without_scrolling(visit):
    page = visit("practise/", 360)
    statements = [pose(name, seed)["statement"] for name in KINDS for seed in "ab"]
    slot = page.locator("[data-problems=statement]")
    slot.evaluate("(slot, html) => { slot.innerHTML = html }", "".join(statements))
    too_wide = page.locator("#posed .scrolls").evaluate_all(
        "(all) => all.filter((t) => t.scrollWidth > t.clientWidth).map((t) => t.innerText)"
    )
    assert page.locator("#posed .scrolls").count() > 0 and too_wide == []


def test_a_link_ticks_chapters_and_a_part_ticks_all_of_its_own(visit):
    page = visit("papers/?chapters=costs,no-such-chapter")
    summary = page.locator("#chapters summary")
    expect(summary).to_have_text(f"Chapters: {BOOK['costs']}")
    summary.click()
    part = page.locator("fieldset:has([data-chapter=costs])")
    part.locator("legend input").check()
    expect(summary).to_have_text(f"Chapters: {part.locator('[data-chapter]').count()} ticked")


def test_each_chapter_has_the_title_that_its_page_shows(site):
    for name, title in BOOK.items():
        heading = re.search(r"<h1[^>]*>([^<]*)", (site / name / "index.html").read_text("utf-8"))
        assert heading[1] == title


def saved(page):
    page.click("#make")
    link = page.get_by_role("link", name="Save everything")
    expect(link).to_be_visible(**PATIENCE)
    with page.expect_download() as download:
        link.click()
    with zipfile.ZipFile(download.value.path()) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_the_page_makes_the_same_files_as_the_desktop(visit, axe):
    page, seed = visit("papers/", 360), 'crème <b> "brûlée" l\'été'
    page.press("#seed", "Enter")
    expect(page.locator("[data-field=seed] #problem")).to_contain_text("Give a seed", **PATIENCE)
    page.keyboard.type(seed)
    assert saved(page) == files(set_papers(seed, "30", "10", list(BOOK)), BOOK)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert axe(page) == []
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Open the key").click()
    expect(opened.value.locator("h1")).to_contain_text("key")

    # Every kind, with the browser's narrower integers.
    page.fill("#copies", "2")
    expect(page.locator("#made")).to_be_empty()
    page.fill("#questions", "50")
    page.click("#chapters summary")
    for name in dict.fromkeys(chapter.part for chapter in CHAPTERS):
        box = page.locator("#chapters legend").get_by_label(name, exact=True)
        box.check()
        part = {chapter.name: chapter.title for chapter in CHAPTERS if chapter.part == name}
        made = set_papers(seed, "2", "50", list(part))
        assert set(made.kinds) == {kind for kind in KINDS.values() if kind.chapter in part}
        assert saved(page) == files(made, part)
        box.uncheck()

    page.emulate_media(media="print")
    expect(page.locator("#seed")).to_be_hidden()


def test_any_three_questions_fit_a_side_so_each_paper_starts_a_sheet(visit):
    kinds = list(KINDS.values())
    papers = [[kind.draw(Dice(seed)) for seed in range(3)] for kind in kinds]
    page = visit(None)
    page.set_content(files(PaperSet(kinds[:3], papers), BOOK)["all-papers.html"])
    printed = page.pdf(format="Letter")  # which is shorter than A4
    assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 2 * len(papers)
