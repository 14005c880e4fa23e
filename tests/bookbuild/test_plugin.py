"""`plugins: [bookbuild]` on a site that knows nothing of the book."""

import socket

import pytest

from benchmarks.copies import build, edit, run

HOOK = """
from pathlib import Path
from mkdocs.structure.files import File

def on_files(files, config):
    files.append(File.generated(config, "made.md", content="# Made\\n\\nBy a MADE plugin."))
def on_page_markdown(markdown, **_):
    return "A MARKDOWN line.\\n\\n" + markdown
def on_page_content(html, **_):
    return html + "<p>A CONTENT line.</p>"
def on_page_context(context, page, **_):
    page.content += "<p>A CONTEXT line.</p>"
def on_post_page(output, **_):
    return output.replace("</body>", "<p>An OUTPUT line.</p></body>")
def on_post_build(config):
    file = Path(config.site_dir, "page/index.html")
    file.write_text(file.read_text("utf-8").replace(" line.", " DISK line.", 1), "utf-8")
"""
STAGES = ["MADE", "MARKDOWN", "CONTENT", "CONTEXT", "OUTPUT", "DISK"]


def configure(site, more):
    site.write({"mkdocs.yml": f"site_name: Tea\nplugins:\n  - bookbuild{more}\n"})


def html(site, name="page/index.html"):
    return (site.root / "site" / name).read_text("utf-8")


def test_it_adds_nothing_to_the_site(plain_site):
    fence = '\n```pycon\n--8<-- "page/fit.pycon"\n```\n\nSo $r = 0.7559$.\n\n<div>Raw</div>\n'
    page = plain_site.root / "docs/page.md"
    edit(page, ").\n", f').\n{fence}\n[0.7559]: # "fit.r2"\n')
    assert build(plain_site.root).stderr == ""
    checked = {
        f: f.read_bytes() for f in plain_site.root.glob("site/**/*.*") if "sitemap" not in f.name
    }
    code = (plain_site.root / "snippets/page/fit.pycon").read_text().rstrip()
    page.write_text("# Page\n\nIt is 0.7559.\n" + fence.replace('--8<-- "page/fit.pycon"', code))
    plain_site.write({"mkdocs.yml": "site_name: Tea\nplugins: []\n"})
    assert build(plain_site.root).returncode == 0
    del checked[plain_site.root / "site/index.html"]  # it holds the time of the build
    assert [file for file, content in checked.items() if file.read_bytes() != content] == []


@pytest.mark.parametrize("flags", [["--strict"], ["-q", "--dirty"]])
def test_no_flag_publishes_a_wrong_number(plain_site, flags):
    edit(plain_site.root / "docs/page.md", "0.7559", "0.7558")
    built = run(plain_site.root, "mkdocs", "build", *flags)
    assert built.returncode == 1
    assert "\ndocs/page.md:3: written 0.7558" in f"\n{built.stderr}"
    assert sorted(path.name for path in plain_site.root.glob("*site*")) == []


def test_other_plugins_changes_reach_the_site_and_are_checked(plain_site):
    configure(plain_site, "\nhooks: [hook.py]")
    plain_site.write({"hook.py": HOOK})
    assert build(plain_site.root).stderr == ""
    assert [
        s for s in STAGES if s not in html(plain_site) + html(plain_site, "made/index.html")
    ] == []
    for number, stage in enumerate(STAGES, start=41):
        edit(plain_site.root / "hook.py", stage, str(number))
    edit(plain_site.root / "docs/page.md", "0.7559", "0.7558")
    failures = build(plain_site.root).stderr
    assert "docs/made.md:3: 41 is not bound" in failures
    assert "docs/page.md:3: written 0.7558" in failures
    for number in range(42, 47):
        assert any(
            f.startswith("docs/page.md:") and f" {number} is not" in f for f in failures.split("\n")
        )


def test_a_site_can_adopt_it_a_page_at_a_time(plain_site):
    old = {
        "docs/old/a.md": "It is 42.",
        "docs/raw.html": "42",
        "docs/logo.svg": "<svg>\n<text>4<tspan>2</tspan></text></svg>",
    }
    leftovers = ["page.md~", "page.md.orig", "#page.md#", "page.md.bak"]
    plain_site.write(old | {f"docs/{name}": "42" for name in leftovers})
    failures = build(plain_site.root).stderr.splitlines()
    places = ["docs/logo.svg:2:", "docs/old/a.md:1:", "docs/raw.html:1:"]
    assert [failure.split()[0] for failure in failures[:3]] == places
    configure(plain_site, ":\n      unchecked: [old/*.md, raw.html, '*.svg']")
    built = build(plain_site.root)
    assert built.stdout.endswith(" Left alone: 1 unchecked page.\n")
    assert "It is 42." in html(plain_site, "old/a/index.html")
    assert list(plain_site.root.glob("site/*page.md*")) == []


def test_it_works_beside_materials_blog_tags_and_maths(plain_site):
    options = ":\n      features: [code]\n      unchecked: [blog/archive/]\n  - blog\n  - tags"
    configure(plain_site, f"{options}\ntheme: material\nmarkdown_extensions: [pymdownx.arithmatex]")
    post = (
        '# A\n\n```pycon\n>>> cups = 7\n```\n\n<b>So</b> [7](# "cups"), or $x^2$.\n\n<!-- more -->'
    )
    pages = {"docs/blog/posts/a.md": f"---\ndate: 2024-01-31\ntags: [tea]\n---\n{post}"}
    plain_site.write(pages | {"docs/tags.md": "# Tags\n\n<!-- material/tags -->\n"})
    assert build(plain_site.root).stderr == ""
    excerpt = html(plain_site, "blog/index.html")
    assert "cups = 7" in excerpt
    assert "<b>So</b> 7, or" in excerpt
    edit(plain_site.root / "mkdocs.yml", "blog/archive/", "nothing")
    assert "list blog/archive/2024.md under unchecked" in build(plain_site.root).stderr


def test_a_page_that_it_cannot_check_stops_the_build(plain_site):
    configure(plain_site, "\nhooks: [hook.py]")
    hook = """
from mkdocs.structure.files import File
class Lab(File):
    is_documentation_page = lambda _: True
def on_files(files, config):
    files.append(Lab.generated(config, 'a.ipynb', content='42'))
"""
    plain_site.write({"hook.py": hook})
    assert build(plain_site.root).stderr.startswith(
        "docs/a.ipynb:1: this page could not be checked"
    )


def test_windows_files_build_under_a_locale_that_is_not_utf8(plain_site):
    page = '\ufeff# R²\n\n```pycon\n--8<-- "page/name.pycon"\n```\n\n[0.76](# "fit.r2")\n'
    files = {"docs/page.md": page, "snippets/page/name.pycon": "\ufeff>>> print('R²')\nR²\n"}
    plain_site.write({path: text.replace("\n", "\r\n") for path, text in files.items()})
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert build(plain_site.root, **ascii_only).returncode == 0
    assert '<h1 id="r2">R²' in html(plain_site)
    edit(plain_site.root / "docs/page.md", "0.76", "−0.76")
    assert "docs/page.md:7: written" in build(plain_site.root, **ascii_only).stderr


def test_a_port_in_use_gets_a_sentence(plain_site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        done = run(plain_site.root, "mkdocs", "serve", "-a", address)
    assert done.returncode == 1
    assert f"The preview cannot use {address}" in done.stdout
    assert "Traceback" not in done.stderr
