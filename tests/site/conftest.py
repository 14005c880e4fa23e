"""The whole book, built cold in a copy, served under a sub-path and opened in Chromium."""

import pytest

from benchmarks import copies
from benchmarks.browser import chromium, serving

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


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    root = copies.copy_project(tmp_path_factory.mktemp("served") / "book")
    with serving(root / "site") as base:
        built = copies.build(root, SITE_URL=base)
        assert built.returncode == 0, built.stderr
        yield root / "site", base


@pytest.fixture(scope="session")
def site(served):
    return served[0]


@pytest.fixture(scope="session")
def base(served):
    return served[1]


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, base):
    """Open a page as a new reader. An uncaught error in its scripts fails the test."""
    contexts, errors = [], []

    def open_page(path, width=1280, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(base + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
