import pytest

from benchmarks.copies import build


@pytest.mark.parametrize(
    ("settings", "line", "words"),
    [
        ("search:\n  boost: 2\ndescription: 42 ways", 4, "42 is not bound"),
        ("description: >\n  There are\n  42 ways", 4, "42 is not bound"),
        ('"title": Top 42', 2, "42 is not bound"),
        ("hide: [toc]\ntitle: A: b", 3, "not valid YAML"),
        ("date: 2027-13-45", 1, "not valid YAML"),
        ("title: A\nsearch: high", 3, "boost: 2"),
        ("search:\n  boost: high", 2, "boost: 2"),
        ("title:Tight", 2, "a space after the colon"),
        ("\n# A remark\nsearch: high", 4, "boost: 2"),
        ("hide: true", 2, "hide: [toc]"),
        ("title: [A, B]", 2, "title: Some words"),
    ],
)
def test_a_fault_is_named_on_its_line(check, settings, line, words):
    [failure] = check(f"---\n{settings}\n---\n# A\n")
    assert failure.startswith(f"docs/page.md:{line}: ")
    assert words in failure


def test_only_checked_settings_reach_the_theme(small_site):
    settings = "title: Named\ntemplate: lost.html\nicon: lost\ntags: [Top 42]\ndate: 2027-01-01"
    small_site.write(
        {
            "docs/page.md": f'---\n{settings}\n---\n# Page\n\n[0.76](# "fit.r2")\n',
            "docs/index.md": "Search: high and low\n\n# Home\n",
        }
    )
    built = build(small_site.root, PATH="", CI="")
    assert built.returncode == 0, built.stderr
    site = small_site.root / "site"
    assert "<title>Named" in (site / "page/index.html").read_text("utf-8")
    assert "Top 42" not in (site / "search/search_index.json").read_text("utf-8")
