// Playing without a pointer. Enter and Space need no help: cards and bids are buttons.

import { isSettling } from "../ui/settling.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The arrow keys, Home and End move along the hand or the bids. */
export function steer(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const toolbar = event.target.closest("[role=toolbar]") ?? event.target.closest(".prompt");
  const buttons = [...(toolbar?.querySelectorAll("button") ?? [])];
  const place = { Home: 0, End: -1 }[event.key] ?? buttons.indexOf(event.target) + STEPS[event.key];
  if (!buttons.length || Number.isNaN(place)) return;
  event.preventDefault();
  buttons.at(place % buttons.length).focus();
}

/** Presses the button whose `aria-keyshortcuts` is this letter, if it would take a tap. */
export function shortcut({ key, repeat, altKey, ctrlKey, metaKey, target }) {
  if (repeat || altKey || ctrlKey || metaKey || target.closest("input, select, dialog")) return;
  const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}" i]`);
  if (control && !isSettling(control)) control.click();
}

/** Puts the focus where the next move is made, unless the player is busy elsewhere, as in the chat. */
export function focusNextMove() {
  if (document.activeElement.closest("aside, dialog, header, .draws")) return;
  // For a bid it is the question and not the first button, or a stray Enter would bid nil.
  const wanted = [".sheet", ".hand [data-legal]", ".prompt[data-mine]"];
  wanted
    .map((selector) => document.querySelector(selector))
    .find(Boolean)
    ?.focus({ preventScroll: true });
}
