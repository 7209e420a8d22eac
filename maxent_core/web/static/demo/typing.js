// Text that is ahead of the server: still being typed, on its way, or refused. It is a draft until the server has
// taken it, so after a reload or Back it is in its box again, and is sent again.
import { visitKey, watchAddress } from "../core/address.js";
import { unsent } from "../core/channel.js";
import { dropDrafts, readDraft, saveDraft } from "../core/drafts.js";

/**
 * @typedef {Record<string, string>} Texts By control.
 * @typedef {{name: string, isOpen: boolean, unanswered: string[][], refused: Texts}} Channel What is used of one.
 */

/**
 * @param {Channel} channel
 * @param {(id: string, text: string) => void} send
 * @param {() => string} name The demo's, which a channel that serves a whole quiz does not know.
 */
export function typing(channel, send, name) {
  /** @type {Map<string, () => void>} How each box is sent. It is in `unsent` while there is something to send. */
  const commits = new Map();
  /** @type {Set<string>} The drafts that the server has been given. */
  const sent = new Set();
  const key = () => visitKey(`typed/${channel.name || name()}`);
  /** @type {() => Texts} */
  const all = () => readDraft(key()) ?? {};
  const keep = (/** @type {Texts} */ texts) =>
    Object.keys(texts).length ? saveDraft(key(), texts) : dropDrafts(key());

  /** @param {string} id */
  function commitOf(id) {
    const commit = commits.get(id) ?? (() => sendDraft(id));
    commits.set(id, commit);
    return commit;
  }

  /** @param {string} id */
  function sendDraft(id) {
    sent.add(id);
    if (id in all()) send(id, all()[id]);
  }

  /** @param {string} id */
  function discard(id) {
    unsent.delete(commitOf(id));
    const { [id]: dropped, ...rest } = all();
    if (dropped !== undefined) keep(rest);
  }

  const unwatch = watchAddress((/** @type {boolean} */ travelled) => travelled && sent.clear());
  return {
    all,
    discard,
    /** @type {(id: string, text: string) => void} */
    type(id, text) {
      keep({ ...all(), [id]: text });
      unsent.add(commitOf(id));
    },
    commit: (/** @type {string} */ id) => unsent.delete(commitOf(id)) && sendDraft(id),
    /** Puts `texts` in place of every draft. They are sent after the next reply. */
    restore(/** @type {Texts} */ texts) {
      for (const commit of commits.values()) unsent.delete(commit);
      sent.clear();
      keep(texts);
    },
    /** After a reply: forgets the drafts that were taken, and sends those that were found waiting. */
    settle(/** @type {(id: string) => boolean} */ isOffered) {
      for (const id of Object.keys(all())) {
        if (unsent.has(commitOf(id)) || channel.unanswered.some(([control]) => control === id)) continue;
        if (isOffered(id) && !sent.has(id)) sendDraft(id);
        else if (!channel.refused[id]) discard(id);
      }
    },
    /** If the channel goes on, its question is over, and the next one must not be sent these drafts. */
    remove() {
      unwatch();
      if (channel.isOpen) keep({});
    },
  };
}
