"""Turns whatever stopped MkDocs into a failure with a file and a line."""

import re
import traceback
from pathlib import Path

import jinja2
import yaml
from mkdocs.exceptions import MkDocsException

from bookbuild.core.failures import Failure, Origin, describe
from bookbuild.core.settings import Settings


def in_template(error: BaseException, settings: Settings) -> Failure | None:
    frames = traceback.extract_tb(error.__traceback__)
    places = [(f.filename, f.lineno) for f in frames if f.filename.endswith((".html", ".xml"))]
    if isinstance(error, jinja2.TemplateSyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    own = [place for place in places if "site-packages" not in Path(place[0]).parts] or places
    if not own:
        return None
    reason = error.message if isinstance(error, jinja2.TemplateSyntaxError) else describe(error)
    origin = Origin(settings.relative(own[-1][0]), own[-1][1] or 1)
    return Failure(origin, f"this template is broken ({str(reason).rstrip('.')}).")


def in_config(error: BaseException, logged: list[str], path: str, settings: Settings) -> Failure:
    """MkDocs logs what is wrong with a setting, and then raises only that something was."""
    cause = error.__context__
    if isinstance(cause, yaml.MarkedYAMLError) and cause.problem_mark:
        return Failure(Origin(path, cause.problem_mark.line + 1), f"{cause.problem}.")
    reason = error.message if isinstance(error, MkDocsException) else describe(error)
    reason = " ".join(logged) or reason
    file = settings.root / path
    text = file.read_text(errors="replace") if file.exists() else ""
    return Failure(Origin(path, _line_of(reason, text)), reason)


def _line_of(reason: str, config: str) -> int:
    """The line of the last setting that the reason names, or of an empty entry within it."""
    try:
        nodes = [yaml.compose(config)]
    except yaml.YAMLError:
        return 1
    for node in nodes:
        if isinstance(node, yaml.CollectionNode):
            nodes += (
                n for item in node.value for n in (item if isinstance(item, tuple) else [item])
            )
    scalars = [node for node in nodes if isinstance(node, yaml.ScalarNode)]
    start = 0
    for name in re.findall(r"'([^' ]+)'", reason):  # from the outermost setting inwards
        lines = (n.start_mark.line for n in scalars if n.value == name)
        start = next((line for line in lines if line >= start), start)
    empty = [
        n.start_mark.line for n in scalars if n.tag.endswith(":null") and n.start_mark.line >= start
    ]
    return int(min(empty) if empty and "None" in reason else start) + 1
