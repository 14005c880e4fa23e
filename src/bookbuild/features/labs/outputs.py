"""Picks, from each output that a kernel sent, the form that Jupyter would show."""

import base64
import html
import re
from typing import Any

from bookbuild.core.failures import Failure
from bookbuild.core.source import Source
from bookbuild.features.charts import labels
from bookbuild.features.labs.kernel import CHART, HANDLE

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_ADDRESS = re.compile(r"(?: object)? at 0x[0-9a-fA-F]+(?=>|&gt;)")
#: What a last line such as `plt.plot(x)` or `plt.hist(x)` gives back.
_HANDLES = re.compile(r"<(?:matplotlib\.|Axes[: >]|\w+Container object)|\bText\(")


def shown(outputs: list[Any]) -> list[dict[str, str]]:
    found: list[dict[str, str]] = []
    stream = None
    for output in outputs:
        if output.output_type == "stream":
            # Where a kernel cuts a stream into messages depends on the clock.
            earlier = found.pop()["text"] if stream == output.name else ""
            found.append({"text": earlier + output.text})
        # A figure that is also the cell's last value comes twice.
        elif (form := _form(output.get("data", {}))) and not ("svg" in form and form in found):
            found.append(form)
        stream = output.get("name")
    return [{"text": _as_printed(form["text"])} if "text" in form else form for form in found]


def typed_in(
    forms: list[dict[str, str]], cells: tuple[Source, ...], phrases: tuple[str, ...]
) -> list[Failure]:
    """The numbers that the last of these cells shows, and that were typed, not computed."""
    written = [html.unescape(form.get("html") or form.get("markdown") or "") for form in forms]
    texts = [*filter(None, written), *(form["text"] for form in forms if "text" in form)]
    return labels.typed_in_cells(cells, texts, phrases, "a cell's output") if texts else []


def _form(data: dict[str, Any]) -> dict[str, str] | None:
    if CHART in data:
        return dict(data[CHART])
    if "text/html" in data:
        return {"html": _ADDRESS.sub("", data["text/html"])}
    if text := data.get("text/markdown") or data.get("text/latex"):
        return {"markdown": text if "$" in text or "text/markdown" in data else f"$${text}$$"}
    if picture := data.get("image/svg+xml"):
        return {"image": f"data:image/svg+xml;base64,{base64.b64encode(picture.encode()).decode()}"}
    for kind in ("image/png", "image/jpeg", "image/gif"):
        if kind in data:
            return {"image": f"data:{kind};base64,{''.join(data[kind].split())}"}
    text = data.get("text/plain", "")
    return {"text": text} if text and HANDLE not in data and not _HANDLES.search(text) else None


def _as_printed(text: str) -> str:
    lines = _ADDRESS.sub("", _COLOUR_CODE.sub("", text)).replace("\r\n", "\n").split("\n")
    return "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines)
