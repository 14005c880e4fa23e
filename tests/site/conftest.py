"""The whole book, built cold once for all workers, served under a sub-path and opened."""

import functools

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from benchmarks import copies
from benchmarks.browser import SUB_PATH, launch, serving
from bookbuild.features.run import runtime

AXE = "axe-core@4.14.2"
PAGES = sorted(
    ""
    if file.stem == "index"
    else f"{file.relative_to(copies.ROOT / 'docs').with_suffix('').as_posix()}/"
    for file in (copies.ROOT / "docs").rglob("*.*")
    if file.suffix in (".md", ".ipynb") and ".ipynb_checkpoints" not in file.parts
)


def pytest_generate_tests(metafunc):
    if "path" in metafunc.fixturenames:
        metafunc.parametrize("path", PAGES, ids=[page or "home" for page in PAGES])
    if metafunc.definition.get_closest_marker("firefox"):
        firefox = pytest.param("firefox", marks=pytest.mark.needs("firefox"))
        metafunc.parametrize("engine", ["chromium", firefox])


@pytest.fixture(scope="session")
def published():
    """The address that the book is built for. Nothing answers there: visit `base`."""
    return f"https://book.invalid{SUB_PATH}"


@pytest.fixture(scope="session")
def site(request, tmp_path_factory, worker_id, published):
    if request.config.getoption("built"):
        return copies.ROOT / "site"
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    root, log = shared / "book", shared / "build.log"
    with FileLock(shared / "build.lock"):
        if not root.exists():
            built = copies.build(copies.copy_project(root), SITE_URL=published)
            log.write_text(built.stderr, "utf-8")
    assert (root / "site/index.html").exists(), log.read_text("utf-8")
    return root / "site"


@pytest.fixture(scope="session")
def base(site):
    with serving(site) as address:
        yield address


@pytest.fixture(scope="session")
def browsers():
    """Gives a browser by name, launching it the first time."""
    with sync_playwright() as playwright:
        yield functools.cache(functools.partial(launch, playwright))


@pytest.fixture(scope="session")
def browser(browsers):
    return browsers("chromium")


@pytest.fixture(scope="session")
def axe():
    """Gives a page's serious faults of accessibility."""
    fetch = functools.partial(runtime.from_npm, AXE, ["axe.min.js"])
    script = runtime.fetched(copies.ROOT / ".cache/runtime" / AXE, fetch) / "axe.min.js"

    def violations(page):
        if not page.evaluate("'axe' in window"):
            page.add_script_tag(path=script)
        found = page.evaluate("axe.run({resultTypes: ['violations']}).then((r) => r.violations)")
        grave = [item for item in found if item["impact"] in ("serious", "critical")]
        return [(item["id"], item["nodes"][0]["html"][:200]) for item in grave]

    return violations


@pytest.fixture
def engine():
    return "chromium"


@pytest.fixture
def visit(browsers, engine, base):
    """Open a page as a new reader. An uncaught error in its scripts fails the test."""
    contexts, errors = [], []

    def open_page(path, width=1280, **options):
        size = {"width": width, "height": 800}
        contexts.append(browsers(engine).new_context(viewport=size, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        if path is not None:
            page.goto(base + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
