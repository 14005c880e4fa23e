"""The promise, tried on the real book: a wrong number cannot be published."""

import re
import shutil
from collections import defaultdict
from dataclasses import replace
from decimal import Decimal

import pytest

from benchmarks import copies
from bookbuild.commands import project
from bookbuild.commands.check import examined
from bookbuild.core.checking.judge import judge
from bookbuild.core.reading import numerals, qualifiers


@pytest.fixture
def warm(site, tmp_path):
    """A copy of the book that has its results."""
    root = copies.copy_project(tmp_path / "book")
    shutil.copytree(site.parent / ".cache/results", root / ".cache/results")
    return root


def changed_by_one(figure, step):
    """The figure once for each of its numbers, with that one moved in its last digit."""
    text = figure.written
    for numeral in numerals.read(text):
        digits = numeral.digits + Decimal(step).scaleb(numeral.digits.as_tuple().exponent)
        unit = {0: "", -2: "%", 3: "k", 6: "m", 9: "bn"}[numeral.scale]
        yield f"{text[: numeral.start]}{digits:f}{unit}{text[numeral.end :]}"


def is_loose(figure):
    """A bound or a rough number may still be true when its last digit moves."""
    sides = [
        (figure.written[: n.start], figure.written[n.end :]) for n in numerals.read(figure.written)
    ]
    return any(qualifiers.comparison(*side) or qualifiers.is_rough(side[0]) for side in sides)


def nudged(value, sign):
    return [item * (1 + sign * 1e-9) for item in (value if isinstance(value, list) else [value])]


def test_every_figure_is_caught_when_its_last_digit_moves(site):
    tried = 0
    pages = [file for file in site.parent.glob("docs/**/*.*") if file.suffix in (".md", ".ipynb")]
    for page in examined(pages, project.load(site.parent), reuse=True):
        for figure in page.figures:
            value = page.evidence.result(figure).value
            if figure.is_given or figure.is_denied or is_loose(figure):
                continue
            if isinstance(value, bool):
                assert judge(figure, not value), figure
                continue
            for text in (*changed_by_one(figure, 1), *changed_by_one(figure, -1)):
                # On an exact half, both neighbours are right.
                moved = replace(figure, markdown=text)
                assert any(judge(moved, nudged(value, sign)) for sign in (0, 1, -1)), (figure, text)
                tried += 1
    assert tried > 1000


def test_the_real_build_names_every_line_when_all_figures_are_changed(warm):
    expected = defaultdict(set)
    # A bare 0 or 1 may be part of a claim in words, such as "can exceed 1", and no figure.
    # A p-value that is below 0.05 may be below 0.04 too.
    last_digit = re.compile(
        r"""(\d)(?<![a-z] [01])(?<!below 0\.05)(?=[^\d\[\]]*\](?:\(|: )# \\?["'](?!not:|given:))"""
    )
    for file in warm.glob("docs/**/*.*"):
        lines = file.read_text("utf-8").split("\n")
        for index, line in enumerate(lines if file.stem != "contributing" else []):
            lines[index] = last_digit.sub(lambda match: str(int(match[1]) ^ 1), line)
            if lines[index] != line and "[" in line[: last_digit.search(line).start()]:
                expected[file.relative_to(warm).as_posix()].add(index + 1)
        file.write_text("\n".join(lines), "utf-8")
    assert len(expected) >= 22
    snippet = "snippets/fitting-a-line/first_fit.pycon"
    expected[snippet].add(copies.edit(warm / snippet, "0.7559", "0.7558"))
    built = copies.build(warm, "--dirty")
    assert built.returncode == 1
    blamed = [f"\n{file}:{line}: " for file, lines in expected.items() for line in lines]
    assert [place for place in blamed if place not in f"\n{built.stderr}"] == []
    assert "Traceback" not in built.stderr


def test_a_change_to_the_helpers_fails_though_results_are_reused(warm):
    copies.edit(warm / "src/scoreboards/datasets.py", "18.5, 2.5", "18.6, 2.5")
    copies.edit(warm / "src/scoreboards/metrics/confusion.py", " >= ", " > ")
    pages = ["docs/fitting-a-line.md", "docs/threshold.md"]
    failures = copies.run(warm, "bookbuild", "check", "--dirty", *pages).stderr
    for page in pages:
        assert re.search(rf"(?m)^{page}:\d+: written ", failures), failures
    assert "Traceback" not in failures


def test_a_second_cold_build_elsewhere_gives_the_same_bytes(site, published, tmp_path):
    root = copies.copy_project(tmp_path / "a folder with spaces")
    assert copies.build(root, SITE_URL=published).returncode == 0

    def contents(folder):
        files = (f for f in folder.rglob("*") if f.is_file() and "sitemap" not in f.name)  # dated
        return {file.relative_to(folder): hash(file.read_bytes()) for file in files}

    assert contents(root / "site") == contents(site)


def test_the_install_command_has_the_published_address(site, published):
    [wheel] = site.glob("downloads/scoreboards-*.whl")
    assert f"{published}downloads/{wheel.name}" in (site / "set-up/index.html").read_text()


def test_a_new_chapter_builds_with_no_other_edit(warm):
    started = copies.run(warm, "bookbuild", "chapter", "a-trial-chapter")
    assert re.findall(r"Wrote (\w+/a-trial-chapter|mkdocs.yml)", started.stdout) == [
        *(
            "snippets/a-trial-chapter",
            "snippets/a-trial-chapter",
            "snippets/a-trial-chapter",
            "docs/a-trial-chapter",
            "mkdocs.yml",
        )
    ]
    built = copies.build(warm, "--dirty")
    assert built.returncode == 0, built.stderr
    page = (warm / "site/a-trial-chapter/index.html").read_text("utf-8")
    assert all(part in page for part in ("data-copy", "data-figure", "<svg role", "verdict"))
    assert 'data-exercise="try_a_trial_chapter"' in page
