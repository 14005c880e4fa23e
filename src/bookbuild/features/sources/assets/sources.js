// Leads from a figure to its expression, on to its snippet, and back.

const REMEMBERED = "mark-figures";
const wayBack = Object.assign(document.createElement("button"), { className: "way-back" });
let leftAt;

// A figure is a link only while it is marked, so that it is otherwise no tab stop.
// One in a question never is: its expression would give the answer away.
function markFigures(marked) {
  document.body.classList.toggle("figures-marked", marked);
  wayBack.remove();
  for (const old of document.querySelectorAll("[data-figure]:not(.question *)")) {
    const figure = document.createElement(marked ? "a" : "span");
    figure.dataset.figure = old.dataset.figure;
    figure.append(...old.childNodes);
    if (marked) {
      figure.href = `#figure-${old.dataset.figure}`;
      figure.title = document.querySelector(figure.hash).lastChild.textContent;
      figure.onclick = () => leave(figure);
    }
    old.replaceWith(figure);
  }
}

function leave(figure) {
  const sources = document.querySelector(".sources");
  sources.open = true;
  sources.after(wayBack);
  wayBack.textContent = `Back to “${figure.textContent}” in the text`;
  wayBack.onclick = () => {
    figure.scrollIntoView({ block: "center" });
    figure.focus();
  };
  figure.onfocus = () => wayBack.remove();
  if (!location.hash.match(/^#(figure|snippets)-/)) leftAt = location.hash;
}

// On the browser's Back, a theme may scroll to the heading that the address names.
function comeBack() {
  if (wayBack.isConnected && location.hash === leftAt) requestAnimationFrame(() => wayBack.click());
}

// A formula can hold no link, so its numbers are bound by definitions.
function findFiguresInFormulas() {
  const digits = (text) => text.replace(/[^\d.]/g, "");
  const rows = [...document.querySelectorAll(".origins [data-defined]")];
  for (const number of document.querySelectorAll("math :is(mn, mi):not(:is(msup, msub) > :last-child)")) {
    const row = /^\d/.test(number.textContent) && rows.find((row) => digits(row.firstChild.textContent) === digits(number.textContent));
    if (!row) continue;
    const figure = Object.assign(document.createElement("span"), { textContent: number.textContent });
    figure.dataset.figure = row.id.replace("figure-", "");
    number.replaceChildren(figure);
  }
}

function nameSnippets() {
  for (const link of document.querySelectorAll(".origins a")) {
    document.getElementById(decodeURIComponent(link.hash.slice(1))).dataset.snippet = link.textContent;
  }
}

function startSwitch(control) {
  control.addEventListener("change", () => {
    markFigures(control.checked);
    try {
      localStorage.setItem(REMEMBERED, control.checked);
    } catch {} // storage is blocked
  });
  addEventListener("click", ({ target }) => target.closest(".sources, a[data-figure]") || wayBack.remove());
  addEventListener("hashchange", comeBack);
  findFiguresInFormulas();
  nameSnippets();
  try {
    control.checked = localStorage.getItem(REMEMBERED) === "true";
  } catch {} // storage is blocked
  markFigures(control.checked);
}

document.querySelectorAll(".mark-figures input").forEach(startSwitch);
