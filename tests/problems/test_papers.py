"""Papers from a seed, and `make papers`."""

import csv
import io
import re
import shutil
import subprocess
import sys
import unicodedata
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.copies import ROOT
from handbook.problems.contents import Chapter, chapters_in, named
from handbook.problems.papers import MOST, USUAL, PaperSet, Refused, set_papers
from handbook.problems.printing import files
from handbook.problems.problem import Choice

BOOK = {chapter.name: chapter.title for chapter in chapters_in(ROOT)}


def papers(seed="word", copies="3", questions="10", chapters=BOOK):
    return set_papers(seed, copies, questions, list(chapters))


def test_thirty_papers_differ_in_every_question_and_the_key_has_every_answer():
    made = papers(copies="30")
    assert all(len(set(column)) == 30 for column in zip(*made.papers, strict=True))
    written = files(made, BOOK)
    rows = list(csv.DictReader(io.StringIO(written["key.csv"])))
    assert list(rows[0]) == ["paper", "question", "kind", "answer"]
    assert [row["answer"] for row in rows] == [q.answer.key for p in made.papers for q in p]
    assert [row["kind"] for row in rows] == [kind.name for kind in made.kinds] * 30
    assert re.search(r"Release \d+\.\d+", written["key.html"])
    for number in (f"{n:02}" for n in range(1, 31)):
        code = re.search(r"code \w+", written[f"paper-{number}.html"])[0]
        assert f"Key to paper {number} · {code}" in written["key.html"]


def test_the_largest_class_can_have_the_kind_with_least_variety():
    made = papers(copies="300", questions="2", chapters=["rare-events"])
    assert all(len(set(column)) == 300 for column in zip(*made.papers, strict=True))


def test_a_paper_would_be_the_same_if_its_answers_were_not():
    made = papers(copies="1", questions="50")

    def other(answer):
        if isinstance(answer, Choice):
            return replace(answer, right=(answer.right + 1) % 3, remarks=())
        return replace(answer, value=answer.value + 1, mistakes=())

    paper = [replace(q, answer=other(q.answer), working=()) for q in made.papers[0]]
    before, after = files(made, BOOK), files(PaperSet(made.kinds, [paper]), BOOK)
    assert before["paper-01.html"] == after["paper-01.html"]
    assert before["key.csv"] != after["key.csv"]


def test_only_the_seeds_words_matter_and_more_copies_change_none():
    seed = "l'été à Noël"
    retyped = unicodedata.normalize("NFD", " l’été  à Noël\n")
    assert papers(retyped, copies="5").papers[:3] == papers(seed).papers
    assert papers("l'ete a Noel").papers != papers(seed).papers


@pytest.mark.parametrize("seed", "abc")
def test_questions_are_spread_through_the_chapters(seed):
    parts = {chapter.name: chapter.part for chapter in chapters_in(ROOT)}
    assert {parts[kind.chapter] for kind in papers(seed, "1").kinds} == set(parts.values())
    made = papers(seed, "1", "11", ["scoring-a-number", "costs"])
    assert sorted(Counter(kind.chapter for kind in made.kinds).values()) == [5, 6]
    assert len({kind.name for kind in made.kinds}) == 5 and len(set(made.papers[0])) == 11


@pytest.mark.parametrize(
    ("setting", "typed"),
    [
        *(("seed", typed) for typed in ["", "  ", "x" * 201]),
        *(("copies", typed) for typed in ["", "0", "-3", "2.5", "thirty", "301", "²", "9" * 5000]),
        ("questions", "51"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_setting_is_refused_by_name(setting, typed):
    with pytest.raises(Refused, match=setting) as refusal:
        papers(**{setting: typed})
    assert refusal.value.setting == setting


CHAPTERS = [
    Chapter("threshold", "The threshold", "First part"),
    Chapter("every-threshold", "Every threshold: ROC and AUC", "First part"),
    Chapter("naive", "A naïve guess, or a line?", "Second part"),
]


@pytest.mark.parametrize(
    ("typed", "places"),
    [
        (" ", [0, 1, 2]),
        ("naive threshold threshold", [0, 2]),
        ("docs/every-threshold.md,naive.md", [1, 2]),
        ("\"A naive guess, or a line?\" 'the THRESHOLD'", [0, 2]),
        ("naïve; every threshold", [1, 2]),
        ("first part", [0, 1]),
    ],
)
def test_chapters_are_known_by_name_title_or_part(typed, places):
    assert named(typed, CHAPTERS) == [CHAPTERS[place] for place in places]


@pytest.mark.parametrize(
    ("typed", "cause"), [("naive treshold", "Did you mean threshold"), ("*", 'matches "\\*"')]
)
def test_other_chapters_are_refused(typed, cause):
    with pytest.raises(Refused, match=cause):
        named(typed, CHAPTERS)


@pytest.mark.needs("make")
def test_make_takes_settings_as_typed_and_replaces_the_last_set_only_with_a_good_one(tmp_path):
    for name in ("Makefile", "mkdocs.yml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    folder = tmp_path / "papers"
    folder.mkdir()
    for name in ("paper-31.html", "paper-notes.html"):
        (folder / name).write_text("earlier")

    def make(*settings):
        command = ["make", "-o", ".venv/.site", f"RUN={Path(sys.executable)} -m", "papers"]
        return subprocess.run([*command, *settings], cwd=tmp_path, capture_output=True, text=True)

    refused = make("SEED=word", "COPIES=100000")
    assert refused.returncode and "COPIES: The number of copies must be" in refused.stderr
    assert len(list(folder.iterdir())) == 2

    seed = 'zèbre\'s "$5" $(shell touch ran) `touch ran`; #1 \\ $('
    done = make(f"SEED={seed}", "COPIES=2", f"CHAPTERS='{BOOK['costs']}', thrëshold")
    assert done.returncode == 0, done.stderr
    wanted = {name: BOOK[name] for name in ("threshold", "costs")}
    written = {file.name: file.read_bytes().decode() for file in folder.iterdir()}
    assert written.pop("paper-notes.html") == "earlier"
    assert written == files(papers(seed, "2", chapters=wanted), wanted)
    assert "zèbre" not in "".join([*written.values(), done.stdout])
    assert not (tmp_path / "ran").exists()


def test_the_page_gives_the_real_defaults_and_limits():
    page = (ROOT / "docs/papers.md").read_text()
    shown = re.findall(r'id="(\w+)" value="(\d+)".*\n.*Up to (\d+)', page)
    assert shown == [(name, str(USUAL[name]), str(MOST[name])) for name in ("copies", "questions")]
