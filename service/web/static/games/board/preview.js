// The line above the tiles: what to do next, or the server's words and score for the draft.
import { element, t } from "/static/page.js";
import { capitals, fill } from "./tiles.js";

export class Preview {
  element = element("div", { class: "preview", role: "status" });
  #asked = "";

  /** `below` is what must not move when the line grows. */
  constructor(page, draft, below) {
    Object.assign(this, { page, draft, below });
  }

  /** `advice` is a text or two, shown instead of a score. */
  async draw({ correcting, state }, advice) {
    const asked = JSON.stringify([this.draft.move, advice, correcting, state.board, state.phase]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    const [look, ...content] = advice ? ["advice", ...advice.filter(Boolean).map((text) => element("span", {}, text))] : await this.#scored();
    if (asked !== this.#asked) return;
    const top = () => this.below.getBoundingClientRect().top;
    const before = top();
    this.element.className = `preview ${look}`;
    fill(this.element, ...content);
    // A long preview must not move the keys under a finger, or push Confirm off a phone.
    if (matchMedia("(orientation: portrait)").matches && top() !== before) window.scrollBy({ top: top() - before, behavior: "instant" });
  }

  async #scored() {
    const { draft } = this;
    if (!draft.fits) return ["refused", t("off_board", { word: capitals(draft.letters.map(({ letter }) => letter).join("")) })];
    try {
      const { words, bonus, score } = await this.page.preview(draft.move);
      const parts = [...words.map((word) => `${capitals(word.word)}\u00a0${word.score}`), ...(bonus ? [t("full_rack", { points: bonus })] : [])];
      return ["scored", element("span", {}, parts.join(" + ")), element("b", {}, t("points", { count: score }))];
    } catch (error) {
      return ["refused", error.message];
    }
  }

  /** Where it has given the reason for a refusal already, without covering the buttons. */
  insist() {
    if (!this.element.classList.contains("refused")) return;
    this.page.complain("");
    this.element.animate({ transform: ["translateX(-4px)", "translateX(4px)", "none"] }, { duration: 120, iterations: 2 });
  }
}
