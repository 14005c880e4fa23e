"""Renders TeX as MathML."""

import html
import re
from functools import lru_cache

from latex2mathml.converter import convert

from bookbuild.failures import Mistake
from bookbuild.reading.marks import Maths

_INDEX = re.compile(r"[_^]\s*(?:\d|\{(?:-?[\d.]+|[^{}.]*)\})")


def render(maths: Maths) -> str:
    try:
        mathml = _convert(maths.tex, maths.display)
    except Exception as error:
        reason = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", type(error).__name__).lower()
        raise Mistake.at(maths.origin, f"this maths cannot be read ({reason}).") from None
    unbalanced = re.sub(r"\\.", "", maths.tex)
    if unbalanced.count("{") != unbalanced.count("}"):
        raise Mistake.at(maths.origin, "the braces in this maths do not pair up.")
    # The converter passes what it does not know through as text.
    if leftover := re.search(r"\\\w*|&", html.unescape(re.sub(r"<[^>]*>", " ", mathml))):
        message = (
            f"{leftover[0]} cannot be rendered. Check its spelling, and write one line per $$."
        )
        raise Mistake.at(maths.origin, message)
    return mathml


def as_text(tex: str) -> str:
    """The formula's numbers as prose would write them, without exponents and subscripts."""
    text = _INDEX.sub(lambda match: " " + "\n" * match[0].count("\n"), tex)
    text = text.replace("{,}", ",").replace("{.}", ".").replace(r"\,", "\u2009")
    text = re.sub(r"\\[a-zA-Z]+", " ", text.replace(r"\%", "%"))
    # In maths a letter before a digit multiplies it, except in the name F1.
    return re.sub(r"(?<=[a-zA-Z])(?=\d)", " ", re.sub(r"(?<=\})-", "- ", text))


@lru_cache(maxsize=4096)
def _convert(tex: str, display: bool) -> str:
    grouped = re.sub(
        r"\d{1,3}(?:\{,\}\d{3})+", lambda m: rf"\text{{{m[0].replace('{,}', ',')}}}", tex
    )
    mathml = convert(grouped.strip(), display="block" if display else "inline")
    mathml = re.sub(r' xmlns="[^"]*"| display="inline"', "", mathml)
    # The converter leaves < raw in text, draws a mean's bar small, and spaces | as an operator.
    mathml = re.sub(r"(?<=<mtext>).*?(?=</mtext>)", lambda m: m[0].replace("<", "&lt;"), mathml)
    mathml = re.sub(r"(<mi>(?:ln|log|exp)</mi>)(?=<m[in])", r'\1<mspace width=".17em"/>', mathml)
    mathml = mathml.replace("<mover>", '<mover accent="true">')
    mathml = re.sub(
        r'<mo( stretchy="false")?>(?=\||&#x0007C;)', r'<mo\1 lspace="0" rspace="0">', mathml
    )
    return re.sub(r"&#x0*([0-9A-F]{3,}|[89A-F].);", lambda m: chr(int(m[1], 16)), mathml)
