// Grips on a chart, for mouse, touch and keyboard. A finger must start on a grip, so that a swipe
// across the chart still scrolls the page. A mouse may press anywhere, and takes the nearest grip.
import { el, keyedList } from "../core/dom.js";
import { nearest, nearestStop, steppedStop } from "./frames.js";

const ARROWS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** `axis("x")` is one of Plotly's axes, or has the same _offset, _length, c2p and p2c. */
export function handleLayer(area, plot, demo, axis = (name) => plot._fullLayout[`${name}axis`]) {
  const layer = el("div.ml-handles");
  let handles = [];
  let dragged = null;

  const pixel = (name, value) => axis(name)._offset + Math.min(axis(name)._length, Math.max(0, axis(name).c2p(value)));
  const pixels = ([x, y]) => [pixel("x", x), pixel("y", y)];
  const pointer = (event) => {
    const box = plot.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };
  const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

  /** Where a grip is drawn. While it moves it is at its control's value, even before frames arrive. */
  function place(handle) {
    const here = { x: handle.x, y: handle.y };
    if (!demo.isMoving(handle.control)) return [here.x, here.y];
    const value = demo.valueOf(demo.spec(handle.control));
    if (!handle.along) return value;
    here[handle.along] = value;
    return [here.x, here.y];
  }

  function stopUnder(handle, at) {
    const { stops } = demo.spec(handle.control);
    if (!handle.along) return nearest(stops, (stop) => apart(pixels(stop), at));
    const line = axis(handle.along);
    return nearestStop(stops, line.p2c(at[handle.along === "x" ? 0 : 1] - line._offset));
  }

  /** The nearest stop that lies in an arrow's direction. */
  function stopToward(handle, [dx, dy]) {
    const from = pixels(place(handle));
    const stop = nearest(demo.spec(handle.control).stops, (candidate) => {
      const [x, y] = pixels(candidate).map((value, k) => value - from[k]);
      const ahead = x * dx + y * dy;
      return ahead > 0.2 ? (x * x + y * y) / ahead : Infinity;
    });
    return stop < 0 ? undefined : stop;
  }

  function handleFor(event) {
    const movable = handles.filter((handle) => demo.spec(handle.control)?.stops);
    const grip = event.target.closest(".ml-handle");
    if (grip?.matches(".ml-pressable") || !movable.length) return undefined;
    const [x, y] = pointer(event);
    if (grip) return movable[nearest(movable, (handle) => apart(pixels(place(handle)), [x, y]))]; // grips can overlap
    if (event.pointerType === "touch") return undefined;
    const inside = (name, at) => at >= axis(name)._offset && at <= axis(name)._offset + axis(name)._length;
    if (!inside("x", x) || !inside("y", y)) return undefined;
    return movable[nearest(movable, (handle) => {
      const at = pixels(place(handle));
      return handle.along === "y" ? Math.abs(at[0] - x) : apart(at, [x, y]);
    })];
  }

  area.addEventListener("pointerdown", (event) => {
    dragged = event.button === 0 && handleFor(event);
    if (!dragged) return;
    event.preventDefault();
    area.setPointerCapture(event.pointerId);
    layer.children[handles.indexOf(dragged)].focus({ preventScroll: true });
    if (!event.target.closest(".ml-handle")) demo.hold(dragged.control, stopUnder(dragged, pointer(event)));
  }, true);
  area.addEventListener("pointermove", (event) => {
    if (dragged) return demo.hold(dragged.control, stopUnder(dragged, pointer(event)));
    const near = handleFor(event);
    area.classList.toggle("ml-grabbable", Boolean(near));
    if (near) demo.prepare(near.control);
  });
  area.addEventListener("lostpointercapture", (event) => {
    if (event.target !== area || !dragged) return;
    demo.letGo(dragged.control);
    dragged = null;
  });

  function grip(first) {
    let handle = first;
    const id = first.control;
    const pressed = demo.spec(id).kind === "Button";
    const node = pressed
      ? el("button.ml-handle.ml-pressable", { type: "button", "data-control": id, onclick: () => demo.send(id, "") })
      : el("div.ml-handle", { tabindex: 0, role: first.along ? "slider" : "application", "data-control": id, "data-along": first.along, onfocus: () => demo.prepare(id) });
    node.addEventListener("keydown", (event) => {
      if (pressed) return;
      const spec = demo.spec(id);
      const stop = handle.along ? steppedStop(spec.stops, demo.valueOf(spec), event.key) : ARROWS[event.key] && stopToward(handle, ARROWS[event.key]);
      if (stop !== undefined || ARROWS[event.key]) event.preventDefault();
      if (stop !== undefined) demo.release(id, stop);
    });
    function update(next) {
      handle = next;
      const spec = demo.spec(id);
      const [left, top] = pixels(place(handle));
      Object.assign(node.style, { left: `${left}px`, top: `${top}px` });
      node.style.setProperty("--ml-grip", handle.colour); // an empty one removes the property
      node.setAttribute("aria-label", pressed || handle.along ? `${spec.label}${spec.hidden ? "" : ", on the chart"}` : `${spec.label}. Arrow keys move it.`);
      if (!handle.along) return;
      const values = { min: spec.low, max: spec.high, now: Number(place(handle)[handle.along === "x" ? 0 : 1].toPrecision(6)) };
      for (const [name, value] of Object.entries(values)) node.setAttribute(`aria-value${name}`, value);
    }
    return { node, update };
  }

  const show = keyedList(layer, (handle) => handle.control, grip);
  area.append(layer);
  return (next) => show((handles = next.filter((handle) => demo.spec(handle.control))));
}
