// The play that is being entered: a first square, a direction and the letters typed so far.
import { bySquare, squareName } from "./grid.js";

const LONGEST = 40; // letters; far past any board
const NOT_TURNS = ["adjusted", "cross", "miscount"];

export class Draft {
  start = null;
  across = true;
  /** Each is {letter, blank}, with `own` if it must not be taken for a tile on the board. */
  letters = [];
  #board = new Map();
  #turn = null;

  /** Follow the game. Says whether a new turn has begun, which drops the draft. */
  follow(game) {
    const { sheet, board, table, phase } = game.state;
    const turn = [game.id, sheet.filter((row) => !NOT_TURNS.includes(row.kind)).length, phase, game.correcting].join(" ");
    const first = this.#turn === null;
    const changed = turn !== this.#turn;
    [this.#board, this.table, this.#turn] = [bySquare(board), table, turn];
    if (changed) Object.assign(this, { start: null, letters: [] }, first ? this.#restored() : {});
    return changed && !first;
  }

  clear() {
    Object.assign(this, { start: null, letters: [] });
  }

  /** A second tap on the first square turns the word. Any other moves it there. */
  tap(square) {
    if (this.start && squareName(this.start) === squareName(square)) this.across = !this.across;
    this.start = square;
  }

  /** Begin with the tiles of an earlier play, to mend it. */
  load(tiles) {
    const [{ row, column }] = tiles;
    this.start = { row, column };
    this.across = tiles.every((tile) => tile.row === row);
    this.letters = tiles.map(({ letter, blank }) => ({ letter, blank, own: true }));
  }

  /** A letter past the edge is kept too, so that the word is refused and not cut short. */
  type(letter) {
    if (this.letters.length < LONGEST) this.letters.push(letter);
  }

  erase() {
    const laid = this.tiles.length;
    while (this.letters.length && this.tiles.length === laid) this.letters.pop();
  }

  get tiles() {
    return this.#walk().tiles;
  }

  get cursor() {
    const { next } = this.#walk();
    return next && this.#holds(next) ? { ...next, across: this.across } : null;
  }

  get fits() {
    return this.tiles.every((tile) => this.#holds(tile));
  }

  #holds({ row, column }) {
    return Math.max(row, column) < this.table.layout.length;
  }

  /** A tile on the board is stepped over, whether or not its letter was typed too. */
  #walk() {
    const tiles = [];
    let at = this.start;
    if (!at) return { tiles, next: null };
    const step = () => (at = { row: at.row + !this.across, column: at.column + this.across });
    const skip = () => {
      while (this.#board.has(squareName(at))) step();
    };
    for (const { letter, blank, own } of this.letters) {
      if (own || blank || this.#board.get(squareName(at))?.letter !== letter) {
        skip();
        const points = blank ? 0 : (this.table.letters.find(([known]) => known === letter)?.[1] ?? "");
        tiles.push({ ...at, letter, blank, points });
      }
      step();
    }
    skip();
    return { tiles, next: at };
  }

  /** Keep it over a reload. A dealt draft would show part of a rack, so it is not kept. */
  keep() {
    const { start, across, letters } = this;
    try {
      if (!this.table.dealt) sessionStorage.setItem("draft", JSON.stringify([this.#turn, { start, across, letters }]));
    } catch {
      // Storage is switched off; only the unconfirmed letters are at stake.
    }
  }

  #restored() {
    try {
      const [turn, draft] = JSON.parse(sessionStorage.getItem("draft"));
      return turn === this.#turn ? draft : {};
    } catch {
      return {};
    }
  }
}
