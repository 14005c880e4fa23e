"""Checks that each question has a right answer, and that every option is explained."""

import re
from collections.abc import Iterator

from bookbuild.failures import Failure
from bookbuild.reading.marks import Figure
from bookbuild.reading.source import Source

_VERDICTS = {"right", "wrong"}
_QUESTION = re.compile(
    r"^(?P<indent>[ ]*)!!! ?question\b.*(?:\n(?:(?P=indent)    .*|[ ]*$))*", re.M
)
_OPTION = re.compile(
    r"^(?P<indent>[ ]*)\?\?\?\+? ?(?P<verdict>\w+)(?P<text>.*)"
    r"(?P<why>\n\s*?^(?P=indent)    [ ]*\S)?",
    re.MULTILINE,
)


def check(prose: Source, figures: list[Figure]) -> Iterator[Failure]:
    denied = {figure.origin for figure in figures if figure.is_denied}
    stray = {option.start(): option for option in _OPTION.finditer(prose.text)}
    for question in _QUESTION.finditer(prose.text):
        options = [stray.pop(at) for at in list(stray) if question.start() < at < question.end()]
        if options and not {option["verdict"] for option in options} >= _VERDICTS:
            message = "a question needs at least one `??? right` and one `??? wrong` option."
            yield Failure(prose.origin_at(question.start()), message)
        for option in options:
            origin = prose.origin_at(option.start())
            if option["verdict"] not in _VERDICTS:
                yield Failure(origin, f"write right or wrong in place of {option['verdict']}.")
            if not re.fullmatch(r' +".+" *', option["text"]):
                yield Failure(origin, "put this option's text on this line, in straight quotes.")
            if not option["why"]:
                yield Failure(origin, "explain this option below it, indented four more spaces.")
            if option["verdict"] == "right" and origin in denied:
                yield Failure(origin, "this option is called right, but its figure is marked not:.")
    for at in (at for at, option in stray.items() if option["verdict"] in _VERDICTS):
        message = "this option is in no question. Indent it four spaces under `!!! question`."
        yield Failure(prose.origin_at(at), message)
