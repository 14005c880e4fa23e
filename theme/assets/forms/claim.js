// The form on "Check a claim". The build has already answered the claim that it opens on.

import { showProblem } from "./form.js";
import { Runner } from "./runner.js";

const form = document.querySelector("[data-form=claim]");
const inputs = [...form.querySelectorAll("input")];
const parts = [...form.querySelectorAll("[data-part]")];
const runner = new Runner({ form, status: form.querySelector("#status"), module: "claim" });
const typed = (which = "value") => Object.fromEntries(inputs.map((input) => [input.id, input[which]]));

// Dims the answer from the first keystroke, since it no longer answers what the form says.
let answered = JSON.stringify(typed("defaultValue"));
const markStale = () => form.classList.toggle("stale", JSON.stringify(typed()) !== answered);

function check(then) {
  runner.run(async (ask) => {
    const values = typed();
    const reply = await ask("Checking…", "answer", values);
    for (const part of parts) part.innerHTML = reply[part.dataset.part];
    showProblem(form, reply.problem, take);
    answered = JSON.stringify(values);
    markStale();
    then?.(reply);
    return reply.outcome;
  });
}

function take({ picks }) {
  for (const [id, value] of Object.entries(picks)) Object.assign(form.querySelector(`#${id}`), { value }).focus();
  check();
}

/** On a phone, the answer or the problem may be a screen away from the button. */
function reveal(name) {
  check(({ problem }) => {
    if (problem) form.querySelector(`#${problem.field}`).focus();
    else form.querySelector(`[data-part=${name}]`).scrollIntoView({ block: "nearest" });
  });
}

form.addEventListener("input", markStale);
form.addEventListener("change", () => check());
form.querySelector("#check").onclick = () => reveal("finding");
form.querySelector("#work-out").onclick = () => reveal("forecast");
form.querySelector("#clear").onclick = () => {
  for (const input of form.querySelectorAll("#claimed input")) input.value = "";
  inputs[0].focus();
  check();
};

if (JSON.stringify(typed()) !== answered) check(); // the reader was quicker than this script
