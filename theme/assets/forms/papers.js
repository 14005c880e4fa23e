// The form on "Papers for teachers". The seed goes to Python in this page, and nowhere else.

import { chosen } from "./chapters.js";
import { element, showProblem } from "./form.js";
import { Runner } from "./runner.js";

const form = document.querySelector("[data-form=papers]");
const find = (selector) => form.querySelector(selector);
const runner = new Runner({ form, status: find("#status"), module: "papers" });

function settings() {
  const typed = [...form.querySelectorAll("input[type=text]")].map(({ id, value }) => [id, value]);
  return { ...Object.fromEntries(typed), chapters: chosen() };
}

function link(words, content, type, properties = { target: "_blank" }) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  return element("li", {}, element("a", { href, ...properties }, words));
}

/** Papers made from other settings must not pass for these. Tabs that hold them stay as they are. */
function clear() {
  find("#summary").textContent = "";
  find("#made").replaceChildren();
}

function show({ summary, files, zip }) {
  const bytes = Uint8Array.from(atob(zip), (character) => character.charCodeAt(0));
  const links = [
    link("Open the papers, to print", files["all-papers.html"], "text/html"),
    link("Open the key", files["key.html"], "text/html"),
    link("Save everything, as a zip file", bytes, "application/zip", { download: "papers.zip" }),
  ];
  const first = element("iframe", { title: "The first paper", srcdoc: files["paper-01.html"] });
  find("#summary").textContent = summary;
  find("#made").append(element("ul", {}, ...links), first);
}

function make() {
  clear();
  runner.run(async (ask) => {
    const values = settings();
    const reply = await ask("Setting the papers…", "make", values);
    if (JSON.stringify(values) !== JSON.stringify(settings())) return "asking";
    showProblem(form, reply.problem);
    if (reply.problem) find(`#${reply.problem.field}`).focus();
    else show(reply);
    return reply.problem ? "refused" : "answered";
  });
}

find("#make").onclick = make;
find(".fields").addEventListener("keydown", ({ key }) => key === "Enter" && make());
form.addEventListener("input", clear);
