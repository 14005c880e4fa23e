"""Every snippet, through the same Sybil runner that the build uses."""

import pytest

from benchmarks.copies import ROOT
from bookbuild.reading.source import read
from bookbuild.running import snippets

PATHS = sorted(file.relative_to(ROOT).as_posix() for file in ROOT.glob("snippets/*/*.pycon"))


@pytest.mark.parametrize("path", PATHS)
def test_snippet(path):
    assert list(map(str, snippets.run(read(ROOT, path), ROOT).failures)) == []
