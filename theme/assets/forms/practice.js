// The form on "Practise". The build has already posed the problem that it opens on.

import { chosen, labelOf, ticked } from "./chapters.js";
import { element } from "./form.js";
import { Runner } from "./runner.js";

const form = document.querySelector("[data-form=practice]");
const find = (selector) => form.querySelector(selector);
const runner = new Runner({ form, status: find("#status"), module: "practice" });
const visit = crypto.getRandomValues(new Uint32Array(2)).join();
let turn = 0;

function showMark({ outcome = "", verdict = "", remark = "" } = {}) {
  find("#mark").dataset.mark = outcome;
  find("#mark").replaceChildren(...(outcome ? [element("strong", {}, verdict), ` ${remark}`] : []));
}

function showChapter() {
  const label = labelOf(find("#posed").dataset.from);
  const link = element("a", { href: label.dataset.address }, label.textContent);
  find("#from").replaceChildren("Taught in ", link);
}

function next(then) {
  runner.run(async (ask) => {
    const parts = await ask("Drawing a problem…", "deal", { chapters: Object.keys(chosen()), visit, turn });
    turn++;
    for (const [name, html] of Object.entries(parts)) find(`[data-problems=${name}]`).innerHTML = html;
    find("#working").open = false;
    find("#number").textContent = `Problem ${turn + 1}`;
    showMark();
    showChapter();
    then?.();
    return "asking";
  });
}

const typed = () => find("#typed, [name=option]:checked")?.value ?? "";

async function check() {
  showMark(); // so that the same remark is read out again
  find("#next").ariaDisabled = "true"; // a new problem would take the place of the verdict
  await runner.run(async (ask) => {
    const { kind, seed } = find("#posed").dataset;
    const given = typed();
    const mark = await ask("Checking…", "check", { kind, seed, typed: given });
    if (given !== typed()) return "asking";
    showMark(mark);
    if (mark.outcome === "right") find("#working").open = true;
    find("#mark").scrollIntoView({ block: "nearest" });
    return "answered";
  });
  find("#next").ariaDisabled = null;
}

find("#check").onclick = check;
find("#next").onclick = () => find("#next").ariaDisabled || next(() => find("#number").focus());
find("#chapters").addEventListener("change", () => next());
find("[data-problems=entry]").addEventListener("input", () => showMark());
find("[data-problems=entry]").addEventListener("keydown", ({ key }) => key === "Enter" && check());
showChapter();
if (ticked().length) next();
