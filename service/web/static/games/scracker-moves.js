// The controls for whatever a game of Scracker awaits.

import { element as el } from "/static/page.js";
import { erased, pieceButtons, pieces, typed } from "./scracker-pieces.js";
import { button, form, numberField, plays, segmented } from "./table.js";

export function controls(table) {
  const own = {
    throw: throwing,
    exchange: exchanging,
    bet: betting,
    words: laying,
    play: playing,
    score: scoring,
    deal: dealing,
  };
  const seat = actor(table);
  return seat === null || plays(table.game, seat) ? own[table.state.phase](table).flat() : [];
}

/** Whose move is being entered, or null if it is the whole table's or nobody is chosen yet. */
export function actor({ game, state, draft }) {
  if (state.phase === "words") return state.seats[game.own]?.may_lay ? game.own : (draft.seat ?? state.turn);
  if (state.phase === "play") return state.turn ?? game.own ?? draft.seat;
  if (state.phase === "deal") return state.next_dealer;
  return ["exchange", "bet"].includes(state.phase) ? state.turn : null;
}

const group = (legend, ...children) =>
  el("fieldset", { class: "stack close" }, el("legend", {}, legend), ...children);
const actions = (...buttons) => el("div", { class: "actions" }, ...buttons);
const toggled = (indexes, index) =>
  indexes.includes(index) ? indexes.filter((other) => other !== index) : [...indexes, index];

function moveButton({ page }, move, label, style = "") {
  return button(`move-${move.type}`, { class: style, onclick: () => page.move(move) }, label);
}

/** The cards of a seat, if they lie open or their player has asked for them. */
export function visibleHand({ state, peeking }, seat) {
  const open = state.variant === "six" && state.exchange !== "secret";
  return open || peeking === seat ? state.seats[seat].hand : null;
}

function showButton(table, seat, style = "primary large") {
  const label = table.page.t("show_cards", { player: table.game.players[seat] });
  return button("show", { class: style, onclick: () => table.peek(seat) }, label);
}

function throwing({ state, draft, page, edit }) {
  const count = state.dice_due;
  async function tap(face) {
    if (draft.dice.length === count) return;
    edit({ dice: [...draft.dice, face] });
    if (draft.dice.length === count && !(await page.move({ type: "throw", dice: draft.dice })))
      edit({ dice: [] });
  }
  const exchangeFirst = state.variant !== "six" && !state.chips && state.dice.some(Boolean);
  return [
    exchangeFirst && el("p", { class: "muted" }, page.t("exchange_first")),
    group(page.t("enter_dice", { count }), pieceButtons("faces", state.faces, state, tap)),
    draft.dice.length > 0 &&
      button(
        "erase",
        { class: "small", onclick: () => edit({ dice: draft.dice.slice(0, -1) }) },
        page.t("erase"),
      ),
  ];
}

function exchanging(table, seat = table.state.turn) {
  const { state, draft, page, edit } = table;
  const hand = visibleHand(table, seat);
  if (!hand) return [showButton(table, seat)];
  const offered = [...(state.pile ?? []), ...(state.seats[seat].received ?? [])];
  const move = {
    type: "exchange",
    player: seat,
    cards: draft.given.map((index) => hand[index]),
    take: draft.taken.map((index) => offered[index]),
  };
  const picker = (key, list) =>
    pieceButtons(key, list, state, (_, index) => edit({ [key]: toggled(draft[key], index) }), draft[key]);
  const count = move.cards.length;
  return [
    group(page.t("pick_exchanged"), picker("given", hand)),
    offered.length > 0 && group(page.t("pick_taken"), picker("taken", offered)),
    (count > 0 || state.variant !== "six") &&
      moveButton(table, move, count ? page.t("exchange_cards", { count }) : page.t("keep_cards"), "primary"),
  ];
}

function betting(table) {
  const { state, page } = table;
  const [owed, stack] = [state.chips.to_call, table.game.scores[state.turn]];
  const hand = visibleHand(table, state.turn);
  const raise = (fields) => page.move({ type: "raise", chips: fields.raise.valueAsNumber });
  return [
    state.dealt && (hand ? pieces(hand, state) : showButton(table, state.turn, "")),
    owed > stack && el("p", { class: "notice warn" }, page.t("cannot_call", { owed, stack })),
    actions(
      owed <= stack &&
        moveButton(
          table,
          { type: owed ? "call" : "check" },
          page.t(owed ? "call" : "check", { owed }),
          "primary",
        ),
      moveButton(table, { type: "fold" }, page.t("fold"), "danger"),
    ),
    owed < stack &&
      form(
        { class: "inline-form" },
        raise,
        numberField("raise", page.t(owed ? "raise_by" : "bet_amount"), {
          "data-key": `raise-${state.turn}-${state.dice_due}-${state.chips.pot}`,
          min: 1,
          max: stack - owed,
          value: Math.min(state.chips.ante, stack - owed),
        }),
        el("button", { "data-key": "raise-button" }, page.t(owed ? "raise" : "bet")),
      ),
  ];
}

function whoField(table, seats, seat) {
  if (seats.length < 2 || table.game.own !== null) return null;
  const names = Object.fromEntries(seats.map((one) => [one, table.game.players[one]]));
  return segmented("who", table.page.t("who"), names, seat, (value) => {
    table.edit({ seat: Number(value), word: "", hand: [], given: [], taken: [] });
    table.peek(null);
  });
}

function laying(table) {
  const { state, draft, page, edit } = table;
  const seat = actor(table);
  const who = whoField(
    table,
    [...state.seats.keys()].filter((one) => state.seats[one].may_lay),
    seat,
  );
  const known = state.seats[seat].shown?.hand ?? visibleHand(table, seat);
  if (state.dealt && !known) return [who, showButton(table, seat)];
  if (!known && draft.hand.length < state.hand_size) return [who, handEntry(table)];
  const move = { type: "words", player: seat, cards: known ? [] : draft.hand };
  const again =
    !known &&
    button(
      "other-cards",
      { class: "quiet small", onclick: () => edit({ hand: draft.hand.slice(0, -1) }) },
      page.t("correct_cards"),
    );
  return [who, wordForm(table, known ?? draft.hand, move, withoutWord(table, move, "no_word")), again];
}

/** A button that gives the turn up. It lies beside Lay, so it asks if a word has been typed. */
function withoutWord({ draft, page }, move, label) {
  async function onclick() {
    const word = draft.word.trim().toUpperCase();
    if (!word || (await page.confirm(page.t("word_unlaid", { word }), page.t(label)))) page.move(move);
  }
  return button(`move-${move.type}`, { onclick }, page.t(label));
}

/** At a real table the cards are entered only now, when they are shown. */
function handEntry({ state, draft, page, edit }) {
  const remove = (_, index) => edit({ hand: draft.hand.filter((card, place) => place !== index) });
  return group(
    page.t("enter_cards", { count: state.hand_size - draft.hand.length }),
    pieceButtons("entered", draft.hand, state, remove),
    pieceButtons("deck", state.cards, state, (card) => edit({ hand: [...draft.hand, card] })),
  );
}

function wordForm({ state, draft, page, edit }, hand, move, ...otherButtons) {
  const several = state.variant === "six" && !state.speed;
  const plain = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false" };
  const input = el("input", {
    id: "word",
    "data-key": "word",
    lang: "cs",
    required: true,
    maxlength: 60,
    value: draft.word,
    ...plain,
  });
  input.oninput = (event) => (draft.word = event.target.value);
  const tap = (piece) => edit({ word: typed(draft.word, piece) });
  const erase = { "aria-label": page.t("erase"), "data-repeats": true, onclick: () => edit({ word: erased(draft.word) }) };
  return form(
    { class: "stack close" },
    () => page.move({ ...move, words: draft.word.split(/[\s,]+/).filter(Boolean) }),
    el("label", { for: "word" }, page.t(several ? "words" : "word")),
    el("div", { class: "word-field" }, input, button("erase", erase, "←")),
    pieceButtons(hand.length > state.hand_size ? "deck" : "hand", hand, state, tap),
    el(
      "div",
      { class: "row" },
      pieceButtons("dice", state.dice, state, tap),
      several && button("space", { class: "small", onclick: () => tap(" ") }, page.t("space")),
    ),
    hand.includes("´") && state.dice.includes("U") && el("p", { class: "hint" }, page.t("ring")),
    actions(el("button", { class: "primary", "data-key": "lay" }, page.t("lay")), ...otherButtons),
  );
}

/** A turn of Na Šest, or in the race anybody's move. */
function playing(table) {
  const { state, draft, page, edit } = table;
  const seat = actor(table);
  const who = state.speed && whoField(table, [...state.seats.keys()], seat);
  if (seat === null) return [who];
  const hand = state.dealt ? visibleHand(table, seat) : state.cards;
  if (!hand) return [who, showButton(table, seat)];
  const switchTo = (exchanging, label) =>
    button("switch", { onclick: () => edit({ exchanging }) }, page.t(label));
  if (draft.exchanging) return [who, ...exchanging(table, seat), switchTo(false, "back_to_words")];
  const exchange = state.dealt
    ? switchTo(true, "exchange")
    : moveButton(table, { type: "exchange", player: seat }, page.t("exchange"));
  return [
    who,
    wordForm(
      table,
      hand,
      { type: "words", player: seat },
      exchange,
      withoutWord(table, { type: "pass", player: seat }, "pass"),
    ),
  ];
}

function scoring(table) {
  const laid = table.state.laid ?? table.state.seats.map((seat) => seat.shown);
  const doubted = laid.map((one) => one?.word).find((word) => word?.stands === null);
  if (!doubted) return [moveButton(table, { type: "score" }, table.page.t("score"), "primary large")];
  return [verdict(doubted, table.page), voteForm(table, doubted, "due")];
}

/** Our advice on a word. Where we are unsure, it leads with the recommendation. */
export function verdict(word, page) {
  const [ayes, noes] = word.vote ?? [];
  return el(
    "p",
    { class: "hint" },
    ...(word.vote ? [el("span", { class: "badge valid" }, page.t("voted", { ayes, noes })), " "] : []),
    el("span", { class: `badge ${word.vote ? "" : word.verdict}` }, page.t(`verdict_${word.answer}`)),
    word.marked && ` (${page.t("provisional")})`,
    ` ${word.advice}`,
  );
}

export function voteForm(table, word, key) {
  const { game, page } = table;
  const voters = game.players.length;
  const vote = (ayes, noes) => page.move({ type: "vote", word: word.spelling, for: ayes, against: noes });
  const count = (side) =>
    numberField(`${key}-${side}`, page.t(`votes_${side}`), { "data-key": `${key}-${side}-${word.spelling}`, min: 0, max: voters });
  return form(
    { class: "stack close vote" },
    (fields) => vote(fields[`${key}-for`].valueAsNumber, fields[`${key}-against`].valueAsNumber),
    actions(
      button(`${key}-yes`, { onclick: () => vote(voters, 0) }, page.t("all_for")),
      button(`${key}-no`, { onclick: () => vote(0, voters) }, page.t("all_against")),
    ),
    el(
      "div",
      { class: "inline-form" },
      count("for"),
      count("against"),
      el("button", { "data-key": `${key}-vote` }, page.t("record_vote")),
    ),
    el("p", { class: "hint" }, page.t("tie")),
  );
}

function dealing(table) {
  const { state, page } = table;
  const [min, max] = state.chips?.next_antes ?? [];
  if (min === max) return [moveButton(table, { type: "deal" }, page.t("next_deal"), "primary large")];
  const deal = (fields) => page.move({ type: "deal", ante: fields.ante.valueAsNumber });
  const submit = el("button", { class: "primary", "data-key": "move-deal" }, page.t("next_deal"));
  return [
    form(
      { class: "inline-form" },
      deal,
      numberField("ante", page.t("new_ante"), { min, max, value: min }),
      submit,
    ),
  ];
}
