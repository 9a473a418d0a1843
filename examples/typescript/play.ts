// Play a game of Spades to its end, knowing none of its rules.
//
//     node dist/play.js          starts a short game against bots
//     node dist/play.js CODE     takes a seat by invite code
//
// SPADES_URL names the server. SPADES_TOKEN names the player, who is otherwise a new guest.

import { setTimeout as sleep } from "node:timers/promises";
import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

type Schemas = components["schemas"];
type Game = Schemas["Game"];

const baseUrl = process.env.SPADES_URL ?? "http://127.0.0.1:8000";
const WAIT_SECONDS = 25;
// The clock or a resignation got there before our move, or the server needs a moment.
const TEMPORARY = ["stale_version", "game_over", "throttled", "unavailable"];

const api = createClient<paths>({ baseUrl });

class Refused extends Error {
  constructor(readonly code: string, detail: string) {
    super(`${code}: ${detail}`);
  }
}

async function ok<T>(request: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await request.catch(() => ({ data: undefined, error: undefined }));
  if (data !== undefined) return data;
  // A lost connection, or a proxy's error page, has no code of its own.
  throw new Refused(error?.code ?? "unavailable", error?.detail ?? `Cannot reach ${baseUrl}.`);
}

/** Your strategy goes here. On your turn one list has your choices; otherwise all are empty. */
async function move(id: string, turn: Schemas["You"] | Schemas["TurnStartedEvent"], version: number) {
  const params = { path: { id } };
  const bid = turn.legal_bids.toSorted((a, b) => Math.abs(a - 3) - Math.abs(b - 3)).at(0);
  const cards = turn.legal_passes.slice(-turn.pass_size);
  const card = turn.legal_cards.at(-1);
  if (turn.top_card) {
    const keep = turn.top_card.endsWith("S");
    await ok(api.POST("/api/v1/games/{id}/draws/", { params, body: { keep, version } }));
  } else if (turn.legal_blind.length) {
    await ok(api.POST("/api/v1/games/{id}/blind/", { params, body: { nil: false, version } }));
  } else if (bid !== undefined) {
    await ok(api.POST("/api/v1/games/{id}/bids/", { params, body: { bid, version } }));
  } else if (cards.length) {
    await ok(api.POST("/api/v1/games/{id}/passes/", { params, body: { cards, version } }));
  } else if (card) {
    await ok(api.POST("/api/v1/games/{id}/plays/", { params, body: { card, version } }));
  }
}

/** Play on from this view of the game until its last event. */
async function follow({ id, you, version }: Game) {
  if (you) await move(id, you, version);
  let after = version;
  while (true) {
    const params = { path: { id }, query: { after, wait: WAIT_SECONDS } };
    const signal = AbortSignal.timeout((WAIT_SECONDS + 10) * 1000);
    const { events } = await ok(api.GET("/api/v1/games/{id}/events/", { params, signal }));
    for (const event of events) {
      after = event.sequence;
      switch (event.type) {
        case "turn_started":
          await move(id, event, event.sequence);
          break;
        case "round_scored":
          console.log(`Round ${event.number}:`, ...event.sides.map((side) => side.score));
          break;
        case "game_ended":
        case "game_abandoned":
          return;
      }
    }
  }
}

/** The game once it is over. Whatever interrupts it, the cure is to look at the game again. */
async function play(id: string): Promise<Game> {
  while (true) {
    try {
      const game = await ok(api.GET("/api/v1/games/{id}/", { params: { path: { id } } }));
      if (game.ended_at) return game;
      await follow(game);
    } catch (error) {
      if (!(error instanceof Refused && TEMPORARY.includes(error.code))) throw error;
      console.error(`Trying again: ${error.message}`);
      await sleep(1000);
    }
  }
}

async function main(code?: string) {
  const token = process.env.SPADES_TOKEN || (await ok(api.POST("/api/v1/auth/guest/"))).token;
  api.use({ onRequest: ({ request }) => request.headers.set("Authorization", `Bearer ${token}`) });
  const { id } = await ok(
    code
      ? api.POST("/api/v1/games/join/", { body: { code } })
      : api.POST("/api/v1/games/", { body: { rules: { round_limit: 2 } } }),
  );
  const game = await play(id);
  console.log(`Game ${id} ${game.status}:`, ...game.sides.map((side) => side.score));
}

await main(process.argv[2]).catch((error) => {
  console.error(error instanceof Refused ? error.message : error);
  process.exitCode = 1;
});
