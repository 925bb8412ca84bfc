// Scracker's table: its options, and which hand is on the screen.

import { element as el } from "/static/page.js";
import { controls } from "./scracker-moves.js";
import { board, history, seatCards } from "./scracker-sheet.js";
import { frame, numberField, segmented } from "./table.js";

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

export function mount(root, page) {
  const fill = frame(root, page);
  let game, draft;
  let peeking = null; // the seat whose player asked to see their cards

  const table = {
    page,
    /** Change what is being entered. It lasts until the game moves on. */
    edit(changes) {
      Object.assign(draft, changes);
      render();
    },
    peek(seat) {
      peeking = seat;
      page.reveal(seat);
      render();
    },
  };

  function render() {
    Object.assign(table, { game, state: game.state, draft, peeking });
    const acts = game.controls && !game.over;
    fill(game, [board(table), acts && controls(table)], [seatCards(table), history(table)]);
  }

  return (next) => {
    const moved = next.seq !== game?.seq;
    // One screen goes from hand to hand, so the cards hide as soon as their player is done.
    const goesOn = next.state.turn === peeking && next.state.deal === game?.state.deal;
    game = next;
    if (moved) draft = { dice: [], word: "", hand: [], given: [], taken: [], seat: null, exchanging: false };
    if (moved && peeking !== null && !goesOn) table.peek(null);
    else render();
  };
}
