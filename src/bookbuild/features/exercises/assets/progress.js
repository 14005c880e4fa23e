// The list of every exercise: what is done, and saving, loading and clearing it.

import { FORMAT, KEY, recalled, store } from "./exercises.js";

const LARGEST_FILE = 2e6; // bytes
const page = document.querySelector("[data-progress]");
const [summary, status] = page.querySelectorAll("[role=status]");
const control = (name) => page.querySelector(`[name=${name}]`);
const items = [...page.querySelectorAll("li[data-name]")];
const count = (number) => `${number} exercise${number === 1 ? "" : "s"}`;
const isObject = (value) => value?.constructor === Object;

class Refusal extends Error {}

/** The exercises in a saved file. */
async function read(file) {
  if (file.size > LARGEST_FILE) throw new Refusal("That file is far too large to be a progress file.");
  let saved;
  try {
    saved = JSON.parse(await file.text());
  } catch {
    throw new Refusal("That file cannot be read. It is damaged, or is not a progress file.");
  }
  if (!Number.isInteger(saved?.format) || saved.format < 1) throw new Refusal("That is not a progress file: it names no format.");
  if (saved.format > FORMAT) {
    throw new Refusal(`That file is in format ${saved.format}, from a newer release of this site, which reads only format ${FORMAT}.`);
  }
  if (!isObject(saved.exercises)) throw new Refusal("That file is damaged: it has no list of exercises.");
  for (const [name, entry] of Object.entries(saved.exercises)) {
    if (typeof entry?.code !== "string" || typeof entry.passed !== "boolean") {
      throw new Refusal(`That file is damaged: “${name.slice(0, 60)}” lacks its code or its tick.`);
    }
  }
  return saved.exercises;
}

function causeOf(error) {
  if (error instanceof Refusal) return error.message;
  if (error.name === "QuotaExceededError") return "This browser has no room left for your progress.";
  if (error instanceof DOMException) return "This browser blocks storage, so it cannot keep your progress. The exercises still work.";
  return "The progress in this browser is damaged, or comes from a newer release of this site. Clear it to start again.";
}

function draw() {
  let kept = {};
  try {
    kept = recalled();
    const left = items.filter((item) => !kept[item.dataset.name]?.passed);
    summary.textContent = `You have done ${items.length - left.length} of ${count(items.length)}.`;
    if (left.length) summary.append(" Next: ", left[0].querySelector("a").cloneNode(true), ".");
  } catch (error) {
    summary.textContent = causeOf(error);
  }
  for (const item of items) {
    const entry = kept[item.dataset.name];
    item.querySelector("b").textContent = entry?.passed ? "✓ Done" : entry ? "Started" : "";
  }
}

/** Does something, and says what came of it. It may offer one further step. */
async function attempt(action) {
  const offer = control("offer");
  let outcome;
  try {
    outcome = await action();
  } catch (error) {
    outcome = { said: `${causeOf(error)} Nothing was changed.` };
  }
  if (document.activeElement === offer) control("save").focus();
  status.textContent = outcome.said;
  Object.assign(offer, { hidden: !outcome.next, textContent: outcome.label, onclick: () => attempt(outcome.next) });
  draw();
}

function save() {
  const exercises = recalled();
  const content = new Blob([JSON.stringify({ format: FORMAT, exercises }, null, 1)], { type: "application/json" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: "progress.json" }).click();
  return { said: `Saved ${count(Object.keys(exercises).length)} as progress.json.` };
}

/** Every tick is kept. Where both have code, this browser's stays, unless the reader says otherwise. */
function merge(theirs, { overwrite = false } = {}) {
  const ours = new Map(Object.entries(recalled()));
  const clashes = [];
  for (const [name, { code, passed }] of Object.entries(theirs)) {
    const own = ours.get(name);
    const clash = own && own.code !== code && !overwrite;
    if (clash) clashes.push(name);
    ours.set(name, { code: clash ? own.code : code, passed: passed || own?.passed === true });
  }
  store(Object.fromEntries(ours));
  const said = `Loaded ${count(Object.keys(theirs).length)}.`;
  if (!clashes.length) return { said };
  return {
    said: `${said} This browser already had other code for ${clashes.join(", ")}, and has kept it.`,
    label: "Use the file’s code instead",
    next: () => merge(theirs, { overwrite: true }),
  };
}

function clear() {
  const before = localStorage.getItem(KEY);
  localStorage.removeItem(KEY);
  const undo = () => (localStorage.setItem(KEY, before), { said: "Your progress is back." });
  return before ? { said: "Cleared.", label: "Undo", next: undo } : { said: "There was nothing to clear." };
}

const chooser = page.querySelector("[type=file]");
control("save").onclick = () => attempt(save);
control("load").onclick = () => chooser.click();
control("clear").onclick = (event) => event.detail > 1 || attempt(clear); // a double click would lose Undo
chooser.onchange = () => {
  const [file] = chooser.files;
  if (file) attempt(async () => merge(await read(file))).then(() => (chooser.value = ""));
};
addEventListener("pageshow", draw);
addEventListener("storage", draw);
page.querySelector(".exercise-bar").hidden = false;
draw();
