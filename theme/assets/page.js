// Sliders, the switch that marks figures, and glossary pop-ups. Nothing here computes a score.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

function startSlider(figure) {
  const { values, states } = JSON.parse(figure.querySelector("script").textContent);
  const inputs = all("input", figure);
  const show = () => {
    let state = 0;
    inputs.forEach((input, control) => {
      const shown = values[control][input.valueAsNumber];
      input.setAttribute("aria-valuetext", shown);
      input.parentElement.querySelector("b").textContent = shown;
      state = state * values[control].length + input.valueAsNumber;
    });
    const [picture, readout] = states[state];
    figure.querySelector(".picture").innerHTML = picture;
    figure.querySelector(".readout").innerHTML = readout;
  };
  for (const input of inputs) {
    input.disabled = false;
    input.addEventListener("input", show);
  }
}

// A figure is a link only while it is marked, so that it is otherwise no tab stop.
function markFigures(marked) {
  for (const old of all("[data-figure]")) {
    const figure = document.createElement(marked ? "a" : "span");
    figure.dataset.figure = old.dataset.figure;
    figure.append(...old.childNodes);
    if (marked) {
      figure.href = `#figure-${old.dataset.figure}`;
      figure.title = document.querySelector(figure.hash).lastChild.textContent;
      figure.onclick = () => { document.querySelector(".sources").open = true; };
    }
    old.replaceWith(figure);
  }
}

function startPopUps(terms) {
  const popUp = Object.assign(document.createElement("div"), { id: "pop-up", className: "pop-up" });
  popUp.setAttribute("role", "tooltip");
  let current;
  let leaving;
  const hide = () => {
    current?.removeAttribute("aria-describedby");
    current = undefined;
    popUp.remove();
  };
  const hideSoon = () => { leaving = setTimeout(hide, 250); };
  const show = (term) => {
    clearTimeout(leaving);
    hide();
    current = term;
    term.setAttribute("aria-describedby", popUp.id);
    popUp.textContent = term.dataset.meaning;
    popUp.style.left = 0;
    document.body.append(popUp);
    const box = term.getBoundingClientRect();
    const room = document.documentElement.clientWidth - popUp.offsetWidth - 8;
    popUp.style.left = `${Math.max(8, Math.min(box.left, room))}px`;
    popUp.style.top = `${box.bottom + scrollY + 4}px`;
  };
  for (const term of terms) {
    term.dataset.meaning = term.title;
    term.removeAttribute("title");
    // On a touch screen the first tap shows the meaning, and the second follows the link.
    let firstTap = false;
    term.onpointerdown = (event) => { firstTap = event.pointerType === "touch" && current !== term; };
    term.onclick = (event) => {
      if (firstTap) {
        event.preventDefault();
        show(term);
      }
      firstTap = false;
    };
    term.onpointerenter = (event) => event.pointerType === "touch" || show(term);
    term.onpointerleave = (event) => event.pointerType === "touch" || hideSoon();
    term.onfocus = () => show(term);
    term.onblur = hide;
  }
  popUp.onpointerenter = () => clearTimeout(leaving);
  popUp.onpointerleave = hideSoon;
  addEventListener("pointerdown", (event) => event.target.closest(".term, .pop-up") || hide());
  addEventListener("keydown", (event) => event.key === "Escape" && hide());
}

// Whatever scrolls sideways has to be reachable by keyboard.
function reachOverflows() {
  for (const box of all(".md-typeset__scrollwrap, .formula, .md-typeset pre > code")) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }
}

all(".slider").forEach(startSlider);
startPopUps(all("a.term"));
document.querySelector(".mark-figures input")?.addEventListener("change", (event) => {
  markFigures(event.target.checked);
});
document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
new ResizeObserver(reachOverflows).observe(document.querySelector(".md-content"));
