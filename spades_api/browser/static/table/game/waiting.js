// A table before its first deal.

import { h } from "../ui/dom.js";
import { button, form, note, panel, row, select, shareable, submit } from "../ui/widgets.js";
import { LEVELS, capital } from "../ui/words.js";
import { about } from "./menu.js";
import { colourOf, placeOf, roleOf } from "./names.js";

function motto({ mode, seats }) {
  if (seats.length === 2) return "Each draws a hand, a card at a time";
  return mode === "partnership" ? "Partners face each other" : "Each plays alone";
}

export function waitingRoom(table) {
  const { game } = table;
  const hosting = game.you && game.you.seat === game.host;
  const go = (route) => table.act(route).then(() => (location.hash = "#/"));

  const chair = (occupant) =>
    h(
      "div.plate",
      {
        key: occupant.seat,
        "data-place": placeOf(game, occupant.seat),
        "data-colour": colourOf(game, occupant.side),
      },
      h(
        "div.who",
        h("bdi", occupant.player?.name ?? capital(placeOf(game, occupant.seat))),
        h("small", roleOf(occupant) || (occupant.seat === game.host ? "host" : "ready")),
      ),
      occupant.open && button("Sit here", () => table.act("join", { seat: occupant.seat })),
    );

  return [
    h(
      "section.felt.waiting",
      { "aria-label": "Seats", "data-seats": game.seats.length },
      game.seats.map(chair),
      h("p.middle", motto(game)),
    ),
    panel(
      "Waiting for players",
      game.invite_code && [
        shareable("Invite friends with this link", `${location.origin}/#/join/${game.invite_code}`),
        note(
          "Or tell them the code ",
          h("code", game.invite_code.replace(/.{5}/, "$& ")),
          ". The game starts when every seat is filled.",
        ),
      ],
      about(table),
    ),
    game.you &&
      h(
        "div.row.next-steps",
        hosting &&
          form(
            "Start now",
            (body) => table.act("fill", body),
            row(select("Bots", "level", LEVELS, "hard"), submit("Fill with bots and start")),
          ),
        row(
          button("Leave", () => go("leave")),
          hosting && button("Cancel the table", () => go("cancel"), { kind: "danger" }),
        ),
      ),
  ];
}
