"""The Makefile and the workflows, as a new contributor meets them."""

import os
import runpy
import shutil
import subprocess
import sys

import pytest

from benchmarks.copies import ROOT

WITH_A_SHELL = pytest.mark.skipif(os.name == "nt", reason="the tests of shell scripts (on Windows)")


def program(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{text}\n")
    file.chmod(0o755)
    return file


def is_accepted(version, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", version)
        try:
            return bool(runpy.run_path(ROOT / ".ci/check_python.py"))
        except SystemExit:
            return False


def test_one_python_is_checked_required_and_used_by_the_workflows(monkeypatch):
    versions = [(3, 9, 18), (3, 14, 9), (3, 15, 0), (3, 16, 0)]
    assert [v for v in versions if is_accepted(v, monkeypatch)] == [(3, 15, 0), (3, 16, 0)]
    needed = (ROOT / ".python-version").read_text().strip()
    assert f'requires-python = ">={needed}"' in (ROOT / "src/bookbuild/pyproject.toml").read_text()
    for file in ROOT.glob(".github/workflows/*.yml"):
        text = file.read_text()
        assert text.count("setup-python") == text.count("python-version-file: .python-version")


@WITH_A_SHELL
@pytest.mark.needs("make")
def test_the_wrong_python_is_named_first_and_does_not_block_a_retry(tmp_path):
    (tmp_path / ".ci").mkdir()
    for name in ("Makefile", ".ci/check_python.py", ".python-version", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path / name)
    pretend = "import runpy, sys; sys.version_info = (3, 9, 0); runpy.run_path(sys.argv[1])"
    old = program(tmp_path / "old", f'exec "{sys.executable}" -c "{pretend}" "$@"')

    def make(python):
        command = ["make", ".venv/.made", f"PYTHON={python}"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    message, _makes_own_line = make(old).stderr.splitlines()
    assert message.startswith("The book needs Python 3.15 or later")
    assert not (tmp_path / ".venv").exists()

    (tmp_path / ".venv/bin").mkdir(parents=True)
    shutil.copy(old, tmp_path / ".venv/bin/python")
    assert make(sys.executable).returncode == 0
    assert (tmp_path / ".venv/bin/uv").exists()
    (tmp_path / ".venv/.made").unlink()
    assert make(old).returncode == 0  # an environment that works is kept


@WITH_A_SHELL
@pytest.mark.parametrize("count", [0, 25])
def test_the_jobs_summary_lists_every_failure(tmp_path, count):
    failures = [f"docs/page.md:{line}: written <b>```" for line in range(count)]
    (tmp_path / "failures").write_text("".join(f"{line}\n" for line in failures))
    program(tmp_path / "bin/make", "cat failures >&2; test ! -s failures")
    (summary := tmp_path / "summary").touch()
    variables = {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}", "GITHUB_STEP_SUMMARY": summary}
    done = subprocess.run(
        [ROOT / ".github/build-book"], cwd=tmp_path, env=variables, capture_output=True, text=True
    )
    assert done.returncode == bool(failures)
    assert done.stdout.splitlines() == ["::add-matcher::.github/failures.json", *failures]
    assert summary.read_text().splitlines()[2:] == [f"    {line}" for line in failures]
