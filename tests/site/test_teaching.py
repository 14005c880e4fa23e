"""What teachers download: labs with and without solutions, charts and data, under the licence."""

import json
import re
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import nbformat
import pytest

from benchmarks import copies
from benchmarks.browser import serving

LICENCE = (copies.ROOT / "LICENSE").read_text("utf-8")
SVG = "{http://www.w3.org/2000/svg}"


def solutions(file):
    notebook = nbformat.read(file, as_version=4)
    nbformat.validate(notebook)
    return [cell.source for cell in notebook.cells if "solution" in cell.metadata.get("tags", [])]


def test_a_lab_with_exercises_comes_with_and_without_its_solutions(site):
    labs = [lab for lab in copies.ROOT.glob("docs/notebooks/*.ipynb") if solutions(lab)]
    assert len(labs) >= 2
    for lab in labs:
        folder = site / "notebooks" / lab.stem
        whole, bare = folder / lab.name, folder / f"{lab.stem}-exercises.ipynb"
        page = (folder / "index.html").read_text("utf-8")
        assert f'href="{whole.name}"' in page and f'href="{bare.name}"' in page
        assert [code for code in solutions(whole) if 'check("' not in code] == solutions(lab)
        assert solutions(bare) == []
        # No cell that is left may lean on a name that only a solution defines.
        ruff = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", "--select=F821"]
        checked = subprocess.run([*ruff, bare], capture_output=True, encoding="utf-8")
        assert checked.returncode == 0, checked.stdout


def test_every_download_carries_the_licence(site):
    labs = list(site.glob("notebooks/*/*.ipynb"))
    archives = [file for file in site.glob("downloads/*") if file.name != "requirements.txt"]
    assert labs and len(archives) >= 3
    for lab in labs:
        assert LICENCE in nbformat.read(lab, as_version=4).cells[-1].source
    for file in archives:
        with zipfile.ZipFile(file) as archive:
            [name] = [name for name in archive.namelist() if "LICENSE" in name]
            assert archive.read(name).decode() == LICENCE
    with zipfile.ZipFile(site / "downloads/data.zip") as archive:
        name = "for-teachers/trades.csv"
        assert archive.read(name) == (site / name).read_bytes()


def test_charts_download_on_a_solid_ground_with_every_state_of_a_slider(site):
    with zipfile.ZipFile(site / "downloads/charts.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist() if name.endswith(".svg")}
    for content in files.values():
        chart = ElementTree.fromstring(content)
        assert b"var(--" not in content
        notice, ground = chart[:2]
        assert notice.text == LICENCE
        assert ground.tag == f"{SVG}rect" and re.fullmatch(r"#\w{6}", ground.get("fill"))
        assert [ground.get("width"), ground.get("height")] == chart.get("viewBox").split()[2:]
    assert "fitting-a-line/the_line.svg" in files
    [name] = [name for name in files if re.match(r"threshold/.*/\d+ Threshold 0.75.svg", name)]
    assert b"At 0.75" in files[name]


@pytest.mark.needs("chromium")
@pytest.mark.parametrize("directory_urls", [True, False])
def test_a_labs_links_work_though_the_site_did_not_know_its_address(
    browser, tmp_path, directory_urls
):
    (tmp_path / "docs/labs").mkdir(parents=True)
    cells = [nbformat.v4.new_markdown_cell("# Lab\n\nSee [the terms](../terms.md#miss).")]
    cells.append(nbformat.v4.new_code_cell("pass"))
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "docs/labs/lab.ipynb")
    (tmp_path / "docs/terms.md").write_text("# Terms\n\n## Miss\n", "utf-8")
    settings = {"site_name": "Labs", "use_directory_urls": directory_urls}
    settings["plugins"] = ["mkdocs-jupyter", {"bookbuild": {"features": ["labs"]}}]
    (tmp_path / "mkdocs.yml").write_text(json.dumps(settings), "utf-8")
    built = copies.build(tmp_path)
    assert built.returncode == 0, built.stderr
    assert "will not open" in (tmp_path / "site/labs/lab/lab.ipynb").read_text("utf-8")
    with serving(tmp_path / "site") as base, browser.new_context() as context:
        ending = "/" if directory_urls else ".html"
        (page := context.new_page()).goto(f"{base}labs/lab{ending}")
        with page.expect_download() as saving:
            page.get_by_role("link", name="Download this lab").click()
        assert saving.value.suggested_filename == "lab.ipynb"
        cell, _ = nbformat.read(saving.value.path(), as_version=4).cells
    assert cell.source.endswith(f"[the terms]({base}terms{ending}#miss).")
