// Whose games this device shows and sends.

import { loggedOut, session } from "../api/session.js";

/** @returns {string | null} The account whose games are in sight. */
export function owner() {
  const player = session()?.player ?? loggedOut();
  return player && !player.is_guest ? player.id : null;
}
