// The device in place of the server: it takes a request as `fetch` does, and gives a `Response`.

import { DEVICE, RUNTIME } from "../api/device.js";
import { pythonWorker } from "../api/workers.js";
import { connect } from "./calls.js";
import { keptSchema } from "./download.js";
import { owner } from "./owner.js";
import { changes } from "./shelf.js";

/** @import { Call } from "./calls.js" */

const FORCED_KEY = "spades.offline.forced";
/** As often as the server speaks. A look also takes over the bots' turns from a tab that has closed. */
const KEEP_ALIVE = 15_000;
const BROKEN = {
  status: 409,
  code: "device_failed",
  detail: "This device could not run the game. Check that it has storage to spare, and reload.",
};

/** @type {Map<string, {worker: Worker, call: Promise<Call>}>} The host, and the lanes that think for it. */
const workers = new Map();

/** @param {string} name */
function stop(name) {
  workers.get(name)?.worker.terminate();
  workers.delete(name);
}

/**
 * @param {string} name
 * @returns {Promise<Call>}
 */
function started(name) {
  let running = workers.get(name);
  if (!running) {
    const worker = pythonWorker();
    const call = connect(worker, { think });
    const ready = call(name === "host" ? "startHosting" : "startThinking", new URL(`${RUNTIME}`, location.href).href);
    ready.catch(() => stop(name));
    running = { worker, call: ready.then(() => call) };
    workers.set(name, running);
  }
  return running.call;
}

/** Python takes seconds to start, which can pass while the player finds the button. */
export const warmUp = () => started("host").catch(() => {});

let reviews = 0;

/**
 * The worker that writes reviews gives its memory back after the last.
 * @param {string} lane
 * @param {string} job
 */
async function think(lane, job) {
  if (lane === "slow") reviews++;
  try {
    return await (await started(lane))("work", job);
  } finally {
    if (lane === "slow" && --reviews === 0) stop(lane);
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} fields
 */
async function askHost(method, path, fields) {
  try {
    const call = await started("host");
    const forced = localStorage.getItem(FORCED_KEY) === "true";
    const [status, body] = await call("answer", owner(), method, path, JSON.stringify(fields), forced);
    return new Response(body, { status });
  } catch (error) {
    console.error(error);
    return Response.json(BROKEN, { status: BROKEN.status });
  }
}

/**
 * The events after a sequence as server-sent events, and then each that follows.
 * @param {string} game Its path.
 * @param {number} after
 * @param {AbortSignal} signal
 */
async function stream(game, after, signal) {
  const seen = await askHost("GET", game, {});
  if (!seen.ok) return seen;
  const { ended_at, version } = await seen.json();
  if (ended_at && after >= version) return new Response(null, { status: 204 });

  async function* frames() {
    const channel = changes();
    let wake = () => {};
    channel.onmessage = () => wake();
    signal.addEventListener("abort", () => wake());
    try {
      while (!signal.aborted) {
        const changed = new Promise((resolve) => {
          wake = () => resolve(null);
        });
        /** @type {{events?: {sequence: number}[]}} */
        const { events } = await (await askHost("GET", `${game}events/`, { after })).json();
        if (!events) return;
        yield events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("") || ": keep-alive\n\n";
        after = events.at(-1)?.sequence ?? after;
        if (ended_at) return;
        const timer = setTimeout(wake, KEEP_ALIVE);
        await changed;
        clearTimeout(timer);
      }
    } finally {
      channel.close();
    }
  }
  const source = frames();
  const body = new ReadableStream({
    async pull(controller) {
      const { value, done } = await source.next();
      done ? controller.close() : controller.enqueue(new TextEncoder().encode(value));
    },
  });
  return new Response(body);
}

/**
 * @param {string} address
 * @param {{method?: string, body?: string, headers: Record<string, unknown>, signal: AbortSignal}} request
 */
export function answer(address, { method = "GET", body, headers, signal }) {
  const [path, query] = address.replace(DEVICE, "").split("?");
  const fields = body ? JSON.parse(body) : Object.fromEntries(new URLSearchParams(query));
  if (path === "schema/") return keptSchema();
  if (path.endsWith("/stream/")) return stream(path.replace(/stream\/$/, ""), Number(headers["Last-Event-ID"]), signal);
  if (path !== "me/") return askHost(method, path, fields);
  if (method === "PATCH") localStorage.setItem(FORCED_KEY, fields.play_forced_cards);
  return Response.json({ play_forced_cards: localStorage.getItem(FORCED_KEY) === "true" });
}
