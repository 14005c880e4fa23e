import json
import re

import pytest

CHARTS = """\
from bookbuild.drawing import BLUE, Setting, canvas, slider

def picture(fit):
    figure, axes = canvas(f"R² is {fit.r2:.2f} <b>")
    axes.plot(fit.rows, "o-", color=BLUE)
    return figure

@slider(row=Setting("Row", [0, 1, 2], start=1))
def moving(fit, row):
    return picture(fit), {"Value": f"{fit.rows[row]} </script>"}

def table(fit):
    return {"name": ["a,b", "c", "d"], "value": fit.rows}
"""


def draw(project, page, old="", new=""):
    return project.check(page, {"snippets/page/charts.py": CHARTS.replace(old, new)})


def test_a_chart_is_inline_svg_in_the_themes_colours(project):
    assert draw(project, '![A rising line](chart:picture "Up & up")') == []
    assert "<figcaption>Up &amp; up</figcaption>" in project.html
    assert '<svg role="img" aria-label="A rising line"' in project.html
    assert "R² is 0.76 &lt;b&gt;" in project.html
    assert "var(--blue)" in project.html
    assert not re.search(r"(fill|stroke): ?#", project.html)
    assert "0.76" not in project.book.pages["docs/page.md"].searchable


def test_a_slider_holds_every_state_and_shows_its_start(project):
    assert draw(project, "![Moving](chart:moving)") == []
    shown, data = re.match(
        r'(?s)(.*)<script type="application/json">(.*?)</script>', project.html
    ).groups()
    assert "<dd>5 &lt;/script&gt;</dd>" in shown
    assert [re.search(r"<dd>(\d)", state[1])[1] for state in json.loads(data)["states"]] == list(
        "358"
    )


def test_a_state_cannot_change_what_the_next_one_reads(project):
    assert draw(project, "![Moving](chart:moving)", "fit.rows[row]", "fit.rows.pop()") == []
    assert set(re.findall(r"<dd>(\d)", project.html.replace("\\u003c", "<"))) == {"8"}


def test_a_label_may_quote_a_setting_that_the_chart_uses(project):
    charts = CHARTS.replace("{fit.r2:.2f}", "cut at {CUT}").replace("fit.rows, ", "[CUT], ")
    files = {"snippets/page/charts.py": f"CUT = 0.5\n{charts}"}
    assert project.check("![A line](chart:picture)", files) == []


def test_a_table_is_csv(project):
    assert draw(project, "[Rows](table:table)") == []
    csv = project.book.pages["docs/page.md"].tables["table.csv"]
    assert csv.splitlines() == ["name,value", '"a,b",3', "c,5", "d,8"]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("{fit.r2:.2f}", "0.76", 4, '"0.76" is typed'),
        ("{fit.r2:.2f}", "{0.76}", 4, '"0.76" is typed'),
        ("{fit.r2:.2f}", "{-0.76}", 4, "is typed"),
        ("{fit.r2:.2f}", "{0.756:.2f}", 4, "is typed"),
        ("{fit.r2:.2f}", "{76 / 100}", 4, "is typed"),
        ('f"R² is {fit.r2:.2f} <b>"', '"R² is {:.2f}".format(0.76)', 4, '"0.76" is typed'),
        ('f"R² is {fit.r2:.2f} <b>"', '"R² is %s" % 0.76', 4, '"0.76" is typed'),
        ('f"R² is {fit.r2:.2f} <b>"', '"R² is " + str(0.76)', 4, '"0.76" is typed'),
        (
            'figure, axes = canvas(f"R² is {fit.r2:.2f}',
            'best = 0.76\n    figure, axes = canvas(f"R² is {best:.0%}',
            4,
            '"0.76" is typed',
        ),
        ("<b>", "in ten months", 4, '"ten" is typed'),
        ("{fit.rows[row]}", "42", 10, '"42" is typed'),
        ("color=BLUE", 'color="red"', 8, "cannot follow the theme"),
        ('plot(fit.rows, "o-", color=BLUE)', "imshow([fit.rows])", 8, "bitmap"),
        ("fit.rows, ", "range(9000), ", 8, "Bin or thin"),
        ("fit.rows, ", "fit.row, ", 5, "Did you mean rows?"),
        ("color=BLUE)", "color=BLUE); axes.legend()", 5, "UserWarning"),
        ('f"R² is {fit.r2:.2f} <b>"', '""', 8, "no title"),
        ("    return figure\n", "", 7, "return figure"),
        ("moving(fit,", "moving(fits,", 8, "fits is not a snippet"),
        ('f"{fit.rows[row]} </script>"', "99", 8, "format each result"),
        ("slider(row=", "slider(rwo=", 8, "named after its setting, rwo"),
        ("start=1", "start=7", 8, "not one of its values"),
        ("[0, 1, 2]", "range(99)", 8, "over 50 states"),
        ("def picture(fit):", "def picture(fit)", 3, "SyntaxError"),
    ],
)
def test_a_faulty_chart_fails_in_charts_py(project, old, new, line, words):
    [failure] = draw(project, "![Moving](chart:moving)", old, new)
    assert failure.startswith(f"snippets/page/charts.py:{line}: ")
    assert words in failure


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("![](chart:picture)", "describe this chart"),
        ("![It is 0.76](chart:picture)", "0.76 is not bound"),
        ('![A line](chart:picture "It is 0.76")', "0.76 is not bound"),
        ("![A line](chart:pictures)", "Did you mean picture?"),
    ],
)
def test_a_faulty_placement_fails_on_the_page(project, page, words):
    [failure] = draw(project, page)
    assert failure.startswith("docs/page.md:1: ")
    assert words in failure
