// The coach: a hint for this turn, and how it words a move.

import { getWhenReady } from "../api/client.js";
import { h } from "../ui/dom.js";
import { strip } from "./cards.js";
import { bidName } from "./names.js";

const SHOWN = 3;

/** The hint goes into this turn's draft, so one that comes after the turn has passed is never shown. */
export async function askForHint(table) {
  const { draft, signal } = table;
  draft.hint = (await getWhenReady(table.path("hint"), signal))?.options;
  table.onChange();
}

export function moveOf(game, { bid, blind_bid, card, cards, keep, nil, redeal }, trumps) {
  if (card || cards) return strip(cards ?? [card], trumps);
  if (bid !== null) return h("b", `bid ${bidName(game, bid)}`);
  if (keep !== null) return h("b", keep ? "keep" : "discard");
  if (redeal) return h("b", "a new deal");
  return h("b", nil || blind_bid ? bidName(game, blind_bid ?? 0, true) : "look first");
}

/** A review's judgement of one decision. */
export const verdict = (game, { played, better }, trumps) => [
  "You chose ",
  moveOf(game, played, trumps),
  " where ",
  moveOf(game, better, trumps),
  " was better.",
];

export function hint({ game, draft, state }) {
  const options = draft.hint?.slice(0, SHOWN) ?? [];
  function worth({ value }, place) {
    const loss = Number((options[0].value - value).toFixed(1));
    return loss ? `costs ${loss}` : place ? "as good" : "best";
  }
  return h(
    "p.hint",
    { role: "status" },
    options.map((option, place) =>
      h("span", moveOf(game, option, state.trumps), " ", h("small", worth(option, place))),
    ),
  );
}
