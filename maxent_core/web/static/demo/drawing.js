// Draws the shapes of kit/pictures/drawing.py as SVG. Python has placed them all; CSS makes them glide.
import { el, keyedList, setText } from "../core/dom.js";
import { handleLayer } from "./handles.js";

const SVG = "http://www.w3.org/2000/svg";
const [WIDTH, HEIGHT] = [560, 380];
const OBJECTS = new URL("../objects.svg", import.meta.url);
const PAINT = ["fill", "stroke", "color"]; // set as styles, so that they may use the page's variables

function svg(tag, attributes, ...children) {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const stripes = (fill, width, opacity) => svg("rect", { width, height: 9, fill, opacity });
const hatch = { id: "ml-hatch", width: 9, height: 9, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
const patterns = svg("svg", { class: "ml-unseen", "aria-hidden": true });
patterns.append(svg("pattern", hatch, stripes("var(--ml-guess)", 9, 0.2), stripes("var(--ml-guess)", 2.5, 0.65)));
document.body.append(patterns);

function shape(first) {
  const node = svg(first.tag, {});
  let shown = {};
  function update({ tag, key, at, scale, text, name, ...attributes }) {
    if (at) node.style.transform = `translate(${at[0]}px, ${at[1]}px) scale(${scale ?? 1})`;
    if (tag === "text") setText(node, text);
    if (tag === "text") attributes.fill = `color-mix(in srgb, ${attributes.fill} 78%, var(--ml-ink))`;
    if (name) attributes.href = `${OBJECTS}#${name}`;
    for (const each of Object.keys({ ...shown, ...attributes })) {
      if (attributes[each] === shown[each]) continue;
      if (PAINT.includes(each)) node.style[each] = attributes[each] ?? "";
      else if (each in attributes) node.setAttribute(each, attributes[each]);
      else node.removeAttribute(each);
    }
    shown = attributes;
  }
  return { node, update };
}

/** A sheet of shapes, with no grips. */
export function sheet() {
  const node = svg("svg", { class: "ml-drawing", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" });
  const show = keyedList(node, ({ tag, key }) => `${tag}/${key}`, shape);
  function update({ shapes, description }) {
    node.setAttribute("aria-label", description);
    show(shapes);
  }
  return { node, update };
}

export function drawing(demo) {
  let spec;
  const picture = sheet();
  const node = el("div.ml-drawing-area", {}, picture.node);

  /** A scale, in pixels from the corner of the area that the sheet is fitted into. */
  function axis(name) {
    const zoom = Math.min(node.clientWidth / WIDTH, node.clientHeight / HEIGHT);
    const margin = (name === "x" ? node.clientWidth - zoom * WIDTH : node.clientHeight - zoom * HEIGHT) / 2;
    const { low, high, start, end } = spec[name];
    const [first, perUnit] = [Math.min(start, end), (end - start) / (high - low)];
    return {
      _offset: margin + zoom * first,
      _length: zoom * Math.abs(end - start),
      c2p: (value) => zoom * (start - first + (value - low) * perUnit),
      p2c: (pixels) => low + (pixels / zoom + first - start) / perUnit,
    };
  }

  const showHandles = handleLayer(node, node, demo, axis);
  const resizing = new ResizeObserver(() => spec && showHandles(spec.handles));
  resizing.observe(node);
  return {
    node,
    update(next) {
      spec = next;
      picture.update(spec);
      showHandles(spec.handles);
    },
    remove: () => resizing.disconnect(),
  };
}
