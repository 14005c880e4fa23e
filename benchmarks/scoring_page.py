"""How fast "Score your predictions" answers: `python -m benchmarks.scoring_page`.

Python is loaded first. One time runs, on the page's own clock, from the drop of a file to the
first frame that shows its questions, and another from the press of Score to the finding. A sheet
with only one reading goes straight to its finding.
"""

import statistics
import sys

import numpy as np
from playwright.sync_api import Page

from benchmarks import copies
from benchmarks.browser import chromium, serving
from tests.sheets.record import workbook

KINDS = ("numbers", "labels", "chances", "ranking", "three models")
WORKBOOK = "chances, as .xlsx"  # unpacked, a million rows of it are past the page's limit
TARGET_ROWS, TARGET_SECONDS = 100_000, 1.0
ROUNDS = [(100_000, (*KINDS, WORKBOOK), 3), (1_000_000, KINDS, 1)]  # rows, kinds and repeats

_DROP = """async () => {
  const form = document.querySelector("[data-form]");
  let stall = 0;
  async function seconds(act) {
    const start = performance.now();
    let last = start;
    act();
    while (form.dataset.outcome === "working") {
      await new Promise(requestAnimationFrame);
      [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
    }
    return (last - start) / 1000;
  }
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(document.getElementById("benchmark").files[0]);
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true });
  const toQuestions = await seconds(() => form.dispatchEvent(drop));
  const score = document.getElementById("confirm");
  const toFinding = await seconds(() => form.dataset.outcome === "asking" && score.click());
  if (form.dataset.outcome !== "answered") throw new Error(form.innerText);
  return [toQuestions, toFinding, stall];
}"""
_SLIDE = """() => {
  const slider = document.getElementById("slider");
  if (!slider.checkVisibility()) return [];
  return Array.from({ length: Number(slider.max) }, (_, place) => {
    const start = performance.now();
    slider.value = place;
    slider.dispatchEvent(new Event("input"));
    document.getElementById("at-threshold").offsetHeight; // waits for the layout
    return performance.now() - start;
  });
}"""


def sheet(kind: str, rows: int) -> bytes:
    """An identifier, a region, the outcome and the predictions, as an export would have them."""
    random = np.random.RandomState(0)
    signal = random.normal(size=rows)
    outcome = signal + random.normal(size=rows)
    columns = {"ID": np.arange(1, rows + 1), "Region": random.choice(["N", "S", "E", "W"], rows)}
    columns["Actual"] = np.where(outcome > 1.5, "yes", "no")
    if kind == "numbers":
        columns["Actual"] = (500 + 50 * outcome).round(2)
        columns["Forecast"] = (500 + 50 * signal).round(2)
    elif kind == "labels":
        columns["Predicted"] = np.where(signal > 1.5, "yes", "no")
    elif kind == "ranking":
        columns["Score"] = (600 + 50 * signal).round(3)
    else:
        for model in range(3 if kind == "three models" else 1):
            logits = 1.7 * (signal - 1.5) + random.normal(0, model / 2, rows)
            columns[f"Model {model + 1}"] = (1 / (1 + np.exp(-logits))).round(5)
    lines = [list(columns), *zip(*(column.tolist() for column in columns.values()), strict=True)]
    if kind == WORKBOOK:
        return workbook({"Sheet": lines})
    return "\n".join(",".join(map(str, line)) for line in lines).encode()


def measure(page: Page, content: bytes, repeats: int) -> tuple[list[float], float, list[float]]:
    """The median seconds of both steps, the longest frame, and each move of the slider, in ms."""
    file = {"name": "benchmark.csv", "mimeType": "text/csv", "buffer": content}
    page.set_input_files("#benchmark", file)
    *steps, stalls = zip(*(page.evaluate(_DROP) for _ in range(repeats)), strict=True)
    return list(map(statistics.median, steps)), max(stalls), page.evaluate(_SLIDE)


def main() -> None:
    if (built := copies.run(copies.ROOT, "mkdocs", "build", "-q")).returncode:
        sys.exit(built.stderr)
    slowest = 0.0
    print("| Predictions | Rows | Drop to questions | Score to finding | Longest frame | Slider |")
    print("|---|--:|--:|--:|--:|--:|")
    with serving(copies.ROOT / "site") as base, chromium() as browser:
        page = browser.new_page()
        page.goto(f"{base}score-your-predictions/")
        page.evaluate("""document.body.insertAdjacentHTML(
            "beforeend", "<input id=benchmark type=file hidden>")""")
        page.focus("#choose")
        page.wait_for_selector("#status[data-state=idle]", state="attached", timeout=120_000)
        for rows, kinds, repeats in ROUNDS:
            for kind in kinds:
                seconds, stall, moves = measure(page, sheet(kind, rows), repeats)
                slider = f"{max(moves):.0f} ms" if moves else "-"
                steps = " | ".join(f"{one:.2f} s" if one else "-" for one in seconds)
                times = f"{steps} | {stall:.0f} ms | {slider}"
                print(f"| {kind.capitalize()} | {rows:,} | {times} |", flush=True)
                slowest = max(slowest, max(seconds) * (rows == TARGET_ROWS))
    verdict = "holds" if slowest <= TARGET_SECONDS else "is MISSED"
    print(f"\nThe target of {TARGET_SECONDS:.0f} s a step for {TARGET_ROWS:,} rows {verdict}.")
    sys.exit(slowest > TARGET_SECONDS)


if __name__ == "__main__":
    main()
