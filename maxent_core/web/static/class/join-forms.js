// Reads and sets the answer in the form of templates/class/phone.html.
import { setText } from "../core/dom.js";
import { numberReading } from "../core/number-reading.js";

/** @typedef {{get: () => any, set: (given: any) => void}} Means */
/** @typedef {(heights: number[]) => Promise<string> | string} Weigh Says how a sketch's mean compares with the aim. */

/** @type {(radios: HTMLInputElement[]) => Means} */
const options = (radios) => ({
  get: () => radios.findIndex((radio) => radio.checked),
  set(given) {
    for (const [k, radio] of radios.entries()) radio.checked = k === given;
  },
});

/** @type {(box: HTMLInputElement) => Means} */
function number(box) {
  const asRead = numberReading(box, JSON.parse(box.dataset.reading ?? "{}"));
  box.parentElement?.after(asRead.node);
  return {
    get: () => box.value,
    set(given) {
      box.value = given ?? "";
      asRead.refresh();
    },
  };
}

/** @type {(area: Element, sliders: HTMLInputElement[], weigh: Weigh) => Means} */
function sketch(area, sliders, weigh) {
  const [bars, mean] = [area.querySelectorAll(".ml-bar div"), area.parentElement?.querySelector(".ml-mean")];
  const get = () => sliders.map((slider) => slider.valueAsNumber);
  let timer = 0;

  function draw() {
    for (const [k, height] of get().entries()) /** @type {HTMLElement} */ (bars[k]).style.height = `${100 * height}%`;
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

  /** @param {any} event a PointerEvent */
  function paint(event) {
    if (event.type === "pointerdown") area.setPointerCapture(event.pointerId);
    if (!area.hasPointerCapture(event.pointerId) || sliders[0].matches(":disabled")) return;
    const box = area.getBoundingClientRect();
    const slider = sliders[Math.floor(((event.clientX - box.left) / box.width) * sliders.length)];
    if (!slider) return;
    slider.value = String((box.bottom - event.clientY) / box.height);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }

  area.addEventListener("input", changed);
  area.addEventListener("pointermove", paint);
  area.addEventListener("pointerdown", paint);
  return {
    get,
    set(given) {
      for (const [k, slider] of sliders.entries()) slider.value = given?.[k] ?? slider.defaultValue;
      if (given) changed();
      else draw();
    },
  };
}

/** @type {(form: HTMLElement, weigh: Weigh) => Means} */
export function meansIn(form, weigh) {
  const [boxes, area] = [[...form.querySelectorAll("input")], form.querySelector(".ml-bars")];
  if (area) return sketch(area, boxes, weigh);
  return boxes[0].type === "radio" ? options(boxes) : number(boxes[0]);
}
