// Sets a form's controls to the state that Python gives, and reads them back.

import { element, fieldOf } from "./form.js";

/** What the reader has picked in this field, under the name that Python knows it by. */
export function pickIn(field) {
  const ticks = field.querySelector(".ticks");
  const ticked = ticks && [...ticks.querySelectorAll(":checked")].map((box) => box.value);
  return { [field.key ?? field.dataset.field]: ticked ?? field.querySelector("select, input").value };
}

/** A field that Python does not mention does not apply, and is hidden. */
export function showFields(part, states) {
  for (const field of part.querySelectorAll("[data-field]")) {
    const state = states[field.dataset.field];
    field.hidden = !state;
    if (state) showField(field, state);
  }
  for (const fold of part.querySelectorAll("details")) fold.hidden = !fold.querySelector("[data-field]:not([hidden])");
}

let made = 0;

/** Give this part one drop-down list for each name, keeping those that it has. */
export function makeLists(part, names) {
  for (const field of [...part.children]) if (!names.includes(field.dataset.field)) field.remove();
  names.forEach((name, place) => {
    if (fieldOf(part, name)) return;
    const id = `list-${made++}`;
    const field = element("div", {}, element("label", { htmlFor: id }), element("select", { id, autocomplete: "off" }));
    field.dataset.field = name;
    part.insertBefore(field, part.children[place] ?? null);
  });
}

function showField(field, { options, value, key, label, hint = "" }) {
  const ticks = field.querySelector(".ticks");
  const list = ticks ?? field.querySelector("select, datalist");
  // Options are replaced only when they differ, so that the keyboard keeps its place.
  if (list && list.shown !== JSON.stringify(options)) {
    list.shown = JSON.stringify(options);
    const focused = ticks?.querySelector(":focus")?.value;
    list.replaceChildren(...options.map(([value, words]) => (ticks ? tick(value, words) : new Option(words, value))));
    const boxes = [...list.querySelectorAll("input")];
    if (focused !== undefined) (boxes.find((box) => box.value === focused) ?? boxes[0])?.focus();
  }
  const control = field.querySelector("select, input");
  if (ticks) for (const box of ticks.querySelectorAll("input")) box.checked = value.includes(box.value);
  else if (control.type !== "text" || !control.beingTyped) control.value = value;
  field.key = key;
  if (label) field.querySelector("label").textContent = label;
  field.querySelector("[data-hint]")?.replaceChildren(hint);
}

const tick = (value, words) => element("label", {}, element("input", { type: "checkbox", autocomplete: "off", value }), words);

// Half-typed text is the reader's until they leave the box or press Enter.
addEventListener("input", ({ target }) => (target.beingTyped = true));
for (const done of ["change", "focusout"]) addEventListener(done, ({ target }) => (target.beingTyped = false));
