// The best plays on the game page, and the way to the review.
import { element, t } from "/static/page.js";
import { fill } from "../board/tiles.js";
import { foundButtons, rackField } from "./plays.js";
import { askServer } from "./request.js";

export class Hints {
  #position = "";
  #asked = 0;

  /** `onTap(play)` shows a play on the board. */
  constructor(page, onTap) {
    Object.assign(this, { page, onTap });
    this.rack = rackField();
    this.list = element("div", { class: "plays", "aria-live": "polite" });
    const onsubmit = (event) => {
      event.preventDefault();
      this.#ask();
    };
    const form = element("form", { class: "rack-form", onsubmit }, this.rack, element("button", {}, t("best_plays")));
    this.review = element("p", { class: "hint" });
    this.element = element("section", { class: "hints no-print" }, form, this.list, this.review);
  }

  draw(game) {
    const { state, controls, correcting } = game;
    const { table, hand, turn } = state;
    this.element.hidden = !(table.hints && controls && correcting === null && state.can.includes("play") && (hand || !table.dealt));
    this.rack.hidden = table.dealt;
    fill(this.review, reviewLink(game, "small"));
    // The list gives a rack away, so it goes with the turn, and when the rack is hidden.
    if (this.#position === (this.#position = JSON.stringify([state.board, turn, hand, state.phase]))) return;
    this.#asked += 1;
    this.rack.value = "";
    fill(this.list);
  }

  async #ask() {
    const { connection } = this.page;
    const asked = (this.#asked += 1);
    fill(this.list, element("p", { class: "hint" }, t("searching")));
    const found = await askServer(connection, "best", { rack: this.rack.value, seat: connection.seat, distinct: true }).then(
      ({ plays }) => foundButtons(plays, this.onTap),
      (error) => element("p", { class: "notice bad" }, error.message),
    );
    if (asked !== this.#asked) return;
    fill(this.list, found);
    this.list.scrollIntoView({ block: "nearest" });
  }
}

/** A link, or false while the game has no review for this page. */
export function reviewLink({ id, over, own, controls, state: { table, sheet } }, look) {
  const offered = table.ruleset && sheet.length > 0 && (over || (controls && table.hints && !table.dealt));
  const href = own === null ? `/games/${id}/review` : `/games/${id}/seat/${own + 1}/review`;
  return Boolean(offered) && element("a", { class: `button ${look}`, href }, t("review"));
}
