// Getting ready to play offline, and the games on this device.

import { get, post } from "../api/client.js";
import { DEVICE, IS_THE_COPY, canPlayOffline } from "../api/device.js";
import { gameList } from "../game/listing.js";
import { deadEnd } from "../pages/failure.js";
import { newTablePage } from "../pages/new-table.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { button, confirm, link, note, page, panel, primary, row } from "../ui/widgets.js";
import { count, percent } from "../ui/words.js";
import { download, downloading, hasDownload, isCurrent, removeDownload } from "./download.js";
import { startSending, unsent } from "./sending.js";

/** @import { Game } from "openapi" */
/** @import { Visit } from "../main.js" */

/** @returns {Promise<Game[]>} */
const gamesHere = async () => (await get(`${DEVICE}games/`)).results;

/**
 * Downloads what is missing. False if there is no point in going on.
 * @param {Visit} visit
 */
async function getReady({ show, signal }) {
  if (!canPlayOffline) {
    show(deadEnd("Offline play needs a server that has it installed, on HTTPS or localhost."));
    return false;
  }
  startSending();
  if (await isCurrent()) return !signal.aborted;
  const isFirst = !(await hasDownload());
  let shown = "";
  /** @param {number} share */
  function draw(share) {
    if (shown === percent(share)) return;
    shown = percent(share);
    show(
      page(
        "Getting ready",
        h("p", isFirst ? "This is a download of about 15 MB. After it, the table opens with no connection." : "The table has a new version."),
        h("div.heading", h("progress", { value: share, "aria-label": "Download" }), h("span", shown)),
      ),
    );
  }
  draw(0);
  downloading.addEventListener("progress", (event) => draw(/** @type {CustomEvent} */ (event).detail), { signal });
  await download();
  if (isFirst) {
    navigator.storage.persist(); // or the browser may clear it all to make room
    toast("Downloaded. Spades now opens here with no connection.");
  }
  return !signal.aborted;
}

/**
 * Goes back to the newest game that is not over, or deals one.
 * @param {Visit} visit
 */
export async function playPage(visit) {
  if (!(await getReady(visit))) return;
  visit.show(h("p.loading", "Shuffling…"));
  const running = (await gamesHere()).find(({ status, origin }) => status === "active" && origin === "offline");
  if (visit.signal.aborted) return;
  const { id } = running ?? (await post(`${DEVICE}games/`));
  if (!visit.signal.aborted) location.replace(`#/games/${id}`);
}

/** @param {Visit} visit */
export async function setUpPage(visit) {
  if (await getReady(visit)) await newTablePage(visit, undefined, DEVICE);
}

/** @param {Visit} visit */
export async function gamesPage({ show, signal }) {
  /** @type {Game[] | undefined} */
  let games;
  const isReady = canPlayOffline && (await hasDownload());
  const deal = async () => location.assign(`#/games/${(await post(`${DEVICE}games/`)).id}`);
  const remove = () =>
    confirm("Remove the download", "The table then needs a connection. Your games will be here if you download it again.", () =>
      removeDownload().then(() => location.assign("#/")),
    );

  async function draw() {
    const waiting = await unsent();
    const refused = waiting.filter(({ refusal }) => refusal);
    const toSend = waiting.length - refused.length;
    show(
      page(
        "Offline games",
        note("These are dealt and played on this device, against bots. They are never rated, and count for no stats."),
        isReady
          ? row(primary("Deal a new game", deal), link("Set up a table", "#/offline/new"))
          : canPlayOffline && row(link("Download and play", "#/offline/play", "primary")),
        h(
          "p",
          { role: "status" },
          toSend > 0 && `${count(toSend, "finished game")} will join your history once the server has ${toSend === 1 ? "it" : "them"}.`,
        ),
        refused.map(({ refusal }) => h("p.error", `The server would not take one game. ${refusal}`)),
        isReady && panel("On this device", games?.length ? gameList(games) : note(games ? "No games here yet." : "Loading…")),
        isReady && !IS_THE_COPY && row(button("Remove the download", remove)),
      ),
    );
  }
  addEventListener("offline-sending-tried", draw, { signal });
  startSending();
  await draw();
  if (isReady) games = await gamesHere();
  await draw();
}
