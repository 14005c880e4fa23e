import html
import re

import pytest

from bookbuild.core.reading.sessions import script

INCLUDE = '```pycon\n--8<-- "page/idea.pycon"\n```\n'
FENCES = {
    "python": "```python\n@\n```",
    "py": "```py\n@\n```",
    "pycon": "```pycon\n@\n```",
    "capitals": "``` Python3\n@\n```",
    "titled": '```pycon title="An example"\n@\n```',
    "only titled": '```title="An example"\n@\n```',
    "braces": "``` { .python .copy }\n@\n```",
    "tildes": "~~~python\n@\n~~~",
    "long": "`````python\n@\n`````",
    "bare": "```\n@\n```",
    "text": "```text\n@\n```",
    "markdown": "```markdown\n@\n```",
    "tab": '=== "A"\n\n    ```python\n    @\n    ```',
    "tab key": '=== "A"\n\n\t```python\n\t@\n\t```',
    "admonition": "!!! note\n    ```python\n    @\n    ```",
    "list": "- ```python\n  @\n  ```",
    "quote": "> ```python\n> @\n> ```",
}
NOT_FENCES = {"indented": "Look:\n\n    @", "raw": "<pre>\n@\n</pre>"}


def fenced(style, code):
    template = (FENCES | NOT_FENCES)[style]
    margin = re.search(r"(?m)^(.*)@", template)[1]
    return template.replace("@", code.replace("\n", f"\n{margin}")) + "\n"


@pytest.mark.parametrize("style", FENCES)
def test_an_example_runs_in_every_fence_style(project, style):
    assert project.check(fenced(style, ">>> 6 * 7\n42")) == []
    assert 'data-copy="6 * 7\n"' in project.html
    assert project.check(features=()) == []
    assert "&gt;&gt;&gt; 6 * 7" in project.html
    page = fenced(style, ">>> 6 * 7\n41")
    [failure] = project.check(page)
    line = page[: page.index("41")].count("\n") + 1
    assert failure.startswith(f"docs/page.md:{line}: written '41', but the code prints '42'")


@pytest.mark.parametrize("style", [*FENCES, *NOT_FENCES])
def test_python_is_run_or_refused(check, style):
    [failure] = check(fenced(style, "print(nothing)"))
    assert any(words in failure for words in ("NameError", "never run", "nothing runs it"))


@pytest.mark.parametrize(
    ("snippet", "line", "words"),
    [
        ("", 1, "no example"),
        ("print(1)\n", 1, "no example"),
        (">>> 1\n1\n\nR² is 0.9\n", 4, "nothing checks it"),
        (">>> x = 1\n>>> x  # about 0.9\n1\n", 2, "comment"),
        (">>> x = 1  # about .95\n", 1, "the .95 in this comment"),
        (">>> x = 0.95  # so -0.95\n", 1, "the -0.95 in this comment"),
        (">>> print('a' * 10**8)\n", 1, "prints 100,000,001 characters"),
        (">>> print('a' * 9999)\n", 1, "more characters]"),
        (">>> raise ValueError('a' * 10**8)\n", 1, "more characters]"),
        (">>> 0.7599  # doctest: +NUMBER\n0.75\n", 1, "flags are refused"),
        (">>> 1  #doctest:+SKIP\n2\n", 1, "flags are refused"),
        (">>> print(0.7599)\n0.7...\n", 2, "prints '0.7599'"),
        (">>> True\n1\n", 2, "prints 'True'"),
        (">>> x = 1\n>>> print(x)\n", 2, "written nothing"),
        (">>> x = 1\nx = x * 2\n", 2, "If it is code"),
        (">>> x = 1\n>>>x\n", 2, "one space"),
        (">>>\u00a0x = 1\n", 1, "no-break space"),
        (">>> print(r2)\n0.7559\n", 1, "its own imports and data"),
        (">>> open('mkdocs.yml')\n", 1, "Keep a data file beside"),
        (">>> import numpy as np\n>>> x = np.log(0)\n", 2, "RuntimeWarning"),
        (">>> import sys\n>>> print('psst', file=sys.stderr)\n", 2, "psst"),
        (">>> raise SystemExit\n", 1, "SystemExit"),
        (">>> input()\n", 1, "EOFError"),
        (">>> import os\n>>> os._exit(0)\n", 1, "ended Python abruptly"),
        (">>> 1/0\nTraceback (most recent call last):\n  0.9\nZeroDivisionError: x\n", 1, "frames"),
        (b">>> x = 1\n>>> print('R\xb2')\n", 2, "Save it as UTF-8"),
    ],
)
def test_a_faulty_snippet_fails_on_its_own_line(check, snippet, line, words):
    page = '[0.76](# "fit.r2")\n\n' + INCLUDE
    [failure] = check(page, {"snippets/page/idea.pycon": snippet})
    assert failure.startswith(f"snippets/page/idea.pycon:{line}: ")
    assert words in failure
    assert len(failure) < 1000


def test_a_fence_indented_as_on_github_stays_in_its_list(project):
    assert project.check("1. Run:\n\n   ```pycon\n   >>> x = 1\n   ```\n\n2. Next\n") == []
    assert project.html.count("<ol>") == 1


def test_a_warning_that_is_shown_passes(check):
    shown = ">>> import warnings\n>>> warnings.warn('mind')\nUserWarning: mind\n"
    assert check(INCLUDE, {"snippets/page/idea.pycon": shown}) == []


@pytest.mark.parametrize("kind", ["Deprecation", "PendingDeprecation", "Future"])
def test_a_deprecation_fails_though_it_is_shown(check, kind):
    code = f"import warnings; warnings.warn('old', type('Own', ({kind}Warning,), {{}}))"
    files = {
        "snippets/page/idea.pycon": f">>> x = 1\n>>> {code}\nOwn: old\n",
        "snippets/page/charts.py": f"def picture():\n    {code}\n",
        "src/helpers/old.py": f"def ratio():\n    {code}\n",
        "snippets/page/old.pycon": ">>> from helpers.old import ratio\n",
    }
    page = f'```python\n{code}\n```\n[1](# "old.ratio()")\n![A](chart:picture)\n\n{INCLUDE}'
    assert [failure.split()[0] for failure in check(page, files) if "Own: old" in failure][:4] == [
        "docs/page.md:2:",
        "docs/page.md:4:",
        "snippets/page/charts.py:2:",
        "snippets/page/idea.pycon:2:",
    ]
    assert "It will stop working" in check(INCLUDE)[0]


def test_an_endless_snippet_fails_by_name_and_the_rest_is_still_checked(check):
    page = INCLUDE + '[1](# "idea.x") and [0.5](# "fit.r2")'
    failures = check(page, {"snippets/page/idea.pycon": ">>> while True: pass\n"}, time_limit=1)
    assert len(failures) == 2
    assert "written 0.5" in failures[0]
    assert failures[1].startswith("snippets/page/idea.pycon:1: snippets/page/idea.pycon ran past")


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ('```pycon\n--8<-- "page/fits.pycon"\n```', "Did you mean page/fit.pycon?"),
        ('```pycon\n--8<-- "fit.pycon"\n```', "Did you mean page/fit.pycon?"),
        ('```pycon\n--8<-- "page/Fit.pycon"\n```', "page/Fit.pycon"),
        ('```pycon\n--8<-- "../src/helpers/__init__.py"\n```', "no snippet"),
        ('```pycon\n--8<-- "page/fit.pycon:part"\n```', "page/fit.pycon:part"),
        ("```pycon\n--8<-- “page/fit.pycon”\n```", "straight quotes"),
        ('```pycon\n--8<-- "page/fit.pycon"\n0.9\n```', "alone in its fence"),
        ('Text\n--8<-- "page/fit.pycon"', "inside a ```pycon fence"),
        ("Text\n>>> print(nothing)", "inside a ```pycon fence"),
        ("Text\n```pycon\nno end", "never closed"),
    ],
)
def test_a_faulty_include_is_named(check, page, words):
    assert any(f.startswith("docs/page.md:2: ") and words in f for f in check(page))


def test_a_docstring_example_is_run_and_fails_in_its_own_file(project):
    assert project.check("::: helpers.ratio") == []
    assert "ratio(top, bottom)" in project.html
    helpers = project.root / "src/helpers/__init__.py"
    helpers.write_text(helpers.read_text().replace("0.25", "0.26"))
    assert project.check()[0].startswith("src/helpers/__init__.py:6: written '0.26'")
    assert "no function or class" in project.check("::: helpers.ration")[0]


@pytest.mark.parametrize("fault", ["def (", "import nothing_here", "LIMIT = unknown"])
def test_a_helper_that_cannot_be_imported_fails_once_in_its_own_file(project, fault):
    helpers = project.root / "src/helpers/__init__.py"
    helpers.write_text(f"import math\n{fault}\n{helpers.read_text()}")
    page = '[0.76](# "fit.r2")\n\n```pycon\n>>> import helpers\n```\n'
    [failure] = project.check(page)
    assert failure.startswith("src/helpers/__init__.py:2: ")


def test_the_copy_is_the_code_alone(capsys):
    session = (
        ">>> # halves\n>>> for n in [1]:\n...     print(n / 2)\n...\n0.5\n"
        ">>> int('x')\nTraceback (most recent call last):\n  ...\nValueError: invalid\n"
    )
    assert script(session).startswith("# halves\nfor n in [1]:\n    print(n / 2)\n")
    exec(script(session))
    assert capsys.readouterr().out.startswith("0.5\nValueError: invalid literal")


def test_only_what_the_browser_can_import_gets_a_run_button(project):
    project.check("```pycon\n>>> import math, numpy\n```")
    assert "data-run" in project.html
    project.check("```pycon\n>>> from yaml import dump\n```")
    assert "data-run" not in project.html


def test_output_stays_text(project):
    assert project.check("""```pycon\n>>> print('"><img src=x>')\n"><img src=x>\n```""") == []
    assert "<img" not in project.html
    assert "<img src=x>" in html.unescape(project.html)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", " \n"),
        lambda text: text.rstrip("\n"),
        lambda text: text + "\n\n",
    ],
    ids=["crlf", "bom", "trailing spaces", "no last newline", "blank lines"],
)
def test_files_as_editors_save_them_give_the_same_failures(check, save):
    page = (
        "# R²\n\n" + INCLUDE + '\n[0.5](# "fit.r2") and [three], 42\n\n[three]: # "len(fit.rows)"\n'
    )
    snippet = ">>> print('R²')\nR²\n>>> print(1)\n2\n"
    clean = check(page, {"snippets/page/idea.pycon": snippet})
    assert len(clean) == 3
    assert check(save(page), {"snippets/page/idea.pycon": save(snippet)}) == clean
