"""bookbuild as a stranger gets it, and the shape that keeps it usable anywhere."""

import ast
import os
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

from benchmarks.copies import ROOT, edit
from bookbuild.core.reading import fences
from bookbuild.core.source import read

PACKAGE = ROOT / "src/bookbuild"
LAYERS = ["core", "rendering", "features", "plugin", "commands"]
CONFIG = """\
site_name: Tea
docs_dir: pages
use_directory_urls: false
extra: {pots: 4}
plugins: [search, macros, bookbuild]
"""
PAGE = """\
# Brewing

{% for tea in ["Green", "Black"] %}
{{ tea }} tea.
{% endfor %}

```pycon
>>> cups = 28
```

They fill [{{ pots }}](# "cups / 7") pots, with [28](# "cups") cups.
"""


def call(*command, cwd=None):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")


def imports(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None)
            yield from (f"{module}.{name.name}" if module else name.name for name in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_no_import_runs_back_up(layer):
    banned = [f"bookbuild.{name}" for name in LAYERS[LAYERS.index(layer) + 1 :]]
    banned += ["handbook", "bookbuild.drawing"]
    banned += ["mkdocs", "material", "bookbuild.plugin"] * (layer != "plugin")
    found = {name for file in (PACKAGE / layer).rglob("*.py") for name in imports(file)}
    assert found
    assert [name for name in found if name.startswith(tuple(banned))] == []


def test_installed_from_git_it_checks_another_site(tmp_path):
    clone, site = tmp_path / "clone", tmp_path / "tea"
    shutil.copytree(PACKAGE, clone / "src/bookbuild", ignore=shutil.ignore_patterns("__pycache__"))
    for git in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=A", "-c", "user.email=a@b.invalid", "commit", "-m", "A"],
    ):
        assert call("git", *git, cwd=clone).returncode == 0
    address = f"git+{clone.as_uri()}#subdirectory=src/bookbuild"
    pip = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation"]
    made = call(*pip, "-w", tmp_path, address)
    assert made.returncode == 0, made.stderr
    [wheel] = tmp_path.glob("bookbuild-*.whl")
    wanted = {
        f.relative_to(clone / "src").as_posix() for f in clone.glob("src/*/*/**/*.*") if f.is_file()
    }
    assert wanted <= set(zipfile.ZipFile(wheel).namelist())

    venv.create(tmp_path / "env")
    python = tmp_path / "env" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    uv = [sys.executable, "-m", "uv", "pip", "install", "-q", "--python", python]
    (site / "pages").mkdir(parents=True)
    (site / "mkdocs.yml").write_text(CONFIG)
    installed = call(*uv, "-c", "constraints.txt", wheel, "mkdocs-macros-plugin", cwd=ROOT)
    assert installed.returncode == 0, installed.stderr
    (site / "pages/index.md").write_text(PAGE)
    built = call(python, "-m", "mkdocs", "build", "-q", cwd=site)
    assert built.stdout.startswith("Checked 1 snippet, 2 figures"), built.stderr
    assert "They fill 4 pots" in (site / "site/index.html").read_text("utf-8")
    line = edit(site / "pages/index.md", "[28]", "[27]")
    built = call(python, "-m", "mkdocs", "build", "-q", cwd=site)
    assert built.returncode == 1
    assert built.stderr.startswith(f"pages/index.md:{line}: written 27, but cups is 28.")
    assert "No module named 'numpy'" in call(python, "-c", "import numpy").stderr
    edit(site / "mkdocs.yml", "bookbuild]", "bookbuild: {features: [charts]}]")
    assert (
        "Install bookbuild's charts extra" in call(python, "-m", "mkdocs", "build", cwd=site).stderr
    )


def test_the_plugins_page_gives_what_it_shows(tmp_path):
    shown = {fence.title: fence.body.text for fence in fences.find(read(ROOT, "docs/plugin.md"))}
    (tmp_path / "docs").mkdir()
    for name in ("mkdocs.yml", "docs/index.md"):
        (tmp_path / name).write_text(shown[name], "utf-8")
    built = call(sys.executable, "-m", "mkdocs", "build", "-q", cwd=tmp_path)
    assert built.stdout == shown["It passes"] + "\n"
    edit(tmp_path / "docs/index.md", "[seven]", "[eight]")
    built = call(sys.executable, "-m", "mkdocs", "build", "-q", cwd=tmp_path)
    assert built.stderr.startswith(shown["It fails"])
