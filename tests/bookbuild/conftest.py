"""Small books, with a small helper package of their own."""

import re
from dataclasses import replace

import markdown
import pytest
from mkdocs.config import load_config

from benchmarks import copies
from bookbuild.book import Book
from bookbuild.commands import load_settings
from bookbuild.extension import current_page
from bookbuild.page import Surroundings

HELPERS = '''\
def ratio(top, bottom):
    """Divide.

    >>> from scoreboards import ratio
    >>> print(ratio(1, 4))
    0.25
    """
    return top / bottom
'''
FIT = """\
>>> from scoreboards import ratio
>>> r2, share, rows = ratio(675, 893), 0.6, [3, 5, 8]
>>> print(f"{r2:.4f}")
0.7559
"""


class Project:
    def __init__(self, root, config):
        self.root, self._config = root, config
        self.settings = replace(load_settings(copies.ROOT), root=root)
        self.write({"src/scoreboards/__init__.py": HELPERS, "snippets/page/fit.pycon": FIT})

    def write(self, files):
        for name, content in files.items():
            file = self.root / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())

    def check(self, page=None, files=(), whole_book=False, **settings):
        """Render the pages without MkDocs, and give the failures as they would be printed."""
        self.write(({} if page is None else {"docs/page.md": page}) | dict(files))
        paths = sorted(self.settings.relative(p) for p in self.root.glob("docs/**/*.*"))
        self.book = Book(replace(self.settings, **settings), paths)
        around = Surroundings(self.settings, ("numpy", "scoreboards"), self.book.glossary)
        for path in paths:
            current_page.set(self.book.page(path, around))
            extensions, options = self._config.markdown_extensions, self._config.mdx_configs
            self.html = markdown.markdown("", extensions=extensions, extension_configs=options)
        self.book.close()
        failures = [failure for page in self.book.pages.values() for failure in page.failures]
        if whole_book:
            failures = self.book.failures({path: path for path in paths})
        return [str(failure) for failure in sorted(set(failures))]


@pytest.fixture(scope="session")
def config():
    return load_config(str(copies.ROOT / "mkdocs.yml"))


@pytest.fixture
def project(tmp_path, config):
    return Project(tmp_path / "a book", config)


@pytest.fixture
def check(project):
    return project.check


@pytest.fixture(scope="session")
def fonts(tmp_path_factory):
    return tmp_path_factory.mktemp("fonts")


@pytest.fixture
def small_site(project, fonts):
    """The real configuration and theme around two pages, for the real `mkdocs` command."""
    copies.copy_project(project.root, ("theme", "templates", "pyproject.toml"))
    (project.root / ".cache/fonts").symlink_to(fonts)
    (project.root / "src/bookbuild").symlink_to(copies.ROOT / "src/bookbuild")
    nav = "nav:\n  - index.md\n  - page.md\n  # New chapters go above this line.\n\nextra:"
    config = re.sub(r"(?s)nav:\n.*?extra:", nav, (copies.ROOT / "mkdocs.yml").read_text("utf-8"))
    project.write(
        {
            "mkdocs.yml": re.sub(r"preload: .*", "", config),
            "docs/index.md": "# Home\n",
            "docs/page.md": '# Page\n\nIt is [0.7559](# "fit.r2").\n',
        }
    )
    return project
