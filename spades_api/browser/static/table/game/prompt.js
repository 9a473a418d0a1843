// What the table asks of you now.

import { h } from "../ui/dom.js";
import { attempt } from "../ui/feedback.js";
import { button, primary, row } from "../ui/widgets.js";
import { capital, spelled } from "../ui/words.js";
import { cardName, strip } from "./cards.js";
import { drawnCards } from "./draw.js";
import { lastDraw, received } from "./hand.js";
import { bidName, nameOf } from "./names.js";
import { sentence } from "./narration.js";

const AWAITED = {
  drawing: "to draw",
  blind: "to choose",
  bidding: "to bid",
  passing: "to pass",
  playing: "to play",
};

export function prompt(table) {
  const [words, ...controls] = question(table);
  return h(
    "div.prompt",
    { role: "group", "aria-labelledby": "question", tabindex: -1, "data-mine": Boolean(table.myTurn) },
    h("p", { id: "question" }, words),
    controls,
    newCards(table) || whyYouDidNotBid(table),
  );
}

/** It stays for two tricks, since the first may go by without a decision. */
function whyYouDidNotBid({ game, state: { round } }) {
  if (!game.you || round.stock > 0 || round.plays.length >= 2 * game.seats.length) return null;
  if (game.rules.first_round_bids_itself && round.number === 1)
    return h("small.passed", "Nobody bids in this round: each trick scores 10.");
  const { seat, side } = game.seats[game.you.seat];
  const partners = round.blindBids.find((bid) => bid.seat !== seat && game.seats[bid.seat].side === side);
  return partners && h("small.passed", sentence(game, partners));
}

function newCards(table) {
  const { trumps } = table.state;
  const [pass, draw] = [received(table), lastDraw(table)];
  if (pass) return h("small.passed", "Your partner passed you ", strip(pass.cards, trumps));
  if (draw)
    return h(
      "small.passed",
      "You ",
      drawnCards(draw, (card) => strip([card], trumps)),
    );
  return (
    table.game.you &&
    table.state.round.stock > 0 &&
    h("small.passed", "Keep it and lose the next card, or discard it and take the next.")
  );
}

function question(table) {
  const { game, state, myTurn } = table;
  const { round } = state;
  const me = game.seats[game.you?.seat];
  if (me?.resigned) return ["You have resigned."];
  if (me?.away) return ["You are away.", row(primary("Take my seat back", () => table.act("return")))];
  if (round.thrownIn) return [`${nameOf(game, round.thrownIn.seat)} called for a new deal`];
  if (round.winner !== null) return [`${nameOf(game, round.winner)} won the trick`];
  if (myTurn) return QUESTIONS[myTurn.phase](table);

  const awaited = state.turn && `${nameOf(game, state.turn.seat)} ${AWAITED[state.turn.phase]}`;
  // The buttons stay, so that neither the finger nor the focus has to move between draws.
  if (me && round.stock > 0) return [awaited, drawButtons(table)];
  const waiting = round.looking.includes(me?.seat) && !round.hands[me.seat];
  return [awaited, waiting && h("small", "You see your hand once your partner has chosen too.")];
}

/** A button that makes a move. The body's one field has the same name in a hint's options. */
function offer(table, label, route, body, attributes) {
  const { myTurn, draft } = table;
  const [name, value] = Object.entries(body)[0] ?? [route, true];
  // It is not awaited: the next turn may come before the answer, and the same button must take it.
  const move = () => void attempt(() => table.move(route, body));
  return button(label, move, {
    key: label,
    "aria-disabled": !myTurn || Boolean(draft.sending),
    "data-hinted": draft.hint?.[0][name] === value,
    "data-turn": myTurn?.sequence,
    ...attributes,
  });
}

const drawButtons = (table) =>
  h(
    "div.row.draws",
    { role: "toolbar" },
    offer(table, "Keep", "draws", { keep: true }, { "aria-keyshortcuts": "K" }),
    offer(table, "Discard", "draws", { keep: false }, { "aria-keyshortcuts": "D" }),
  );

function blind(table) {
  const { game, myTurn } = table;
  const choice = (nil) => offer(table, nil ? "Bid blind nil" : "Look at my hand", "blind", { nil });
  const choices = row({ role: "toolbar" }, myTurn.legal_blind.map(choice));
  if (myTurn.legal_blind_bids.length === 0) return ["Bid nil before you look?", choices];
  const bid = (blind_bid) =>
    offer(table, String(blind_bid), "blind-bids", { blind_bid }, { "aria-label": `Blind ${blind_bid}` });
  return [
    "Bid before you look?",
    choices,
    h(
      "small",
      `Or bid blind${game.mode === "partnership" ? " for your whole side" : ""}, for double points:`,
    ),
    h("div.bids.blind", { role: "toolbar", "aria-label": "Blind bids" }, myTurn.legal_blind_bids.map(bid)),
  ];
}

function bidding(table) {
  const { game, myTurn } = table;
  const bid = (bid) => offer(table, capital(bidName(game, bid)), "bids", { bid });
  return [
    myTurn.may_redeal ? "Bid, or call for a new deal" : "Your bid",
    h(
      "div.bids",
      { role: "toolbar", "aria-label": "Bids" },
      myTurn.legal_bids.map(bid),
      myTurn.may_redeal && offer(table, "New deal", "redeal", {}, { kind: "plain.redeal" }),
    ),
    game.you.barred_bids.map(({ reason }) => h("small", reason)),
  ];
}

function passing(table) {
  const { myTurn, draft } = table;
  const size = myTurn.pass_size;
  const pass = () => table.move("passes", { cards: draft.picked });
  return [
    `Pick ${spelled(size, "card")} for your partner`,
    row(primary(size === 1 ? "Pass it" : "Pass them", pass, { disabled: draft.picked?.length !== size })),
  ];
}

function playing({ game, state, myTurn }) {
  if (myTurn.forced_at) return ["Your only card is played for you"];
  // Following suit needs no words until a player gets it wrong. A house rule does.
  const rule = !state.round.lastTrick && game.you.barred_cards;
  return [state.round.trick.length ? "Your turn" : "Your lead", rule && h("small", rule.reason)];
}

/** By phase. Each gives the words, and then the controls. */
const QUESTIONS = {
  drawing: (table) => [`Keep the ${cardName(table.myTurn.top_card)}?`, drawButtons(table)],
  blind,
  bidding,
  passing,
  playing,
};
