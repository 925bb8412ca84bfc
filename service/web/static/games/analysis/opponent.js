// The computer as an opponent: choosing one, and what it has just done.
import { element, t } from "/static/page.js";
import { capitals, fill, signed } from "../board/tiles.js";
import { askServer } from "./request.js";

const LEVELS = ["beginner", "greedy", "expert"];
const RETRY_MS = 5000;
const TURNS = ["play", "pass", "exchange", "timeout", "forfeit"];

/** One person against the computer has nobody to hide a rack from. */
export const isAlone = ({ state, players }) => Boolean(state.table.computer) && players.length === 2;

/** Puts the choice at the top of the form for a new game. `onChange` learns whether the computer plays. */
export function opponentField(form, onChange) {
  const asked = new URLSearchParams(location.search).get("computer");
  const options = ["", ...LEVELS].map((value) => element("option", { value, selected: value === asked }, t(`level_${value || "none"}`)));
  const [atTable, dealt] = form.elements.dealt;
  const about = element("p", { class: "hint" });
  const onchange = () => {
    about.textContent = select.value && t(`about_${select.value}`);
    if (atTable.disabled === (atTable.disabled = Boolean(select.value))) return;
    dealt.closest("fieldset").hidden = atTable.disabled;
    (select.value ? dealt : atTable).click();
    onChange(Boolean(select.value));
  };
  const select = element("select", { id: "computer", autocomplete: "off", onchange }, options);
  form.prepend(element("div", {}, element("label", { for: "computer" }, t("opponent")), select, about));
  onchange();
  return select;
}

export class Reply {
  element = element("div", { class: "reply no-print", role: "status" });
  #waiting = false;
  #failure = "";

  constructor(page) {
    this.page = page;
  }

  draw(game) {
    const { state, players, over } = (this.game = game);
    this.element.hidden = !state.table.computer || over || game.correcting !== null;
    if (this.element.hidden) return;
    const seat = players.length - 1;
    const name = players[seat];
    // A person's last turn, and all that came after it.
    const since = state.sheet.slice(Math.max(0, state.sheet.findLastIndex((row) => row.seat !== seat && TURNS.includes(row.kind))));
    const fallen = state.challenged_row === null && since[0]?.seat !== seat ? since[0]?.findings ?? [] : [];
    fill(this.element,
      fallen.filter(({ outcome }) => outcome === "invalid").map(({ word, grounds, reason }) =>
        element("p", { class: "notice warn" }, element("b", {}, t("word_fell", { word: capitals(word) })), " ", grounds || reason)),
      since.filter((row) => row.seat === seat).map((row) =>
        element("p", {}, `${name}: `, element("b", {}, row.label), row.points ? ` ${signed(row.points)}` : "")),
      state.thinking && this.#failure && element("p", { class: "notice bad" }, this.#failure),
    );
    if (state.thinking && !this.#waiting) this.#wait();
  }

  /** The move itself comes as any other does. This is to learn why, if it cannot. */
  async #wait() {
    this.#waiting = true;
    this.#failure = await askServer(this.page.connection, "reply").then(() => "", (error) => (error.status ? error.message : ""));
    if (this.#failure) this.draw(this.game);
    setTimeout(() => {
      this.#waiting = false;
      if (this.game.state.thinking) this.draw(this.game);
    }, RETRY_MS);
  }
}
