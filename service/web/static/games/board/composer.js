// Entering a play: the letter pad or the rack, the keyboard, and the server's preview.
import { element, t } from "/static/page.js";
import { beside } from "./grid.js";
import { ask, BLANK, button, capitals, fill, pieceButton } from "./tiles.js";

const SECOND_TAP_MS = 600;

export class Composer {
  #scrolledAt = -Infinity;
  #blankNext = false;
  #asked = "";
  #stoppedClock = false;

  constructor(page, draft, onChange) {
    Object.assign(this, { page, draft, onChange });
    // A real field, as accents are composed from dead keys only there. It raises no phone's keyboard.
    this.keys = element("input", {
      class: "keys", inputmode: "none", autocomplete: "off", autocapitalize: "none", "aria-label": t("type_letters"),
      oninput: (event) => event.isComposing || this.#typed(),
      oncompositionend: () => this.#typed(),
      onkeydown: (event) => this.#pressed(event),
    });
    this.preview = element("div", { class: "preview", role: "status" });
    this.pad = element("div", { class: "pad" });
    this.direction = button("", () => this.tapSquare(draft.start), { class: "direction" });
    this.confirm = button(t("confirm"), () => this.#send(), { class: "primary" });
    const row = element("div", { class: "composer-row" },
      button("✕", () => this.#cancel(), { "aria-label": t("cancel") }),
      this.direction,
      button("⌫", () => this.#edit(() => draft.erase()), { "aria-label": t("erase") }),
      this.confirm,
    );
    // The buttons leave the focus in the field, so that taps and keys can be mixed.
    const onmousedown = (event) => event.preventDefault();
    this.element = element("div", { class: "composer", onmousedown }, this.keys, this.preview, this.pad, row);
  }

  draw(game, hand) {
    Object.assign(this, { game, hand });
    const { draft } = this;
    this.element.hidden = !draft.start;
    if (!draft.start) this.#blankNext = this.#stoppedClock = false;
    this.direction.textContent = draft.across ? `→ ${t("across")}` : `↓ ${t("down")}`;
    this.confirm.disabled = !draft.tiles.length || !draft.fits;
    this.#drawPad();
    this.#drawPreview();
  }

  tapSquare(square) {
    const { start, letters } = this.draft;
    // The page has just moved under the finger, so its second tap lands on another square.
    const slipped = start && !letters.length && performance.now() - this.#scrolledAt < SECOND_TAP_MS;
    this.#edit(() => this.draft.tap(slipped ? start : square));
    this.keys.focus({ preventScroll: true });
    if (!start) this.#bringIntoView();
  }

  load(tiles) {
    this.#edit(() => this.draft.load(tiles));
    this.keys.focus({ preventScroll: true });
    this.#bringIntoView();
  }

  #bringIntoView() {
    const before = window.scrollY;
    // With the pad at the screen's foot, as much of the board shows as can.
    this.element.scrollIntoView({ block: "end", behavior: "instant" });
    if (window.scrollY !== before) this.#scrolledAt = performance.now();
  }

  #edit(change) {
    change();
    this.draft.keep();
    this.onChange();
  }

  #drawPad() {
    const { table } = this.game.state;
    const fromRack = table.dealt && !this.#blankNext;
    const letters = table.letters.map(([letter]) => letter);
    const foreign = this.#blankNext && table.any_letter ? ["q", "w"] : [];
    const pieces = fromRack ? this.#rackLeft() : [...new Set([...letters, ...foreign, BLANK])];
    const key = (piece) => {
      const pressed = piece === BLANK ? { "aria-pressed": String(this.#blankNext) } : {};
      return pieceButton(piece, table, () => this.#add(piece, { own: fromRack }), pressed);
    };
    this.pad.className = `pad${fromRack ? " rack" : ""}${this.#blankNext ? " for-blank" : ""}`;
    fill(this.pad, pieces.map(key), this.#blankNext && table.any_letter && button("…", () => this.#askLetter(), { class: "piece", "aria-label": t("other_letter") }));
  }

  #rackLeft() {
    const left = [...(this.hand ?? [])];
    for (const { letter, blank } of this.draft.tiles) {
      const index = left.indexOf(blank ? BLANK : letter);
      if (index >= 0) left.splice(index, 1);
    }
    return left;
  }

  #askLetter() {
    ask(t("other_letter"), (close) => {
      const field = element("input", { maxlength: 1, required: true, autofocus: true, "aria-label": t("other_letter") });
      const onsubmit = (event) => {
        event.preventDefault();
        close();
        this.#add(field.value.toLowerCase());
      };
      return element("form", { class: "stack", onsubmit }, field, element("button", { class: "primary" }, t("confirm")));
    });
  }

  #add(piece, { own = false } = {}) {
    const blank = this.#blankNext;
    this.#blankNext = piece === BLANK && !blank;
    this.#edit(() => piece === BLANK || this.draft.type({ letter: piece, blank, own }));
    // The player has named their word, so the time that it takes to enter it is not theirs.
    if (this.game.state.can.includes("announce") && !this.game.state.clock.paused && !this.#stoppedClock) {
      this.#stoppedClock = true;
      this.page.connection.move({ type: "announce" }, { keepsTurn: true }).catch(() => (this.#stoppedClock = false));
    }
  }

  #typed() {
    const text = this.keys.value.normalize("NFC").toLowerCase();
    this.keys.value = "";
    const hasCh = this.game.state.table.letters.some(([letter]) => letter === "ch");
    for (const char of text.match(/[\p{L}?]/gu) ?? []) {
      const last = this.draft.letters.at(-1);
      if (hasCh && char === "h" && last?.letter === "c" && !this.#blankNext) this.#edit(() => (last.letter = "ch"));
      else this.#add(char);
    }
  }

  #pressed(event) {
    const { draft } = this;
    this.#scrolledAt = -Infinity; // an arrow key cannot slip
    const next = beside(draft.start, event.key, draft.table.layout.length);
    const action = {
      Enter: () => this.#send(),
      Escape: () => this.#cancel(),
      Backspace: () => this.#edit(() => draft.erase()),
      " ": () => this.tapSquare(draft.start),
    }[event.key] ?? (next && (() => this.tapSquare(next)));
    if (!action || event.isComposing) return;
    event.preventDefault();
    action();
  }

  #cancel() {
    const { clock } = this.game.state;
    if ((clock.announced || this.#stoppedClock) && !clock.paused) this.page.move({ type: "resume" }, { keepsTurn: true });
    this.#edit(() => this.draft.clear());
  }

  get #move() {
    return { type: "play", tiles: this.draft.tiles.map(({ row, column, letter, blank }) => ({ row, column, letter, blank })) };
  }

  async #send() {
    if (!this.draft.tiles.length || (this.draft.fits && (await this.page.move(this.#move)))) return;
    // The preview has given the same reason already, without covering the buttons.
    if (this.draft.start && this.preview.classList.contains("refused")) {
      this.page.complain("");
      this.preview.animate({ transform: ["translateX(-4px)", "translateX(4px)", "none"] }, { duration: 120, iterations: 2 });
    }
  }

  async #drawPreview() {
    const move = this.#move;
    const asked = JSON.stringify([move, this.#blankNext, this.game.correcting, this.game.state.board]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    const [look, ...content] = await this.#previewed(move);
    if (asked !== this.#asked) return;
    const padTop = () => this.pad.getBoundingClientRect().top;
    const before = padTop();
    this.preview.className = `preview ${look}`;
    fill(this.preview, ...content);
    // A long preview must not move the keys under a finger, or push Confirm off a phone.
    if (matchMedia("(orientation: portrait)").matches) window.scrollBy({ top: padTop() - before, behavior: "instant" });
  }

  async #previewed(move) {
    if (this.#blankNext) return ["muted", t("which_letter")];
    if (!move.tiles.length) return ["muted", t("type_letters")];
    if (!this.draft.fits) return ["refused", t("off_board", { word: capitals(this.draft.letters.map(({ letter }) => letter).join("")) })];
    try {
      const { words, bonus, score } = await this.page.preview(move);
      const parts = [...words.map((word) => `${capitals(word.word)}\u00a0${word.score}`), ...(bonus ? [t("full_rack", { points: bonus })] : [])];
      return ["scored", element("span", {}, parts.join(" + ")), element("b", {}, t("points", { count: score }))];
    } catch (error) {
      return ["refused", error.message];
    }
  }
}
