"""Sets a different paper for each student, from a teacher's seed."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from handbook.problems.dice import Dice
from handbook.problems.kinds import kinds_of
from handbook.problems.problem import Kind, Problem

USUAL = {"copies": 30, "questions": 10}
MOST = {"copies": 300, "questions": 50}
LONGEST_SEED = 200  # characters


class Refused(ValueError):
    """A setting that cannot be used. The message is for the teacher, and never quotes the seed."""

    def __init__(self, setting: str, message: str) -> None:
        super().__init__(message)
        self.setting = setting


@dataclass(frozen=True)
class PaperSet:
    kinds: list[Kind]  # one for each question
    papers: list[list[Problem]]


def set_papers(seed: str, copies: str, questions: str, chapters: Sequence[str]) -> PaperSet:
    """Takes the settings as typed, and the chapters in the book's order.

    Asking for more copies leaves the earlier ones as they were.
    """
    seed = _read_seed(seed)
    count, length = _read_count("copies", copies), _read_count("questions", questions)
    kinds = _deal_kinds(Dice(seed, "kinds"), chapters, length)
    already_set: list[set[Problem]] = [set() for _ in kinds]
    papers = []
    for number in range(count):
        paper: list[Problem] = []
        for place, (kind, others) in enumerate(zip(kinds, already_set, strict=True)):
            problem = kind.draw(Dice(seed, number, place), unlike=others.union(paper))
            others.add(problem)
            paper.append(problem)
        papers.append(paper)
    return PaperSet(kinds, papers)


def _deal_kinds(dice: Dice, chapters: Sequence[str], count: int) -> list[Kind]:
    """Every chapter gets as many as can be shared equally. The rest are spaced through the book."""
    each, rest = divmod(count, len(chapters))
    start = dice.between(0, len(chapters) - 1)
    extra = Counter((start + turn * len(chapters)) // rest for turn in range(rest))
    dealt = []
    for place, chapter in enumerate(chapters):
        kinds = dice.shuffled(kinds_of(chapter))
        dealt += [kinds[turn % len(kinds)] for turn in range(each + extra[place])]
    return dealt


def _read_seed(typed: str) -> str:
    """Spacing, the shape of a quotation mark and how an accent is stored all vary by keyboard."""
    plain = unicodedata.normalize("NFC", typed).translate(str.maketrans("‘’“”", "''\"\""))
    seed = " ".join(plain.split())
    if not seed:
        raise Refused("seed", "Give a seed: a few words that your students will not guess.")
    if len(seed) > LONGEST_SEED:
        raise Refused("seed", f"The seed may have up to {LONGEST_SEED} characters.")
    return seed


def _read_count(setting: str, typed: str) -> int:
    digits, most = typed.strip(), MOST[setting]
    if not (digits.isdecimal() and len(digits) < 10 and 1 <= int(digits) <= most):
        raise Refused(setting, f"The number of {setting} must be a whole number from 1 to {most}.")
    return int(digits)
