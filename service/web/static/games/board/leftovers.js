// At the end of a game at a real table: the tiles that each player still holds.
import { element, t } from "/static/page.js";
import { button, fill, pieceButton } from "./tiles.js";

export class Leftovers {
  element = element("div", { class: "leftovers card stack" });
  #asked = null;
  #chosen = [];

  constructor(page) {
    this.page = page;
  }

  draw(game) {
    const { state } = game;
    this.element.hidden = !state.can.includes("leftovers");
    if (this.element.hidden) return void (this.#asked = null);
    const seat = game.own ?? state.turn;
    // Another player's entry at their own phone must not wipe this one.
    const asked = JSON.stringify([seat, state.sheet.length, game.correcting, state.inferred_leftovers]);
    if (this.#asked !== (this.#asked = asked)) this.#chosen = [...(state.inferred_leftovers ?? [])];
    const chosen = this.#chosen;
    const change = (edit) => () => {
      edit();
      this.draw(game);
    };
    const taken = [...chosen, ...state.leftovers.flat()];
    const free = state.unseen.filter(([piece, count]) => taken.filter((other) => other === piece).length < count);
    const held = chosen.map((piece, index) => pieceButton(piece, state.table, change(() => chosen.splice(index, 1))));
    const offered = free.map(([piece]) => pieceButton(piece, state.table, change(() => chosen.push(piece)), { disabled: chosen.length >= state.table.rack }));
    fill(this.element,
      element("h2", {}, t("leftovers_of", { name: game.players[seat] })),
      element("div", { class: "pad rack chosen" }, held),
      element("p", { class: "hint" }, t(state.inferred_leftovers ? "leftovers_inferred" : "leftovers_hint")),
      element("div", { class: "pad offered" }, offered),
      button(t(chosen.length ? "leftovers_confirm" : "leftovers_none"), () => this.page.move({ type: "leftovers", seat, tiles: chosen }), { class: "primary" }),
    );
  }
}
