"""A MkDocs hook that makes files for readers to take away, each with the licence."""

import io
import json
import re
import tempfile
import zipfile
from functools import lru_cache
from html import escape
from pathlib import Path, PurePosixPath

from hatchling.builders.wheel import WheelBuilder
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from bookbuild.core.running.cache import digest, file_digests
from bookbuild.features import charts, labs
from bookbuild.features.labs import download
from bookbuild.rendering.colours import COLOURS, PAPER
from handbook import requirements
from handbook.checker import build_of

CHARTS, DATA = "downloads/charts.zip", "downloads/data.zip"
REQUIREMENTS = "requirements.txt"


def on_files(files: Files, config: MkDocsConfig) -> None:
    root = build_of(config).settings.root
    state = digest(file_digests(root / "src/scoreboards"), (root / "pyproject.toml").read_bytes())
    name, content = _wheel(root, state)
    files.append(File.generated(config, f"downloads/{name}", content=content))
    for archive in (CHARTS, DATA):  # empty for now, so that links to them are valid
        files.append(File.generated(config, archive, content=b""))
    pins = requirements.pinned(root / "pyproject.toml")
    files.append(File.generated(config, f"downloads/{REQUIREMENTS}", content=pins))
    folder = f"{config.site_url}downloads/" if config.site_url else ""
    config.extra["variables"] = {
        "wheel": name,
        "wheel_address": folder + name,
        "requirements_address": folder + REQUIREMENTS,
    }


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    return re.sub(r"\{\{ (\w+) \}\}", lambda m: config.extra["variables"].get(m[1], m[0]), markdown)


def on_post_build(config: MkDocsConfig) -> None:
    site, build = Path(config.site_dir), build_of(config)
    licence = (build.settings.root / "LICENSE").read_text("utf-8")
    pictures, tables = [], {}
    for path, page in build.pages.items():
        evidence, attachments = page.article.evidence, page.article.attachments
        folder = PurePosixPath(path).stem
        for name, inline in (charts.pictures(evidence) | labs.pictures(evidence)).items():
            pictures.append((f"{folder}/{name}.svg", inline))
        for address, content in attachments.items():
            if address.endswith(".csv"):  # a notice inside one would stop it being read
                tables[f"{folder}/{PurePosixPath(address).name}"] = content
            elif address.endswith(".ipynb"):  # the plugin writes these out after this hook
                attachments[address] = _with_licence(content, licence)
    (site / CHARTS).write_bytes(_charts(tuple(pictures), licence))
    (site / DATA).write_bytes(_zipped(tables, licence))


@lru_cache(maxsize=1)
def _wheel(root: Path, state: str) -> tuple[str, bytes]:
    """The name and content of the project's wheel. `state` changes whenever its files do."""
    with tempfile.TemporaryDirectory() as folder:
        built = Path(next(WheelBuilder(str(root)).build(directory=folder, versions=["standard"])))
        return built.name, built.read_bytes()


@lru_cache(maxsize=1)
def _charts(pictures: tuple[tuple[str, str], ...], licence: str) -> bytes:
    return _zipped({name: _standing_alone(svg, licence) for name, svg in pictures}, licence)


def _standing_alone(inline: str, licence: str) -> bytes:
    """A page's chart as a file, in the light theme's colours, that slide programs can show."""
    opening, body = inline.split(">", 1)
    width, height = opening.split('"')[1].split()[2:]
    body = re.sub(r"var\(--(\w+)\)", lambda match: COLOURS[match[1]], body)
    return (
        f'{opening} width="{width}pt" height="{height}pt" xmlns="http://www.w3.org/2000/svg"'
        ' xmlns:xlink="http://www.w3.org/1999/xlink" xml:space="preserve"'
        ' font-family="sans-serif" stroke-linejoin="round">'
        f"<metadata>{escape(licence)}</metadata>"
        f'<rect width="{width}" height="{height}" fill="{PAPER}"/>'
        + body.replace(' href="#', ' xlink:href="#')
    ).encode()


def _with_licence(lab: bytes, licence: str) -> bytes:
    document = json.loads(lab)
    note = f"## Licence\n\n```text\n{licence}```"
    download.add_note(document, "licence", note, at=len(document["cells"]))
    return download.saved(document)


def _zipped(files: dict[str, bytes], licence: str) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in {"LICENSE.txt": licence.encode(), **files}.items():
            entry = zipfile.ZipInfo(name)  # undated, so that two builds give the same bytes
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return output.getvalue()
