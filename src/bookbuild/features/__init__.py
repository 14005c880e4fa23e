"""What a site can turn on. Each folder holds one feature, with its own assets."""

import pkgutil
from importlib.util import find_spec

from bookbuild.core.checker import Checker
from bookbuild.core.failures import Mistake, Origin
from bookbuild.core.reading import claims
from bookbuild.core.reading.claims import Claims
from bookbuild.core.reading.manuscript import Manuscript
from bookbuild.core.source import Source, read
from bookbuild.rendering.feature import Feature, Site

NAMES = (
    "charts",
    "code",
    "exercises",
    "glossary",
    "labs",
    "maths",
    "quizzes",
    "reference",
    "run",
    "sources",
)
_BUILDS_ON = {
    "exercises": ("code", "run"),
    "labs": ("charts", "code", "maths"),
    "run": ("code",),
    "sources": ("code",),
}


class Features(list[Feature]):
    """Those that are turned on. Nothing of the others is imported."""

    def __init__(self, site: Site, config: Origin) -> None:
        self._settings = site.settings
        wanted = {n for name in site.settings.features for n in (name, *_BUILDS_ON.get(name, ()))}
        for name in sorted(wanted):
            kind = pkgutil.resolve_name(f"{__name__}.{name}:{name.capitalize()}")
            if missing := [module for module in kind.needs if not find_spec(module)]:
                message = (
                    f"the {name} feature needs {missing[0]}. Install bookbuild's {name} extra."
                )
                raise Mistake.at(config, message)
            self.append(kind(site))

    def checker(self, *, reuse: bool) -> Checker:
        runners = {kind: name for feature in self for kind, name in feature.runners.items()}
        preload = [module for feature in self for module in feature.preload]
        return Checker(self._settings, runners, preload, reuse=reuse)

    def read(self, path: str, text: str | None = None) -> Manuscript:
        """A page from its file, or from the text that a plugin has made for it."""
        try:
            file = read(self._settings.root, path) if text is None else Source.whole(text, path)
            return next(filter(None, (f.read(file) for f in self)), None) or Manuscript.of(file)
        except Mistake as mistake:
            return Manuscript(path, Source.whole("", path), failures=mistake.failures)

    def claims(self, manuscript: Manuscript) -> Claims:
        for feature in self:
            manuscript = feature.expand(manuscript)
        found = claims.find(manuscript, self._settings)
        found.failures += [failure for feature in self for failure in feature.check(found)]
        return found
