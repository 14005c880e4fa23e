// What the forms share. Each control stands in an element whose `data-field` names it.

/** Strings among the children are added as text. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const fieldOf = (form, name) => form.querySelector(`[data-field="${CSS.escape(name)}"]`);
const controlsIn = (field) => field.querySelectorAll("input, select, textarea");

/**
 * Put a sentence beside the control that caused it, in place of any other. With no problem, clear it.
 * Each of its `offers` becomes a button, which is passed to `take` when it is pressed.
 */
export function showProblem(form, problem, take) {
  const before = form.querySelector("#problem");
  if (before && before.shown === JSON.stringify(problem) && before.checkVisibility()) return; // its buttons keep the focus
  before?.remove();
  for (const control of form.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
  if (!problem) return;
  const { field: name, text, offers = [], question = false } = problem;
  const field = fieldOf(form, name);
  const note = element("div", { id: "problem", className: question ? "problem asks" : "problem", role: "alert" });
  note.shown = JSON.stringify(problem);
  note.append(element("div", {}, text));
  for (const offer of offers) {
    note.append(element("button", { type: "button", onclick: () => take(offer) }, offer.label));
  }
  field.append(note);
  field.hidden = false;
  field.closest("details")?.setAttribute("open", "");
  for (const control of controlsIn(field)) {
    control.ariaInvalid = !question;
    control.setAttribute("aria-describedby", "problem");
  }
}

/** Each link in this element, by its words in lower case, for Python to link its terms with. */
export function linksIn(part) {
  return Object.fromEntries([...part.querySelectorAll("a[href]")].map((a) => [a.textContent.toLowerCase(), a.href]));
}
