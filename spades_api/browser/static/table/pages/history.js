// Your games.

import { session } from "../api/session.js";
import { offlineGamesLink, showGames } from "../game/listing.js";
import { attempt } from "../ui/feedback.js";
import { filters, page, row } from "../ui/widgets.js";
import { MODES, choices, orAny } from "../ui/words.js";
import { nobodyYet } from "./login.js";

const FILTERS = [
  ["Status", "status", orAny(choices(["waiting", "active", "finished", "abandoned"]))],
  ["Mode", "mode", orAny(MODES)],
];

export async function historyPage({ show, signal }) {
  const query = {};
  const draw = (games) => show(page("Your games", filters(query, load, ...FILTERS), games, row(offlineGamesLink())));
  const load = () => showGames(draw, "games/", query, "No games here yet.");

  addEventListener("offline-sending-tried", ({ detail }) => detail.sent && attempt(load), { signal });
  if (!session()) return show(nobodyYet("Your games"));
  await load();
}
