// What a tap or a drag does with a tile, between the rack and the board.
import { allowDragging } from "./dragging.js";
import { askBlankLetter } from "./letters.js";
import { Rack } from "./rack.js";
import { BLANK, pieceFace, pieceOf } from "./tiles.js";

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 12;
const NEAR_RACK_PX = 24;

export class Laying {
  rack = new Rack((tile, event) => this.#tapRack(tile, event));
  #lastTap = null; // on a tile

  /** `edit(change)` makes a change to the draft, and draws it. */
  constructor(draft, grid, zoom, edit) {
    Object.assign(this, { draft, grid, zoom, edit });
    allowDragging(this.rack.element, (target) => this.#fromRack(target.closest(".piece")));
    allowDragging(grid.element, (target) => this.#fromBoard(target.closest(".draft")));
  }

  /** With a cursor on the board the tile goes there. Otherwise it waits for a square. */
  #tapRack(tile, event) {
    const { draft, rack } = this;
    if (this.#repeats(event)) return;
    this.#lastTap = event;
    if (!draft.cursor) return this.edit(() => (rack.chosen = rack.chosen === tile ? null : tile));
    this.#withLetter(tile, (laid) => draft.type({ ...laid, own: true }));
  }

  /** The second half of a double tap would undo the first. */
  #repeats({ detail, clientX, clientY, timeStamp }) {
    const last = this.#lastTap;
    return detail > 0 && last && timeStamp - last.timeStamp < DOUBLE_TAP_MS && Math.hypot(clientX - last.clientX, clientY - last.clientY) < SAME_SPOT_PX;
  }

  #withLetter(from, lay) {
    const blank = from.piece === BLANK;
    // The turn may have run out while the letter was being chosen.
    const named = (letter) => this.rack.holds(from) && this.edit(() => lay({ letter, blank, from }));
    if (blank) askBlankLetter(this.draft.table, named);
    else named(from.piece);
  }

  #layFromRack(tile, square) {
    this.#withLetter(tile, (laid) => {
      this.draft.place(square, laid);
      this.zoom.offer(this.grid.nodeAt(square));
      this.zoom.show([this.grid.nodeAt(square)]);
    });
  }

  /** Says whether the tap was about a tile. If not, it chooses a square to type from. */
  tapSquare(square, event) {
    const { draft, rack } = this;
    if (this.#repeats(event)) return true;
    if (!rack.chosen && !draft.tileAt(square)) return false;
    this.#lastTap = event;
    if (!rack.chosen) this.edit(() => this.#takeBack(square));
    else if (!draft.isTaken(square)) this.#layFromRack(rack.chosen, square);
    return true;
  }

  /** Whoever was typing goes on in the gap. */
  #takeBack(square) {
    const { draft } = this;
    const typing = draft.start || !draft.table.dealt;
    draft.takeBack(square);
    if (typing) draft.startAt(square);
  }

  #fromRack(node) {
    const tile = this.rack.tileOf(node);
    return tile && this.#carried(node, tile.piece, tile.piece, tile, (square) => square && this.#layFromRack(tile, square));
  }

  #fromBoard(node) {
    if (!node) return null;
    const { draft } = this;
    const origin = this.grid.squareOf(node);
    const tile = draft.tileAt(origin);
    return this.#carried(node, pieceOf(tile), tile.letter, tile.from, (square) => {
      if (!draft.tileAt(origin)) return; // the game has moved on under the finger
      this.edit(() => {
        if (!square) return this.#takeBack(origin);
        const other = draft.tileAt(square);
        if (other) draft.place(origin, other);
        else draft.takeBack(origin);
        draft.place(square, tile);
      });
    });
  }

  /** `lay(square)` gets null if the tile is dropped off the board. On a taken square it goes back where it was. */
  #carried(node, piece, letter, rackTile, lay) {
    const { draft, grid, rack } = this;
    const over = (point) => {
      const square = grid.squareAt(point);
      grid.aim(square && !draft.isTaken(square) ? square : null);
      this.zoom.panTowards(point);
    };
    const drop = (point) => {
      grid.aim(null);
      if (!point) return;
      const square = grid.squareAt(point);
      const { top, bottom } = rack.element.getBoundingClientRect();
      if (!square && point.y > top - NEAR_RACK_PX && point.y < bottom + NEAR_RACK_PX) rack.move(rackTile, rack.placeAt(point.x));
      if (!square || !draft.isTaken(square)) lay(square);
    };
    return { node, piece, face: pieceFace(letter, draft.table), over, drop };
  }
}
