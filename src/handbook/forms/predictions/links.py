"""Leads the terms in a report to their chapters."""

import re
from collections.abc import Mapping

from handbook.forms.markup import Html, html

# The package quotes a reader's words as Python does. Whatever is inside is left alone.
_QUOTED = r"""(?<!\w)(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")(?!\w)"""


def linked(text: str, links: Mapping[str, str]) -> Html:
    """The text, with a link on each term that `links` knows."""
    terms = "|".join(map(re.escape, sorted(links, key=len, reverse=True))) or "(?!)"
    pieces = re.split(rf"({_QUOTED}|\b(?:{terms})\b)", text, flags=re.IGNORECASE)
    return html(
        t'<a href="{links[piece.lower()]}">{piece}</a>' if piece.lower() in links else piece
        for piece in pieces
    )
