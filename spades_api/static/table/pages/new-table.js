// Setting up a table. The presets and the house rules both come from the server.

import { get } from "../api/client.js";
import { session } from "../api/session.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/feedback.js";
import { checkbox, field, form, note, page, panel, row, select, submit } from "../ui/widgets.js";
import { LEVELS, MODES, capital, choices } from "../ui/words.js";
import { sitDown } from "./home.js";
import { readRules, ruleFields, ruleOptions } from "./house-rules.js";

const OCCUPANTS = [...LEVELS.map(([level, name]) => [level, `${name} bot`]), ["open", "A person"]];
const CLOCKS = [
  ["", "Automatic"],
  ["null", "None"],
  ["15", "15 seconds"],
  ["30", "30 seconds"],
  ["60", "A minute"],
  ["86400", "A day"],
];

export async function newTablePage({ show }) {
  const presets = await get("presets/");
  let [preset] = presets;
  let { mode, rules } = preset;
  let options = null; // the house rules, fetched when first asked for

  const places = () => (rules.players === 3 ? ["west", "east"] : ["west", "north", "east"]);

  function choosePreset(name) {
    preset = presets.find((each) => each.name === name);
    ({ mode, rules } = preset);
    draw();
  }

  function chooseMode(value) {
    // The first preset of a mode has that mode's defaults.
    const [before, after] = [mode, value].map((wanted) => presets.find((each) => each.mode === wanted).rules);
    const differing = Object.entries(after).filter(([name, rule]) => rule !== before[name]);
    rules = { ...rules, ...Object.fromEntries(differing) };
    mode = value;
    draw();
  }

  async function loadOptions() {
    options ??= await ruleOptions();
    draw();
  }

  function changeRules({ target }) {
    rules = readRules(options, Object.fromEntries(new FormData(target.form)));
    draw();
  }

  function create(values) {
    return sitDown("games/", {
      mode,
      rules,
      seats: ["me", ...places().map((place) => values[place])],
      public: "public" in values,
      rated: "rated" in values,
      hints: "hints" in values || undefined,
      turn_seconds: values.clock ? JSON.parse(values.clock) : undefined,
      seed: values.seed?.trim() || undefined,
    });
  }

  function draw() {
    const label = (place) =>
      place === "north" && mode === "partnership" ? "North, your partner" : capital(place);
    const houseRules = h(
      "details",
      { ontoggle: () => attempt(loadOptions) },
      h("summary", "House rules"),
      options
        ? h("div.rules", { key: preset.name + mode, onchange: changeRules }, ruleFields(options, rules))
        : note("Loading…"),
    );
    show(
      page(
        "Set up a table",
        form(
          "New table",
          create,
          panel(
            "Game",
            row(
              select("Preset", "preset", choices(presets.map(({ name }) => name)), preset.name, choosePreset),
              h("div.field", { key: preset.name }, select("Mode", "mode", MODES, mode, chooseMode)),
            ),
            note(preset.description),
            houseRules,
          ),
          panel(
            "Players",
            row(places().map((place) => select(label(place), place, OCCUPANTS, "hard"))),
            note("Choose a person for any seat, and you get a link to invite them."),
          ),
          panel(
            "Table",
            row(
              select("Clock for each turn", "clock", CLOCKS),
              field("Seed, to repeat the same deals", "seed", { required: false, autocomplete: "off" }),
            ),
            checkbox("List it in the lobby, and let anyone watch", "public"),
            checkbox("Allow hints even with other people", "hints"),
            session()?.player.is_guest === false &&
              checkbox("Rated: default rules, against bots, no hints", "rated"),
          ),
          row(submit("Open the table")),
        ),
      ),
    );
  }
  draw();
}
