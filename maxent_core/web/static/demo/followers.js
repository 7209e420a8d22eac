// Lets other parts of a page, such as a demo's Python, follow that demo's latest payload.

const latest = new Map();
const followers = new Set();

export function publish(name, content) {
  latest.set(name, content);
  for (const follower of followers) if (content && follower.name === name) follower.draw(content);
}

/** Returns the function that stops following. */
export function follow(name, draw) {
  const follower = { name, draw };
  followers.add(follower);
  if (latest.get(name)) draw(latest.get(name));
  return () => followers.delete(follower);
}
