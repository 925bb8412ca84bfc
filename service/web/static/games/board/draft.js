// The play that is being entered: tiles put down one by one, and letters typed from a first square.
import { bySquare, squareName } from "./grid.js";

const LONGEST = 40; // letters; far past any board
const NOT_TURNS = ["adjusted", "cross", "miscount"];

export class Draft {
  /** Tiles that stay on their squares. Each is {row, column, letter, blank}, with `from` if a rack gave it. */
  placed = [];
  start = null;
  across = true;
  /** They run on from `start`, and move with it. One that is `own` is not taken for a tile on the board. */
  letters = [];
  #board = new Map();
  #turn = null;
  #ownTurn = null;

  /**
   * Follow the game. Says whether a new turn has begun. That drops the draft, unless this is
   * the phone of `seat` and someone else has moved.
   */
  follow(game, seat) {
    const { sheet, board, table, phase } = game.state;
    const turns = sheet.filter((row) => !NOT_TURNS.includes(row.kind));
    const turn = [game.id, turns.length, phase, game.correcting].join(" ");
    const own = turns.filter((row) => row.seat === seat || row.kind === "deal");
    const ownTurn = seat === null ? turn : [own.length, game.correcting, Boolean(game.state.ending)].join(" ");
    const [first, changed, before] = [this.#turn === null, turn !== this.#turn, this.tiles];
    [this.#board, this.table, this.#turn] = [bySquare(board), table, turn];
    if (this.#ownTurn !== (this.#ownTurn = ownTurn)) this.clear();
    else this.#makeWay(before);
    if (first) Object.assign(this, this.#restored());
    return changed && !first;
  }

  /** Where the board has changed under the tiles, those that still have their squares stay. */
  #makeWay(before) {
    const free = before.filter((tile) => !this.#board.has(squareName(tile)));
    if (JSON.stringify(free) !== JSON.stringify(this.tiles)) this.#settle(free);
  }

  clear() {
    this.#settle([]);
  }

  #settle(tiles) {
    Object.assign(this, { placed: tiles.filter((tile) => this.#holds(tile)), start: null, letters: [] });
  }

  get isEmpty() {
    return !this.start && !this.placed.length;
  }

  /** A second time on the first square turns the word. Any other square moves it there. */
  startAt(square) {
    const inLine = (axis) => this.placed.length > 0 && this.placed.every((tile) => tile[axis] === square[axis]);
    if (this.start && squareName(this.start) === squareName(square)) this.across = !this.across;
    else if (inLine("row") || inLine("column")) this.across = inLine("row");
    this.start = { row: square.row, column: square.column };
  }

  /** Put a tile on a square. Whatever the draft had there goes back. */
  place(square, tile) {
    this.takeBack(square);
    this.placed.push({ ...tile, ...square });
  }

  /** The other tiles stay where they are. */
  takeBack(square) {
    this.#settle(this.tiles.filter((tile) => squareName(tile) !== squareName(square)));
  }

  /** Begin with the tiles of an earlier play or of a hint. */
  load(tiles) {
    const [{ row, column }] = tiles;
    this.placed = [];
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
    if (this.tiles.length === laid) this.placed.pop();
  }

  get tiles() {
    return this.#walk().tiles;
  }

  get move() {
    return { type: "play", tiles: this.tiles.map(({ row, column, letter, blank }) => ({ row, column, letter, blank })) };
  }

  tileAt(square) {
    return bySquare(this.tiles).get(squareName(square));
  }

  isTaken(square) {
    return this.#board.has(squareName(square));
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

  #valued({ row, column }, { letter, blank, from }) {
    const points = blank ? 0 : (this.table.letters.find(([known]) => known === letter)?.[1] ?? "");
    return { row, column, letter, blank, points, from };
  }

  /** A tile that lies in the way is stepped over, whether or not its letter was typed too. */
  #walk() {
    const tiles = this.placed.map((tile) => this.#valued(tile, tile));
    let at = this.start;
    if (!at) return { tiles, next: null };
    const lying = new Map([...this.#board, ...bySquare(tiles)]);
    const step = () => (at = { row: at.row + !this.across, column: at.column + this.across });
    const skip = () => {
      while (lying.has(squareName(at))) step();
    };
    for (const typed of this.letters) {
      if (typed.own || typed.blank || this.#board.get(squareName(at))?.letter !== typed.letter) {
        skip();
        tiles.push(this.#valued(at, typed));
      }
      step();
    }
    skip();
    return { tiles, next: at };
  }

  /** Keep it over a reload. A dealt draft would show part of a rack, so it is not kept. */
  keep() {
    const { placed, start, across, letters } = this;
    try {
      if (!this.table.dealt) sessionStorage.setItem("draft", JSON.stringify([this.#turn, { placed, start, across, letters }]));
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
