// Telling the player what happened.

import { Problem } from "../api/client.js";
import { h, patch } from "./dom.js";

let hiding;

export function toast(text) {
  // A modal dialog covers and silences all that is outside it.
  const node = document.querySelector("dialog[open] .toast") ?? document.getElementById("toast");
  patch(node, h("p", text));
  clearTimeout(hiding);
  hiding = setTimeout(() => patch(node), 5000);
}

export const dropToast = () => patch(document.getElementById("toast"));

/** Says something to a screen reader. */
export function narrate(text) {
  const log = document.getElementById("narration");
  log.append(h("p", text));
  if (log.children.length > 20) log.firstChild.remove();
}

/** Runs `action`. If the API refuses, `tell` gets its sentence for the player, and the problem. */
export async function attempt(action, tell = toast) {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    tell(error.message, error);
  }
}
