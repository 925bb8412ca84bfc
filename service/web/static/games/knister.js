// Knister's score sheet. A phone shows one grid at a time; a wider screen shows them all.

import { element as el } from "/static/page.js";
import { button, die, frame, playerHeading, plays, range, turnOf } from "./table.js";

const SIDE = 5;
const LINGER_MS = 600; // to see the number land, and so that a double tap misses the next grid

export const seats = [1, 100];

export function startFields() {
  return () => ({});
}

export function mount(root, page) {
  const fill = frame(root, page);
  let game, timer;
  let chosen = page.own;

  function choose(seat) {
    clearTimeout(timer);
    chosen = seat;
    render();
  }

  function render() {
    const all = page.own === null || game.over;
    const several = all && game.players.length > 1;
    const grids = game.players.map((_, seat) => (all || seat === page.own) && sheet(game, seat, seat === chosen, page));
    fill(
      game,
      [!game.over && (game.state.waiting.length ? thrown(game.state, page) : plays(game, game.state.thrower) && sumPad(page))],
      [
        several && tabs(game, chosen, choose, page),
        el("div", { class: "knister-sheets" }, grids),
        legend(game.state, page),
      ],
      ownStatus(game, page),
    );
  }

  return (next) => {
    // A player with a device of their own writes there, so this one never turns to their grid.
    const isHere = (seat) => !next.seated.includes(seat);
    const [before, due] = [game, next.state.waiting.find(isHere) ?? next.state.winners[0]];
    game = next;
    const hasLeft = page.own === null && before && !before.seated.includes(chosen) && !isHere(chosen);
    if (chosen === null || hasLeft) chosen = due ?? [...next.players.keys()].find(isHere) ?? 0;
    // A move from another device never takes away a grid that is still to be written in.
    const stays = before?.state.round === game.state.round && before.state.waiting.length && game.state.waiting.includes(chosen);
    const follow = before && plays(game, null) && turnOf(before) !== turnOf(game) && due !== undefined && !stays;
    if (follow && before.state.waiting.length) {
      clearTimeout(timer);
      timer = setTimeout(choose, LINGER_MS, due);
    } else if (follow) chosen = due;
    render();
  };
}

function ownStatus({ state, players }, page) {
  if (page.own === null || !state.waiting.length) return state.status;
  const waiting = state.waiting.slice(0, 5).map((seat) => players[seat]).join(", ") + (state.waiting.length > 5 ? "…" : "");
  return page.t(state.waiting.includes(page.own) ? "write_own" : "wait_for", { round: state.round, number: state.throws.at(-1), waiting });
}

function thrown(state, page) {
  return el(
    "div",
    { class: "row knister-throw" },
    state.dice.map((value) => die(value, page.t("die"))),
    el("strong", {}, state.throws.at(-1)),
  );
}

function sumPad(page) {
  const key = (sum) => button(`sum-${sum}`, { onclick: () => page.move({ type: "throw", sum }) }, sum);
  return el(
    "fieldset",
    {},
    el("legend", {}, page.t("sum")),
    el("div", { class: "pad" }, range(2, 12).map(key)),
  );
}

function tabs(game, chosen, choose, page) {
  const due = { class: "dot due", role: "img", "aria-label": page.t("due") };
  const tab = (name, seat) =>
    button(
      `tab-${seat}`,
      { class: "small", "aria-pressed": String(seat === chosen), onclick: () => choose(seat) },
      el("span", game.state.waiting.includes(seat) ? due : { class: "dot" }),
      `${name}: ${game.scores[seat]}`,
    );
  return el("div", { class: "row knister-tabs no-print" }, game.players.map(tab));
}

function sheet(game, seat, chosen, page) {
  const { grid, latest, lines } = game.state.sheets[seat];
  const writes = plays(game, seat) && game.state.waiting.includes(seat);
  const isElsewhere = page.own === null && game.correcting === null && game.seated.includes(seat);
  const agrees = () => page.confirm(page.t("writes_elsewhere", { name: game.players[seat] }), page.t("go_on"));
  const keepsTurn = page.own === null && game.correcting === null && game.state.waiting.length > 1;
  const cell = (index) => {
    const name = game.state.cells[index];
    async function onclick() {
      if (!isElsewhere || (await agrees())) page.move({ type: "write", player: seat, cell: name }, { keepsTurn });
    }
    const open = writes && !grid[index];
    const diagonal = index % (SIDE + 1) === 0 || index % (SIDE - 1) === 0;
    const content = open
      ? button(`cell-${seat}-${name}`, { "aria-label": name, onclick })
      : grid[index] || "";
    return el(
      "td",
      { class: `cell ${diagonal ? "diagonal" : ""} ${index === latest ? "latest" : ""}` },
      content,
    );
  };
  const earned = ({ name, combination, points }, arrow = "") =>
    el(
      "td",
      { class: `earned ${points ? "scored" : ""}`, title: combination ? `${name}: ${combination}` : name },
      el("span", { class: "visually-hidden" }, `${name}: ${combination ?? ""} `),
      points ?? el("small", { "aria-hidden": "true" }, arrow),
    );
  const columns = lines.filter((line) => line.kind === "column");
  const [falling, rising] = lines.slice(-2);
  const rows = range(0, SIDE - 1).map((row) =>
    el("tr", {}, el("th", { scope: "row" }, row + 1), range(row * SIDE, row * SIDE + SIDE - 1).map(cell), earned(lines[row])),
  );
  const letters = game.state.cells.slice(0, SIDE).map((name) => el("th", { scope: "col" }, name[0]));
  const top = el(
    "tr",
    {},
    earned(falling, "↘×2"),
    columns.map((line) => earned(line)),
    earned(rising, "×2↙"),
  );
  return el(
    "section",
    {
      class: `card knister-sheet ${chosen ? "chosen" : ""} ${writes ? "acting" : ""}`,
      "aria-label": game.players[seat],
    },
    playerHeading(game, seat, page),
    el("table", {}, el("tbody", {}, top, rows), el("tfoot", {}, el("tr", {}, el("td"), letters, el("td")))),
  );
}

function legend(state, page) {
  const rows = Object.entries(state.combinations).flatMap(([name, points]) => [
    el("dt", {}, name),
    el("dd", {}, points),
  ]);
  return el(
    "section",
    { class: "card knister-legend" },
    el("h2", {}, page.t("combinations")),
    el("dl", {}, rows),
    el("p", { class: "hint" }, page.t("diagonals")),
  );
}
