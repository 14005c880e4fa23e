// The list of chapters to tick, on "Practise" and "Papers for teachers".

const list = document.querySelector("#chapters");
const labels = [...list.querySelectorAll("[data-chapter]")];
const boxesIn = (part) => [...part.querySelectorAll("[name=chapter]")];

export const labelOf = (name) => labels.find((label) => label.dataset.chapter === name);
export const ticked = () => labels.filter((label) => label.control.checked);

/** Each chosen chapter's title by its name, in the book's order. With no ticks, every chapter's. */
export function chosen() {
  const wanted = ticked().length ? ticked() : labels;
  return Object.fromEntries(wanted.map((label) => [label.dataset.chapter, label.textContent]));
}

function showTicks() {
  for (const part of list.querySelectorAll("fieldset")) {
    const whole = part.querySelector("legend input");
    whole.checked = boxesIn(part).every((box) => box.checked);
    whole.indeterminate = !whole.checked && boxesIn(part).some((box) => box.checked);
  }
  const names = ticked().map((label) => label.textContent);
  const words = names.length > 1 ? `${names.length} ticked` : (names[0] ?? "the whole book");
  list.querySelector("summary").textContent = `Chapters: ${words}`;
}

list.addEventListener("change", ({ target }) => {
  if (target.closest("legend")) for (const box of boxesIn(target.closest("fieldset"))) box.checked = target.checked;
  showTicks();
});

// A link can do the ticking: ?chapters=threshold,costs
for (const name of new URLSearchParams(location.search).get("chapters")?.split(",") ?? []) {
  if (labelOf(name)) labelOf(name).control.checked = true;
}
showTicks();
