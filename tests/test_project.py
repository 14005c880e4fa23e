import json
import re
import subprocess

import pytest
import yaml

import scoreboards
from benchmarks.copies import ROOT
from bookbuild.core.failures import Failure, Origin


@pytest.mark.needs("actionlint")
def test_the_workflows_pass_actionlint():
    files = sorted(ROOT.glob(".github/workflows/*.yml"))
    done = subprocess.run(["actionlint", *files], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_pull_requests_get_no_secrets_and_a_read_only_token():
    text = (ROOT / ".github/workflows/check.yml").read_text("utf-8")
    workflow = yaml.safe_load(text)
    assert workflow[True] == "pull_request"  # YAML reads the key `on` as True
    assert workflow["permissions"] == {"contents": "read"}
    assert not any("permissions" in job for job in workflow["jobs"].values())
    assert "secrets." not in text


def test_github_can_put_a_failure_on_its_line():
    matcher = json.loads((ROOT / ".github/failures.json").read_text("utf-8"))
    [pattern] = matcher["problemMatcher"][0]["pattern"]
    match = re.match(pattern["regexp"], str(Failure(Origin("docs/a b.md", 41), "written: 1")))
    found = [match[pattern[part]] for part in ("file", "line", "message")]
    assert found == ["docs/a b.md", "41", "written: 1"]


@pytest.mark.parametrize(
    ("one", "other"), [("bookbuild", "scoreboards"), ("scoreboards", "bookbuild")]
)
def test_neither_package_knows_the_other(one, other):
    assert [f for f in (ROOT / "src" / one).rglob("*.py") if other in f.read_text("utf-8")] == []


def test_the_reference_lists_every_public_name():
    listed = re.findall(
        r"(?m)^::: scoreboards\.(\w+)", (ROOT / "docs/reference.md").read_text("utf-8")
    )
    assert set(listed) == set(scoreboards.__all__)


def test_the_recipes_page_leads_to_every_recipe():
    listed = set(re.findall(r"(?m)^- \[.*\]\((.*)\)$", (ROOT / "docs/recipes.md").read_text()))
    written = {
        f"{page.name}#{anchor}"
        for page in ROOT.glob("docs/*.md")
        for anchor in re.findall(r"(?m)^#+ Recipe: .*\{#(.*)\}$", page.read_text())
    }
    assert listed == written
    assert len(written) == len(list(ROOT.glob("snippets/*/recipe*.pycon"))) >= 20
