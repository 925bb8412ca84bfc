// What a review opens on: one player's biggest chances, each on its own board.
import { api, element, t } from "/static/page.js";
import { Grid } from "../board/grid.js";
import { boardAfter } from "../board/sheet.js";
import { capitals, fill } from "../board/tiles.js";
import { tilesText } from "./plays.js";

export class Chances {
  #review;
  #seat;
  #allWords = false;

  /** `seats` are those that people played. `rules` names the ruleset for the learner's deck. */
  constructor(section, { view, seats, rules }) {
    Object.assign(this, { section, view, seats, rules });
    this.#seat = view.own ?? seats[0];
    this.cards = element("div", { class: "chances" });
    this.told = element("div", { role: "status" });
    this.learn = element("button", { type: "button", id: "learn-missed", class: "primary large no-print", onclick: () => this.#learn() }, t("learn_missed"));
    const onchange = ({ target }) => {
      this.#allWords = target.checked;
      this.#drawCards();
    };
    const all = element("label", { class: "check no-print" }, element("input", { type: "checkbox", id: "all-words", onchange }), t("all_words"));
    this.heading = element("h2");
    this.players = element("div", { class: "segmented no-print", role: "radiogroup", "aria-label": t("whose_chances") });
    fill(section, this.heading, seats.length > 1 && this.players, this.cards, this.learn, this.told, all, element("p", { class: "hint" }, t("chances_ranked")));
  }

  draw(review) {
    this.#review = review;
    this.section.hidden = Boolean(review.no_best_plays) || !review.turns.some((turn) => turn.rack);
    fill(this.players, this.seats.map((seat) => {
      const onchange = () => {
        this.#seat = seat;
        this.#drawCards();
      };
      const radio = element("input", { type: "radio", name: "whose", checked: seat === this.#seat, onchange });
      return element("label", {}, radio, element("span", {}, review.players[seat].name));
    }));
    this.#drawCards();
  }

  get #chances() {
    return this.#review.players[this.#seat][this.#allWords ? "all_chances" : "chances"];
  }

  #drawCards() {
    const { players, turns } = this.#review;
    const hasRacks = turns.some((turn) => turn.seat === this.#seat && turn.rack);
    const none = !hasRacks ? "chances_need_racks" : this.#allWords ? "no_chances" : "no_common_chances";
    this.heading.textContent = t("chances_of", { name: players[this.#seat].name });
    fill(this.cards, this.#chances.length ? this.#chances.map((chance) => this.#card(chance)) : element("p", { class: "empty" }, t(none)));
    this.learn.hidden = !this.#chances.length;
    fill(this.told);
  }

  #card(chance) {
    const { table, sheet } = this.view.state;
    const index = this.#review.turns.findIndex(({ row }) => row === chance.row);
    const turn = this.#review.turns[index];
    const grid = new Grid(table.layout, { centre: table.centre, notation: table.notation });
    grid.draw(boardAfter(sheet.slice(0, chance.row)), { draft: chance.tiles });
    const kept = chance.kept.length ? t("keeps", { tiles: tilesText(chance.kept) }) : t("keeps_nothing");
    const notes = [t("turn_number", { number: index + 1 }), t("had_tiles", { tiles: tilesText(turn.rack) }), kept, chance.provisional && t("provisional_play")];
    return element("article", { class: "card chance" },
      element("h3", {}, element("span", { lang: "cs" }, capitals(chance.words[0].word)), element("span", {}, t("chance_points", { count: chance.score }))),
      chance.meaning && element("p", {}, chance.meaning),
      chance.gloss && element("p", { class: "gloss", lang: "cs" }, chance.gloss),
      grid.element,
      element("p", {}, t("instead_of", { move: turn.label, count: turn.points }), chance.score <= turn.points && ` ${t("keeps_better")}`),
      element("p", { class: "hint" }, notes.filter(Boolean).join(" · ")),
    );
  }

  async #learn() {
    this.learn.disabled = true;
    try {
      const words = this.#chances.map((chance) => chance.words[0].word);
      location.assign((await api(`/api/study/words?lang=${document.documentElement.lang}`, { words, rules: this.rules })).path);
    } catch (error) {
      fill(this.told, element("p", { class: "notice bad" }, error.message));
    }
    this.learn.disabled = false;
  }
}
