// How a phone finds its class.
import { askPatiently } from "../core/server.js";
import { browserStore } from "../core/storage.js";

/**
 * Finds the class that a code or a long key names. Codes are slowed, so one that has worked here is not sent again.
 * @type {(code: string, onSlowed: (why: string) => void) => Promise<{class: string, title: string, homework: boolean}>}
 */
export async function enterClass(code, onSlowed) {
  const slot = `code.${code}`;
  const joined = await askPatiently("class/join", { code: browserStore.read(slot) ?? code }, undefined, onSlowed);
  if (code !== joined.class) browserStore.save(slot, joined.class);
  return joined;
}
