"""A reader's code and ticks, as a page and as a file."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.copies import ROOT

pytestmark = pytest.mark.needs("chromium", "npm")

FIXTURE = ROOT / "tests/site/fixtures/progress-format-1.json"
SAVED = json.loads(FIXTURE.read_bytes())


def exercise(page):
    return page.locator("[data-exercise=rmse]")


def press(page, name):
    page.get_by_role("button", name=name).click()


def load(page, content):
    page.evaluate("document.querySelectorAll('[data-progress] [role=status]')[1].textContent = ''")
    with page.expect_file_chooser() as chooser:
        press(page, "Load a file")
    chooser.value.set_files({"name": "p.json", "mimeType": "application/json", "buffer": content})
    status = page.locator("[data-progress] [role=status]").last
    expect(status).not_to_be_empty()
    return status.inner_text()


def saved(page):
    with page.expect_download() as download:
        press(page, "Save to a file")
    return json.loads(download.value.path().read_bytes())


@pytest.fixture
def progress(visit):
    page = visit("your-progress/")
    assert load(page, FIXTURE.read_bytes()) == "Loaded 3 exercises."
    return page


def test_a_format_1_file_opens_whole_and_is_saved_as_it_came(progress):
    expect(progress.locator("[data-name=rmse]")).to_contain_text("Done")
    expect(progress.locator("[data-name=recall]")).to_contain_text("Started")
    expect(progress.get_by_text("You have done 1 of")).to_contain_text("Next: ")
    press(progress, "Clear")
    assert saved(progress) == {"format": 1, "exercises": {}}
    load(progress, FIXTURE.read_bytes())
    press(progress, "Clear")
    press(progress, "Undo")
    assert saved(progress) == SAVED
    progress.locator("[data-name=rmse] a").click()
    expect(exercise(progress).get_by_role("textbox")).to_have_value(
        SAVED["exercises"]["rmse"]["code"]
    )
    expect(exercise(progress)).to_have_attribute("data-passed", "true")
    expect(exercise(progress)).to_be_in_viewport()


def test_a_file_replaces_no_code_unasked_and_takes_no_tick(progress):
    other = {"format": 1, "exercises": {"rmse": {"code": "other", "passed": False}}}
    assert "already had other code for rmse" in load(progress, json.dumps(other).encode())
    assert saved(progress) == SAVED
    load(progress, json.dumps(other).encode())
    press(progress, "Use the file’s code")
    assert saved(progress)["exercises"]["rmse"] == {"code": "other", "passed": True}


def test_a_damaged_or_newer_file_is_refused_with_its_cause_and_changes_nothing(progress):
    good = '"auc": {"code": "", "passed": true}'
    causes = {
        FIXTURE.read_bytes()[:-30]: "It is damaged",
        b"": "It is damaged",
        b"null": "names no format",
        b'{"cells": []}': "names no format",
        b'{"format": 2, "exercises": {}}': "format 2, from a newer release",
        b'{"format": 1, "exercises": []}': "no list of exercises",
        f'{{"format": 1, "exercises": {{{good}, "<img src=x>": 3}}}}'.encode(): "“<img src=x>”",
        b" " * 3_000_000: "too large",
    }
    for content, cause in causes.items():
        said = load(progress, content)
        assert cause in said and said.endswith("Nothing was changed.")
    assert saved(progress) == SAVED


def test_progress_kept_by_a_newer_release_is_not_overwritten(visit):
    page = visit("scoring-a-number/")
    page.context.route("**/checking.js*", lambda route: route.abort())  # so no Python starts
    page.evaluate("localStorage['progress in /guide/'] = '{\"format\":2}'")
    exercise(page).get_by_role("textbox").fill("mine")
    expect(exercise(page)).to_contain_text("cannot keep your code")
    assert page.evaluate("localStorage['progress in /guide/']") == '{"format":2}'
