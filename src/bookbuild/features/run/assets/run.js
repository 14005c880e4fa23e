// Edit and Run. Each run has a Python of its own, so that nothing is left over from the last.

import { createEditor } from "./editor.js";
import { Python } from "./python.js";

const LONG_RUN = 5000; // milliseconds
const KEPT = `edits of ${location.pathname}`;
const OUT_OF_MEMORY = "Python ran out of memory. Look for a loop with no end, or a very large array.";
let spare; // started ahead of the next run
let running; // { snippet, python, timer }

function element(tag, properties, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function prepare() {
  if (spare && !spare.ended) return spare;
  const python = new Python({
    script: new URL("run_script.py", import.meta.url),
    modules: [new URL("wide_integers.py", import.meta.url)],
    onprogress: (share) => python === running?.python && running.snippet.showProgress(share),
  });
  return (spare = python);
}

class Snippet {
  constructor(block) {
    this.block = block;
    this.original = block.dataset.copy.trimEnd();
    const panel = Object.assign(document.createElement("div"), { className: "run" });
    block.after(panel);
    panel.onkeydown = (event) => event.stopPropagation(); // a theme may turn the page on a letter
    this.frame = element("div", { className: "run-editor", hidden: true }, panel);
    const bar = element("div", { className: "run-bar" }, panel);
    const button = (textContent, act, hidden = true) => {
      // The second click of a double click may land on a button that was not there for the first.
      const onclick = (event) => event.detail > 1 || act();
      return element("button", { type: "button", textContent, onclick, hidden }, bar);
    };
    this.runButton = button("Run", () => this.run(), false);
    this.editButton = button("Edit", () => this.edit(this.original), false);
    this.copyButton = button("Copy", () => this.copy());
    this.stopButton = button("Stop", () => this.stop());
    this.resetButton = button("Reset", () => this.reset());
    this.undoButton = button("Undo reset", () => this.edit(this.editor.text));
    this.progress = element("progress", { hidden: true, ariaLabel: "Loading Python" }, bar);
    this.status = element("span", { role: "status" }, bar);
    this.output = element("pre", { className: "run-output printed", ariaLive: "polite" }, panel);
    this.advice = element("p", { className: "run-advice", ariaLive: "polite" }, panel);
  }

  /** Always the code that the reader can see. */
  get code() {
    return this.frame.hidden ? this.original : this.editor.text;
  }

  showEditor(shown) {
    this.block.hidden = this.editButton.hidden = shown;
    this.frame.hidden = this.copyButton.hidden = this.resetButton.hidden = !shown;
    this.undoButton.hidden = shown || (this.editor?.text ?? this.original) === this.original;
  }

  async open(text) {
    try {
      this.editor = await (this.opening ??= createEditor(this.frame, text, () => this.run()));
    } catch {
      this.opening = undefined;
      this.status.textContent = "The editor could not be loaded. Check your connection, and press Edit again.";
      return false;
    }
    this.editor.text = text;
    this.showEditor(true);
    if (running?.snippet !== this) this.status.textContent = "";
    return true;
  }

  async edit(text) {
    if (running?.snippet !== this) this.status.textContent = "Loading the editor…";
    if (await this.open(text)) this.editor.focus();
  }

  async copy() {
    try {
      await navigator.clipboard.writeText(this.code);
      this.status.textContent = "Copied.";
    } catch {
      this.status.textContent = "The browser would not copy. Select the code, and copy it by hand.";
    }
  }

  showProgress(share) {
    this.progress.value = share;
    const words = share < 1 ? "Loading Python, once…" : "Starting Python…";
    if (this.status.textContent !== words) this.status.textContent = words; // or it is read out again
  }

  async run() {
    running?.snippet.stop();
    const { code } = this;
    const python = prepare();
    const run = (running = { snippet: this, python });
    spare = undefined;
    this.output.textContent = this.advice.textContent = "";
    this.output.tabIndex = 0;
    this.progress.removeAttribute("value");
    this.progress.hidden = this.stopButton.hidden = this.stopButton.disabled = this.resetButton.hidden = false;
    this.status.textContent = "Starting Python…";
    try {
      await python.ready;
      if (running !== run) return;
      prepare();
      this.progress.hidden = true;
      this.status.textContent = "Running…";
      run.timer = setTimeout(() => {
        this.status.textContent = "Still running. A loop may have no end: press Stop to end it.";
      }, LONG_RUN);
      this.report(await python.call("run_script", code, (text) => this.output.append(text)));
    } catch (failure) {
      if (running !== run) return;
      if (failure.kind === "load") this.stop(`${failure.message} Press Run to try again.`);
      else if (failure.kind === "crash") this.report({ advice: failure.message });
      else this.report({ advice: OUT_OF_MEMORY }); // run_script catches every other exception
    }
  }

  report({ error = "", advice = "" }) {
    if (error) {
      if (/[^\n]$/.test(this.output.textContent.slice(-1))) this.output.append("\n");
      element("span", { className: "run-error", textContent: error }, this.output);
      this.output.scrollTop = this.output.scrollHeight;
    }
    this.advice.textContent = advice;
    this.stop(error || advice ? "Finished with an error." : "Finished.");
  }

  stop(message = "Stopped.") {
    clearTimeout(running.timer);
    running.python.stop();
    running = undefined;
    if (document.activeElement === this.stopButton) this.runButton.focus();
    this.stopButton.disabled = this.progress.hidden = true; // Stop stays, so that Reset does not move
    this.status.textContent = message;
  }

  reset() {
    if (running?.snippet === this) this.stop();
    this.showEditor(false);
    this.stopButton.hidden = true;
    this.status.textContent = this.output.textContent = this.advice.textContent = "";
    this.output.removeAttribute("tabindex");
    this.runButton.focus();
  }
}

function explainNoButton(block) {
  const names = block.dataset.needs.split(", ").map((name) => (name === "sklearn" ? "scikit-learn" : name));
  const needs = new Intl.ListFormat("en-GB").format(names);
  const textContent = `No Run button: this needs ${needs}, which the browser’s Python lacks. Copy it to run it on your computer.`;
  block.after(Object.assign(document.createElement("p"), { className: "run-needs", textContent }));
}

/** Edits come back with Back or a reload, each to the snippet that it was made from. */
function keepEdits(snippets) {
  const key = (snippet) => `${snippets.indexOf(snippet)} ${snippet.original}`;
  try {
    sessionStorage.getItem(KEPT);
  } catch {
    return; // storage is blocked
  }
  addEventListener("pagehide", () => {
    const edits = snippets.filter((one) => one.code !== one.original).map((one) => [key(one), one.code]);
    if (edits.length) sessionStorage.setItem(KEPT, JSON.stringify(edits));
    else sessionStorage.removeItem(KEPT);
  });
  if (performance.getEntriesByType("navigation")[0]?.type === "navigate") return;
  const edits = new Map(JSON.parse(sessionStorage.getItem(KEPT)));
  for (const snippet of snippets) if (edits.has(key(snippet))) snippet.open(edits.get(key(snippet)));
}

document.querySelectorAll("[data-needs]").forEach(explainNoButton);
keepEdits([...document.querySelectorAll("[data-run]")].map((block) => new Snippet(block)));
