// Everything about a table that is not the next move.

import { h } from "../ui/dom.js";
import { preferences } from "../ui/preferences.js";
import { button, confirm, dialog, grid, link, note, row } from "../ui/widgets.js";
import { duration, summary } from "../ui/words.js";
import { conductDialog } from "./conduct.js";
import { forcedCardsSetting } from "./forced-cards.js";
import { nameOf } from "./names.js";
import { costOfQuitting, stakesInFull } from "./outcome.js";
import { markOf } from "./practice.js";
import { inWords, ruleLabel, ruleValue } from "./rules.js";

export function about({ game, stakes }) {
  const facts = [
    summary(game),
    game.turn_seconds ? `${duration(game.turn_seconds)} a turn` : "no clock",
    game.rated && "rated",
    game.public && "public",
    markOf(game)
      ? `${markOf(game)}, so it counts for no stats`
      : game.seeded && "dealt from a chosen seed, so it counts for nobody",
  ];
  const rules = Object.entries(game.rules).map(([name, rule]) => [ruleLabel(name), ruleValue(name, rule)]);
  return [
    note(facts.filter(Boolean).join(" · ")),
    game.house_rules.length > 0 && h("p", `House rules: ${inWords(game.rules, game.house_rules)}.`),
    stakes && h("p", stakesInFull(stakes)),
    h("details", h("summary", "All the rules"), grid("Rules", ["Rule", "Here"], rules)),
  ];
}

export function resignDialog(table) {
  const { game } = table;
  const partner = game.seats.find(
    ({ seat, side }) => seat !== game.you.seat && side === game.seats[game.you.seat].side,
  );
  const mustAgree = partner?.player && !partner.away && !partner.offers_resignation;
  const warning = mustAgree
    ? `Your side loses the game if ${nameOf(game, partner.seat)} resigns too, or leaves.`
    : `${partner ? "Your side loses" : "You lose"} the game.`;
  confirm("Resign", warning + costOfQuitting(table.stakes), () => table.act("resign"));
}

export function menuDialog(table) {
  const { game, state } = table;
  const me = game.seats[game.you?.seat];
  const others = game.seats.filter((seat) => me && seat.player && seat !== me);
  const leave = () => table.act("leave").then(() => (location.hash = "#/"));
  const playForcedCard = () =>
    table.myTurn?.legal_cards.length === 1 && table.move("plays", { card: table.myTurn.legal_cards[0] });
  const cost = costOfQuitting(table.stakes);
  const leaving = `A bot plays your cards until you return. If you never do, you take the loss.${cost}`;
  dialog(
    "This table",
    row(
      link("Home", "#/"),
      me &&
        !me.resigned &&
        !state.end &&
        state.round && [
          others.length > 0 && !me.away && button("Leave", () => confirm("Leave", leaving, leave)),
          button("Resign", () => resignDialog(table), { kind: "danger" }),
        ],
    ),
    preferences(),
    me && !state.end && forcedCardsSetting(playForcedCard),
    about(table),
    others.map((seat) =>
      h(
        "div.heading",
        h("a.name", { href: `#/players/${seat.player.id}` }, seat.player.name),
        button("Mute, block or report", () => conductDialog(table, seat)),
      ),
    ),
  );
}
