"""Cuts the maths font down to the characters that the site uses."""

import html
import io
import re
import string
import unicodedata
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from bookbuild.core.running.cache import digest, write_whole

_FONT = "ziamath/fonts/STIXTwoMath-Regular.ttf"
_ALWAYS = string.digits + " \u00a0()[]|,.%=+−×/<>≤≥≈√∑¯^"
# Dotless letters under accents. The special shapes for subscripts (ssty) would double the weight.
_SHAPES = ["dtls"]


def subset(pages: Iterable[str], cache: Path) -> bytes:
    formulas = "".join(m for page in pages for m in re.findall(r"<math.*?</math>", page, re.S))
    characters = {*_ALWAYS, *html.unescape(re.sub(r"<[^>]*>", "", formulas))}
    characters |= {_italic(letter) for letter in re.findall(r"<mi>(.)</mi>", formulas)}
    package = distribution("ziamath")
    file = cache / "fonts" / f"{digest(sorted(characters), _SHAPES, package.version)}.woff2"
    if not file.exists():
        write_whole(file, _cut(str(package.locate_file(_FONT)), "".join(sorted(characters))))
    return file.read_bytes()


def _italic(letter: str) -> str:
    """The character that a browser draws for a one-letter name."""
    if letter == "h":
        return "ℎ"
    name = re.sub(r"^(?:LATIN|GREEK) (\w+) LETTER", r"\1", unicodedata.name(letter, ""))
    try:
        return unicodedata.lookup(f"MATHEMATICAL ITALIC {name}")
    except KeyError:
        return letter


def _cut(path: str, characters: str) -> bytes:
    from fontTools import subset as tools  # here, as it is slow to import and seldom needed

    # Name records 0, 13 and 14 are the font's copyright and licence.
    options = tools.Options(flavor="woff2", hinting=False, layout_features=_SHAPES)
    options.name_IDs += [13, 14]
    font = tools.load_font(path, options)
    cutter = tools.Subsetter(options)
    cutter.populate(text=characters)
    cutter.subset(font)
    output = io.BytesIO()
    tools.save_font(font, output, options)
    return output.getvalue()
