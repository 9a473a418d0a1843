// Your cards. Which of them may be played or passed comes from the turn's `legal_*` lists.

import { h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";
import { asHeld, back, face } from "./cards.js";
import { drawsOf } from "./draw.js";
import { cardsHeld } from "./state.js";

/** The pass that you were given, until you play your first card. */
export function received({ game, state: { round } }) {
  const seat = game.you?.seat;
  return round.plays.some((play) => play.seat === seat)
    ? undefined
    : round.passes.find(({ to }) => to === seat);
}

/** Your latest draw, until you bid or play. */
export function lastDraw(table) {
  const { bids, plays } = table.state.round;
  const seat = table.game.you?.seat;
  return bids[seat] === null && plays.length === 0 ? drawsOf(table, seat).at(-1) : undefined;
}

export function hand(table) {
  const { game, state, myTurn, draft } = table;
  const cards = state.round.hands[game.you.seat];
  if (!cards) {
    const backs = Array.from({ length: cardsHeld(table, game.you.seat) }, () => h("span.slot", back()));
    return h("div.hand", { role: "img", "aria-label": "Your hand, face down" }, backs);
  }

  const shown = asHeld(cards, state.trumps);
  const passing = myTurn?.phase === "passing";
  const choosing = passing || myTurn?.phase === "playing";
  const legal = !choosing ? [] : passing ? myTurn.legal_passes : myTurn.legal_cards;
  const picked = draft.picked ?? [];
  const hinted = draft.hint?.[0].cards ?? [draft.hint?.[0].card];
  const given = received(table)?.cards ?? [lastDraw(table)?.kept];

  function choose(card) {
    // An illegal card is sent too, since the server's refusal names the rule that forbids it.
    if (!passing) return choosing && table.move("plays", { card });
    draft.picked = picked.includes(card)
      ? picked.filter((each) => each !== card)
      : [...picked, card].slice(-myTurn.pass_size);
    table.onChange();
  }

  return h(
    "div.hand",
    { role: "toolbar", "aria-label": "Your hand", "data-choosing": choosing },
    shown.map((card) =>
      button(face(card, state.trumps), () => choose(card), {
        kind: "slot",
        key: card,
        tabindex: card === (shown.find((each) => legal.includes(each)) ?? shown[0]) ? 0 : -1,
        "aria-disabled": !legal.includes(card) || Boolean(draft.sending),
        "aria-pressed": passing ? picked.includes(card) : null,
        "data-card": card,
        "data-legal": legal.includes(card),
        "data-sending": draft.sending?.card === card,
        "data-hinted": hinted.includes(card),
        "data-received": given.includes(card),
        "data-turn": myTurn?.sequence,
      }),
    ),
  );
}
