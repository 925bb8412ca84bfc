// What lies on Scracker's table: the dice, each player's cards and word, and the score sheet.

import { element as el } from "/static/page.js";
import { verdict, visibleHand, voteForm } from "./scracker-moves.js";
import { backs, pieces } from "./scracker-pieces.js";
import { button, playerHeading, plays, signed } from "./table.js";

export function board({ game, state, draft, page }) {
  const entered = [...draft.dice];
  const facts = [
    state.deal && page.t("deal_number", { number: state.deal }),
    state.target && page.t(`goal_${state.variant}`, { count: state.target }),
    state.chips && page.t("ante_is", state.chips),
    state.deck !== null && page.t("deck", { count: state.deck }),
  ];
  const felt = el(
    "div",
    { class: "felt" },
    pieces(
      state.dice.map((face) => face ?? entered.shift()),
      state,
    ),
    state.chips?.pot > 0 && el("strong", {}, page.t("pot", state.chips)),
    state.pile?.length > 0 &&
      el("div", { class: "row" }, page.t("pile"), pieces(state.pile, state, "compact")),
    el("small", {}, facts.filter(Boolean).join(" · ")),
  );
  return game.over && !state.closed ? null : felt;
}

export function seatCards(table) {
  const cards = table.game.players.map((_, seat) => seatCard(table, seat));
  return el("div", { class: "scracker-seats" }, cards);
}

function seatCard(table, seat) {
  const { game, state, page } = table;
  const own = state.seats[seat];
  const result = state.closed && state.results.at(-1);
  const won = result ? result.winners.indexOf(seat) : -1;
  const laid = own.shown ? [own.shown] : state.turn === seat ? (state.laid ?? []) : [];
  const badges = [
    state.dealer === seat && !game.over && page.t("dealer"),
    own.out ? page.t("out") : own.folded && page.t("folded"),
    own.passed && !game.over && page.t("passed"),
    own.stake > 0 && page.t("stake", own),
  ];
  return el(
    "section",
    { class: `card stack close ${state.turn === seat ? "acting" : ""}`, "aria-label": game.players[seat] },
    playerHeading(game, seat, page, ...badges),
    won >= 0 &&
      el(
        "p",
        { class: "won" },
        state.chips ? page.t("won_chips", { count: result.winnings[won] }) : page.t("won_deal"),
      ),
    !own.shown && hand(table, seat),
    own.offered > 0 && el("p", { class: "hint" }, page.t("offered", { count: own.offered })),
    laid.map((one, index) => laidWord(table, one, `vote-${seat}-${index}`)),
    result && bestWord(table, seat, result),
    own.words?.length > 0 &&
      el(
        "ul",
        { class: "won-words" },
        own.words.map(([word, points]) => el("li", {}, `${word} `, el("b", {}, points))),
      ),
  );
}

function peekButton(table, seat, label) {
  const open = table.peeking === seat;
  const onclick = () => table.peek(open ? null : seat);
  return (
    plays(table.game, seat) &&
    button(`peek-${seat}`, { class: "quiet small no-print", onclick }, table.page.t(open ? "hide" : label))
  );
}

function hand(table, seat) {
  const { game, state, page } = table;
  const [cards, { holds }] = [visibleHand(table, seat), state.seats[seat]];
  if (!holds || state.closed) return null;
  const secret = !cards || table.peeking === seat;
  return el(
    "div",
    { class: "row spread" },
    cards ? pieces(cards, state, "compact") : backs(holds, page.t("hidden_cards", { count: holds })),
    secret && !game.over && peekButton(table, seat, "look"),
  );
}

function bestWord(table, seat, result) {
  const secret = table.state.dealt && !table.state.seats[seat].shown;
  if (secret && table.state.seats[seat].out) return null;
  const best = !secret || table.peeking === seat ? result.best[seat] : null;
  return [
    best && el("p", { class: "best" }, best.text),
    secret && peekButton(table, seat, "look_best"),
  ].filter(Boolean);
}

function laidWord(table, { word, unused = [], points, arithmetic }, key) {
  const { game, state, page } = table;
  const votable = word && game.controls && ["words", "score"].includes(state.phase);
  return el(
    "div",
    { class: "stack close laid" },
    el(
      "p",
      { class: "row spread" },
      el(
        "strong",
        { class: word ? "spelling" : "muted", lang: word && "cs" },
        word?.spelling ?? page.t("no_word"),
      ),
      el("span", {}, `${signed(arithmetic)} = `, el("b", {}, signed(points))),
    ),
    el(
      "div",
      { class: "row spread" },
      word && pieces(word.pieces, state, "compact"),
      unused.length > 0 && pieces(unused, state, "compact unused"),
    ),
    word && verdict(word, page),
    votable &&
      el(
        "details",
        { class: "no-print", "data-key": `${key}-${word.spelling}-${word.vote}` },
        el("summary", { "data-key": `${key}-summary` }, page.t("take_vote")),
        voteForm(table, word, key),
      ),
  );
}

export function history({ game, state, page }) {
  const rejected = state.rejected.map((word) => word.spelling).join(", ");
  const entry = (result, seat) => {
    const [word, points, won] = [result.words[seat], result.points[seat], result.winners.includes(seat)];
    const mark = won && el("span", { role: "img", "aria-label": page.t("won_deal") }, "★ ");
    return el(
      "td",
      { class: won ? "won" : "" },
      mark,
      points === null ? !won && "–" : [`${word ?? ""} `, el("b", {}, signed(points))],
    );
  };
  const row = (heading, cells) => el("tr", {}, el("th", { scope: "row" }, heading), cells);
  const sheet = () =>
    el(
      "table",
      {},
      el("caption", { class: "visually-hidden" }, page.t("sheet")),
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          el("th", { scope: "col" }, page.t("deal")),
          game.players.map((name) => el("th", { scope: "col" }, name)),
        ),
      ),
      el(
        "tbody",
        {},
        state.results.map((result, index) =>
          row(
            `${index + 1}.`,
            game.players.map((_, seat) => entry(result, seat)),
          ),
        ),
      ),
      el(
        "tfoot",
        {},
        row(
          page.t(`total_${state.variant}`),
          game.scores.map((score) => el("td", {}, el("b", {}, signed(score)))),
        ),
      ),
    );
  return [
    rejected && el("p", { class: "muted" }, page.t("rejected", { words: rejected })),
    state.results?.length > 0 && el("div", { class: "table-wrap scracker-history", tabindex: 0 }, sheet()),
  ];
}
