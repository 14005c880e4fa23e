"""Lets a page that built with an earlier release build again, showing its reader the same words.

Format 1 let ordinals, a few number words, numbers in inline code and `not:` in prose go
unchecked. Each is listed under `plain:`, where its author can see it and choose to bind it.
Formats 1 and 2 let a unit stand outside its figure. It moves in, and the expression is scaled.
"""

import json
import re
from collections.abc import Iterator

from bookbuild.core.checking.findings import Findings, denied_outside_options
from bookbuild.core.checking.judge import scaled
from bookbuild.core.reading import front_matter, numerals, plain
from bookbuild.core.reading.marks import Figure, label_key
from bookbuild.core.source import Source, read

_UNBOUND = re.compile(r"(.+?) is not bound to any code")
_ONCE_FREE = re.compile(r"(?i)(?:an?|one)\W+\w+|\S*(?:th|third|fold)|[\w-]+-(?:first|second)|x\d+")


def upgrade(page: Findings) -> list[str]:
    """Rewrite the page's file, and give a line on each change that its author should review."""
    claims, root = page.evidence.claims, page.evidence.settings.root
    denied = list(denied_outside_options(claims, []))
    phrases = [*_unbound_phrases(page), *(_with_a_word(figure) for figure in denied)]
    phrases = [phrase for phrase in dict.fromkeys(phrases) if not plain.fault(phrase)]
    units = [f for f in claims.items(Figure) if f.unit_outside and not f.is_given]
    labels = dict(_labels_with_units(page))
    if not (phrases or denied or units or labels):
        return []

    def mended(text: str) -> str:
        for figure in denied:
            label, code = re.escape(figure.markdown), re.escape(figure.code)
            text = re.sub(rf"""\[({label})\]\(# (["'])not: *{code}\2\)""", r"\1", text)
        for figure in units:
            text = _with_unit_inside(figure, text, claims.definitions)
        for label, line in labels.values():
            text = text.replace(f"\n[{label}]:", f"\n{line}\n[{label}]:")
        return text

    text = read(root, claims.path).text
    if claims.path.endswith(".ipynb"):
        notebook = json.loads(text)
        prose = [cell for cell in notebook["cells"] if cell["cell_type"] == "markdown"]
        for cell in prose:
            source = mended("".join(cell["source"]))
            source = _listing(source, phrases) if cell is prose[0] else source
            cell["source"] = source.splitlines(keepends=True)
        text = json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
    else:
        text = _listing(mended(text), phrases)
    (root / claims.path).write_text(text, newline="\n")
    moved = [*(figure.written + figure.unit_outside for figure in units), *labels]
    return [
        *(f"lists as plain: {phrase}" for phrase in phrases),
        *(f"takes the value of {text} to be in that unit already" for text in moved),
    ]


def _in_unit(figure: Figure, unit: str) -> str:
    """The figure's title, in quotes."""
    [numeral] = numerals.read(f"5{unit}")
    is_many = len(numerals.read(figure.written)) > 1
    code = scaled(f"np.array(({figure.code}))" if is_many else figure.code, numeral.scale)
    quote = "'" if '"' in code else '"'
    return f"{quote}{'not: ' * figure.is_denied}{code}{quote}"


def _with_unit_inside(figure: Figure, text: str, definitions: dict[str, Figure]) -> str:
    title = _in_unit(figure, figure.unit_outside)
    label, code, unit = (
        r"\s+".join(map(re.escape, part.split(" ")))
        for part in (figure.markdown, figure.expression, figure.unit_outside)
    )
    binding = rf"""\(#\s+(?P<quote>["']){code}(?P=quote)\)|\[(?P<key>[^\]]*)\]|"""

    def moved(match: re.Match[str]) -> str:
        defined = definitions.get(label_key(match["key"] or match[1]))
        if not match["quote"] and not (defined and defined.expression == figure.expression):
            return match[0]
        quote = match["quote"] or title[0]
        return f"[{match[1]}{match['unit']}](# {quote}{title[1:-1]}{quote})"

    return re.sub(rf"\[({label})\](?:{binding})(?P<unit>{unit})(?![a-z])", moved, text)


def _labels_with_units(page: Findings) -> Iterator[tuple[str, tuple[str, str]]]:
    """For each number whose definition left its unit off: that label, and a new definition."""
    definitions = page.evidence.claims.definitions.values()
    for found in filter(None, (_UNBOUND.match(failure.message) for failure in page.failures)):
        for old in definitions:
            unit = found[1].removeprefix(old.written)
            if unit != found[1] and numerals.UNIT.fullmatch(unit):
                yield found[1], (old.markdown, f"[{found[1]}]: # {_in_unit(old, unit)}")


def _unbound_phrases(page: Findings) -> Iterator[str]:
    lines = page.evidence.claims.source.lines
    for failure in page.failures:
        if not (found := _UNBOUND.match(failure.message)):
            continue
        line = " ".join(text for text, origin in lines if origin == failure.origin)
        number = re.escape(found[1])
        if code := [span for span in line.split("`")[1::2] if found[1] in span]:
            yield code[0]
        elif _ONCE_FREE.fullmatch(found[1]) and numerals.read(found[1]):
            beside = re.search(rf"\b{number} [^\W\d]+|[^\W\d]+ {number}\b(?! \w)", line)
            yield beside[0] if beside else found[1]


def _with_a_word(figure: Figure) -> str:
    before, after = re.search(r"\S*\s*$", figure.before), re.match(r"\s*[^\W\d]+", figure.after)
    if not plain.fault(figure.written) or not before:
        return figure.written
    return figure.written + after[0] if after else before[0] + figure.written


def _listing(text: str, phrases: list[str]) -> str:
    if not phrases:
        return text
    settings, rest = front_matter.split(Source.whole(text, ""))
    block = text[: len(text) - len(rest.text)] or "---\n---\n\n"
    line = f"plain: {json.dumps([*settings.plain, *phrases], ensure_ascii=False)}\n"
    opening, others = re.sub(r"(?m)^plain:.*\n(?:[ -] .*\n)*", "", block).split("\n", 1)
    return f"{opening}\n{line}{others}{rest.text}"
