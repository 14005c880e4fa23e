"""Small sites, with a small helper package of their own."""

import shutil
from dataclasses import replace

import markdown
import pytest
import yaml

from benchmarks import copies
from bookbuild.commands import project as projects
from bookbuild.core.checking.findings import Evidence, examine
from bookbuild.core.failures import Origin
from bookbuild.features import Features
from bookbuild.rendering.draft import Draft
from bookbuild.rendering.extension import CheckedPages
from bookbuild.rendering.feature import Article, Site

HELPERS = '''\
def ratio(top, bottom):
    """Divide.

    >>> from helpers import ratio
    >>> print(ratio(1, 4))
    0.25
    """
    return top / bottom
'''
FIT = """\
>>> from helpers import ratio
>>> r2, share, rows = ratio(675, 893), 0.6, [3, 5, 8]
>>> print(f"{r2:.4f}")
0.7559
"""
BOOK = projects.load(copies.ROOT).settings
# The same imports whichever features a test turns on, so that one fork server serves them all.
PRELOAD = [name for kind in Features(Site(BOOK), Origin("mkdocs.yml")) for name in kind.preload]
BOOK = replace(BOOK, preload=tuple(PRELOAD))


class Project:
    def __init__(self, root, rendering=None):
        self.root, self._rendering = root, rendering
        self.settings = replace(BOOK, root=root)
        self.write({"src/helpers/__init__.py": HELPERS, "snippets/page/fit.pycon": FIT})

    def write(self, files):
        for name, content in files.items():
            file = self.root / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())

    def check(self, page=None, files=(), reuse=False, **settings):
        """Render the pages without MkDocs, and give the failures as they would be printed."""
        self.write(({} if page is None else {"docs/page.md": page}) | dict(files))
        self.site = Site(replace(self.settings, **settings), browser_packages=("numpy",))
        features = Features(self.site, Origin("mkdocs.yml"))
        checker = features.checker(reuse=reuse)
        extensions, converter = self._rendering
        failures = []
        for path in sorted(self.settings.relative(p) for p in self.root.glob("docs/**/*.*")):
            if not path.endswith((".md", ".ipynb")):
                continue
            self.site.urls[path] = "page/"
            self.site.claims[path] = claims = features.claims(features.read(path))
            self.article = Article(
                Evidence(claims, checker.results(claims), self.site.settings), ""
            )
            draft = Draft(self.article, features, extensions)
            prose = converter.reset().convert(draft.markdown())
            self.findings = examine(self.article.evidence, prose)
            self.article.figures = self.findings.figures
            self.html = draft.finish(prose)
            failures += self.findings.failures
        return [str(failure) for failure in sorted({*failures, *checker.finish()})]


@pytest.fixture(scope="session")
def rendering():
    """The book's Markdown extensions, and a converter that has them."""
    options = projects.load(copies.ROOT).markdown_extensions
    extensions = ["tables", "fenced_code", *options, CheckedPages("$")]
    return extensions, markdown.Markdown(extensions=extensions, extension_configs=options)


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """One folder for every test, so that they share the fork server and its slow imports."""
    return tmp_path_factory.mktemp("projects") / "a book"


@pytest.fixture
def project(shared, rendering):
    shutil.rmtree(shared, ignore_errors=True)
    return Project(shared, rendering)


@pytest.fixture
def check(project):
    return project.check


@pytest.fixture
def plain_site(tmp_path):
    """A site that knows nothing of the book, for the real `mkdocs` command."""
    site = Project(tmp_path / "a site")
    site.write(
        {
            "mkdocs.yml": "site_name: Tea\nplugins:\n  - bookbuild\n",
            "docs/index.md": "# Home\n",
            "docs/page.md": '# Page\n\nIt is [0.7559](# "fit.r2").\n',
        }
    )
    return site


@pytest.fixture
def small_book(plain_site):
    """The book's own theme, extensions and house rules around those two pages."""
    shutil.copytree(copies.ROOT / "theme", plain_site.root / "theme")
    book = projects.load(copies.ROOT)
    config = {
        "site_name": "Tea",
        "nav": ["index.md", "page.md"],
        "theme": {"name": "material", "custom_dir": "theme", "font": False},
        "markdown_extensions": book.markdown_extensions,
        "plugins": {"bookbuild": {"features": ["run"], "time_limit": 30, "reuse_pages": True}},
        "hooks": [str(copies.ROOT / "src/handbook/house_rules.py")],
        "validation": {"nav": {"not_found": "ignore"}, "links": {"not_found": "ignore"}},
    }
    plain_site.write({"mkdocs.yml": yaml.safe_dump(config, sort_keys=False)})
    return plain_site
