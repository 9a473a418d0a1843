// A game, from its waiting room to its result.

import { get, signIn } from "../api/client.js";
import { listen } from "../api/stream.js";
import { board } from "../game/board.js";
import { packOf } from "../game/cards.js";
import { chat } from "../game/chat.js";
import { rememberCommitment } from "../game/fairness.js";
import { focusNextMove, shortcut, steer } from "../game/keyboard.js";
import { sentence } from "../game/narration.js";
import { result } from "../game/result.js";
import { scoreSheet } from "../game/scores.js";
import { Table } from "../game/table.js";
import { waitingRoom } from "../game/waiting.js";
import { h } from "../ui/dom.js";
import { dropToast, narrate, toast } from "../ui/feedback.js";
import { every } from "../ui/timers.js";
import { note, panel } from "../ui/widgets.js";
import { summary } from "../ui/words.js";

const NEWS = new Set(["seat_left", "seat_returned", "side_resigned", "redeal_called"]);

export async function gamePage({ show, signal }, id) {
  await signIn();
  const [game, { phrases }] = await Promise.all([get(`games/${id}/`), get("phrases/")]);
  rememberCommitment(game);
  const table = new Table(game, await packOf(game), { signal, onChange: draw, onEvent: tell });
  signal.addEventListener("abort", dropToast); // its news would be taken for the next game's
  let rematchOffered = false;
  let focusedFor;

  function tell(event) {
    const words = sentence(table.game, event);
    const missedTurn = event.by === "timeout" && event.seat === table.game.you?.seat;
    if (words) (NEWS.has(event.type) || missedTurn ? toast : narrate)(words);
  }

  function draw() {
    if (signal.aborted) return;
    if (!table.ready) return show(h("p.loading", table.connected ? "Loading…" : "Reconnecting…"));
    const { state, myTurn } = table;
    const talk = chat(table, phrases);
    show(
      h(
        "div.game",
        { onkeydown: steer },
        h("h1.unseen", myTurn ? "Your turn" : "Game"),
        !table.connected && h("p.offline", { role: "alert" }, "Reconnecting…"),
        h(
          "div.board",
          { "data-live": true },
          state.round ? board(table, rematchOffered) : state.end ? result(table) : waitingRoom(table),
        ),
        (talk || state.round) &&
          h("aside", talk, state.round && panel("Score sheet", note(summary(table.game)), scoreSheet(table))),
      ),
    );
    const next = state.end ?? state.round?.scored ?? myTurn;
    if (next && next !== focusedFor) focusNextMove();
    focusedFor = next;
  }

  addEventListener("keydown", shortcut, { signal });
  every(1000, signal, draw); // for the clock and the chat bubbles
  await table.follow();

  // One stream at a time: over HTTP/1.1 a browser has six connections for all of its tabs.
  await listen("me/stream/", {
    signal,
    onEvent(notice) {
      if (notice.type !== "rematch_invited" || notice.rematch_of !== id || rematchOffered) return;
      rematchOffered = true;
      toast("You are invited to a rematch.");
      draw();
    },
  });
}
