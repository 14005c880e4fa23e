"""What the pages of a site that was not written for the checker hold."""

import pytest

from bookbuild.core.checking.findings import summary

CONTINUED = """\
---
continued: true
---

```python
cups = 3
```

[Three](# "cups") cups.

```pycon
--8<-- "page/fit.pycon"
```

```pycon
>>> cups += len(rows)
>>> print(cups)
6
```

[Six](# "cups") cups.
"""


@pytest.mark.parametrize("language", ["python", "py", "Python3", '{ .python title="A" }'])
def test_a_python_fence_runs_and_figures_read_it(project, language):
    page = f'```{language}\ncups = 3 + 4\nprint(cups)  # 7\n```\n\n[Seven](# "cups") cups.'
    assert project.check(page) == []
    assert "cups = " in project.html
    failures = project.check(page.replace("+ 4", "+ 5"), features=())
    assert failures[0].startswith("docs/page.md:3: nothing checks the 7 in this comment")
    assert failures[1].startswith("docs/page.md:6: written Seven, but cups is 8")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("f()", "ZeroDivisionError"),
        ("print(pots)", "set continued: true"),
        ("x = (", "<!-- skip: next -->"),
        ("raise SystemExit", "SystemExit"),
        ("open('cups.csv')", "Keep a data file beside"),
    ],
)
def test_a_python_fence_fails_on_its_line(check, code, words):
    [failure] = check(f"# A\n\n```python\ndef f(): return 1 / 0\n{code}\n```\n")
    assert failure.startswith("docs/page.md:5: this raised")
    assert words in failure


def test_a_prompt_in_a_docstring_does_not_make_a_session(check):
    code = 'def f():\n    """\n    >>> f()\n    """\nx = 3'
    assert check(f'```python\n{code}\n```\n[3](# "x")') == []


@pytest.mark.parametrize(
    "block",
    [
        "<!-- skip: next -->\n```python\nconnect(port=8080)\n```",
        "<!--- skip: next --->\n\n```pycon\n>>> 6 * 7\n8080\n```",
        '<!-- skip: next "slow" -->\n```sh title="8080"\nserve 8080\n```',
        "<!-- skip: next -->\n```\n8080\n```",
        "<!-- skip: next -->\n::: server.Server\n    options: {port: 8080}",
        "<!-- skip: start -->\n```yaml\nport: 8080\n```\n<!-- skip: end -->",
        "!!! note\n\n    <!-- skip: next -->\n    ```python\n    connect(8080)\n    ```",
        "- A\n\n    <!-- skip: next -->\n    ```python\n    connect(8080)\n    ```",
    ],
)
def test_a_skipped_block_is_shown_and_counted_and_frees_nothing_else(project, block):
    page = f"{block}\n\nIt is 42.\n\n```python\n1 / 0\n```\n"
    number, code = project.check(page, features=["code"])
    assert "42 is not bound" in number
    assert "ZeroDivisionError" in code
    assert "8080" in project.html
    assert "book-piece" not in project.html
    assert summary([project.findings]).endswith(" Left alone: 1 skipped block.")


@pytest.mark.parametrize("page", ["<!-- skip: next -->", "<!-- skip: next if(1) -->\n```sh\n```"])
def test_a_directive_that_skips_nothing_is_named(check, page):
    [failure] = check(page)
    assert failure.startswith("docs/page.md:1: this skips nothing")


def test_a_continued_page_has_one_namespace_from_top_to_bottom(project):
    assert project.check(CONTINUED) == []
    assert "data-run" not in project.html
    alone = project.check(CONTINUED.replace("true", "false"))
    assert alone[0].startswith("docs/page.md:16: this raised NameError")


def test_each_block_of_a_continued_page_has_its_own_clock(check):
    page = CONTINUED.replace("cups += len(rows)", "while True: pass")
    [failure] = check(page, time_limit=1)
    assert failure.startswith("docs/page.md:16: this example ran past the limit")


@pytest.mark.parametrize("name", ["cups.csv", "data/cups.csv", "../data/cups.csv", "cups.png"])
def test_code_finds_the_file_beside_it_and_cannot_change_it(project, name):
    code = f">>> x = int(open('{name}').read())\n>>> _ = open('{name}', 'w').write('9')\n"
    files = {f"docs/{name}": "3", f"snippets/page/{name}": "4", "snippets/page/cups.pycon": code}
    (project.root / "docs").mkdir()
    assert project.check(f'```pycon\n{code}```\n[3](# "x") [4](# "cups.x")', files) == []
    assert (project.root / "docs" / name).read_text() == "3"


def test_an_ellipsis_is_honoured(check):
    page = "```pycon\n>>> 2 / 3  # doctest: +ELLIPSIS\n0.66...\n```"
    assert check(page) == []
    assert "written '0.67...'" in check(page.replace("0.66", "0.67"))[0]
    assert "flags are refused" in check(page.replace("+ELLIPSIS", "+ELLIPSIS, +SKIP"))[0]
