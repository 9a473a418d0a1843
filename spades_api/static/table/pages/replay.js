// A finished game, move by move, with every hand face up. It goes through the same `apply` as a live one.

import { call, get, post } from "../api/client.js";
import { packOf, strip } from "../game/cards.js";
import { felt, trick } from "../game/felt.js";
import { colourOf, nameOf } from "../game/names.js";
import { sentence } from "../game/narration.js";
import { scoreSheet, scoreboard } from "../game/scores.js";
import { apply, newState } from "../game/state.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import {
  button,
  closeDialog,
  dialog,
  download,
  link,
  note,
  panel,
  row,
  select,
  shareable,
} from "../ui/widgets.js";

export async function replayPage(context, id, round, trickNumber) {
  await showReplay(context, await get(`games/${id}/replay/`), Number(round), Number(trickNumber));
}

export async function sharedPage(context, token) {
  await showReplay(context, await get(`shared/${token}/`));
}

/** A round's record as the events that a player would have been sent. */
function* eventsOf({ number, dealer, hands, bids, blind_nils, passes, tricks, open_trick, sides }) {
  const played = (play) => ({ type: "card_played", ...play });
  yield { type: "round_started", number, dealer, hands };
  for (let step = 1; step <= bids.length; step++) {
    const seat = (dealer + step) % bids.length;
    if (bids[seat] !== null)
      yield { type: "bid_made", seat, bid: bids[seat], blind: blind_nils.includes(seat) };
  }
  yield* passes.map((pass) => ({ ...pass, type: "cards_passed" }));
  for (const won of tricks) yield* [...won.plays.map(played), { ...won, type: "trick_won" }];
  yield* open_trick.map(played);
  if (sides) yield { type: "round_scored", number, sides };
}

async function showReplay({ show, signal }, { game, rounds }, round, trickNumber) {
  const pack = await packOf(game);
  // These say how the game ended, not how it stood at each move.
  for (const seat of game.seats) seat.away = seat.resigned = false;
  const events = rounds.flatMap((record) => [...eventsOf(record)]);
  const startOf = (number) =>
    events.findIndex((event) => event.type === "round_started" && event.number === number);
  let position = Math.max(0, startOf(round));
  if (trickNumber) {
    const won = events.findIndex(
      (event, place) => place > position && event.type === "trick_won" && event.number === trickNumber,
    );
    if (won > 0) position = won - game.seats.length;
  }

  function go(wanted) {
    position = Math.max(0, Math.min(events.length - 1, wanted));
    const state = events
      .slice(0, position + 1)
      .reduce((soFar, event) => apply(soFar, event, game), newState(game, pack));
    const table = { game, state };
    const caption = sentence(game, events[position]);
    const holding = ({ seat, side }) =>
      h(
        "div.holding",
        { "data-colour": colourOf(game, side) },
        h("bdi", nameOf(game, seat)),
        strip(state.round.hands[seat], state.trumps),
      );
    const slider = h("input", {
      type: "range",
      max: events.length - 1,
      value: position,
      "aria-label": "Move",
      oninput: (event) => go(event.target.valueAsNumber),
    });
    const numbers = rounds.map(({ number }) => [String(number), `${number} of ${rounds.length}`]);
    show(
      h(
        "div.game.replay",
        h("h1.unseen", "Replay"),
        h(
          "div.board",
          scoreboard(table),
          felt(table, trick(table), h("p.asking", { role: "status" }, caption)),
          h(
            "div.tools",
            button("Back", () => go(position - 1)),
            slider,
            button("Next", () => go(position + 1)),
          ),
        ),
        h(
          "aside",
          panel(
            "Hands",
            h("div", game.seats.map(holding)),
            row(
              select("Round", "round", numbers, String(state.round.number), (number) =>
                go(startOf(Number(number))),
              ),
              game.you && [
                button("Share", () => shareDialog(game)),
                download("Export", `spades-${game.id}.json`, () => get(`games/${game.id}/export/`)),
                link("Result", `#/games/${game.id}`),
              ],
            ),
          ),
          panel("Score sheet", scoreSheet(table)),
        ),
      ),
    );
    // Once a control has been touched, it follows its property and no longer its attribute.
    document.querySelector(".replay [type=range]").value = position;
    document.querySelector(".replay select").value = state.round.number;
  }

  function onKey({ key, target, altKey }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !altKey && !target.closest("input, select, dialog")) go(position + step);
  }

  if (signal.aborted) return;
  addEventListener("keydown", onKey, { signal });
  go(position);
}

async function shareDialog(game) {
  const path = `games/${game.id}/share/`;
  const { token } = await post(path);
  async function revoke() {
    await call("DELETE", path);
    closeDialog();
    toast("The link no longer works.");
  }
  dialog(
    "Share this game",
    shareable("Link to the replay", `${location.origin}/#/shared/${token}`),
    note("Anyone with the link sees every hand and name, but no chat."),
    row(button("Revoke the link", revoke, { kind: "danger" })),
  );
}
