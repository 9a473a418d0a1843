// The end of a game, and what can be done next.

import { post } from "../api/client.js";
import { h } from "../ui/dom.js";
import { button, dialog, link, note, primary, row } from "../ui/widgets.js";
import { strip } from "./cards.js";
import { checkDeals } from "./fairness.js";
import { nameOf } from "./names.js";
import { headline, whatItCounted, whyItEnded } from "./outcome.js";
import { wayBack } from "./practice.js";
import { roundScore } from "./scores.js";

export function result(table, rematchOffered) {
  const { game, state } = table;
  const played = state.round && game.you;
  const last = state.rounds.findLast((round) => round.scored);
  const rematch = async () => (location.hash = `#/games/${(await post(table.path("rematch"))).id}`);
  const onward = game.practice_of
    ? link("Back to the real game", wayBack(game), "primary")
    : played && game.origin !== "import"
      ? primary(rematchOffered ? "Accept the rematch" : "Rematch", rematch)
      : link("Find a game", "#/", "primary");
  return h(
    "div.sheet",
    { key: "result", role: "group", "aria-labelledby": "outcome", tabindex: -1 },
    h(
      "div.ending",
      h("h2", { id: "outcome" }, headline(game)),
      note(whyItEnded(game)),
      h("p.counted", whatItCounted(game)),
    ),
    last && roundScore(game, last),
    row(
      onward,
      played && link("Replay", `#/games/${game.id}/replay`),
      played && state.end.type === "game_ended" && link("Review", `#/games/${game.id}/review`),
      state.round && game.origin !== "import" && button("Check the deals", () => fairnessDialog(table)),
    ),
  );
}

async function fairnessDialog({ game, state }) {
  const show = dialog("Were the deals fair?");
  const hash = (label, value) => h("p", h("small", label), h("code.hash", value));
  const secret = hash("Secret, revealed at the end", state.end.secret);
  if (!crypto.subtle) {
    const why =
      "Browsers lend their cryptography only to pages on HTTPS or localhost, so this page cannot check.";
    return show(
      h("p", why, " The verifier in the project's docs can, from these:"),
      hash("Commitment", game.commitment),
      secret,
    );
  }

  const { fair, kept, seenInPlay, commitment, deals } = await checkDeals(game, state);
  const verdict = fair
    ? "Yes. The secret matches the commitment, and gives every card that you saw."
    : `No. The secret does not ${kept ? "give the cards that you saw" : "match the commitment"}.`;
  const deal = ({ number, redeals, hands, matches }) =>
    h(
      "details",
      h(
        "summary",
        `Round ${number}${redeals ? `, deal ${redeals + 1},` : ""} ${matches ? "matches" : "does not match"}`,
      ),
      hands.map((cards, seat) => h("div.holding", h("bdi", nameOf(game, seat)), strip(cards, state.trumps))),
    );
  show(
    h("p.verdict", { role: "status", "data-fair": fair }, verdict),
    note(
      seenInPlay
        ? "This browser kept the commitment while the game ran, so no later deal could have been changed."
        : "This browser did not see the game in play, so it takes the server's word for the commitment.",
      game.origin === "practice"
        ? " A practice game repeats the deals of the real one, whose secret was already out."
        : game.seeded && " The secret was a seed chosen by the table's creator, who could know every deal.",
    ),
    hash("Commitment", commitment),
    secret,
    deals.map(deal),
  );
}
