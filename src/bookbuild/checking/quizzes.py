"""Checks that each question has a right answer, and that every option is explained."""

import re
from collections.abc import Iterator

from bookbuild.failures import Failure
from bookbuild.reading.source import Source

_QUESTION = re.compile(
    r"^(?P<indent>[ ]*)!!! ?question\b.*(?:\n(?:(?P=indent)    .*|[ ]*$))*", re.M
)
_OPTION = re.compile(
    r"^(?P<indent>[ ]*)\?\?\?\+? ?(?P<verdict>right|wrong)\b(?P<text>.*)"
    r"(?P<why>\n\s*?^(?P=indent)    [ ]*\S)?",
    re.MULTILINE,
)


def check(prose: Source) -> Iterator[Failure]:
    stray = {option.start(): option for option in _OPTION.finditer(prose.text)}
    for question in _QUESTION.finditer(prose.text):
        options = [stray.pop(at) for at in list(stray) if question.start() < at < question.end()]
        if options and {option["verdict"] for option in options} != {"right", "wrong"}:
            message = "a question needs at least one `??? right` and one `??? wrong` option."
            yield Failure(prose.origin_at(question.start()), message)
        for option in options:
            origin = prose.origin_at(option.start())
            if not re.fullmatch(r' +".+" *', option["text"]):
                yield Failure(origin, "put this option's text on this line, in straight quotes.")
            if not option["why"]:
                yield Failure(origin, "explain this option below it, indented four more spaces.")
    for at in stray:
        message = "this option is in no question. Indent it four spaces under `!!! question`."
        yield Failure(prose.origin_at(at), message)
