// The best plays on the game page, and the way to the review.
import { element, t } from "/static/page.js";
import { button, fill } from "../board/tiles.js";
import { foundButtons, rackField } from "./plays.js";
import { askServer } from "./request.js";

export class Hints {
  #position = "";
  #asked = 0;

  /** `onTap(play)` shows a play on the board. `found` goes right under the board, so that both are in view. */
  constructor(page, onTap) {
    Object.assign(this, { page, onTap });
    this.rack = rackField();
    this.list = element("div", { class: "plays", "aria-live": "polite" });
    const close = button("✕", () => this.#close(), { class: "quiet small", "aria-label": t("close_hints") });
    this.found = element("section", { class: "hints found no-print", hidden: true }, this.list, close);
    const onsubmit = (event) => {
      event.preventDefault();
      this.#ask();
    };
    const form = element("form", { class: "rack-form", onsubmit }, this.rack, element("button", {}, t("best_plays")));
    this.turnOn = button(t("turn_on_hints"), () => page.move({ type: "hints" }, { keepsTurn: true }), { class: "small" });
    const forBeginner = page.connection.view.state.table.computer === "beginner";
    this.common = element("input", { type: "checkbox", checked: forBeginner, onchange: () => this.found.hidden || this.#ask() });
    this.element = element("section", { class: "hints" }, form, element("label", { class: "check" }, this.common, t("common_hints")));
  }

  draw({ state, controls, correcting, own }) {
    const { table, hand, turn, can } = state;
    // At a real table a player's own phone has their rack whoever is to move.
    const isDue = can.includes("play") || (own !== null && !table.dealt && !state.ending);
    const offered = controls && correcting === null;
    this.element.hidden = !(offered && table.hints && isDue && (hand || !table.dealt));
    this.turnOn.hidden = !(offered && can.includes("hints"));
    this.rack.hidden = table.dealt;
    // The list gives a rack away, so it goes with the turn, and when the rack is hidden.
    if (this.#position === (this.#position = JSON.stringify([state.board, turn, hand, state.phase]))) return;
    this.#close();
    const othersMoved = own !== null && state.sheet.at(-1)?.seat !== own;
    if (!othersMoved && document.activeElement !== this.rack) this.rack.value = "";
  }

  #close() {
    this.#asked += 1;
    this.found.hidden = true;
    fill(this.list);
  }

  async #ask() {
    const { connection } = this.page;
    const asked = (this.#asked += 1);
    this.found.hidden = false;
    fill(this.list, element("p", { class: "hint" }, t("searching")));
    this.rack.blur(); // a phone's keyboard would cover the board
    this.found.parentElement.scrollIntoView({ block: "nearest" });
    const found = await askServer(connection, "best", { rack: this.rack.value, seat: connection.seat, distinct: true, common: this.common.checked }).then(
      ({ plays }) => foundButtons(plays, this.onTap),
      (error) => element("p", { class: "notice bad" }, error.message),
    );
    if (asked !== this.#asked) return;
    fill(this.list, found);
    this.list.querySelector("button")?.focus({ preventScroll: true });
  }
}

/** A link, or false until there is a move to go through. */
export function reviewLink({ id, own, controls, state: { sheet } }, look) {
  // Without their key a watcher would not see the players' names.
  const watchKey = !controls && JSON.parse(document.getElementById("config").textContent).watch_key;
  const href = own === null ? `/games/${id}/review${watchKey ? `?key=${watchKey}` : ""}` : `/games/${id}/seat/${own + 1}/review`;
  return sheet.length > 0 && element("a", { class: `button ${look}`, href }, t("review"));
}
