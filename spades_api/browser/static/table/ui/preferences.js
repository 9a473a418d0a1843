// How this browser shows the table. The style sheets read the choices from attributes of <html>.

import { allowSound, chime } from "./chime.js";
import { row, select } from "./widgets.js";
import { choices } from "./words.js";

/** Milliseconds between two plays. Every other pause is a multiple of this. */
const BEATS = { slow: 1100, normal: 650, fast: 300, instant: 0 };

const chosen = Object.assign(document.documentElement.dataset, {
  pace: localStorage.getItem("spades.pace") ?? "normal",
  suits: localStorage.getItem("spades.suits") ?? "two-colours",
});

export const beat = () => BEATS[chosen.pace];

/** Read afresh each time, so that turning it off in one tab silences them all. */
export const wantsSound = () => localStorage.getItem("spades.sound") === "on";

const setting = (label, name, values) =>
  select(label, name, choices(values), chosen[name], (value) => {
    localStorage.setItem(`spades.${name}`, (chosen[name] = value));
  });

const soundSetting = () =>
  select("Sound on your turn", "sound", choices(["off", "on"]), wantsSound() ? "on" : "off", (value) => {
    localStorage.setItem("spades.sound", value);
    if (!wantsSound()) return;
    allowSound();
    chime();
  });

export const preferences = () =>
  row(
    setting("Pace", "pace", Object.keys(BEATS)),
    setting("Suits", "suits", ["two-colours", "four-colours"]),
    soundSetting(),
  );
