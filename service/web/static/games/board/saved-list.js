// The boards or the tile sets that a home keeps: saving one, and the list from which one is removed.
import { api, element, t } from "/static/page.js";
import { ask, button, fill } from "./tiles.js";

export class SavedList {
  /** `kind` is "boards" or "tiles". Only someone who `manages` may replace or remove. */
  constructor(kind, names, manages, result, onRemove = () => {}) {
    Object.assign(this, { kind, names: new Set(names), manages, result, onRemove });
    this.#draw();
  }

  tell(look, message) {
    this.result.className = `notice ${look}`;
    this.result.textContent = message;
  }

  /** `request(replace)` gives the arguments of `api`, and `onSaved(answer)` what to say. */
  async save(request, onSaved, replace = false) {
    try {
      const answer = await api(...request(replace));
      this.names.add(answer.name);
      this.#draw();
      this.tell("good", onSaved(answer));
    } catch (error) {
      if (error.status !== 409 || !this.manages) return this.tell("bad", error.message);
      ask(error.message, (close) => button(t("replace_board"), () => (close(), this.save(request, onSaved, true)), { class: "danger" }));
    }
  }

  #draw() {
    const remove = (name) => () => ask(t("remove_question", { name }), (close) => button(t("remove"), () => (close(), this.#remove(name)), { class: "danger" }));
    const item = (name) => element("li", {}, element("span", {}, name), this.manages && button(t("remove"), remove(name), { class: "small", "aria-label": `${t("remove")} ${name}` }));
    fill(document.getElementById(`kept-${this.kind}`), [...this.names].map(item));
  }

  async #remove(name) {
    try {
      this.tell("good", (await api(`/api/${this.kind}/remove`, { name })).message);
      this.names.delete(name);
      this.#draw();
      this.onRemove(name);
    } catch (error) {
      this.tell("bad", error.message);
    }
  }
}
