"""Fills the notices page with licence texts, taken from the packages that ship them."""

import json
import re
import zipfile
from collections.abc import Iterator
from functools import partial
from html import escape
from importlib.metadata import Distribution, distribution
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import get_themes

from bookbuild.features.run import runtime

_PLACE = '<div id="licence-texts"></div>'

# Not every work comes with its text, so the standard ones are read from packages that the build
# needs anyway. Each has its package, its file, and the words at which the text starts.
_STANDARD = {
    "Apache License 2.0": ("packaging", "licenses/LICENSE.APACHE", "Apache License"),
    "Mozilla Public License 2.0": ("pathspec", "licenses/LICENSE", "Mozilla Public License"),
    "Python Software Foundation License": ("pandas", "licenses/LICENSES/PSF_LICENSE", "A. HISTORY"),
}
# What the browser's Python holds comes with no texts, so those are taken from SPDX's list.
_SPDX = "spdx-license-list@6.12.0"
_COMPILED_IN = ("BSD-2-Clause", "BSD-3-Clause", "bzip2-1.0.6", "Unicode-3.0", "Zlib")
_FONT_LICENCE = "matplotlib/mpl-data/fonts/ttf/LICENSE_STIX"
_ICONS = {
    "Material Design Icons": "material/LICENSE",
    "Octicons": "octicons/LICENSE",
    "Font Awesome Free": "fontawesome/LICENSE.txt",
}


def on_post_build(config: MkDocsConfig) -> None:
    site = Path(config.site_dir)
    page = site / ("notices/index.html" if config.use_directory_urls else "notices.html")
    texts = {**dict(_of_theme(str(config.theme.name))), **dict(_standard()), **dict(_served(site))}
    if (site / runtime.FOLDER).is_dir():
        texts |= _from_spdx(Path(config.config_file_path).parent / ".cache")
    folded = "".join(
        f'<details class="licence"><summary>{escape(name)}</summary>'
        f"<pre>{escape(text.strip())}</pre></details>"
        for name, text in texts.items()
    )
    page.write_text(page.read_text("utf-8").replace(_PLACE, folded), "utf-8")


def _of_theme(name: str) -> Iterator[tuple[str, str]]:
    package = get_themes()[name].dist
    assert package is not None
    yield "The theme", _from_metadata(package, "licenses/LICENSE")
    for icons, file in _ICONS.items():
        yield icons, _installed(package, f"material/templates/.icons/{file}")


def _standard() -> Iterator[tuple[str, str]]:
    for name, (package, file, opening) in _STANDARD.items():
        text = _from_metadata(distribution(package), file)
        yield name, text[text.index(opening) :]
    text = _installed(distribution("matplotlib"), _FONT_LICENCE)
    yield "SIL Open Font License 1.1", text[text.index("SIL OPEN FONT LICENSE Version") :]


def _served(site: Path) -> Iterator[tuple[str, str]]:
    """The licences inside each wheel on the site, and those that lie beside a bundle."""
    for wheel in sorted(site.glob("assets/**/*.whl")):
        with zipfile.ZipFile(wheel) as archive:
            texts = [
                f"{name.partition('/licenses/')[2]}\n\n{archive.read(name).decode()}"
                for name in archive.namelist()
                if ".dist-info/licenses/" in name and not name.endswith("/")
            ]
            bills = [archive.read(name) for name in archive.namelist() if "/sboms/" in name]
        work = " ".join(wheel.name.split("-")[:2])
        yield work, "\n\n".join(texts)
        if parts := [part for bill in bills for part in _parts(bill)]:
            yield f"The libraries compiled into {work}", "\n\n".join(parts)
    for file in sorted(site.glob("assets/**/*-licences.txt")):
        yield file.name.removesuffix("-licences.txt"), file.read_text("utf-8")


def _parts(bill: bytes) -> Iterator[str]:
    """Each library in a CycloneDX bill of materials, with its licence, authors and source."""
    for part in json.loads(bill).get("components", []):
        if part.get("scope") != "excluded":  # a tool that only built it
            licences = " AND ".join(licence["expression"] for licence in part["licenses"])
            authors = re.sub(r" <.*?>", "", part.get("author", "its contributors"))
            links = [link["url"] for link in part["externalReferences"] if link["type"] == "vcs"]
            heading = f"{part['name']} {part['version']}: {licences}"
            yield "\n".join([heading, f"Copyright {authors}", *links])


def _from_spdx(cache: Path) -> Iterator[tuple[str, str]]:
    fetch = partial(runtime.from_npm, _SPDX, [f"licenses/{name}.json" for name in _COMPILED_IN])
    folder = runtime.fetched(cache / "runtime" / _SPDX, fetch)
    for name in _COMPILED_IN:
        licence = json.loads((folder / f"{name}.json").read_bytes())
        yield f"{licence['name']} ({name})", licence["licenseText"]


def _installed(package: Distribution, file: str) -> str:
    return Path(str(package.locate_file(file))).read_text("utf-8")


def _from_metadata(package: Distribution, file: str) -> str:
    if (text := package.read_text(file)) is None:
        raise FileNotFoundError(f"{package.name} no longer ships {file}, which the notices need")
    return text
