// Your costliest decisions in a finished game.

import { get, getWhenReady } from "../api/client.js";
import { packOf, strip } from "../game/cards.js";
import { verdict } from "../game/hint.js";
import { bidOf, nameOf } from "../game/names.js";
import { tryAgainButton } from "../game/practice.js";
import { h } from "../ui/dom.js";
import { link, note, page, row } from "../ui/widgets.js";
import { count } from "../ui/words.js";

export async function reviewPage({ show, signal }, id) {
  const [game, rounds] = await Promise.all([get(`games/${id}/`), get(`games/${id}/rounds/`)]);
  const { trumps } = await packOf(game);
  show(page("Review", h("p", { role: "status" }, "The coach is going over your moves…")));
  const review = await getWhenReady(`games/${id}/review/`, signal);
  if (!review) return;

  function mistake(decision, place) {
    const { round, phase, trick_number, hand, trick, bids, tricks_won, loss } = decision;
    const { blind_nils, blind_bids } = rounds.find(({ number }) => number === round);
    const blind = bids.map((_, seat) => [...blind_nils, ...blind_bids].includes(seat));
    const holding = (label, cards) =>
      cards.length > 0 && h("div.holding", h("bdi", label), strip(cards, trumps));
    const standing = (bid, seat) =>
      bid !== null &&
      `${nameOf(game, seat)} bid ${bidOf(game, { bids, blind }, seat)}${trick_number ? `, won ${tricks_won[seat]}` : ""}`;
    return h(
      "section.panel",
      h(
        "div.heading",
        h("h2", `Round ${round}, ${trick_number ? `trick ${trick_number}` : phase}`),
        h("b.standing", `Cost ${count(loss, "point")}`),
      ),
      h("p", verdict(game, decision, trumps)),
      holding(
        "On the table",
        trick.map(({ card }) => card),
      ),
      holding("Your hand", hand),
      note(bids.map(standing).filter(Boolean).join(" · ")),
      row(
        tryAgainButton(game, decision.sequence, `#/games/${id}/review`),
        link("See it in the replay", `#/games/${id}/review/${place + 1}`),
      ),
    );
  }

  const { decisions, total_loss, mistakes } = review;
  show(
    page(
      "Review",
      h(
        "p",
        { role: "status" },
        `In ${count(decisions, "decision")} you gave up about ${count(Math.round(total_loss), "point")}.`,
      ),
      note(
        mistakes.length
          ? "These cost the most, judged only on what you could see at the time."
          : "None was a clear mistake.",
      ),
      mistakes.map(mistake),
      row(link("Back to the game", `#/games/${id}`)),
    ),
  );
}
