"""How fast Check answers, in the built site/: `python -m benchmarks.exercises`.

Python is loaded first, as it is while a reader types. Each time runs, on the page's own clock, from
the press to the verdict. Every exercise is checked with its starter and with its solution.
"""

import statistics
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from benchmarks import copies
from benchmarks.browser import chromium, pages_of, serving

TARGET_SECONDS = 0.3
# Brings another page's exercises into this one, so that all share a Python.
_CHECK = """async ([address, script]) => {
  const { check, prepare } = await import(script);
  const html = await (await fetch(address)).text();
  const other = new DOMParser().parseFromString(html, "text/html");
  const results = {};
  for (const box of other.querySelectorAll("[data-exercise]")) {
    box.dataset.file = new URL(box.dataset.file, address);
    await prepare(box);
    const editor = box.querySelector("textarea");
    results[box.dataset.exercise] = [];
    for (const code of [editor.value, box.querySelector("[data-solution]").textContent]) {
      editor.value = code;
      delete box.dataset.passed;
      const start = performance.now();
      await check(box);
      const seconds = (performance.now() - start) / 1000;
      const said = box.querySelector("[data-feedback]").textContent;
      results[box.dataset.exercise].push({ passed: box.dataset.passed, said, seconds });
    }
  }
  return results;
}"""


def check_all(page: Page, site: Path, base: str) -> dict[str, list[dict[str, Any]]]:
    """What came of each exercise's starter, and then its solution. `page` has an exercise open."""
    script, results = f"{base}assets/bookbuild/exercises/checking.js#0", {}
    for path in pages_of(site):
        if " data-exercise=" in (site / path / "index.html").read_text():
            results |= page.evaluate(_CHECK, [base + path, script])
    return results


def main() -> None:
    site = copies.ROOT / "site"
    with serving(site) as base, chromium() as browser:
        page = browser.new_page()
        page.goto(f"{base}scoring-a-number/")
        results = check_all(page, site, base)
    times = {name: max(check["seconds"] for check in checks) for name, checks in results.items()}
    slowest = max(times, key=times.get)
    median = statistics.median(times.values())
    print(f"Of {len(times)} exercises, the median takes {median:.3f} s.")
    print(f"The slowest, {slowest}, takes {times[slowest]:.3f} s.")
    sys.exit(times[slowest] > TARGET_SECONDS)


if __name__ == "__main__":
    main()
