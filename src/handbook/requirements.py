"""The versions that the book is being checked with, as a file that pip can install."""

import tomllib
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_HEADING = "# The versions with which every figure in How Much, Which One was checked.\n"


@cache  # or the preview would read every package's metadata at each save
def pinned(project: Path) -> str:
    """What the examples import, and all that those need in turn, as installed here."""
    wanted = tomllib.loads(project.read_text())["dependency-groups"]["examples"]
    versions: dict[str, str] = {}
    while wanted:
        requirement = Requirement(wanted.pop())
        name = canonicalize_name(requirement.name)
        if name not in versions and (not requirement.marker or requirement.marker.evaluate()):
            installed = distribution(name)
            versions[name] = installed.version
            wanted += installed.requires or []
    return _HEADING + "".join(f"{name}=={versions[name]}\n" for name in sorted(versions))
