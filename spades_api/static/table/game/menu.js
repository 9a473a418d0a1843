// Everything about a table that is not the next move.

import { h } from "../ui/dom.js";
import { preferences } from "../ui/preferences.js";
import { button, confirm, dialog, grid, note, row } from "../ui/widgets.js";
import { capital, duration, points, summary } from "../ui/words.js";
import { conductDialog } from "./conduct.js";

export function about(game) {
  const value = (rule) => ({ true: "Yes", false: "No", null: "None" })[rule] ?? capital(points(rule));
  const facts = [
    summary(game),
    game.turn_seconds ? `${duration(game.turn_seconds)} a turn` : "no clock",
    game.rated && "rated",
    game.public && "public",
    game.seeded && "dealt from a chosen seed",
  ];
  const rules = Object.entries(game.rules).map(([name, rule]) => [capital(name), value(rule)]);
  return [
    note(facts.filter(Boolean).join(" · ")),
    h("details", h("summary", "All the rules"), grid("Rules", ["Rule", "Here"], rules)),
  ];
}

export function menuDialog(table) {
  const { game, state } = table;
  const me = game.seats[game.you?.seat];
  const others = game.seats.filter((seat) => me && seat.player && seat !== me);
  const leave = () => table.act("leave").then(() => (location.hash = "#/"));
  const leaving = "A bot plays your cards until you return. If you never do, you take the loss.";
  const resigning = "Your side loses the game. A partner who is present must resign too.";
  dialog(
    "This table",
    preferences(),
    about(game),
    others.map((seat) =>
      h(
        "div.heading",
        h("a", { href: `#/players/${seat.player.id}` }, seat.player.name),
        button("Mute, block or report", () => conductDialog(table, seat)),
      ),
    ),
    me &&
      !me.resigned &&
      !state.end &&
      state.round &&
      row(
        others.length > 0 && !me.away && button("Leave", () => confirm("Leave", leaving, leave)),
        button("Resign", () => confirm("Resign", resigning, () => table.act("resign")), { kind: "danger" }),
      ),
  );
}
