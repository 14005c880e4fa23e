"""What a reader installs: the wheel, and the examples in its docstrings."""

import doctest
import subprocess
import sys
import zipfile
from email import message_from_bytes
from pathlib import Path

import numpy as np
import pytest
from hatchling.builders.wheel import WheelBuilder

import scoreboards as sb

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("wheel"))
    return next(iter(WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"])))


def test_the_wheel_holds_only_the_helpers_and_requires_only_numpy(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        metadata = next(name for name in names if name.endswith(".dist-info/METADATA"))
        needs = message_from_bytes(archive.read(metadata)).get_all("Requires-Dist")
    assert {name.split("/")[0] for name in names} == {"scoreboards", metadata.split("/")[0]}
    assert "scoreboards/py.typed" in names
    assert [need.partition(">")[0] for need in needs if "extra ==" not in need] == ["numpy"]


def test_the_wheel_prints_a_report_without_importing_anything_but_numpy(wheel, tmp_path):
    program = f"""
import sys
sys.path[:0] = [{wheel!r}, {str(Path(np.__file__).parents[1])!r}]
import scoreboards as sb
assert sb.__file__.startswith({wheel!r})
print(sb.score_labels([0, 1, 1, 0], [0, 1, 0, 0]))
print(sorted({{name.split(".")[0] for name in sys.modules}} - sys.stdlib_module_names))
"""
    command = [sys.executable, "-I", "-S", "-X", "utf8", "-c", program]
    output = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    assert "accuracy" in output.lower()
    assert output.splitlines()[-1] == "['__main__', 'numpy', 'scoreboards']"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", [name for name in sb.__all__ if callable(getattr(sb, name))])
def test_each_public_name_has_an_example_that_runs(name):
    example = doctest.DocTestParser().get_doctest(getattr(sb, name).__doc__, {}, name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted > 0
    assert failed == 0
