// Score your predictions. Python reads, chooses, scores and writes; this passes things to and fro.

import { onSheet } from "./bringing.js";
import { makeLists, pickIn, showFields } from "./controls.js";
import { linksIn, showProblem } from "./form.js";
import { Runner } from "./runner.js";
import { asOneFile, save } from "./take-away.js";

const MOST_BYTES = 50e6; // Python has the same limit, but this one answers before it has loaded
const TOO_LARGE = "This is over the page's limit of 50 MB. The scoreboards package has none: see the foot of this page.";
const MOVE_THE_SCALE = /^(actual|predicted|kind|positive|model|class:.*)$/;

const $ = (id) => document.getElementById(id);
const form = document.querySelector("[data-form]");
const runner = new Runner({ form, status: $("status"), module: "predictions", wheels: JSON.parse($("sheet-readers").text) });
const links = linksIn($("terms")); // the build has checked these, so every other link is made from them
for (const term of form.querySelectorAll("label a")) term.href = links[term.textContent.toLowerCase()];

let sheet; // its file and bytes, and the Python that holds them
let picked; // what the reader has set or confirmed
let answer;
let slider;
let sliding = false;

async function bring(file, madeHere = false) {
  if (file.size > MOST_BYTES) return refuse(TOO_LARGE);
  runner.run(async (ask, python) => {
    const content = await file.arrayBuffer().catch(() => undefined);
    if (!content) return refuse("This could not be opened. Give the page one file, and not a folder.");
    start({ file, madeHere, bytes: new Uint8Array(content) });
    return update(ask, python);
  });
}

function refuse(text) {
  start(undefined);
  runner.run(); // ends any work on the sheet before
  form.dataset.outcome = "refused";
  showProblem(form, { field: "file", text });
}

function start(newSheet) {
  [sheet, picked, sliding] = [newSheet, {}, false];
  showProblem(form);
  showAnswer({});
  $("sheet").hidden = $("bench").hidden = true;
  $("bring").scrollIntoView({ block: "nearest" });
}

async function bringSample(kind, ask, python) {
  const { name, text, picks } = await ask("Making the sample…", "sample", { name: kind });
  start({ file: new File([text], name), madeHere: true, bytes: new TextEncoder().encode(text) });
  picked = picks;
  return update(ask, python, true);
}

/** `confirm` takes the guesses as answers. This gives the outcome. */
async function update(ask, python, confirm = false) {
  const current = sheet;
  if (current.heldBy !== python) {
    await ask("Reading the sheet…", "page.open", { name: current.file.name }, current.bytes);
    current.heldBy = python;
  }
  const prepared = await ask("Reading the sheet…", "page.prepare", { picked, confirm });
  picked.confirmed = prepared.confirmed;
  keepingFocus(() => showQuestions(current, prepared));
  if (!current.seen) arrive(current, prepared.problem);
  const given = prepared.outcome === "working" ? await ask("Scoring…", "page.answer", { links }) : prepared;
  keepingFocus(() => {
    showAnswer(given);
    showProblem(form, given.problem, take);
  });
  if (given.problem?.field === "threshold") $("threshold").value = picked.threshold;
  $("problem")?.scrollIntoView({ block: "nearest" });
  return given.outcome;
}

function showQuestions(current, { preview, fields, reading }) {
  $("sheet-name").textContent = current.file.name;
  $("sheet").hidden = !preview;
  if (current.preview !== preview) $("preview").innerHTML = current.preview = preview;
  $("bench").hidden = !Object.keys(fields).length;
  makeLists($("columns"), Object.keys(fields).filter((name) => name.startsWith("class:")));
  showFields($("choices"), fields);
  $("reading").textContent = reading;
}

/** If a redraw takes away the control that has the focus, the keyboard carries on from nearby. */
function keepingFocus(redraw) {
  const focused = document.activeElement;
  const [wasInForm, field] = [form.contains(focused), focused.closest("[data-field]")];
  redraw();
  if (!wasInForm || (document.activeElement !== document.body && document.activeElement.checkVisibility())) return;
  const nearby = [field?.querySelector("select, input, button"), $("confirm"), $("choose")];
  nearby.find((control) => control?.checkVisibility())?.focus({ preventScroll: true });
}

function arrive(current, problem) {
  current.seen = true;
  if (problem?.field === "file" || $("sheet").hidden) return;
  $("sheet-name").focus({ preventScroll: true });
  $("sheet").scrollIntoView();
}

function showAnswer(given) {
  $("answer").hidden = $("glance").hidden = !given.parts;
  if (!given.parts) {
    for (const id of Object.keys(answer?.parts ?? {})) $(id).replaceChildren();
    return;
  }
  const sliderAt = $("calls").getBoundingClientRect().top;
  answer = given;
  for (const [id, html] of Object.entries(answer.parts)) $(id).innerHTML = html;
  $("glance").textContent = `${$("finding").querySelector("strong").textContent} ↓`;
  $("save-rows").hidden = !sheet.madeHere;
  $("copied").textContent = "";
  if (!sliding) showSlider(answer.slider); // or a report on an earlier threshold would pull it back
  // The words above have changed length, and the slider must stay under the hand.
  if ($("calls").contains(document.activeElement)) scrollBy(0, $("calls").getBoundingClientRect().top - sliderAt);
}

function showSlider(given) {
  slider = given;
  $("calls").hidden = !slider;
  if (!slider) return;
  $("slider").max = slider.stops.length - 1;
  $("cheapest").parentNode.hidden = slider.cheapest === null;
  showStop(slider.at);
}

/** Python has worked out every stop beforehand, so the slider never waits for it. */
function showStop(place) {
  const { threshold, spoken, html } = slider.stops[place];
  $("slider").value = place;
  $("slider").setAttribute("aria-valuetext", spoken);
  $("threshold").value = threshold;
  $("at-threshold").innerHTML = html;
}

function pick(picks) {
  if ("tab" in picks) picked = {};
  if ("actual" in picks || "predicted" in picks) delete picked.kind;
  if (Object.keys(picks).some((name) => MOVE_THE_SCALE.test(name))) delete picked.threshold;
  Object.assign(picked, picks);
  sliding = false;
  runner.run(update);
}

const take = ({ picks }) => pick(picks);

async function confirmAndScore(ask, python) {
  const outcome = await update(ask, python, true);
  const field = $("problem")?.closest("[data-field]");
  if (field) (field.querySelector("#problem button") ?? field.querySelector("select, input"))?.focus();
  else $("reading").scrollIntoView();
  return outcome;
}

/** The click that asks for the report may also have ended an edit, which the report must take in. */
const withReport = (act) => async () => {
  await runner.settled();
  if ($("answer").checkVisibility()) act();
};

$("choose").onclick = () => $("file").click();
$("samples").onclick = ({ target }) => target.value && runner.run((...given) => bringSample(target.value, ...given));
$("choices").onchange = ({ target }) => pick(pickIn(target.closest("[data-field]")));
$("confirm").onclick = () => runner.run(confirmAndScore);
$("slider").oninput = () => {
  showStop($("slider").valueAsNumber);
  sliding = true;
};
$("slider").onchange = $("threshold").onchange = () => pick({ threshold: $("threshold").value });
$("cheapest").onclick = () => pick({ threshold: slider.stops[slider.cheapest].threshold });

$("glance").onclick = () => $("reading").scrollIntoView();
$("print").onclick = withReport(() => print());
$("save-rows").onclick = () => save(sheet.file);
$("save").onclick = withReport(() => {
  const { name } = sheet.file;
  save(asOneFile($("report"), `Report on ${name}`, `${name.replace(/\.\w+$/, "")}-report.html`));
});
$("copy").onclick = withReport(async () => {
  try {
    await navigator.clipboard.writeText(answer.python);
    $("copied").textContent = "Copied.";
  } catch {
    $("working").querySelector("details").open = true;
    $("copied").textContent = "The browser would not copy it. Select the code above, and copy it yourself.";
  }
});

onSheet({ form, chooser: $("file"), box: $("paste"), bring, refuse });
