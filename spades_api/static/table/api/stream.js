// Server-sent events over `fetch`, because `EventSource` cannot send a token.

import { backOff, send } from "./client.js";

// The server speaks every 15 seconds, so a longer silence is a dead connection.
const SILENCE = 40_000;

/**
 * Calls `onEvent` for each event, with no gap and no repeat, reconnecting as often as it takes.
 * Resolves when there are no more or `signal` aborts. Rejects if the stream is refused.
 */
export async function listen(path, { signal, onEvent, onConnection = () => {} }) {
  let last = 0;
  for (let failures = 0; !signal.aborted; failures++) {
    const dead = new AbortController();
    let watchdog;
    const heard = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => dead.abort(), SILENCE);
    };
    addEventListener("offline", () => dead.abort(), { signal: dead.signal });
    try {
      heard();
      const response = await send(path, {
        headers: { "Last-Event-ID": last },
        signal: AbortSignal.any([signal, dead.signal]),
      });
      onConnection(true);
      if (response.status === 204) return;
      failures = 0;
      for await (const line of lines(response)) {
        heard();
        if (!line.startsWith("data: ")) continue;
        const event = JSON.parse(line.slice("data: ".length));
        await onEvent(event);
        last = event.sequence ?? last;
      }
    } catch (problem) {
      if (!problem.temporary && problem.status !== 429) throw problem;
      if (!signal.aborted) onConnection(false);
    } finally {
      clearTimeout(watchdog);
      dead.abort();
    }
    await backOff(failures);
  }
}

/** The whole lines of a body. A broken connection just ends them: the next request finds out why. */
async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value, done } = await reader.read().catch(() => ({ done: true }));
    if (done) return;
    const parts = (rest + value).split("\n");
    rest = parts.pop();
    yield* parts;
  }
}
