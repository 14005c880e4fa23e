"""Score your predictions, in a browser. tests/forms covers its Python in more detail."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

import scoreboards as sb
from scoreboards.sheets import MAX_BYTES, MAX_ROWS
from tests.forms.cases import AWKWARD, as_csv, awkward_columns, cases, printed_by
from tests.forms.exports import DRIFTING, EXPORTS, TRAPS, shows
from tests.sheets import test_libreoffice as office

pytestmark = pytest.mark.needs("chromium", "npm")

PATH = "score-your-predictions/"
CASES = cases()
PATIENCE = 120_000
RECORD = {"Actual": [120, 95, 143, 80, 200, 66], "Forecast": [150.5, 140, 100, 125.5, 130, 120]}
TABLES = (
    "(tables) => tables.map((t) => [...t.rows].map((r) => [...r.cells].map((c) => c.textContent)))"
)
TRANSFER = """([type, name, text]) => {
  const data = new DataTransfer();
  if (name) data.items.add(new File([text], name));
  else data.setData("text/plain", text);
  const options = { dataTransfer: data, clipboardData: data, bubbles: true };
  document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""


@pytest.fixture(scope="module")
def page(browser, base):
    """One page for most tests, since Python takes seconds to start."""
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(base + PATH)
        yield page
        assert not faults


def settle(page):
    """Wait for the outcome, and give it."""
    form = page.locator("[data-form]")
    expect(form).not_to_have_attribute("data-outcome", "working", timeout=PATIENCE)
    return form.get_attribute("data-outcome")


def give(page, content, name="sheet.csv"):
    page.set_input_files("#file", {"name": name, "mimeType": "text/csv", "buffer": content})
    return settle(page)


def control_for(page, name):
    """The control that is picked under this name."""
    if name.startswith("cost:"):
        predicted = name.removeprefix("cost:")
        return page.get_by_label(f"Cost of predicting {predicted!r} when")
    return page.locator(f'[data-field="{name}"]').locator("select, [type=text]")


def pick(page, **picks):
    for name, value in picks.items():
        if name == "press":
            press(page, value)
        elif isinstance(value, list):
            for one in value:
                page.get_by_role("checkbox", name=one, exact=True).check()
        else:
            control = control_for(page, name)
            control.evaluate("(control) => control.closest('details')?.setAttribute('open', '')")
            if control.evaluate("(control) => control.type") == "text":
                control.fill(value)
                control.press("Enter")
            else:
                control.select_option(value)
        settle(page)


def tab_to(page, control):
    """Press Tab, or Shift and Tab, as often as it takes."""
    forwards = "(to) => Boolean(document.activeElement.compareDocumentPosition(to) & 4)"
    key = "Tab" if control.evaluate(forwards) else "Shift+Tab"
    for _ in range(60):
        if control.evaluate("(to) => to === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"The keyboard does not reach {control}.")


def pick_by_keyboard(page, **picks):
    for name, value in picks.items():
        if name == "press":
            tab_to(page, page.get_by_role("button", name=value, exact=True))
            page.keyboard.press("Enter")
        elif name.startswith("cost:"):
            tab_to(page, control_for(page, name))
            page.keyboard.type(f"{value}\n")
        else:
            tab_to(page, control := control_for(page, name))
            page.keyboard.press("Home")
            while settle(page) and control.input_value() != value:
                page.keyboard.press("ArrowDown")
        settle(page)
        assert page.evaluate("document.activeElement.closest('[data-form]') !== null")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    return settle(page)


def saved(page, button, path):
    with page.expect_download() as download:
        press(page, button)
    download.value.save_as(path)
    return path


def assert_shows(page, *results):
    """The page's verdicts and tables are these, to the last digit."""
    data = [result.to_data() for result in results]
    expect(page.locator("#answer")).to_be_visible()
    tables = [[table["headings"], *table["rows"]] for one in data for table in one["tables"]]
    assert page.locator("#scores .figures").evaluate_all(TABLES) == tables
    verdicts = page.locator(".finding p").all_text_contents()
    expected = [verdict for one in data for verdict in one["verdicts"]]
    assert [text.split(". ")[:2] for text in verdicts] == [e.split(". ")[:2] for e in expected]


@pytest.mark.parametrize("name", CASES)
def test_each_kind_matches_the_desktop_and_so_does_the_copied_python(page, name, tmp_path):
    columns, picks, expected = CASES[name]
    give(page, content := as_csv(columns))
    press(page, "Score")
    pick(page, **picks)
    press(page, "Score")
    assert_shows(page, *expected)
    assert page.locator("#scores [aria-label=Scores] tbody th:not(:has(a))").count() == 0

    press(page, "Copy the Python")
    expect(page.locator("#copied")).to_have_text("Copied.")
    (tmp_path / "sheet.csv").write_bytes(content)
    python = page.evaluate("navigator.clipboard.readText()")
    assert printed_by(python, tmp_path) == "".join(f"{result}\n" for result in expected)


@pytest.mark.parametrize(
    ("name", "picking"),
    [*((name, pick) for name in EXPORTS), *((name, pick_by_keyboard) for name in TRAPS)],
    ids=lambda given: getattr(given, "__name__", given),
)
def test_no_finding_comes_before_the_questions_are_answered(page, name, picking):
    content, answers, says, metrics, asks = EXPORTS[name]
    assert give(page, content) == ("asking" if asks else "answered")
    assert bool(page.text_content("#finding")) != asks
    picking(page, **answers)
    picking(page, press="Score")
    assert settle(page) == "answered"
    assert says in page.inner_text("#reading")
    tables = page.locator("#scores .figures").evaluate_all(TABLES)
    assert shows([row for table in tables for row in table[1:]], metrics)


def test_the_answer_about_time_order_reaches_the_python_and_the_saved_report(page, tmp_path):
    assert give(page, as_csv(DRIFTING)) == "asking"
    assert page.text_content("#finding") == ""
    pick_by_keyboard(page, press="No, not in time order")
    assert_shows(page, sb.score_numbers(*DRIFTING.values(), ordered=False))
    report = saved(page, "Save the report", tmp_path / "report.html").read_text("utf-8")
    assert "The rows are not in time order." in report
    assert "ordered=False" in page.text_content("#working pre")


def test_a_second_sheet_starts_afresh(page):
    content = TRAPS["scores from 0 to 1 where high means safe"].content
    give(page, content)
    pick(page, **{"class:score": "1"}, press="Score", threshold="0.123")
    assert give(page, content, "next.csv") == "asking"
    assert control_for(page, "class:score").input_value() == "0"
    press(page, "Score")
    assert page.input_value("#threshold") != "0.123"


def test_what_is_given_before_the_script_loads_is_neither_sent_nor_lost(visit, base):
    page, held = visit(None), []
    page.route("**/predictions.js", lambda route: held.append(route))
    page.goto(address := base + PATH, wait_until="commit")
    page.fill("#paste", as_csv(RECORD).decode())
    page.press("#paste", "Enter")
    page.press("#choose", "Enter")
    assert page.url == address
    held[0].continue_()
    expect(page.locator("#sheet-name")).to_have_text("pasted-cells.tsv", timeout=PATIENCE)


def test_counts_whose_products_pass_32_bits_match_the_desktop(page):
    random = np.random.RandomState(0)
    actual = random.randint(0, 2, 100_000)
    chances = (0.3 * actual + 0.7 * random.random_sample(len(actual))).round(3)
    give(page, as_csv({"Actual": actual, "Probability": chances}))
    assert_shows(page, sb.score_chances(actual, chances))
    with pytest.raises(AssertionError):
        assert_shows(page, sb.score_chances(actual[1000:], chances[1000:]))


@pytest.mark.needs("soffice")
def test_files_saved_by_a_german_libreoffice_give_the_same_report(page, tmp_path):
    """tests/sheets has the English files too."""
    office.save_every_format(tmp_path, "de-DE")
    for ending in office.FORMATS:
        give(page, (tmp_path / f"year.{ending}").read_bytes(), f"year.{ending}")
        for heading in ("Chance", "Called"):
            page.get_by_role("checkbox", name=heading).uncheck()
            settle(page)
        press(page, "Score")
        assert_shows(page, sb.score_numbers(office.SALES, office.PLANNED))
        assert page.locator(".left-out tbody th").all_text_contents() == ["1", "16", "17"]


@pytest.mark.firefox
def test_a_file_gives_a_finding_and_the_slider_moves_the_table(visit):
    page, (columns, *_) = visit(PATH), CASES["chances"]
    give(page, as_csv(columns))
    page.focus("#slider")
    page.keyboard.press("ArrowLeft")
    settle(page)
    threshold = float(page.input_value("#threshold"))
    assert 0.45 < threshold < 0.5
    actual, chances = columns.values()
    assert_shows(page, sb.score_chances(actual, chances, positive="bad", threshold=threshold))
    table = sb.confusion(actual == "bad", chances >= threshold)
    counts = page.locator(".confusion b").all_text_contents()
    assert counts == [f"{count}" for count in (table.tp, table.fn, table.fp, table.tn)]


def test_a_drop_and_a_paste_work_as_a_file_does(page, tmp_path):
    text = as_csv(RECORD).decode()
    page.evaluate(TRANSFER, ["drop", "dropped.csv", text])
    settle(page)
    expect(page.locator("#sheet-name")).to_have_text("dropped.csv")
    page.evaluate(TRANSFER, ["paste", "", text.replace(",", "\t")])
    settle(page)
    expect(page.locator("#sheet-name")).to_have_text("pasted-cells.tsv")
    assert_shows(page, report := sb.score_numbers(*RECORD.values()))
    saved(page, "Save the rows", tmp_path / "pasted-cells.tsv")
    assert printed_by(page.text_content("#working pre"), tmp_path) == f"{report}\n"


def test_bad_input_is_named_beside_its_control(page):
    columns = {"Week": range(6), "Sold": RECORD["Actual"], "Plan": [150, 140, "", 125, 130, 120]}
    give(page, as_csv(columns))
    pick(page, actual="Sold", predicted=["Plan"])
    expect(page.locator("[data-field=predicted] #problem")).to_contain_text("Row 4 has a gap")
    expect(page.locator("#answer")).to_be_hidden()
    press(page, "Leave out 1 row")
    expect(page.locator(".left-out tbody th")).to_have_text("4")

    assert give(page, b"%PDF-1.7\n", "report.pdf") == "refused"
    expect(page.locator("[data-field=file] #problem")).to_contain_text("PDF")
    expect(page.locator("#answer")).to_be_hidden()


def test_past_the_limits_it_points_to_the_package(page, visit, tmp_path):
    give(page, b"a,b\n" + b"1,2\n" * (2 * MAX_ROWS))
    expect(page.locator("#problem")).to_contain_text("package")
    fresh = visit(PATH)
    fresh.context.route("**/*.wasm", lambda route: route.abort())  # the refusal needs no Python
    (large := tmp_path / "large.csv").write_bytes(bytes(MAX_BYTES + 1))
    fresh.set_input_files("#file", large)
    expect(fresh.locator("#problem")).to_contain_text(f"{MAX_BYTES // 10**6} MB")


def test_text_stays_text_in_the_page_and_the_saved_report(page, tmp_path):
    columns = awkward_columns()
    give(page, f'"{AWKWARD[:28]}"\n'.encode() + as_csv(columns), f"{AWKWARD}.csv")
    pick(page, by=f"Part {AWKWARD}", press="Score")
    expect(page.locator("#sheet-name")).to_have_text(f"{AWKWARD}.csv")
    expect(page.locator("[data-form] img")).to_have_count(0)

    colleague, requests = page.context.new_page(), []
    colleague.on("request", lambda request: requests.append(request.url))
    colleague.goto((file := saved(page, "Save the report", tmp_path / "report.html")).as_uri())
    assert requests == [file.as_uri()]
    assert colleague.locator("img, script, button, input").count() == 0
    for part in ("#reading", ".finding", "#scores", "#charts", "#working"):
        assert colleague.locator(part).all_text_contents() == page.locator(part).all_text_contents()
    assert AWKWARD in colleague.title()
    stroke = "(mark) => getComputedStyle(mark).stroke"
    assert colleague.locator(".points").first.evaluate(stroke) != "none"
    colleague.close()


def test_a_report_taken_away_has_the_last_thing_typed(page):
    press(page, "Probabilities")
    page.fill("#fn_cost", "777")
    press(page, "Copy the Python")
    expect(page.locator("#copied")).to_have_text("Copied.")
    assert "fn_cost=777" in page.evaluate("navigator.clipboard.readText()")


def test_printing_gives_the_report_without_the_form(page):
    press(page, "Probabilities")
    page.emulate_media(media="print")
    shown = [part for part in ("#bring", "#choices", "#slider", "#terms") if page.is_visible(part)]
    kept = [page.is_visible(part) for part in ("#finding", "#at-threshold", "#charts")]
    page.emulate_media(media="screen")
    assert (shown, kept) == ([], [True] * 3)


STORED = """async () => [
  { ...localStorage }, { ...sessionStorage }, document.cookie, history.state, location.href,
  await indexedDB.databases(), await caches.keys(),
  await navigator.serviceWorker.getRegistrations(),
  await Array.fromAsync((await navigator.storage.getDirectory()).keys()),
]"""


def test_nothing_is_sent_and_nothing_is_stored(visit, base, site, tmp_path):
    page, requests = visit(PATH), []
    page.context.on("request", lambda request: requests.append(request))
    page.on("websocket", lambda socket: requests.append(socket))
    before = page.evaluate(STORED)
    page.focus("#choose")
    expect(page.locator("#status")).to_have_attribute("data-state", "idle", timeout=PATIENCE)
    loading = [request for request in requests if not request.url.startswith("blob:")]
    assert any(request.url.endswith(".wasm") for request in loading)
    for request in loading:
        assert request.method == "GET" and (site / request.url.removeprefix(base)).is_file()

    requests.clear()
    columns, picks, expected = CASES["ranking"]
    give(page, as_csv(columns), "secret.csv")
    press(page, "Score")
    pick(page, **picks)
    press(page, "Score")
    assert_shows(page, *expected)
    saved(page, "Save the report", tmp_path / "report.html")
    assert requests == []
    assert page.evaluate(STORED) == before
    page.evaluate("fetch('?secret').then(() => { sessionStorage.secret = 1 })")  # both would show
    assert requests and page.evaluate(STORED) != before

    page.reload()
    expect(page.locator("#sheet")).to_be_hidden()
    assert not any(
        page.locator("[data-form] [type=text]").evaluate_all("(all) => all.map((one) => one.value)")
    )


def test_loading_waits_for_the_reader_and_can_be_cancelled_and_tried_again(visit):
    page = visit(PATH)
    page.context.route("**/*calamine*", lambda route: None)  # a download that never arrives
    assert "wasm" not in json.dumps(page.evaluate("performance.getEntries()"))
    page.get_by_role("button", name="Amounts").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#status")).to_contain_text("Stopped.")

    page.context.unroute("**/*calamine*")
    page.context.route("**/*calamine*", lambda route: route.fulfill(status=503))
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#status")).to_contain_text("could not be loaded")
    page.context.unroute("**/*calamine*")
    press(page, "Try again")
    expect(page.locator(".finding")).to_contain_text("Better than a simple guess")


def test_other_pages_are_given_none_of_it(site):
    pages = {file.parent.name: file.read_text("utf-8") for file in site.rglob("index.html")}
    given = {name for name, html in pages.items() if "assets/forms/" in html}
    assert given == {PATH.strip("/"), "check-a-claim", "practise", "papers"}


LABELS = """() => [...document.querySelectorAll(".drawing > svg text")].filter((text) => {
  const [own, whole] = [text, text.ownerSVGElement].map((part) => part.getBoundingClientRect());
  const size = parseFloat(getComputedStyle(text).fontSize) * text.ownerSVGElement.getScreenCTM().a;
  return size < 11 || own.left < whole.left - 2 || own.right > whole.right + 2;
}).map((text) => text.textContent)"""


@pytest.mark.parametrize(("theme", "width"), [("slate", 360), ("default", 1280)])
def test_the_samples_work_by_keyboard_in_each_theme_and_width(page, axe, theme, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.evaluate("(theme) => { document.body.dataset.mdColorScheme = theme }", theme)
    for sample in ("Amounts", "Classes", "A ranking", "Several models"):
        page.get_by_role("button", name=sample).press("Enter")
        settle(page)
        expect(page.locator("#sheet-name")).to_be_focused()
        expect(page.locator("#finding")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate(LABELS) == []

    reached = []
    while "copy" not in reached:
        page.keyboard.press("Tab")
        reached.append(page.evaluate("document.activeElement.id"))
        assert len(reached) < 80
    assert {"actual", "kind", "positive", "confirm", "fp_cost", "slider", "save", "print"} <= set(
        reached
    )
    page.keyboard.press("n")  # the theme's key for the next page
    pick(page, by="Route")
    pick(page, threshold="half")
    expect(page.locator("[data-field=threshold] #problem")).to_contain_text("not a number")
    assert axe(page) == []
