import os
import shutil

import pytest

from benchmarks.browser import find_chromium

LEFT_OUT = {
    "chromium": "the browser tests",
    "npm": "the tests of Run and of accessibility",
    "actionlint": "the check of the workflows",
}
missing = set()


def pytest_configure(config):
    config.addinivalue_line("markers", "needs(*programs): fails in CI without these programs")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    for program in (name for mark in item.iter_markers("needs") for name in mark.args):
        if not (find_chromium() if program == "chromium" else shutil.which(program)):
            if os.environ.get("CI"):
                pytest.fail(f"CI needs {program} on PATH", pytrace=False)
            missing.add(program)
            pytest.skip(f"no {program} on PATH")


def pytest_terminal_summary(terminalreporter):
    if missing:
        parts = (f"{LEFT_OUT[name]} (no {name} on PATH)" for name in sorted(missing))
        terminalreporter.write_line(f"Left out: {'; '.join(parts)}.")
