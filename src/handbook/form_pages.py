"""A MkDocs hook that gives each page with a `data-form` its script, its styles and its Python."""

import io
import json
import os
import re
import zipfile
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from bookbuild.features.run import runtime

READERS = ("python-calamine==0.12.0",)

_FOLDER = "assets/forms"
_STYLES = ("forms.css", "report.css")
_SOURCE = Path(__file__).with_name("forms")
_FORM = re.compile(r'<[^<>]* data-form="(?P<name>\w+)"[^<>]*>')
_NO_PYTHON = (
    '<p class="problem">This copy of the site was built without Python, so the form cannot run.</p>'
)


def on_files(files: Files, config: MkDocsConfig) -> None:
    try:
        wheels = [
            runtime.wheel(Path(config.config_file_path).parent / ".cache", p) for p in READERS
        ]
    except runtime.Unavailable as reason:
        if os.environ.get("CI"):
            raise PluginError(f"CI needs Python for the forms, but {reason}.") from None
        return
    for path in [*wheels, _SOURCE / "worker.py"]:
        files.append(File.generated(config, f"{_FOLDER}/{path.name}", abs_src_path=str(path)))
    files.append(File.generated(config, f"{_FOLDER}/forms.zip", content=_archive()))
    config.extra["sheet_readers"] = [f"{_FOLDER}/{wheel.name}" for wheel in wheels]


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    if not (form := _FORM.search(output)):
        return output
    folder = get_relative_url(_FOLDER, page.url)
    own = f"{form['name']}.css"
    styles = [*_STYLES, own] if Path(config.theme.dirs[0], _FOLDER, own).exists() else _STYLES
    head = "".join(f'<link rel="stylesheet" href="{folder}/{name}">' for name in styles)
    if readers := config.extra.get("sheet_readers"):
        head += f'<script type="application/json" id="sheet-readers">{json.dumps(readers)}</script>'
        head += f'<script type="module" src="{folder}/{form["name"]}.js"></script>'
    else:
        output = output.replace(form[0], form[0] + _NO_PYTHON)
    return output.replace("</head>", f"{head}</head>", 1)


def _archive() -> bytes:
    """The forms and their problems, with no dates, so that equal builds are equal."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in sorted([*_SOURCE.rglob("*.py"), *_SOURCE.with_name("problems").rglob("*.py")]):
            entry = zipfile.ZipInfo(path.relative_to(_SOURCE.parents[1]).as_posix())
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()
