// Scracker's table: its options, and which hand is on the screen.

import { element as el } from "/static/page.js";
import { actor, controls } from "./scracker-moves.js";
import { board, history, seatCards } from "./scracker-sheet.js";
import { frame, numberField, segmented, turnOf } from "./table.js";

export const seats = [2, 9];

export function startFields(form, page) {
  const labelled = (prefix, ...values) =>
    Object.fromEntries(values.map((value) => [value, page.t(`${prefix}_${value}`)]));
  const tick = (name) =>
    el("label", { class: "check" }, el("input", { type: "checkbox", name }), page.t(name));
  const amount = (name, value) => numberField(name, page.t(name), { min: 1, value });
  const fields = {
    basic: () => [],
    notebook: () => [amount("target", 30)],
    chips: () => [el("div", { class: "row" }, amount("chips", 100), amount("ante", 1))],
    six: () => [
      segmented("exchange", page.t("exchanges"), labelled("exchange", "deck", "open", "secret"), "deck"),
      tick("speed"),
      tick("dice_points"),
    ],
  };
  const own = el("div", { class: "stack" });
  const choose = (variant) =>
    own.replaceChildren(el("p", { class: "hint" }, page.t(`about_${variant}`)), ...fields[variant]());
  const all = el(
    "div",
    { class: "stack" },
    segmented("variant", page.t("variant"), labelled("variant", ...Object.keys(fields)), "basic", choose),
    own,
  );
  choose("basic");
  form.append(all);
  const valueOf = (input) => ({ checkbox: true, number: input.valueAsNumber })[input.type] ?? input.value;
  return () =>
    Object.fromEntries(
      [...all.querySelectorAll(":checked, [type=number]")].map((input) => [input.name, valueOf(input)]),
    );
}

const emptyDraft = () => ({ dice: [], word: "", hand: [], given: [], taken: [], seat: null, exchanging: false });

export function mount(root, page) {
  const fill = frame(root, page);
  let game;
  let draft = emptyDraft();
  let sending = 0; // this device's moves that are under way
  let peeking = page.own; // the seat whose player asked to see their cards

  const table = {
    page: {
      ...page,
      async move(move) {
        sending += 1;
        const stands = await page.move(move);
        sending -= 1;
        if (stands && move.type !== "vote") table.edit(emptyDraft());
        return stands;
      },
    },
    /** Change what is being entered. It lasts until the game moves on. */
    edit(changes) {
      Object.assign(draft, changes);
      render();
    },
    async peek(seat) {
      peeking = seat;
      const revealed = page.reveal(seat);
      render();
      if (!(await revealed) && seat !== null && peeking === seat) table.peek(null);
    },
  };

  function render() {
    Object.assign(table, { game, state: game.state, draft, peeking });
    const acts = game.controls && !game.over;
    const laying = acts && game.state.phase === "words";
    const heading = laying ? page.t("laying", { player: game.players[actor(table)] }) : game.state.status;
    fill(game, [board(table), acts && controls(table)], [seatCards(table), history(table)], heading);
  }

  /** Whether what is being entered here still applies after a move made on another device. */
  function typesOn({ state, correcting }) {
    const same = state.phase === game.state.phase && state.deal === game.state.deal && correcting === game.correcting;
    if (!same || state.phase === "throw") return false;
    if (page.own !== null) return true;
    if (sending) return false;
    return state.phase === "words" ? state.seats[actor(table)].may_lay : state.turn === game.state.turn;
  }

  return (next) => {
    const moved = game && turnOf(next) !== turnOf(game);
    const keeps = moved && typesOn(next);
    if (keeps && next.state.phase === "words" && page.own === null) draft.seat = actor(table);
    else if (moved && !keeps) draft = emptyDraft();
    // One screen goes from hand to hand, so the cards hide as soon as their player is done.
    const goesOn = keeps || (next.state.turn === peeking && next.state.deal === game?.state.deal);
    game = next;
    if (moved && page.own === null && peeking !== null && !goesOn) table.peek(null);
    else render();
  };
}
