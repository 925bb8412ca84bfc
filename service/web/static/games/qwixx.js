// Qwixx's score sheets, and the track of On Board.

import { element as el } from "/static/page.js";
import { button, die, frame, playerHeading, plays, range, segmented, signed } from "./table.js";

export const seats = [2, 4];

export function startFields(form, page) {
  const boards = { none: page.t("board_none"), a: page.t("board_a"), b: page.t("board_b") };
  const field = segmented("qwixx-board", page.t("board"), boards, "none");
  form.append(field);
  return () => ({ board: field.querySelector(":checked").value });
}

export function mount(root, page) {
  const fill = frame(root, page);
  let game;
  let entered = []; // a real table's dice, until all are in

  async function enter(values) {
    entered = values;
    render();
    if (entered.length !== 2 + game.state.open_colours.length) return;
    const stands = await page.move({ type: "throw", dice: entered });
    enter(stands ? [] : entered.slice(0, -1));
  }

  function render() {
    const { state } = game;
    const acts = plays(game, state.active) && !game.over;
    const throwing = state.phase === "throw";
    const values = throwing ? entered : [...state.white, ...Object.values(state.coloured)];
    const sheets = game.players.map((_, seat) => sheet(game, seat, page));
    fill(
      game,
      [
        !game.over && dice(state, values, page),
        acts && (throwing ? pipPad(entered, enter, state, page) : choices(state, page)),
      ],
      [
        el("div", { class: "qwixx-sheets" }, sheets),
        state.track.length > 0 && track(game, page),
        state.phase === "white" && game.controls && doneBar(game, page),
      ],
    );
  }

  return (next) => {
    const sameThrow = next.state.phase === "throw" && next.state.active === game?.state.active && next.correcting === game.correcting;
    if (!sameThrow) entered = [];
    game = next;
    render();
  };
}

const squareName = (page, colour, number) => `${page.t(colour)} ${number}`;

function dice(state, values, page) {
  const one = (colour, index) =>
    el(
      "div",
      { class: state.phase === "throw" && index === values.length ? "next" : "" },
      die(values[index], page.t(colour), colour),
      el("small", { "aria-hidden": "true" }, page.t(colour)),
    );
  return el("div", { class: "qwixx-dice" }, ["white", "white", ...state.open_colours].map(one));
}

function pipPad(entered, enter, state, page) {
  const full = entered.length === 2 + state.open_colours.length;
  const key = (pips) => button(`pips-${pips}`, { onclick: () => full || enter([...entered, pips]) }, pips);
  const back = {
    "aria-label": page.t("erase"),
    "data-repeats": true,
    disabled: !entered.length,
    onclick: () => enter(entered.slice(0, -1)),
  };
  return el(
    "fieldset",
    {},
    el("legend", {}, page.t("enter_dice")),
    el("div", { class: "pad qwixx-pad" }, range(1, 6).map(key), button("erase", back, "←")),
  );
}

/** The active player's second or third action, as large buttons. */
function choices(state, page) {
  if (state.phase === "white") return null;
  const choice = (colour, number, move, note) =>
    button(
      `choice-${move.steps ?? colour + number}`,
      { class: `choice ${colour}`, onclick: () => page.move(move) },
      squareName(page, colour, number),
      note && el("small", {}, note),
    );
  const crosses = state.sheets[state.active].rows.flatMap(({ colour, cells }) =>
    cells
      .filter(([, mark]) => mark === "offered")
      .map(([number]) => choice(colour, number, { type: "cross", colour, number })),
  );
  const steps = state.track
    .filter((square) => square.steps)
    .map(({ colour, number, steps, bonus }) =>
      choice(colour, number, { type: "move", steps }, page.t("steps", { count: steps, bonus })),
    );
  const skip = { class: state.misthrow_looms ? "danger" : "", onclick: () => page.move({ type: "next" }) };
  const all = [...crosses, ...steps];
  return [
    all.length
      ? el("div", { class: "qwixx-choices" }, all)
      : el("p", { class: "muted" }, page.t("no_choice")),
    button("next", skip, page.t(state.misthrow_looms ? "take_misthrow" : "skip")),
  ];
}

/** The active player closes the first action. At their own links, the others can say not to wait. */
function doneBar(game, page) {
  const closes = plays(game, game.state.active);
  if (!closes && !game.state.undecided.includes(page.own)) return null;
  const [type, label] = closes ? ["next", "all_crossed"] : ["skip", "no_cross"];
  const done = button(type, { class: "primary large", onclick: () => page.move({ type }) }, page.t(label));
  return el("div", { class: "qwixx-done no-print" }, done);
}

function sheet(game, seat, page) {
  const { state } = game;
  const { rows, misthrows, penalty, bonus } = state.sheets[seat];
  const active = seat === state.active && !game.over;
  const deciding = page.own !== null && state.undecided.includes(seat);
  const heading = playerHeading(game, seat, page, active && page.t("active"), deciding && page.t("deciding"));
  if (state.track.length) heading.prepend(pawn(game.players, seat));
  const boxes = range(1, state.most_misthrows).map((box) =>
    el("span", { class: box <= misthrows ? "crossed" : "" }),
  );
  const part = (colour, label, points) =>
    el(
      "span",
      { class: `part ${colour}`, title: label },
      el("span", { class: "visually-hidden" }, `${label}: `),
      signed(points),
    );
  return el(
    "section",
    { class: `card qwixx-sheet ${active ? "acting" : ""} ${seat === page.own ? "own" : ""}`, "aria-label": game.players[seat] },
    heading,
    rows.map((row) => line(game, seat, row, page)),
    el(
      "footer",
      {},
      el(
        "span",
        { class: "misthrows", role: "img", "aria-label": `${page.t("misthrows")}: ${misthrows}` },
        el("small", {}, page.t("misthrows")),
        boxes,
      ),
      el(
        "span",
        { class: "parts" },
        rows.map(({ colour, points }) => part(colour, page.t(colour), points)),
        part("penalty", page.t("misthrows"), penalty),
        state.track.length > 0 && part("bonus", page.t("bonus"), `+${bonus}`),
      ),
    ),
  );
}

function line(game, seat, { colour, cells, lock }, page) {
  const locked = !game.state.open_colours.includes(colour);
  const cell = ([number, mark]) => {
    const name = squareName(page, colour, number);
    if (mark !== "offered" || !plays(game, seat)) {
      return el(
        "span",
        { class: mark, role: "img", "aria-label": `${name}, ${page.t(`mark_${mark}`)}` },
        number,
      );
    }
    const keepsTurn = game.state.phase === "white" && game.correcting === null;
    const onclick = () => page.move({ type: "cross", player: seat, colour, number }, { keepsTurn });
    return button(`cross-${seat}-${colour}-${number}`, { class: mark, "aria-label": name, onclick }, number);
  };
  const padlock = {
    class: `lock ${lock ? "crossed" : ""}`,
    role: "img",
    "aria-label": page.t(locked ? "locked" : "unlocked"),
  };
  return el(
    "div",
    { class: `qwixx-row ${colour} ${locked ? "locked" : ""}` },
    cells.map(cell),
    el("span", padlock),
  );
}

function track(game, page) {
  const { state } = game;
  const pawns = (place) => game.players.map((_, seat) => state.sheets[seat].pawn === place && pawn(game.players, seat));
  const square = ({ colour, number, bonus, finish, steps }, index) =>
    el(
      "li",
      { class: `${finish ? "finish" : ""} ${steps ? "reachable" : ""}` },
      el(
        "span",
        {
          class: `face ${colour}`,
          role: "img",
          "aria-label": squareName(page, colour, number),
          title: page.t(colour),
        },
        number,
      ),
      el("small", {}, `+${bonus}`),
      pawns(index + 1),
    );
  return el(
    "section",
    { class: "card qwixx-track" },
    el(
      "header",
      { class: "row" },
      el("h2", {}, page.t("track")),
      pawns(0).some(Boolean) && [el("span", { class: "muted" }, page.t("at_start")), ...pawns(0)],
    ),
    el("ol", {}, state.track.map(square)),
    el("p", { class: "hint" }, page.t("finish")),
  );
}

/** It bears the player's initial, or their number where initials are alike. Their sheet has it too. */
function pawn(players, seat) {
  const initials = players.map((name) => [...name][0].toUpperCase());
  const mark = new Set(initials).size === players.length ? initials[seat] : String(seat + 1);
  return el("span", { class: `pawn seat-${seat}`, title: players[seat], role: "img", "aria-label": players[seat] }, mark);
}
