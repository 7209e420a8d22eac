// Looks up the views that Python computed ahead. No mathematics happens in the browser.

/** The value at one stop, of a track as web/api/frames.py makes it. A part that stays still is the same object. */
function valueAt(track, stop) {
  if (track.except && stop in track.except) return track.except[stop];
  if (track.each) return track.each[stop];
  if (!track.parts) return track.always;
  if (Array.isArray(track.parts)) return track.parts.map((part) => valueAt(part, stop));
  return Object.fromEntries(Object.entries(track.parts).map(([key, part]) => [key, valueAt(part, stop)]));
}

export const frameAt = (frames, stop) => valueAt(frames.track, stop);

/** The index of the item for which `distance` is least, or -1 if every distance is infinite. */
export function nearest(items, distance) {
  let [best, least] = [-1, Infinity];
  items.forEach((item, i) => {
    const d = distance(item);
    if (d < least) [best, least] = [i, d];
  });
  return best;
}

export const nearestStop = (stops, value) => nearest(stops, (stop) => Math.abs(stop - value));

/** The stop that a key leads to from `value`, which may lie between stops. Undefined for other keys. */
export function steppedStop(stops, value, key) {
  const last = stops.length - 1;
  const leap = Math.ceil(last / 10);
  const by = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: leap, PageDown: -leap, End: last + 1, Home: -last - 1 }[key];
  if (!by) return undefined;
  const near = nearestStop(stops, value);
  const already = (stops[near] - value) * by > 1e-6 * Math.abs(stops[last] - stops[0]) ? Math.sign(by) : 0;
  return Math.min(last, Math.max(0, near + by - already));
}
