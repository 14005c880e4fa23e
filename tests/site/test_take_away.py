"""What readers copy and download has to run on their own machines."""

import html
import os
import re
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import nbformat
import pytest
from nbclient import NotebookClient

from benchmarks.copies import ROOT

SESSION = re.compile(r'data-copy="([^"]*)"[^>]*>.*?<pre><code>(.*?)</code>', re.DOTALL)
LABS = sorted(file.stem for file in ROOT.glob("docs/notebooks/*.ipynb"))


def test_every_copied_script_runs_in_an_empty_folder_and_prints_what_the_page_shows(site, tmp_path):
    pages = (file.read_text("utf-8") for file in site.rglob("index.html"))
    sessions = dict(pair for page in pages for pair in SESSION.findall(page))
    [wheel] = site.glob("downloads/*.whl")
    variables = os.environ | {"PYTHONPATH": str(wheel), "PYTHONUTF8": "1"}

    def fault(number, copied):
        (folder := tmp_path / str(number)).mkdir()
        (folder / "script.py").write_text(html.unescape(copied), "utf-8")
        done = subprocess.run(
            [sys.executable, "script.py"],
            cwd=folder,
            env=variables,
            capture_output=True,
            encoding="utf-8",
        )
        shown = re.findall(r'<span class="go">(.*?)</span>', sessions[copied])
        # A script sends warnings to stderr, after the name of the file.
        expected = " ".join(line for line in shown if not re.match(r"\w*Warning: ", line))
        if done.returncode or done.stdout.split() != html.unescape(expected).split():
            return copied, done.stdout, done.stderr

    with ThreadPoolExecutor(os.cpu_count()) as threads:
        faults = list(filter(None, threads.map(fault, range(len(sessions)), sessions)))
    assert faults == []
    assert len(sessions) > 100


@pytest.mark.parametrize("lab", LABS)
def test_a_downloaded_lab_runs_in_a_real_kernel(site, base, lab, tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)
    notebook = nbformat.read(site / "notebooks" / lab / f"{lab}.ipynb", as_version=4)
    nbformat.validate(notebook)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert not [output for output in outputs if output.get("name") == "stderr"]
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    assert '# "' not in prose
    for link in re.findall(r"\]\(([^)#]+)", prose):
        assert (site / link.removeprefix(base) / "index.html").is_file()


@pytest.mark.parametrize("lab", LABS)
def test_labs_are_stored_without_outputs(lab):
    cells = nbformat.read(ROOT / "docs/notebooks" / f"{lab}.ipynb", as_version=4).cells
    assert not any(cell.get("outputs") for cell in cells)


def test_the_charts_download_as_svg_files_with_their_own_colours(site):
    with zipfile.ZipFile(site / "downloads/charts.zip") as archive:
        assert "fitting-a-line/the_line.svg" in archive.namelist()
        for name in archive.namelist():
            assert ElementTree.fromstring(archive.read(name)).tag.endswith("}svg")
            assert b"var(--" not in archive.read(name)


def test_no_page_says_to_install_the_helpers_by_bare_name(site, base):
    [wheel] = site.glob("downloads/*.whl")
    assert f"{base}downloads/{wheel.name}" in (site / "set-up/index.html").read_text("utf-8")
    for file in [ROOT / "README.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("docs/*/*.ipynb")]:
        assert not re.search(r"pip install( [\w-]+)* scoreboards(?![\w-])", file.read_text("utf-8"))
