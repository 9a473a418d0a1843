// The two-player draw: the stock, its top card, and what each player did with theirs.

import { h } from "../ui/dom.js";
import { back, bySuit, face } from "./cards.js";
import { colourOf, nameOf, placeOf } from "./names.js";

/** @import { CardDrawnEvent } from "openapi" */
/** @import { Table } from "./table.js" */
/** @typedef {Pick<Table, "game" | "state">} Scene A live game or a replay. */

/**
 * @param {Scene} scene
 * @param {number | undefined} seat
 * @returns {CardDrawnEvent[]}
 */
export const drawsOf = ({ state }, seat) =>
  state.round.draws.filter((/** @type {CardDrawnEvent} */ draw) => draw.seat === seat);

/**
 * The cards left to draw and, if you may see it, the one on top.
 * @param {Scene} scene
 */
export function stock({ state: { round, turn, trumps } }) {
  const top = turn?.top_card;
  return h(
    "div.stock",
    h("figure", h("span.pile", back()), h("figcaption", `${round.stock} left`)),
    h("figure.top", top ? face(top, trumps) : h("span.card.gap"), h("figcaption", "Top card")),
  );
}

/**
 * Each player's discards. Of the other's, only the choices are known until the replay.
 * @param {Scene} scene
 */
export function discardPiles(scene) {
  const { game, state } = scene;
  return game.seats.map(({ seat, side }) => {
    const draws = drawsOf(scene, seat);
    const last = draws.at(-1);
    if (!last) return null;
    const mine = seat === game.you?.seat;
    const discards = state.pack.filter((/** @type {string} */ card) =>
      draws.some(({ discarded }) => discarded === card),
    );
    const choices =
      state.round.stock > 0
        ? h("b", { key: draws.length }, `${last.keep ? "Kept" : "Discarded"} the top card`)
        : h("small", `Kept the top card ${draws.filter(({ keep }) => keep).length} of ${draws.length} times`);
    const title = mine ? "Your discards" : nameOf(game, seat);
    return h(
      "div.discards",
      {
        key: seat,
        role: "group",
        "aria-label": mine ? title : `${title}'s draws`,
        "data-of": placeOf(game, seat),
        "data-colour": colourOf(game, side),
      },
      h("bdi", title, !mine && discards.length > 0 && "'s discards"),
      discards.length > 0 ? bySuit(discards) : choices,
    );
  });
}

/**
 * What came of a draw whose cards are known. `show` gives a card as words or as a picture.
 * @param {CardDrawnEvent} draw
 * @param {(card: string) => unknown} show
 */
export function drawnCards({ keep, kept, discarded }, show) {
  const [got, lost] = [kept, discarded].map((card) => show(/** @type {string} */ (card)));
  return keep ? ["kept ", got, " and threw away ", lost] : ["threw away ", lost, " and got ", got];
}
