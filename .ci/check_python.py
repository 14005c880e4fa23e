"""Stops with one line unless this Python is new enough. It must run on old ones too."""

import sys
from pathlib import Path

NEEDED = (Path(__file__).parents[1] / ".python-version").read_text().strip()

if sys.version_info[:2] < tuple(map(int, NEEDED.split("."))):
    sys.exit(
        f"The book needs Python {NEEDED} or later, and this is {sys.version.split()[0]}. "
        f"Install it, and name it, as in: make site PYTHON=python{NEEDED}"
    )
