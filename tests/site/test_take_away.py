"""What readers copy and download has to run on their own machines."""

import html
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import packages_distributions, version
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from packaging.utils import canonicalize_name

from benchmarks.copies import ROOT

SESSION = re.compile(r'data-copy="([^"]*)"[^>]*>.*?<pre><code>(.*?)</code>', re.DOTALL)
IMPORT = re.compile(r"(?m)^(?:import|from) (\w+)")
LABS = sorted(file.stem for file in ROOT.glob("docs/notebooks/*.ipynb"))


def sessions_of(site):
    pages = (file.read_text("utf-8") for file in site.rglob("index.html"))
    return dict(pair for page in pages for pair in SESSION.findall(page))


def test_every_copied_script_runs_in_an_empty_folder_and_prints_what_the_page_shows(site, tmp_path):
    sessions = sessions_of(site)
    [wheel] = site.glob("downloads/*.whl")
    shutil.unpack_archive(wheel, tmp_path / "installed", "zip")
    for number, copied in enumerate(sessions):
        (tmp_path / str(number)).mkdir()
        (tmp_path / f"{number}/script.py").write_text(html.unescape(copied), "utf-8")
    variables = os.environ | {"PYTHONPATH": str(tmp_path / "installed"), "OMP_NUM_THREADS": "1"}
    runner = Path(__file__).with_name("run_scripts.py")
    subprocess.run([sys.executable, runner], cwd=tmp_path, env=variables, check=True)
    faults = []
    for number, (copied, session) in enumerate(sessions.items()):
        shown = re.findall(r'<span class="go">(.*?)</span>', session)
        # A script sends warnings to stderr, after the name of the file.
        expected = " ".join(line for line in shown if not re.match(r"\w*Warning: ", line))
        printed = (tmp_path / f"{number}/printed.txt").read_text("utf-8")
        if printed.split() != html.unescape(expected).split():
            faults.append((copied, printed))
    assert faults == []
    assert len(sessions) > 100


@pytest.mark.parametrize("lab", LABS)
def test_a_downloaded_lab_runs_in_a_real_kernel(site, published, lab, tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)
    notebook = nbformat.read(site / "notebooks" / lab / f"{lab}.ipynb", as_version=4)
    nbformat.validate(notebook)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert not [output for output in outputs if output.get("name") == "stderr"]
    # Each exercise's check refuses its starter, and then passes its solution.
    printed = "".join(output.get("text", "") for output in outputs)
    exercises = list(ROOT.glob(f"snippets/{lab}/exercise_*.py"))
    assert re.findall(r"(?m)^(Not yet|Right)\.", printed) == ["Not yet", "Right"] * len(exercises)
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    assert '# "' not in prose
    for link in re.findall(r"\]\(([^)#]+)", prose):
        assert (site / link.removeprefix(published) / "index.html").is_file()


@pytest.mark.parametrize("lab", LABS)
def test_labs_are_stored_without_outputs(lab):
    cells = nbformat.read(ROOT / "docs/notebooks" / f"{lab}.ipynb", as_version=4).cells
    assert not any(cell.get("outputs") for cell in cells)


def test_no_page_says_to_install_the_helpers_by_bare_name(site, published):
    [wheel] = site.glob("downloads/*.whl")
    assert f"{published}downloads/{wheel.name}" in (site / "set-up/index.html").read_text("utf-8")
    for file in [ROOT / "README.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("docs/*/*.ipynb")]:
        assert not re.search(r"pip install( [\w-]+)* scoreboards(?![\w-])", file.read_text("utf-8"))


def test_set_up_gives_the_versions_that_ran_the_snippets(site, published):
    assert f"-r {published}downloads/requirements.txt" in re.sub(
        r"<[^>]*>", "", (site / "set-up/index.html").read_text()
    )
    _heading, *lines = (site / "downloads/requirements.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines)
    assert pins == {name: version(name) for name in pins}
    assert {"scikit-learn", "scipy", "numpy"} <= set(pins)
    assert not {"mkdocs", "pytest"} & set(pins)
    scripts = (html.unescape(copied) for copied in sessions_of(site))
    imported = {name for text in scripts for name in IMPORT.findall(text)}
    providers = packages_distributions()
    others = imported - sys.stdlib_module_names - {"scoreboards"}
    assert {name for name in others if canonicalize_name(providers[name][0]) not in pins} == set()
