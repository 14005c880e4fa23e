// The search dialog. page.js loads it, and so the index, when a reader first opens it.

import { find, prepare } from "./ranking.js";

const dialog = document.querySelector("dialog.search");
const [input, status, list] = ["input", "[role=status]", "ol"].map((part) => dialog.querySelector(part));
let latest;

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

function item({ address, title, chapter, excerpt }) {
  const where = element("small", {}, chapter);
  // Pagefind escapes the excerpt, and adds only <mark>.
  const words = element("p", { innerHTML: excerpt });
  return element("li", {}, element("a", { href: address }, element("b", {}, title), " ", where, words));
}

function summary(query, { sections, unknown, mended }) {
  if (!query) return "";
  if (!sections.length) return `Nothing found for “${query}”. Try fewer words, or another name for it.`;
  const count = sections.length === 1 ? "One section." : `The best ${sections.length} sections.`;
  const about = (lead, words) => (words.length ? ` ${lead} “${words.join("”, “")}”.` : "");
  return count + about("Searched for", mended) + about("The prose does not mention", unknown);
}

async function show() {
  const query = input.value.trim();
  const mine = (latest = Symbol());
  list.ariaBusy = "true";
  if (query && !list.children.length) status.textContent = "Searching…";
  let [items, message] = [[], "Search could not be loaded. Check your connection, then press Enter to try again."];
  try {
    const found = await find(query);
    [items, message] = [found.sections.map(item), summary(query, found)];
  } catch (error) {
    console.error(error);
  }
  if (mine !== latest) return;
  list.replaceChildren(...items);
  list.scrollTop = 0;
  list.ariaBusy = "false";
  status.textContent = message;
}

input.addEventListener("input", show);
input.addEventListener("keydown", async (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  await show();
  list.querySelector("a")?.click();
});
// A result on this very page loads nothing, so the dialog has to get out of its way.
list.addEventListener("click", (event) => {
  if (event.target.closest("a") && !event.ctrlKey && !event.metaKey) dialog.close();
});
dialog.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [input, ...list.querySelectorAll("a")];
  stops[stops.indexOf(document.activeElement) + step]?.focus();
});

prepare().catch(() => {}); // the first search reports it
show(); // for whatever was typed while this file was on its way
