// One live game: follows its log and sends its moves. It draws nothing, and calls `onChange` instead.

import { get, post } from "../api/client.js";
import { listen } from "../api/stream.js";
import { every } from "../ui/timers.js";
import { Pacer } from "./pacing.js";
import { apply, newState } from "./state.js";

/** @import { Game } from "openapi" */

const PRESENCE_EVERY = 10_000;

// Before one of these is shown, the game is fetched again, for who sits where and how it ended.
const RESEATING = new Set([
  "seat_taken",
  "seat_vacated",
  "seat_left",
  "seat_returned",
  "resignation_offered",
  "side_resigned",
  "round_scored",
  "redeal_called",
  "moves_undone",
  "game_ended",
  "game_abandoned",
]);

export class Table {
  /** @type {Game} The server's latest view. */
  game;
  /** @type {any} The log as far as it has been shown, so it lags. */
  state;
  connected = true;
  /** The seats that are connected, or null if unknown. */
  online = null;
  /** What a rated game would do to your rating as it stands, or null. */
  stakes = null;
  /** What belongs to the turn on show: the move being sent, the cards picked to pass, and a hint. */
  draft = {};

  constructor(game, pack, { signal, onChange, onEvent }) {
    Object.assign(this, {
      game,
      signal,
      onChange,
      onEvent,
      state: newState(game, pack),
      openedAt: game.version,
    });
    this.pacer = new Pacer(this, (event) => this.#show(event), signal);
  }

  /** Resolves when the log is complete. The stream starts from the first event, so a reload loses nothing. */
  async follow() {
    every(PRESENCE_EVERY, this.signal, () => this.#pollPresence());
    await this.#fetchStakes();
    await listen(this.path("stream"), {
      signal: this.signal,
      poll: async (after) => (this.state.end ? [] : (await get(this.path("events"), { after })).events),
      onEvent: async (event) => {
        if (event.sequence > this.game.version && this.#outdates(event)) await this.#refresh();
        if (RESEATING.has(event.type) && event.sequence > this.openedAt) await this.#fetchStakes();
        if (event.sequence <= this.openedAt || event.type === "chat_posted") this.#show(event);
        else this.pacer.add(event);
      },
      onConnection: (connected) => {
        this.connected = connected;
        this.onChange();
      },
    });
  }

  path(route) {
    return `games/${this.game.id}/${route}/`;
  }

  /** Whether the history has been read, so that there is something true to draw. */
  get ready() {
    return this.state.sequence >= this.openedAt;
  }

  /** The `turn_started` event, with its legal moves, if it is yours to answer. */
  get myTurn() {
    const { turn } = this.state;
    const seat = this.game.seats[this.game.you?.seat];
    return seat && turn?.seat === seat.seat && !seat.away && !seat.resigned ? turn : null;
  }

  /** Makes a move. The table changes when the stream says so; `version` makes retrying safe. */
  async move(route, body) {
    const { draft, myTurn } = this;
    if (!myTurn || draft.sending) return;
    draft.sending = body;
    this.onChange();
    try {
      this.#adopt(await post(this.path(route), { ...body, version: myTurn.sequence }, { retry: true }));
    } catch (problem) {
      draft.sending = null;
      this.onChange();
      throw problem;
    }
  }

  /** Calls a route that answers with the game, such as `join`, `chat` or `resign`. */
  async act(route, body, options) {
    this.#adopt(await post(this.path(route), body, options));
  }

  /** Whether an event changes something that only the game says. */
  #outdates(event) {
    const { you, round, rules } = this.game;
    const barredBids = event.legal_bids?.length > 0;
    const barredCards =
      event.legal_cards?.length > 0 && rules.first_trick !== "standard" && !round?.last_trick;
    // It may be undone. A move that is sent from here is answered with the game.
    const movedElsewhere = event.by === "player" && event.seat === you?.seat && !this.draft.sending;
    return RESEATING.has(event.type) || barredBids || barredCards || movedElsewhere;
  }

  #show(event) {
    const live = this.ready;
    const { turn } = this.state;
    apply(this.state, event, this.game);
    if (this.state.turn !== turn) this.draft = {};
    if (live) this.onEvent(event);
    this.onChange();
  }

  async #refresh() {
    this.#adopt(await get(`games/${this.game.id}/`));
  }

  async #fetchStakes() {
    const { rated, you, status } = this.game;
    // The game may end before the answer, and it can be played without one.
    this.stakes =
      rated && you && status === "active" ? await get(this.path("stakes")).catch(() => null) : null;
  }

  #adopt(game) {
    if (game.version >= this.game.version) this.game = game;
    this.onChange();
  }

  async #pollPresence() {
    if (document.hidden || this.state.end || this.game.seats.filter((seat) => seat.player).length < 2) return;
    this.online = await get(this.path("presence")).then(
      ({ online }) => online,
      () => null,
    );
    this.onChange();
  }
}
