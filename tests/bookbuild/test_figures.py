import re

import pytest


def lines(failures):
    return [int(failure.split(":")[1]) for failure in failures]


def test_bindings_in_every_form_pass_and_look_like_text(project):
    page = """# The [three] rows

It is [0.7559](# "fit.r2") or [75.59 per
cent](# 'fit.r2'), which [beats](# "fit.r2 > fit.share") [60%][share]. Wow![Three] rows:
[3, 5 and 8](# "fit.rows"), for [\\$3m](# "fit.rows[0] * 1e6") or $[5](# "page.fit.rows[1]").

| A |
|---|
| [7](# "fit.rows[0] | fit.rows[1]") |
| [7](# "fit.rows[0] \\| fit.rows[1]") |

[three]: # "len(fit.rows)"
[share]: # "fit.share"
"""
    assert project.check(page) == []
    assert '<span data-figure="2">0.7559</span>' in project.html
    assert 'href="#"' not in project.html
    assert "Where these figures come from" in project.html
    assert "ratio(675, 893)" in project.html  # the snippet that the page does not show


def test_all_wrong_figures_are_reported_with_their_lines(check):
    page = '---\ntitle: A\n---\n\n[0.7558](# "fit.r2")\n\nA\n[six]\n\n[six]: # "len(fit.rows)"'
    failures = check(page)
    assert lines(failures) == [5, 8, 10]
    assert failures[0].startswith("docs/page.md:5: written 0.7558, but fit.r2 is 0.7559")


PLACES = {
    "paragraph": "It is\nabout @ here.",
    "heading": "## About @",
    "table": "| A | B |\n|---|---|\n| x | @ |",
    "list": "1. First\n2. Then @",
    "admonition": "!!! note\n    It is @.",
    "admonition title": '!!! note "It is @"\n    Yes.',
    "tab": '=== "A"\n\n    It is @.',
    "quote": "> It is\n> @.",
    "footnote": "See.[^a]\n\n[^a]: It is @.",
    "quiz": '!!! question\n\n    ??? right "@"\n        Yes.\n\n    ??? wrong "No"\n        No.',
    "emphasis": "It is **@**.",
}
LINKLESS = {
    "caption": "<figure>\n<figcaption>It is @</figcaption>\n</figure>",
    "alt text": "![It is @](data:,)",
    "link text": "[It is @](https://example.org/7)",
    "link title": '[a](https://example.org "It is @")',
    "inline maths": "So $r = @$.",
    "display maths": "$$\nr = \\frac{@}{x^2}\n$$",
    "maths fence": "```math\nr = @\n```",
    "bracket maths": "So \\(r = @\\).",
    "inline code": "It is `@`.",
    "raw block": "<div>\n<p>It is @</p>\n</div>",
    "raw inline": "It is <b>@</b>.",
    "text fence": "```text\nIt is @\n```",
    "fence title": '```text title="@"\nIt\n```',
}


@pytest.mark.parametrize("place", [*PLACES, *LINKLESS])
def test_an_unbound_number_fails_on_its_line(check, place):
    page = "# Title\n\nNothing yet.\n\n" + (PLACES | LINKLESS)[place] + "\n"
    [failure] = check(page.replace("@", "0.7559"))
    assert failure.startswith(f"docs/page.md:{page[: page.index('@')].count(chr(10)) + 1}: 0.7559 ")


@pytest.mark.parametrize("place", LINKLESS)
def test_a_definition_binds_where_no_link_can_stand(check, place):
    page = LINKLESS[place] + '\n\n[@]: # "fit.r2"\n'
    assert check(page.replace("@", "0.7559")) == []
    assert "written 0.7558" in check(page.replace("@", "0.7558"))[0]


def test_a_definition_does_not_bind_plain_prose_or_another_precision(check):
    assert lines(check('It is 0.7559.\n\n$0.75590$\n\n[0.7559]: # "fit.r2"')) == [1, 3]


@pytest.mark.parametrize(
    "text",
    ["Seven rows", "&#52;&#50;", "0.**1**", "[42]", "$e^{0.45 + x}$", "$\\text{ten}$", "$x2$"],
)
def test_disguised_numbers_fail(check, text):
    assert lines(check(f"Title\n\n{text}\n")) == [3]


def test_a_figure_cannot_change_what_the_next_one_reads(check):
    page = '[8](# "fit.rows.pop()") is the last of\n[@](# "len(fit.rows)")'
    assert "written 2, but len(fit.rows) is 3" in check(page.replace("@", "2"))[0]
    assert check(page.replace("@", "3")) == []


def test_a_figure_cannot_change_a_variable_through_another(check):
    snippet = ">>> import numpy as np\n>>> rng = np.random.RandomState(0)\n>>> held = [rng]\n"
    page = '[0.55](# "draw.held[0].rand()") [0.55](# "draw.rng.rand()")'
    assert check(page, {"snippets/page/draw.pycon": snippet}) == []


def test_a_repeated_number_is_traced_to_each_line(check):
    page = '[3](# "fit.rows[0]") apples\n\n3. item\n\nthen 3 pears\n\n`a[3]`\n\nand 3 plums'
    assert lines(check(page)) == [5, 9]


def test_what_is_not_a_figure_passes(check):
    page = (
        "<https://example.org/2023> A[^a] B[^b]\n\n[^a]: A.\n[^b]: B.\n\n"
        "From 0 to 1, F1, R² and Type II, `round(x, 2)`, x<sup>2</sup>, $x_2^{10} + F_{0.5}$.\n\n"
        '7. [A](https://example.org/2023)\n\n<!-- 42 [3](# "no")\n\n```py\nx\n```\n-->\n'
    )
    assert check(page) == []


def test_an_exempt_page_may_hold_numbers_but_not_wrong_ones(check):
    page = 'Python 3.11, [0.5](# "fit.r2")\n\n```pycon\n>>> 6 * 7\n41\n```\n'
    assert lines(check(page, unbound_numbers_allowed=("page.md",))) == [1, 5]


@pytest.mark.parametrize(
    ("binding", "words"),
    [
        ('[0.5](# "1 / 2")', "reads nothing"),
        ('[3.14](# "np.pi")', "reads nothing"),
        ('[0.5](# "0.5 if True else fit.r2")', "reads nothing"),
        ('[0.76](# "fti.r2")', "fti is not a snippet"),
        ('[0.76](# "fit.r22")', "Did you mean r2?"),
        ('[0.76](# "page.fits.r2")', "Did you mean fit?"),
        ('[0.76](# "fit.r2 +")', "SyntaxError"),
        ('[0.76](# "fit.rows[9]")', "IndexError"),
        ('[0.76](# "fit.ratio")', "call it"),
        ('[0.76](# "fit.rows.sort()")', "NoneType"),
        ('[0,76](# "fit.r2")', "decimal point"),
        ("[a lot](# “fit.r2”)", "straight quotes"),
        ('[a lot] (# "fit.r2")', "no space"),
        ("[a lot](# fit.r2)", "cannot be read"),
        ('−[0.76](# "fit.r2")', "inside the brackets"),
        ('It is minus [0.76](# "fit.r2")', "inside the brackets"),
        ('-\\$[0.76](# "fit.r2")', "inside the brackets"),
        ('[wins]("fit.r2 > 1")', "cannot be read"),
        ('[wins](<#> "fit.r2 > 1")', "is False"),
        ('(wins)[# "fit.r2 > 1"]', "binds nothing"),
        ("[wins][nothing]", "binds nothing"),
        ('<a href="#" title="fit.r2 > 1">wins</a>', "binds nothing"),
        ('&minus;[0.76](# "fit.r2")', "inside the brackets"),
        ('It scored minus [0.76](# "fit.r2")', "inside the brackets"),
        ('It was -[three](# "len(fit.rows)")', "inside the brackets"),
        ('[three](# "len(fit.rows)") and a half', "inside the brackets"),
        ('[0.76](# "fit.r2")%', '"%" stands outside [0.76]'),
        ('**[0.76](# "fit.r2")**&#37;', "stands outside"),
        ('[0.76](# "fit.r2") per cent', "stands outside"),
        ('[1,200](# "fit.rows[0] * 400")k', '"k" stands outside [1,200]'),
        ('[3](# "len(fit.rows)") bn', "stands outside"),
        ('[0.76]: # "fit.r2"\n$R^2 = 0.76\\%$', "0.76% is not bound"),
        ('[3%](# "fit.rows[0]")', 'write "fit.rows[0] / 100"'),
        ('[not 76%](# "fit.r2")', '"not" denies it'),
        ('[isn’t about 0.76](# "fit.r2")', "denies it"),
        ('[far from 0.76](# "fit.r2")', "denies it"),
        ('[R² ≠ 0.76](# "fit.r2")', "denies it"),
        ('[[0.6, 0.77]](# "fit.share, fit.r2")', "is 0.6, 0.76"),
        ('[better than 0.8](# "fit.r2")', "higher or lower"),
        ('gap=-[0.76](# "fit.r2")', "inside the brackets"),
        ('gap = - [0.76](# "fit.r2")', "inside the brackets"),
        ('**−**[0.76](# "fit.r2")', "inside the brackets"),
        ('<b>&#8722;</b>[.76](# "fit.r2")', "inside the brackets"),
        ('$-$[0.76](# "fit.r2")', "inside the brackets"),
        ('[0.76]: # "fit.r2"\n$R^2 = - 0.76$', "−0.76 is not bound"),
        ('[0.76]: # "fit.r2"\n$R^2 \\approx -\\,\\mathbf{0.76}$', "−0.76 is not bound"),
        ('R² < [0.7](# "fit.r2 - 0.05")', "only rounds to it"),
        ('R² is *at least* [0.76](# "fit.r2")', "only rounds to it"),
        ('It is [0.76](# "fit.r2") or more', "only rounds to it"),
        ('[0.76]: # "fit.r2"\n$R^2 \\ge 0.76$', "only rounds to it"),
        ('It is below [0.9](# "fit.r2")', "put its words inside the brackets"),
        ('[0.91](# "not: fit.r2")', "not: belongs"),
        ('[0.91]: # "not: fit.r2"\n$r = 0.91$', "not: belongs"),
        ("So `r2 = 0.91`.", "0.91 is not bound"),
        ("So `print(5113)`.", "5113 is not bound"),
        ("So `r2 = -0.7559`.", "-0.7559 is not bound"),
        ('[0.76](# "with-fit.r2")', "hyphen"),
        ('[0.76](# "r2")', "Choose from: fit."),
        ("It was\n42. So", "42 is not bound"),
        ("It was\nfif**teen** rows", "fifteen is not bound"),
        ("$\\frac{a}$", "no bottom"),
        ('[0.76](# "fit.r2")1', "inside the brackets"),
        ('[a]: # "fit.r2 > 0"\n[a]: # "fit.r2 > 1"', "already defined"),
        ("$\\fraq{a}{b}$", "\\fraq"),
        ("$$\\begin{aligned} a &= b \\\\ c &= d \\end{aligned}$$", "cannot be rendered"),
        ("$\\frac{a}{b$", "maths"),
    ],
)
def test_a_mistake_gets_one_line_that_names_its_cause(check, binding, words):
    [failure] = check(f"# Title\n\n{binding}\n")
    assert failure.startswith(f"docs/page.md:{3 + binding.count(chr(10))}: ")
    assert words in failure


@pytest.mark.parametrize(
    "text",
    [
        'Over [three](# "len(fit.rows)") rows, R² is under [0.76](# "fit.r2").',
        '> [0.76](# "fit.r2") is\n> [0.76](# "fit.r2").',
        "[Back to top](#), with arr[i][j] on x86 :octicons-arrow-right-24:",
        '[[0.60, 0.76]](# "fit.share, fit.r2"), or [\\[0.6, 0.8\\]](# "fit.share, fit.r2")',
        '[[0.6](# "fit.share"), [0.76](# "fit.r2")] is [not above 0.8](# "fit.r2")',
        '[3](# "fit.rows[0]") m, [5](# "fit.rows[1]")ms, [3](# "fit.rows[0]") k-means runs',
        '[3](# "fit.rows[0]") percentage points',
        "Steps:\n1. Boil\n2. Pour",
        "```r\nsummary(fit)\n```",
        'They add up to [20](# "sum(fit.rows) + 4.2"), or the total minus [3](# "fit.rows[0]").',
        '- [3](# "fit.rows[0]")-[5](# "fit.rows[1]"), or a top-[3](# "fit.rows[0]") list',
        '[0.76](# "fit.r2") from `ratio(675, 893)`, shown by `f"{r2:.3f}"`',
        '$p = 3.2 \\times 10^{-5}$\n\n[3.2 × 10⁻⁵]: # "fit.share * 0.0000533"',
        '$-\\frac{1}{n}$ and $x - 0.76$\n\n[0.76]: # "fit.r2"',
    ],
)
def test_right_writing_near_a_rule_passes(check, text):
    assert check(text) == []


SESSIONS = """```pycon
>>> cups, page = 7, 3
```

[Seven](# "cups") cups, on page [3](# "page"), or $7$. R² is [0.76](# "page.fit.r2").

```pycon
>>> pots = 4
```

[Four] pots.

[7]: # "cups"
[four]: # "pots"
"""


def test_a_figure_reads_the_nearest_session_above_it(check):
    assert check(SESSIONS) == []
    assert lines(check(SESSIONS.replace("= 7", "= 8"))) == [5, 5, 13]
    [failure] = check(SESSIONS + '\n[Seven](# "cups")')
    assert "the session above, on line 8, has no cups" in failure


def test_a_nested_page_reads_its_own_snippets(check):
    pages = {
        "docs/page.md": "",
        "docs/guide/page.md": '[4](# "fit.r2")',
        "docs/guide/index.md": '[5](# "fit.r2")',
    }
    snippets = {
        "snippets/guide/page/fit.pycon": ">>> r2 = 4",
        "snippets/guide/fit.pycon": ">>> r2 = 5",
    }
    assert check(files=pages | snippets) == []
    assert (
        "fit is not a snippet in snippets/other/page/"
        in check(files={"docs/other/page.md": '[0.76](# "fit.r2")'})[0]
    )


PLAIN = "COVID-19, T+2 and a 2×2 table in Step 3, with $n - 2$, `KFold(10)` and ten minutes."
PHRASES = ("covid-19", "T+2", "2×2", "Step N", "n - 2", "KFold(N)", "N minutes")


def test_plain_numbers_are_listed_once_and_counted_apart(project):
    assert len(project.check(PLAIN)) == 6
    assert project.check(PLAIN, plain=PHRASES) == []
    assert project.check(f"---\nplain: [{', '.join(PHRASES)}]\n---\n{PLAIN}") == []
    assert (project.findings.plain, project.findings.figures) == (8, [])


@pytest.mark.parametrize("text", ["19 cases", "COVID-190", "T+2.5", "Step 3 of 9", "$n - 3$"])
def test_a_plain_phrase_frees_no_other_number(check, text):
    assert len(check(text, plain=PHRASES)) == 1


def test_quotes_curl_the_right_way_round_a_figure(project):
    assert project.check("""Say "[0.76](# 'fit.r2')". So [3](# "fit.rows[0]")'s turn.""") == []
    assert re.findall("&(..)quo;", project.html) == ["ld", "rd", "rs"]


def test_text_from_an_expression_stays_text(project):
    assert project.check("""[yes](# "fit.r2 > len('<img src=x>') - 99")""") == []
    assert "<img" not in project.html
    assert project.check("$\\text{<img src=x>}$") == []
    assert "<img" not in project.html
