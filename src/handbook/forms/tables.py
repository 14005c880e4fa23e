"""The tables and the finding that both forms show."""

from collections.abc import Iterable

import scoreboards as sb
from handbook.forms.markup import Html, html


def finding(tone: str, headline: str, sentences: Iterable[object]) -> Html:
    strong = t"<strong>{headline}</strong>" if headline else None
    said = (t"<p>{sentence}</p>" for sentence in sentences if sentence)
    return html(t'<div class="finding {tone}">{strong}{said}</div>')


def hint(text: object) -> Html:
    return html(t'<div class="hint">{text}</div>')


def row(heading: object, *cells: object) -> Html:
    data = (t"<td>{cell}</td>" for cell in cells)
    return html(t'<tr><th scope="row">{heading}</th>{data}</tr>')


def table(name: str, headings: Iterable[object], rows: object, style: str = "figures") -> Html:
    """A table that scrolls sideways when it must, by keyboard too. `name` is read out."""
    top = (t'<th scope="col">{text}</th>' if text else t"<td></td>" for text in headings)
    return html(
        t'<div class="scrolls" role="group" aria-label="{name}" tabindex="0">'
        t'<table class="{style}"><thead><tr>{top}</tr></thead><tbody>{rows}</tbody></table></div>'
    )


def confusion_matrix(counts: sb.Confusion | dict[str, str], positive: str, negative: str) -> Html:
    """The four counts, or text in their place, each with its name, under the two classes."""

    def cell(key: str, name: str) -> Html:
        shown = counts[key] if isinstance(counts, dict) else f"{getattr(counts, key):,}"
        return html(t"<b>{shown}</b>{name}")

    rows = [
        row(f"Actually {positive}", cell("tp", "true positives"), cell("fn", "false negatives")),
        row(f"Actually {negative}", cell("fp", "false positives"), cell("tn", "true negatives")),
    ]
    headings = ["", f"Predicted {positive}", f"Predicted {negative}"]
    return table("Confusion matrix", headings, rows, "confusion")
