"""Reads a Python session, the `>>>` format of snippets, and turns it into a plain script."""

import ast
import doctest
import re
import sys
import textwrap
from collections.abc import Collection

from sybil import Region
from sybil.parsers.abstract.doctest import DocTestStringParser

from bookbuild.core.failures import Failure, Mistake
from bookbuild.core.reading import code_numbers
from bookbuild.core.source import Source, blank

FLAG = re.compile(r"#\s*doctest\s*:(.*)")
_CODE_LINE = r"[ ]*(?:>>>|\.\.\.)(?: |$)"
_REMARK = re.compile(r"^[ ]*>>>[ ]*(?:#.*)?$", re.MULTILINE)


def parse(session: Source) -> list[Region]:
    """Sybil's regions, one per statement. Refuses whatever doctest would leave unchecked."""
    if failures := _malformed(session):
        raise Mistake(*failures)
    try:
        regions = list(DocTestStringParser()(session.text, ""))
    except ValueError as error:
        line = re.match(r"line (\d+)", str(error))
        origin = session.origins[int(line[1]) - 1 if line else 0]
        message = "line up each prompt with its output, and put one space after >>> or ..."
        raise Mistake.at(origin, message) from None
    if not regions:
        message = "this holds no example. Start each statement with >>> and write its output below."
        raise Mistake.at(session.origins[0], message)
    if failures := _unchecked(session, regions) + code_numbers.in_comments(session, _CODE_LINE):
        raise Mistake(*failures)
    return regions


def _malformed(session: Source) -> list[Failure]:
    failures = []
    for text, origin in session.lines:
        if (flag := FLAG.search(text)) and flag[1].strip() != "+ELLIPSIS":
            message = "doctest flags are refused, but for +ELLIPSIS. Print the exact result."
            failures.append(Failure(origin, message))
        if re.match(r"\s*(?:>>>|\.\.\.)\u00a0", text):
            failures.append(Failure(origin, "a no-break space follows the prompt. Type a space."))
    return failures


def _unchecked(session: Source, regions: list[Region]) -> list[Failure]:
    loose = _REMARK.sub("", blank(session.text, [(r.start, r.end) for r in regions]))
    message = (
        "this line is neither code nor its output, so nothing checks it. Start it with >>>, or "
        "write <BLANKLINE> for an empty line of output above it."
    )
    lines = zip(loose.split("\n"), session.origins, strict=True)
    failures = [Failure(origin, message) for text, origin in lines if text.strip()][:1]
    for region in regions:
        example = region.parsed
        if example.exc_msg and example.want.removesuffix(example.exc_msg).split()[5:] not in (
            [],
            ["..."],
        ):
            message = "a traceback's frames are never compared. Write ... in their place."
            failures.append(Failure(session.origin_at(region.start), message))
    return failures


def script(session: str) -> str:
    """The code alone, ready to paste into an empty file."""
    lines = enumerate(session.split("\n"))
    statements = {n: f"{line.strip()[4:]}\n" for n, line in lines if _REMARK.fullmatch(line)}
    for example in doctest.DocTestParser().get_examples(session):
        statements[example.lineno] = example.source
        if example.exc_msg:
            statements[example.lineno] = (
                f"try:\n{textwrap.indent(example.source, '    ')}except Exception as error:\n"
                '    print(f"{type(error).__name__}: {error}")\n'
            )
    return "".join(statements[line] for line in sorted(statements))


def imports_beyond(code: str, packages: Collection[str]) -> list[str]:
    """What a script imports besides these packages and the standard library."""
    imported = set()
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add(node.module or "")
    tops = {name.partition(".")[0] for name in imported}
    return sorted(tops - {*packages, *sys.stdlib_module_names})
