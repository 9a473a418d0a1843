// Sending finished games to the server, which adds each to the player's history once.

import { Problem, isClosed, post, signIn } from "../api/client.js";
import { loggedOut, session } from "../api/session.js";
import { owner } from "./owner.js";
import { Shelf, changes } from "./shelf.js";

const RETRY_EVERY = 20_000;
/** With any of these, the fault is in that game alone. */
const REFUSALS = new Set([400, 409, 413, 422]);

const shelf = new Shelf();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;
let started = false;

export async function unsent() {
  shelf.owner = owner();
  return (await shelf.all()).filter((cover) => cover.unsent);
}

/** @param {{sent: number}} tally */
async function sendAll(tally) {
  for (const { id, unsent: file, owner: player } of (await unsent()).toReversed()) {
    if (!session() && (loggedOut() || (await isClosed()))) return;
    await signIn();
    if (player && player !== owner()) return; // someone else has logged in meanwhile
    try {
      await post("games/offline/", { key: id, file });
      await shelf.amend(id, { unsent: null, refusal: undefined, owner: owner() });
      tally.sent++;
    } catch (problem) {
      if (!(problem instanceof Problem && REFUSALS.has(Reflect.get(problem, "status")))) throw problem;
      await shelf.amend(id, { refusal: problem.message });
    }
  }
  await shelf.prune();
}

/** Each try ends in an `offline-sending-tried` event, whose `detail.sent` counts the games that the server took. */
async function tryToSend() {
  clearTimeout(retry);
  const tally = { sent: 0 };
  await navigator.locks.request("spades.offline.sending", () => sendAll(tally)).catch((problem) => {
    if (!(problem instanceof Problem)) throw problem;
    clearTimeout(retry);
    if (problem.temporary) retry = setTimeout(tryToSend, Math.max(RETRY_EVERY, 1000 * Reflect.get(problem, "retryAfter")));
  });
  dispatchEvent(new CustomEvent("offline-sending-tried", { detail: tally }));
}

/** Tries now, and again whenever there may be more to send or a way to send it. A second call does nothing. */
export function startSending() {
  if (started) return;
  started = true;
  changes().onmessage = ({ data }) => data.over && tryToSend();
  addEventListener("online", tryToSend);
  addEventListener("session", tryToSend);
  tryToSend();
}
