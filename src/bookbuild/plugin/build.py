"""One build of a site: its pages, its failures and its output."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import unquote

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file

from bookbuild.core.checking.findings import Evidence, summary
from bookbuild.core.failures import Failure, Origin
from bookbuild.core.reading.claims import Claims, folder_of
from bookbuild.core.reading.manuscript import Manuscript
from bookbuild.core.running.cache import digest
from bookbuild.core.settings import Settings
from bookbuild.core.source import Source, read
from bookbuild.features import Features
from bookbuild.plugin import files as sorting
from bookbuild.plugin.pages import CheckedPage, Progress
from bookbuild.rendering import draft
from bookbuild.rendering.extension import unmarked
from bookbuild.rendering.feature import Article, Site


@dataclass
class Memory:
    """What one build of the preview hands on to the next."""

    claims: dict[str, tuple[object, Claims]] = field(default_factory=dict)
    pages: dict[str, CheckedPage] = field(default_factory=dict)


class Build:
    def __init__(
        self,
        config: MkDocsConfig,
        settings: Settings,
        memory: Memory,
        *,
        previewing: bool,
        reuse_results: bool,
        reuse_pages: bool,
    ) -> None:
        self.settings, self._config, self._memory = settings, config, memory
        self._reuse_pages = reuse_pages
        self.previewing = previewing
        self.config_path = settings.relative(config.config_file_path or "mkdocs.yml")
        self.site = Site(settings, address=config.site_url or "")
        self.features = Features(self.site, Origin(self.config_path))
        #: Each page that has been examined, by its path.
        self.pages: dict[str, CheckedPage] = {}
        self._manuscripts: dict[str, Manuscript] = {}
        self._progress: dict[str, Progress] = {}
        self._paths: list[str] = []
        self.checker = self.features.checker(reuse=reuse_results)
        if previewing or not reuse_results:  # if not now, the first edit will need the slow imports
            self.checker.pool.warm_up()

    def start(self, files: Files) -> None:
        """Set every page's code running, so that it is done by the time MkDocs gets there."""
        config, settings, site = self._config, self.settings, self.site
        sorting.drop_leftovers(files, config)
        site.failures += sorting.unchecked_files(files, config, settings)
        site.failures += sorting.numbers_in_nav(config.nav, self.config_source(), settings)
        for file in list(files):
            is_built = (
                file.inclusion.is_in_serve()
                if self.previewing
                else not file.inclusion.is_excluded()
            )
            if file.is_documentation_page() and is_built:
                self._take(file, files)
        site.urls = {sorting.path_of(f, settings): f.url.removeprefix("./") for f in files}
        site.nav = [f"{settings.docs_dir}/{page}" for _, page in sorting.nav_entries(config.nav)]
        for feature in self.features:
            for url, source in feature.start().items():
                files.append(File.generated(config, url, abs_src_path=str(source)))
        extensions = [e for e in config.markdown_extensions if isinstance(e, str)]
        self._surroundings = digest(
            settings, site.urls, site.address, extensions, config.mdx_configs
        )

    def config_source(self) -> Source:
        exists = (self.settings.root / self.config_path).is_file()
        return (
            read(self.settings.root, self.config_path)
            if exists
            else Source.whole("", self.config_path)
        )

    def source(self, page: Page) -> str | None:
        """The page as MkDocs should read it. Its settings are plain YAML, which has been read."""
        if (manuscript := self._manuscripts.get(self.path(page))) is None:
            return None
        # The opening block keeps MkDocs from taking a first line with a colon for a setting.
        return (
            f"---\n{yaml.safe_dump(manuscript.front_matter.settings)}---\n{manuscript.source.text}"
        )

    def markdown(self, markdown: str, page: Page) -> str:
        path = self.path(page)
        if path not in self._manuscripts:
            return markdown
        manuscript, claims = self._manuscripts[path], self.site.claims[path]
        if markdown != manuscript.source.text.lstrip("\n"):  # another plugin has rewritten it
            claims = self._claims(
                replace(manuscript, source=manuscript.source.rewritten(markdown)), "rewritten"
            )
        evidence = Evidence(claims, self.checker.results(claims), self.settings)
        shared = [feature.state(claims) for feature in self.features]
        key = (
            digest(self._surroundings, shared, self.checker.fingerprint(claims))
            if self._reuse_pages
            else ""
        )
        kept = self._memory.pages.get(path)
        if kept and kept.key == key and kept.article.evidence.claims is claims:
            self._progress[path] = Progress(self._draft(kept.article), key, checked=kept)
            return kept.heading
        article = Article(evidence, self.site.urls[path])
        self._progress[path] = progress = Progress(self._draft(article), key)
        progress.markdown = progress.draft.markdown()
        return progress.markdown

    def content(self, html: str, page: Page) -> str:
        if not (progress := self._progress.get(path := self.path(page))):
            return unmarked(html)
        html = progress.checked.restore(page) if progress.checked else progress.examine(html, page)
        assert progress.checked
        self.pages[path], page.markdown = progress.checked, progress.checked.markdown
        if self._reuse_pages:
            self._memory.pages[path] = progress.checked
        return html

    def output(self, html: str, page: Page) -> str:
        html = unmarked(html)  # from any Markdown that another plugin rendered
        if (progress := self._progress.get(self.path(page))) and progress.checked:
            progress.recheck(progress.checked.article.html, page.content or "")
            root = "../" * page.url.count("/")
            tags = draft.head(page.content or "", root, self.features)
            progress.output = html = html.replace("</head>", f"{tags}</head>", 1)
            progress.content, progress.file = page.content or "", Path(page.file.abs_dest_path)
        return html

    def finish(self, folder: Path) -> list[Failure]:
        """Write the features' files into the built site, and give all that is wrong with it."""
        failures = [*self.site.failures, *self.checker.finish()]
        for progress in self._progress.values():
            progress.recheck_file()
            failures += progress.later
        for path in self._paths:
            if path in self.pages:
                failures += (self._advised(f) for f in self.pages[path].findings.failures)
            elif not self.settings.is_unchecked(path):
                message = (
                    "this page could not be checked. Make it Markdown, or list it as unchecked."
                )
                failures.append(Failure(Origin(path), message))
        articles = [page.article for page in self.pages.values()]
        made = [*(f.finish(articles) for f in self.features), *(a.attachments for a in articles)]
        for url, content in (item for files in made for item in files.items()):
            write_file(content, str(folder / unquote(url)))
        if self.checker.is_stale:
            self._memory.pages.clear()
        return sorted(set(failures))

    def closing_line(self) -> str:
        unchecked = sum(map(self.settings.is_unchecked, self._paths))
        return summary((page.findings for page in self.pages.values()), unchecked)

    def path(self, page: Page) -> str:
        return sorting.path_of(page.file, self.settings)

    def note(self, page: Page) -> None:
        """Take on a page that a plugin added after the files were sorted."""
        if self.path(page) not in self._paths:
            self.site.urls[self.path(page)] = page.url
            self._take(page.file, None)

    def _take(self, file: File, files: Files | None) -> None:
        path = sorting.path_of(file, self.settings)
        self._paths.append(path)
        is_lab = path.endswith(".ipynb")
        if self.settings.is_unchecked(path) or (is_lab and "labs" not in self.settings.features):
            return
        has_file = sorting.is_the_authors(file, self._config) or not file.generated_by
        self._manuscripts[path] = self.features.read(
            path, None if has_file else file.content_string
        )
        self.site.claims[path] = self._claims(self._manuscripts[path], "saved")
        self.checker.start(self.site.claims[path])
        if is_lab and files:
            sorting.take_over_notebook(file, files, self._config)

    def _advised(self, failure: Failure) -> Failure:
        path = failure.origin.path
        if path not in self._paths or (self.settings.root / path).exists():
            return failure
        name = self.settings.within_docs(path)
        advice = f"A plugin made this page. To leave it alone, list {name} under unchecked."
        return replace(failure, message=f"{failure.message.partition('. ')[0]}. {advice}")

    def _draft(self, article: Article) -> draft.Draft:
        return draft.Draft(article, self.features, self._config.markdown_extensions)

    def _claims(self, manuscript: Manuscript, version: str) -> Claims:
        cache = self.checker.cache
        listing = {folder: list(files) for folder, files in cache.folders.items()}
        own = cache.folders.get(folder_of(manuscript.path, self.settings))
        key = (manuscript, self.settings, cache.environment, listing, own)
        known, claims = self._memory.claims.get(
            name := f"{version} {manuscript.path}", (None, None)
        )
        if not claims or known != key:
            claims = self.features.claims(manuscript)
            self._memory.claims[name] = key, claims
        return claims
