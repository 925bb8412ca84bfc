// Entering a play: the rack or the letter pad, the keyboard, and the buttons under them.
import { element, t } from "/static/page.js";
import { beside } from "./grid.js";
import { Laying } from "./laying.js";
import { LetterPad } from "./letters.js";
import { Preview } from "./preview.js";
import { BLANK, button, icon } from "./tiles.js";
import { latestLine, statusLine } from "./verdict.js";

const SECOND_TAP_MS = 600;

export class Composer {
  #scrolledAt = -Infinity;
  #blankNext = false;
  #stoppedClock = false;

  constructor(page, draft, { grid, zoom }, onChange) {
    Object.assign(this, { page, draft, grid, zoom, onChange });
    const { dealt } = page.connection.view.state.table;
    // A real field, as accents are composed from dead keys only there. It raises no phone's keyboard.
    this.keys = element("input", {
      class: "keys", inputmode: "none", autocomplete: "off", autocapitalize: "none", "aria-label": t("type_letters"),
      oninput: (event) => event.isComposing || this.#typed(),
      oncompositionend: () => this.#typed(),
      onkeydown: (event) => this.#pressed(event),
    });
    this.laying = new Laying(draft, grid, zoom, (change) => this.#edit(change));
    this.pad = new LetterPad((piece) => this.#add(piece));
    const tiles = dealt ? element("div", { class: "own-rack" }, this.laying.rack.element) : this.pad.element;
    this.preview = new Preview(page, draft, tiles);
    const tool = (face, name, onclick, attributes) => button(face, onclick, { "aria-label": t(name), title: t(name), ...attributes });
    this.cancel = tool("✕", dealt ? "recall" : "cancel", () => this.#cancel());
    this.direction = button("", () => this.#startAt(draft.start), { class: "direction" });
    this.confirm = button(t("confirm"), () => this.#send(), { class: "primary" });
    const row = element("div", { class: "composer-row" },
      this.cancel,
      dealt ? tool(icon("shuffle"), "shuffle", () => this.laying.rack.shuffle()) : tool("⌫", "erase", () => this.#edit(() => draft.erase()), { "data-repeats": true }),
      this.direction,
      zoom.button,
      this.confirm,
    );
    // The buttons leave the focus in the field, so that taps and keys can be mixed.
    const onmousedown = (event) => event.preventDefault();
    this.element = element("div", { class: "composer", onmousedown }, this.keys, this.preview.element, tiles, row);
  }

  /** `hand` is the dealt rack that this device shows now, if any. */
  draw(game, hand) {
    this.game = game;
    const { draft } = this;
    const { table, can } = game.state;
    const { rack } = this.laying;
    this.element.hidden = table.dealt ? !hand : draft.isEmpty;
    this.keys.hidden = this.direction.disabled = !draft.start;
    if (draft.isEmpty) this.#blankNext = this.#stoppedClock = false;
    if (draft.start) rack.chosen = null;
    if (table.dealt) {
      rack.follow(hand, table);
      rack.draw(draft.tiles);
    } else this.pad.draw(table, this.#blankNext);
    this.direction.textContent = draft.across ? "→" : "↓";
    this.direction.ariaLabel = this.direction.title = t(draft.across ? "across" : "down");
    this.cancel.disabled = draft.isEmpty && !rack.chosen && game.correcting === null;
    this.confirm.disabled = !draft.tiles.length || !draft.fits || !can.includes("play");
    this.preview.draw(game, this.#advice());
  }

  #advice() {
    const { draft, game } = this;
    if (this.#blankNext) return [t("which_letter")];
    if (draft.tiles.length) return null;
    if (draft.start) return [t(draft.table.dealt ? "tap_your_tiles" : "type_letters")];
    if (this.laying.rack.chosen) return [t("tap_its_square")];
    if (game.state.phase !== "turn") return [statusLine(game)];
    if (!game.state.can.includes("play")) return [statusLine(game), t("try_words")];
    return latestLine(game) ? [latestLine(game), t("your_turn")] : [t("your_turn"), t("how_to_lay")];
  }

  tapSquare(square, event) {
    const { start, letters } = this.draft;
    // The page has just moved under the finger, so its second tap lands on another square.
    const slipped = start && !letters.length && performance.now() - this.#scrolledAt < SECOND_TAP_MS;
    if (slipped || !this.laying.tapSquare(square, event)) this.#startAt(slipped ? start : square);
    else if (this.draft.start) this.keys.focus({ preventScroll: true });
  }

  #startAt(square) {
    const begins = this.draft.isEmpty;
    this.#edit(() => this.draft.startAt(square));
    this.keys.focus({ preventScroll: true });
    if (begins) this.#bringIntoView();
  }

  load(tiles) {
    this.#edit(() => this.draft.load(tiles));
    this.keys.focus({ preventScroll: true });
    this.#bringIntoView();
  }

  #bringIntoView() {
    const before = window.scrollY;
    // With the pad at the screen's foot, as much of the board shows as can. A rack in view stays put.
    this.element.scrollIntoView({ block: this.draft.table.dealt ? "nearest" : "end", behavior: "instant" });
    if (window.scrollY !== before) this.#scrolledAt = performance.now();
  }

  #edit(change) {
    const { draft } = this;
    change();
    draft.keep();
    this.onChange();
    if (draft.letters.length) this.zoom.show(this.grid.nodesAt([...draft.tiles, draft.cursor]));
  }

  #add(piece) {
    const blank = this.#blankNext;
    const { draft } = this;
    this.#blankNext = piece === BLANK && !blank;
    this.#edit(() => {
      if (!draft.start) draft.startAt(draft.tiles.at(-1)); // a tile has been dragged since
      if (piece !== BLANK) draft.type({ letter: piece, blank });
    });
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
      if (hasCh && char === "h" && last?.letter === "c" && !last.from && !this.#blankNext) this.#edit(() => (last.letter = "ch"));
      else this.#add(char);
    }
  }

  #pressed(event) {
    const { draft } = this;
    const { start } = draft;
    this.#scrolledAt = -Infinity; // an arrow key cannot slip
    const next = beside(start, event.key, draft.table.layout.length);
    const action = {
      Enter: () => this.#send(),
      Escape: () => (this.#cancel(), this.grid.nodeAt(start).focus({ preventScroll: true })),
      Backspace: () => this.#edit(() => draft.erase()),
      " ": () => this.#startAt(start),
    }[event.key] ?? (next && (() => this.#startAt(next)));
    if (!action || event.isComposing) return;
    event.preventDefault();
    action();
  }

  /** It also leaves a correction, or the next tap would replace the earlier move unawares. */
  #cancel() {
    const { state: { clock }, correcting } = this.game;
    if (correcting === null && (clock.announced || this.#stoppedClock) && !clock.paused) this.page.move({ type: "resume" }, { keepsTurn: true });
    this.laying.rack.chosen = null;
    this.#edit(() => this.draft.clear());
    this.zoom.out();
    if (correcting !== null) this.page.connection.correct(null);
  }

  async #send() {
    const { draft } = this;
    if (!draft.tiles.length || !this.game.state.can.includes("play")) return;
    if (!(draft.fits && (await this.page.move(draft.move))) && !draft.isEmpty) this.preview.insist();
  }
}
