// An exercise's buttons and keys. A page's exercises share one Python, so that a check is quick.

import { Python, PythonFailure } from "../run/python.js";
import { fit, keep } from "./exercises.js";

const TIME_LIMIT = 5; // seconds
const INDENT = "    ";
const here = (name) => new URL(name, import.meta.url);
const sources = new Map();
const prepared = new WeakSet();
const beforeReset = new WeakMap();
let python;
let running; // the same, once it has started
let queue = Promise.resolve(); // one check at a time, so that each has the clock to itself

function started() {
  if (!python || python.ended) {
    const modules = ["judge.py", "../run/run_script.py", "../run/wide_integers.py"].map(here);
    python = new Python({ script: here("check_code.py"), modules });
  }
  return python;
}

/** Python, with this exercise's file loaded and its imports made. */
async function ready(box) {
  const { exercise, file } = box.dataset;
  const own = started();
  if (!sources.has(file)) {
    const response = await fetch(file).catch(() => {});
    if (!response?.ok) throw new PythonFailure("load");
    sources.set(file, await response.text());
  }
  await own.call("load", exercise, sources.get(file)).catch((failure) => {
    sources.delete(file); // it may be damaged
    throw new PythonFailure("load", failure);
  });
  return (running = own);
}

/** Starts Python at the reader's first touch, so that it is ready when they have typed. */
export function prepare(box) {
  if (prepared.has(box)) return;
  prepared.add(box);
  offerKeys(box);
  return (queue = queue.then(() => ready(box)).catch(() => {})); // Check tries again, and reports it
}

export function check(box) {
  if (box.dataset.working) return void (box.dataset.working = "again");
  box.dataset.working = "now";
  show(box, { message: running?.ended === false ? "" : "Starting Python. This takes a few seconds…" });
  queue = queue.then(async () => {
    let verdict;
    do verdict = await verdictOn(box);
    while (box.dataset.working === "again" && verdict.code !== box.querySelector("textarea").value);
    delete box.dataset.working;
    show(box, verdict);
    if ("passed" in verdict) box.dataset.passed = verdict.passed;
    if (verdict.passed) box.dataset.done = true;
    if (verdict.passed) keep(box, { passed: true });
  });
  return queue;
}

async function verdictOn(box) {
  const code = box.querySelector("textarea").value;
  let own, timer;
  try {
    own = await ready(box);
    show(box, { message: "Checking…" });
    timer = setTimeout(() => own.stop(), TIME_LIMIT * 1000);
    return { code, ...(await own.call("check", box.dataset.exercise, code)) };
  } catch (failure) {
    if (!own) return { code, message: `${failure.message} Press Check to try again.` };
    own.stop();
    ready(box).catch(() => {});
    const message =
      failure.kind === "stopped"
        ? `Your code was still running after ${TIME_LIMIT} seconds, so it was stopped. Look for a loop with no end, or one with far more steps than it needs.`
        : "Python stopped, perhaps for lack of memory. Look for a loop with no end, or a very large array.";
    return { code, passed: false, message };
  } finally {
    clearTimeout(timer);
  }
}

/** All but the author's own message is shown as text, since a reader's code had a hand in it. */
function show(box, { passed, message, mistake, advice, error, case: call, printed }) {
  const part = (tag, textContent) => (textContent ? [Object.assign(document.createElement(tag), { textContent })] : []);
  const named = mistake && box.querySelector(`[data-mistake="${CSS.escape(mistake)}"]`)?.content.cloneNode(true);
  const feedback = box.querySelector("[data-feedback]");
  feedback.replaceChildren(
    ...(named ? [named] : part("p", message)),
    ...part("p", advice),
    ...part("pre", error),
    ...part("p", call && "The smallest case that fails:"),
    ...part("pre", call),
    ...part("p", printed && "Your code printed:"),
    ...part("pre", printed),
  );
  if (passed !== undefined) feedback.querySelector("p").prepend(...part("b", passed ? "Right." : "Not yet."), " ");
  for (const block of feedback.querySelectorAll("pre")) if (block.scrollHeight > block.clientHeight) block.tabIndex = 0;
}

/** Brings back the starter. Until the reader types again, the same button brings back their code. */
export function reset(box, button) {
  const editor = box.querySelector("textarea");
  const mine = beforeReset.get(box);
  const forget = () => (beforeReset.delete(box), (button.textContent = "Reset"));
  if (mine !== undefined) {
    editor.value = mine;
    forget();
  } else if (editor.value !== editor.defaultValue) {
    beforeReset.set(box, editor.value);
    editor.value = editor.defaultValue;
    button.textContent = "Undo reset";
    editor.addEventListener("input", forget, { once: true });
  }
  fit(editor);
  if (!beforeReset.has(box)) keep(box); // so a reload undoes a reset too
  delete box.dataset.passed;
  box.querySelector("[data-feedback]").replaceChildren();
}

function offerKeys(box) {
  const editor = box.querySelector("textarea");
  let tabIndents = editor.matches(":hover"); // someone who only tabs through the page is not caught
  editor.onpointerdown = editor.oninput = () => void (tabIndents = true);
  editor.onblur = () => void (tabIndents = false);
  editor.onkeydown = (event) => {
    const { value, selectionStart: start, selectionEnd: end } = editor;
    const lineStart = value.slice(0, start).lastIndexOf("\n") + 1;
    const before = value.slice(lineStart, start);
    const type = (text) => document.execCommand("insertText", false, text); // nothing newer keeps Undo
    if (event.key === "Escape") tabIndents = false;
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter") type(`\n${before.match(/^[ \t]*/)[0]}${/^[^#]*:\s*(#.*)?$/.test(before) ? INDENT : ""}`);
    else if (event.key !== "Tab" || !tabIndents) return;
    else if (start === end && !event.shiftKey) type(INDENT);
    else {
      const lineEnd = `${value}\n`.indexOf("\n", Math.max(start, end - 1));
      const lines = value.slice(lineStart, lineEnd);
      const moved = event.shiftKey ? lines.replace(/^ {1,4}/gm, "") : lines.replace(/^/gm, INDENT);
      editor.setSelectionRange(lineStart, lineEnd);
      if (moved !== lines) type(moved);
      const caret = Math.max(lineStart, start + moved.length - lines.length);
      editor.setSelectionRange(...(start === end ? [caret, caret] : [lineStart, lineStart + moved.length]));
    }
    event.preventDefault();
  };
}
