// Setting up a table. The presets and the house rules both come from the server.

import { get } from "../api/client.js";
import { session } from "../api/session.js";
import { PLACES } from "../game/names.js";
import { stakesInFull } from "../game/outcome.js";
import { inWords } from "../game/rules.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/feedback.js";
import { button, checkbox, field, form, note, page, panel, row, select, submit } from "../ui/widgets.js";
import { LEVELS, MODES, capital, choices } from "../ui/words.js";
import { sitDown } from "./home.js";
import { readRule, ruleFields, ruleOptions } from "./house-rules.js";
import { Plan } from "./table-plan.js";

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
  const plan = new Plan(presets);
  const { chosen } = plan;
  const registered = session()?.player.is_guest === false;
  const hasOwnRules = () => Object.keys(plan.own).length > 0;
  // The house rules' fields are fetched when first needed.
  let options = hasOwnRules() ? await ruleOptions() : null;
  let clearings = 0;
  /** In words, by the query that they answer. */
  const stakes = new Map();

  const places = () => (PLACES[plan.rules.players] ?? PLACES[4]).slice(1);
  const occupant = (place) => chosen[place] ?? "hard";
  const seats = () => ["me", ...places().map(occupant)];
  const rated = () => registered && Boolean(chosen.rated);
  const takesSeed = () => !chosen.public && !rated();

  function change({ target }) {
    const { name, type, checked, value } = target;
    const option = options?.find((each) => each.name === name);
    if (option) plan.setRule(name, readRule(option, target));
    else if (name === "preset") plan.choosePreset(value);
    else plan.choose({ [name]: type === "checkbox" ? checked : value });
    draw();
  }

  function clearRules() {
    plan.choose({ own: {} });
    clearings++;
    draw();
  }

  async function loadOptions() {
    options ??= await ruleOptions();
    draw();
  }

  function stakesNote() {
    if (seats().includes("open")) return "Give every other seat to a bot.";
    const query = { mode: chosen.mode, seats: seats().join() };
    const key = JSON.stringify(query);
    if (!stakes.has(key)) {
      stakes.set(key, "Working out the stakes…");
      const keep = (words) => stakes.set(key, words);
      attempt(() => get("me/stakes/", query).then(stakesInFull).then(keep), keep).then(draw);
    }
    return stakes.get(key);
  }

  const create = () =>
    sitDown("games/", {
      mode: chosen.mode,
      rules: plan.rules,
      seats: seats(),
      public: Boolean(chosen.public),
      rated: rated(),
      hints: chosen.hints || undefined,
      turn_seconds: chosen.clock ? JSON.parse(chosen.clock) : undefined,
      seed: (takesSeed() && chosen.seed.trim()) || undefined,
    });

  function description() {
    if (plan.isPreset) return plan.preset.description;
    return `${capital(chosen.mode)}: ${inWords(plan.rules, plan.houseRules) || "the standard rules"}.`;
  }

  function draw() {
    const { mode } = chosen;
    const preset = plan.preset.name;
    const label = (place) =>
      place === "north" && mode === "partnership" ? "North, your partner" : capital(place);
    const tick = (words, name) => checkbox(words, name, { checked: Boolean(chosen[name]) });
    // A field that has been touched no longer follows its attributes, so a new `key` replaces it.
    const houseRules = h(
      "details",
      { ontoggle: () => attempt(loadOptions) },
      h("summary", "House rules"),
      options
        ? h("div.rules", { key: preset + mode + clearings }, ruleFields(options, plan.rules))
        : note("Loading…"),
    );
    show(
      page(
        "Set up a table",
        h(
          "div",
          { oninput: change },
          form(
            "New table",
            create,
            panel(
              "Game",
              row(
                select("Preset", "preset", choices(presets.map(({ name }) => name)), preset),
                h("div.field", { key: preset }, select("Mode", "mode", MODES, mode)),
              ),
              note({ role: "status" }, description()),
              houseRules,
              hasOwnRules() &&
                h(
                  "div.heading",
                  note(`Yours, kept with any preset: ${inWords(plan.rules, Object.keys(plan.own))}.`),
                  button("Clear", clearRules),
                ),
            ),
            panel(
              "Players",
              row(places().map((place) => select(label(place), place, OCCUPANTS, occupant(place)))),
              note("Choose a person for any seat, and you get a link to invite them."),
            ),
            panel(
              "Table",
              select("Clock for each turn", "clock", CLOCKS, chosen.clock),
              tick("List it in the lobby, and let anyone watch", "public"),
              tick("Allow hints even with other people", "hints"),
              registered && tick("Rated: default rules, against bots, no hints", "rated"),
              rated() && note({ role: "status" }, stakesNote()),
              takesSeed() &&
                field("Seed, to repeat the same deals. The game then counts for nobody.", "seed", {
                  value: chosen.seed,
                  required: false,
                  autocomplete: "off",
                }),
            ),
            row(submit("Open the table")),
          ),
        ),
      ),
    );
  }
  draw();
}
