// Turning a 3D chart by touch and by keyboard. Plotly itself handles the mouse.

const TURNS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }; // as a drag that way would
const STEP = Math.PI / 12;
const STEEPEST = 1.5; // radians above or below the floor; at π/2 the chart would flip

export function makeTurnable(plot) {
  plot.tabIndex = 0;
  plot.setAttribute("role", "application");
  plot.setAttribute("aria-roledescription", "3D chart. Arrow keys turn it.");
  plot.addEventListener("keydown", (event) => {
    if (!TURNS[event.key] || !plot.layout) return;
    event.preventDefault();
    Plotly.relayout(plot, { "scene.camera.eye": turned(plot.layout.scene.camera.eye, TURNS[event.key]) });
  });
  scrollPast(plot);
}

function turned({ x, y, z }, [round, up]) {
  const distance = Math.hypot(x, y, z);
  const bearing = Math.atan2(y, x) + STEP * round;
  const tilt = Math.max(-STEEPEST, Math.min(STEEPEST, Math.asin(z / distance) + STEP * up));
  const across = distance * Math.cos(tilt);
  return { x: across * Math.cos(bearing), y: across * Math.sin(bearing), z: distance * Math.sin(tilt) };
}

/** Plotly turns a 3D chart at any touch. Keep that for a sideways swipe, and let others scroll the page. */
function scrollPast(plot) {
  let start, sideways;
  const filter = (event) => {
    if (!event.target.closest(".gl-container")) return;
    const [finger] = event.touches;
    if (event.type === "touchstart") {
      [start, sideways] = [finger, undefined];
      event.preventDefault = () => {};
    } else if (!(sideways ??= Math.abs(finger.clientX - start.clientX) > Math.abs(finger.clientY - start.clientY))) event.stopPropagation();
  };
  for (const type of ["touchstart", "touchmove"]) plot.addEventListener(type, filter, { capture: true, passive: true });
}
