"""The form on "Papers for teachers". It makes the very files that `make papers` does."""

import base64
import io
import zipfile
from typing import Any

from handbook.problems.papers import Refused, set_papers
from handbook.problems.printing import files


def make(seed: str, copies: str, questions: str, chapters: dict[str, str]) -> dict[str, Any]:
    """`chapters` gives each one's title, in the book's order."""
    try:
        made = set_papers(seed, copies, questions, list(chapters))
    except Refused as refusal:
        return {"problem": {"field": refusal.setting, "text": str(refusal)}}
    contents, zipped = files(made, chapters), io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in contents.items():
            archive.writestr(name, text)
    return {
        "summary": f"Ready. Papers: {len(made.papers)}. Questions on each: {len(made.kinds)}.",
        "files": {
            name: contents[name] for name in ("paper-01.html", "all-papers.html", "key.html")
        },
        "zip": base64.b64encode(zipped.getvalue()).decode(),
    }
