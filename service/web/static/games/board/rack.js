// A dealt rack. Its tiles keep their places: one that is on the board leaves a gap.
import { element, t } from "/static/page.js";
import { button, isCalm, pieceFace, pieceName, pieceOf } from "./tiles.js";

const SLIDE = { duration: 180, easing: "ease-out" };

export class Rack {
  element = element("div", { class: "pad rack", role: "group", "aria-label": t("rack") });
  /** The tile that waits for a square. Each tile is {piece, node}. */
  chosen = null;
  #tiles = [];
  #bySeat = new Map();
  #laid = new Set();

  constructor(onTap) {
    this.onTap = onTap;
  }

  /** Tiles that are still held stay in their places, and new ones fill the gaps. */
  follow(hand, table) {
    this.table = table;
    const before = hand ? (this.#bySeat.get(hand.seat) ?? []) : [];
    const drawn = [...(hand?.tiles ?? [])];
    const stillHeld = ({ piece }) => drawn.includes(piece) && drawn.splice(drawn.indexOf(piece), 1);
    // Of two tiles with one letter, it is the one on the board that has gone.
    const kept = before.toSorted((one, other) => this.#laid.has(one) - this.#laid.has(other)).filter(stillHeld);
    const fresh = drawn.map((piece) => this.#tile(piece));
    const tiles = [...before.map((tile) => (kept.includes(tile) ? tile : fresh.shift())), ...fresh].filter(Boolean);
    if (hand) this.#bySeat.set(hand.seat, tiles);
    if (!tiles.includes(this.chosen)) this.chosen = null;
    this.element.style.setProperty("--slots", table.rack);
    if (tiles.length !== this.#tiles.length || tiles.some((tile, place) => tile !== this.#tiles[place])) this.#arrange(tiles);
    this.#tiles = tiles;
  }

  #tile(piece) {
    const onkeydown = (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by) return;
      event.preventDefault();
      const place = this.#tiles.indexOf(tile) + by;
      if (event.shiftKey) this.move(tile, place);
      else this.#tiles[place]?.node.focus();
    };
    const tile = { piece, node: button(pieceFace(piece, this.table), (event) => this.holds(tile) && this.onTap(tile, event), { onkeydown }) };
    return tile;
  }

  /** `laid` are the draft's tiles. One that was typed takes the first tile with its letter. */
  draw(laid) {
    this.#laid = new Set(laid.map(({ from }) => from).filter(Boolean));
    for (const typed of laid.filter(({ from }) => !from)) this.#laid.add(this.#free(pieceOf(typed)));
    if (!this.holds(this.chosen)) this.chosen = null;
    for (const tile of this.#tiles) {
      const { node, piece } = tile;
      node.className = this.holds(tile) ? "piece" : "gap";
      node.dataset.piece = piece;
      node.ariaLabel = this.holds(tile) ? pieceName(piece) : t("tile_laid", { tile: pieceName(piece) });
      node.ariaDisabled = !this.holds(tile);
      node.ariaPressed = tile === this.chosen;
    }
  }

  #free(piece) {
    return this.#tiles.find((tile) => tile.piece === piece && this.holds(tile));
  }

  holds(tile) {
    return this.#tiles.includes(tile) && !this.#laid.has(tile);
  }

  tileOf(node) {
    return this.#tiles.find((tile) => tile.node === node);
  }

  /** The place whose middle is nearest to this point of the screen. */
  placeAt(x) {
    const { left, width } = this.element.getBoundingClientRect();
    return Math.floor(((x - left) / width) * this.table.rack);
  }

  move(tile, place) {
    const others = this.#tiles.filter((other) => other !== tile);
    if (others.length < this.#tiles.length) this.#slide(others.toSpliced(Math.max(0, place), 0, tile));
  }

  /** Every tile changes its place, so that a shuffle never seems to do nothing. */
  shuffle() {
    const tiles = [...this.#tiles];
    for (let last = tiles.length - 1; last > 0; last -= 1) {
      const other = Math.floor(Math.random() * last);
      [tiles[last], tiles[other]] = [tiles[other], tiles[last]];
    }
    this.#slide(tiles);
  }

  #slide(tiles) {
    const before = tiles.map(({ node }) => node.offsetLeft);
    this.#tiles.splice(0, tiles.length, ...tiles); // in place, as it is the seat's own list
    this.#arrange(this.#tiles);
    if (isCalm()) return;
    tiles.forEach(({ node }, place) => node.animate({ translate: [`${before[place] - node.offsetLeft}px`, "0px"] }, SLIDE));
  }

  #arrange(tiles) {
    const focused = this.tileOf(document.activeElement);
    this.#tiles = tiles;
    this.element.replaceChildren(...tiles.map(({ node }) => node));
    focused?.node.focus({ preventScroll: true });
  }
}
