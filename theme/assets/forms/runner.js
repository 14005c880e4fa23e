// Runs a form's work in Python, and shows its progress with a way to cancel and to try again.

import { Python } from "../bookbuild/run/python.js";
import { element } from "./form.js";

const here = (name) => new URL(name, import.meta.url).href;
const UNFORESEEN = "This could not be worked out, because of a fault in the page and not in what you gave it.";

class Superseded extends Error {}

export class Runner {
  #python;
  #loaded = false;
  #work; // the latest that was asked for
  #running; // a promise, while there is work
  #asked = 0;

  /**
   * form: Python starts to load when the reader first reaches for this element.
   * status: an empty element, to hold the progress bar.
   * module: the form's module in src/handbook/forms.
   * wheels: any that it needs besides NumPy and scoreboards.
   */
  constructor({ form, status, module, wheels = [] }) {
    Object.assign(this, { form, status, module, wheels });
    status.classList.add("status");
    this.words = element("span", { role: "status" });
    this.bar = element("progress", { ariaLabel: "Progress" });
    this.cancelButton = element("button", { type: "button", onclick: () => this.#python.stop() }, "Cancel");
    this.againButton = element("button", { type: "button", onclick: () => this.run(this.#work) }, "Try again");
    status.append(this.bar, this.words, this.cancelButton, this.againButton);
    this.#show("idle");
    for (const reach of ["focusin", "pointerdown", "dragenter"]) {
      form.addEventListener(reach, () => this.#python || this.run());
    }
    // Nothing is stored, so leaving the page would lose the reader's work. The theme leaves on N and P.
    form.addEventListener("keydown", (event) => event.key.length === 1 && event.stopPropagation());
    form.addEventListener("click", ({ target }) => target.closest("a[href]")?.setAttribute("target", "_blank"));
  }

  /**
   * Do `work(ask, python)`, in place of any work still under way: that ends at its next `ask`.
   * `ask(doing, name, values, bytes)` says what it is doing, and gives the result of the module's
   * function of that name. `python` changes whenever Python has started afresh.
   * The work's result becomes the form's `data-outcome`: "asking", "refused" or, by default, "answered".
   */
  run(work) {
    this.#work = work;
    this.#asked++;
    if (work) this.form.dataset.outcome = "working";
    return (this.#running ??= this.#catchUp());
  }

  /** Resolves once the latest work has ended. */
  async settled() {
    await this.#running;
  }

  async #catchUp() {
    try {
      await this.#load();
      while (!(await this.#finishes()));
      this.#show("idle");
    } catch (failure) {
      if (failure.kind !== "stopped") console.error(failure.cause ?? failure);
      this.#show("ended", failure.kind && failure.kind !== "python" ? failure.message : UNFORESEEN);
      if (this.#work) this.form.dataset.outcome = "refused";
    }
    this.#running = undefined;
  }

  async #load() {
    if (this.#loaded && !this.#python.ended) return;
    this.#loaded = false;
    this.#python?.stop();
    this.#show("busy", "Fetching Python…", 0);
    const onprogress = (share) => {
      if (python.ended) return; // a last piece can arrive after Cancel
      if (share < 1) this.#show("busy", "Fetching Python…", share);
      else this.#show("busy", "Starting Python…");
    };
    const python = new Python({ script: here("worker.py"), wheels: [here("forms.zip"), ...this.wheels], onprogress });
    this.#python = python;
    await this.#python.call("load", this.module);
    this.#loaded = true;
  }

  async #finishes() {
    const turn = this.#asked;
    const ask = async (doing, name, values = {}, ...files) => {
      this.#show("busy", doing);
      const answer = await this.#python.call("ask", `${this.module}.${name}`, JSON.stringify(values), ...files);
      if (turn !== this.#asked) throw new Superseded();
      return JSON.parse(answer);
    };
    try {
      const outcome = await this.#work?.(ask, this.#python);
      if (this.#work && turn === this.#asked) this.form.dataset.outcome = outcome ?? "answered";
    } catch (failure) {
      if (!(failure instanceof Superseded)) throw failure;
    }
    return turn === this.#asked;
  }

  #show(state, words = "", share = undefined) {
    const focused = this.status.contains(document.activeElement);
    this.status.dataset.state = state;
    if (this.words.textContent !== words) this.words.textContent = words;
    if (share === undefined) this.bar.removeAttribute("value");
    else this.bar.value = share;
    this.bar.hidden = this.cancelButton.hidden = state !== "busy";
    this.againButton.hidden = state !== "ended";
    if (focused) (state === "busy" ? this.cancelButton : this.againButton).focus();
  }
}
