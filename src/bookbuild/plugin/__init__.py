"""The MkDocs plugin. It passes each event on to the build that is under way.

Other plugins' work is checked too: this one takes a page's Markdown after they have changed it,
examines its HTML before they do, and at the end compares what they have made of that.
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from bookbuild.core.failures import Failure, Mistake
from bookbuild.core.running import pool
from bookbuild.core.settings import Settings
from bookbuild.plugin import faults, preview
from bookbuild.plugin.build import Build, Memory
from bookbuild.plugin.config import PluginConfig
from bookbuild.plugin.output import Output
from bookbuild.rendering.extension import CheckedPages

_FIRST, _LAST = 1000, -1000


class BookbuildPlugin(BasePlugin[PluginConfig]):
    #: The build under way. A site's hooks may read its pages, and add to `build.site.failures`.
    build: Build

    def __init__(self) -> None:
        self._previewing = self._serving = self._reuse = False
        self._memory = Memory()
        self._output: Output | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._previewing = command == "serve"
        self._reuse = self._previewing or (dirty and command == "build")  # never for gh-deploy

    @event_priority(_FIRST)
    def on_config(self, config: MkDocsConfig) -> None:
        if self._previewing and not self._serving:
            preview.require_port(config)
        root = Path(config.config_file_path or "mkdocs.yml").absolute().parent
        settings = Settings.of(root, config.docs_dir, self.config)
        self._site_config = config
        try:
            lock = None if self._previewing else settings.cache / "build.lock"
            self._output = Output(config.site_dir, lock)
            self.build = Build(
                config,
                settings,
                self._memory,
                previewing=self._previewing,
                reuse_results=self._reuse,
                reuse_pages=self._previewing and self.config.reuse_pages,
            )
        except Mistake as mistake:
            if self._serving:
                raise
            _stop(mistake.failures)
        config.site_dir = str(self._output.staging)
        escaped = "".join(feature.escaped for feature in self.build.features)
        config.markdown_extensions.append(CheckedPages(escaped))  # type: ignore[arg-type]

    @event_priority(_FIRST)
    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: object) -> None:
        self._serving = True
        preview.adjust(server, config, self._explain)
        settings = self.build.settings
        for folder in (settings.snippets_dir, *settings.source_dirs):
            if (settings.root / folder).is_dir():
                server.watch(str(settings.root / folder))

    @event_priority(_LAST)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self.build.start(files)

    @event_priority(_LAST)
    def on_pre_page(self, page: Page, /, *, config: MkDocsConfig, files: Files) -> None:
        self.build.note(page)

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str | None:
        return self.build.source(page)

    @event_priority(_LAST)
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        return self.build.markdown(markdown, page)

    @event_priority(_FIRST)
    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        return self.build.content(html, page)

    @event_priority(_FIRST)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return self.build.output(output, page)

    @event_priority(_LAST)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        assert self._output
        failures = self.build.finish(self._output.staging)
        _tell(self.build.site.notices)
        if failures and not self._previewing:
            _stop(failures)
        if failures:
            _tell(failures)
            preview.show(failures, self._output.staging)
        self._output.publish()
        self._end_build()
        if not failures:
            print(self.build.closing_line(), flush=True)

    def on_build_error(self, *, error: Exception) -> None:
        self._end_build()
        if self._serving or isinstance(error, Abort) or not hasattr(self, "build"):
            return
        if failure := faults.in_template(error, self.build.settings):
            _stop([failure])
        if isinstance(error, OSError):
            raise Abort(f"{error}. The site was left as it was.") from None

    def on_shutdown(self) -> None:
        self._previewing = False
        self._end_build()

    def _end_build(self) -> None:
        if hasattr(self, "build"):
            self.build.checker.pool.close()
        if not self._previewing:
            pool.stop_server()
        if self._output:
            self._site_config.site_dir = self._output.site_dir
            self._output.close()
            self._output = None

    def _explain(self, error: Exception, logged: list[str]) -> Failure:
        if isinstance(error, Mistake):
            return error.failures[0]
        settings = self.build.settings
        in_template = faults.in_template(error, settings)
        return in_template or faults.in_config(error, logged, self.build.config_path, settings)


def _tell(lines: Sequence[object]) -> None:
    """Not through the log, which -q would silence and which would indent each line."""
    for line in lines:
        print(line, file=sys.stderr, flush=True)


def _stop(failures: Sequence[Failure]) -> NoReturn:
    _tell(failures)
    raise Abort(f"{len(failures)} to mend. The site was left as it was.") from None
