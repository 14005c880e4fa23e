"""Files for readers to take away: the helpers' wheel, the labs and the charts."""

import io
import json
import re
import tempfile
import zipfile
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path, PurePosixPath
from posixpath import normpath
from urllib.parse import urljoin

from hatchling.builders.wheel import WheelBuilder

from bookbuild.page import Page
from bookbuild.palette import COLOURS, PAPER
from bookbuild.reading import marks
from bookbuild.reading.plan import Plan
from bookbuild.reading.source import Source, read

CHARTS = "downloads/charts.zip"


@lru_cache(maxsize=1)
def wheel(root: Path, state: str) -> tuple[str, bytes]:
    """The name and content of the project's wheel. `state` changes whenever its files do."""
    with tempfile.TemporaryDirectory() as folder:
        built = Path(next(WheelBuilder(str(root)).build(directory=folder, versions=["standard"])))
        return built.name, built.read_bytes()


def notebook(plan: Plan, root: Path, addresses: Mapping[str, str]) -> bytes:
    """The lab without outputs, its bindings made plain and its links leading to the site."""

    def link(match: re.Match[str]) -> str:
        target = normpath(PurePosixPath(plan.path).parent / match["path"])
        if target not in addresses:  # the site's address is not known
            return match["text"]
        return f"[{match['text']}]({urljoin(addresses[target], match['anchor'] or '')})"

    document = json.loads(read(root, plan.path).text)
    for cell in document["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
        elif cell["cell_type"] == "markdown":
            text = re.sub(
                r"\[(?P<text>[^\]]*)\]\((?P<path>[^):#]+\.(?:md|ipynb))(?P<anchor>#[^)]*)?\)",
                link,
                _without_bindings("".join(cell["source"]), plan),
            )
            cell["source"] = text.strip("\n").splitlines(keepends=True)
    return json.dumps(document, indent=1, ensure_ascii=False).encode()


def charts(pages: Iterable[Page]) -> bytes:
    """Every chart as an SVG file, in the light theme's colours."""
    style = f"background:{PAPER};font-family:sans-serif;stroke-linejoin:round"
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" style="{style}"'
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for page in pages:
            for name, inline in page.charts.items():
                svg = re.sub(r"var\(--(\w+)\)", lambda match: COLOURS[match[1]][0], inline)
                entry = zipfile.ZipInfo(f"{PurePosixPath(page.plan.path).stem}/{name}.svg")
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, svg.replace("<svg", opening, 1), zipfile.ZIP_DEFLATED)
    return output.getvalue()


def _without_bindings(text: str, plan: Plan) -> str:
    def source() -> Source:
        return Source(text, plan.source.origins[:1] * (text.count("\n") + 1))

    for start, end, _ in reversed(list(marks.find_definitions(source()))):
        text = text[:start] + text[end:]
    for start, end, mark in reversed(list(marks.find(source(), plan.definitions))):
        if isinstance(mark, marks.Figure):
            text = text[:start] + mark.markdown + text[end:]
    return text
