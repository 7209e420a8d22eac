// The means of answering each kind of question on a phone. Each is {node, get, set}.
import { el, setText } from "../core/dom.js";
import { numberReading } from "../core/number-reading.js";

/** `html` comes from the server, which has escaped whatever a person typed. */
export function rich(selector, html) {
  const node = el(selector);
  node.innerHTML = html;
  return node;
}

export const letter = (k) => String.fromCharCode(65 + k);

function pick({ options }) {
  const radios = options.map(() => el("input", { type: "radio", name: "option" }));
  const rows = options.map((html, k) =>
    el("label.ml-option", {}, radios[k], el("b", {}, letter(k)), rich("div", html)),
  );
  return {
    node: el("div.ml-stack", {}, ...rows),
    get: () => radios.findIndex((radio) => radio.checked),
    set(given) {
      for (const [k, radio] of radios.entries()) radio.checked = k === given;
    },
  };
}

function estimate({ box: { reading } }) {
  const box = el("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "send" });
  const asRead = numberReading(box, reading);
  return {
    node: el("div.ml-stack", {}, el("label.ml-stack", {}, "Your number, or a sum such as 3/5", box), asRead.node),
    get: () => box.value,
    set(given) {
      box.value = given ?? "";
      asRead.refresh();
    },
  };
}

/** A finger paints the bars. Behind each is a slider, for the keyboard and for a screen reader. */
function sketch({ bars: { names, start } }, weigh) {
  const sliders = names.map((name) =>
    el("input", { type: "range", min: 0, max: 1, step: 0.02, "aria-label": `Height of bar ${name}` }),
  );
  const bars = sliders.map((slider) => el("div.ml-bar", {}, slider, el("div")));
  const [area, mean] = [el("div.ml-bars", {}, ...bars), el("p.ml-mean", { role: "status" }, "Drag the bars.")];
  const get = () => sliders.map((slider) => slider.valueAsNumber);
  let timer;

  function draw() {
    for (const [k, bar] of bars.entries()) bar.lastChild.style.height = `${100 * sliders[k].value}%`;
  }

  function changed() {
    draw();
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const asked = timer;
      const said = await weigh(get());
      if (asked === timer) setText(mean, said);
    }, 250);
  }

  function paint(event) {
    if (!area.hasPointerCapture(event.pointerId) || sliders[0].matches(":disabled")) return;
    const box = area.getBoundingClientRect();
    const slider = sliders[Math.floor(((event.clientX - box.left) / box.width) * sliders.length)];
    if (!slider) return;
    slider.value = (box.bottom - event.clientY) / box.height;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }

  area.addEventListener("input", changed);
  area.addEventListener("pointermove", paint);
  area.addEventListener("pointerdown", (event) => {
    area.setPointerCapture(event.pointerId);
    paint(event);
  });
  const labels = el("div.ml-names", { "aria-hidden": "true" }, ...names.map((name) => el("span", {}, name)));
  return {
    node: el("div", {}, area, labels, mean),
    get,
    set(given) {
      for (const [k, slider] of sliders.entries()) slider.value = given?.[k] ?? start;
      if (given) changed();
      else draw();
    },
  };
}

/** Whatever its kind, a question is answered by options, in a box, or with bars. */
export const formFor = (question, weigh) =>
  (question.options ? pick : question.box ? estimate : sketch)(question, weigh);
