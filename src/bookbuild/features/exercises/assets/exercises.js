// Keeps a reader's code and ticks. Everything else is fetched when it is first needed.

export const FORMAT = 1;
export const KEY = `progress in ${new URL("../../..", import.meta.url).pathname}`;

/** { NAME: { code, passed } }. Throws if storage is blocked, or holds what must not be overwritten. */
export function recalled() {
  const { format, exercises } = JSON.parse(localStorage.getItem(KEY)) ?? { format: FORMAT, exercises: {} };
  if (format !== FORMAT || !exercises) throw new TypeError();
  return exercises;
}

export const store = (exercises) => localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, exercises }));

export function keep(box, change) {
  const name = box.dataset.exercise;
  let warning = "";
  try {
    const all = recalled();
    store({ ...all, [name]: { passed: false, ...all[name], code: box.querySelector("textarea").value, ...change } });
  } catch {
    warning = "This browser cannot keep your code. Copy it before you leave.";
  }
  box.querySelector(".exercise-bar span").textContent = warning;
}

export function fit(editor) {
  editor.rows = Math.max(editor.value.split("\n").length + 1, 5);
}

function restore(box) {
  try {
    const { code, passed } = recalled()[box.dataset.exercise];
    const editor = box.querySelector("textarea");
    if (editor.value !== code) editor.value = code;
    fit(editor);
    if (passed && !box.dataset.done) box.dataset.done = box.dataset.passed = true;
  } catch {} // nothing was kept
}

let failures = 0; // a browser remembers a failed import, so the next try needs another address
const rest = () => import(`./checking.js#${failures}`).catch(() => void failures++);

for (const box of document.getElementById("python") ? document.querySelectorAll("[data-exercise]") : []) {
  restore(box);
  addEventListener("pageshow", ({ persisted }) => persisted && restore(box));
  addEventListener("storage", () => restore(box));
  box.querySelector(".exercise-bar").hidden = false;
  box.oninput = ({ target }) => (fit(target), keep(box));
  box.onkeydown = (event) => {
    if (event.key.length === 1) event.stopPropagation(); // a theme may turn the page on a letter
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.querySelector("[name=check]").click();
  };
  box.addEventListener("focusin", async () => (await rest())?.prepare(box));
  for (const button of box.querySelectorAll(".exercise-bar button")) {
    button.onclick = async () => {
      if (button.name === "check") delete box.dataset.passed;
      const actions = await rest();
      if (actions) actions[button.name](box, button);
      else box.querySelector("[data-feedback]").textContent = "This could not be loaded. Check your connection, and try again.";
    };
  }
}

if (document.querySelector("[data-progress]")) import("./progress.js");
