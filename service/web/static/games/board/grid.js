// The board itself.
import { element, t } from "/static/page.js";
import { capitals, isCalm, signed } from "./tiles.js";

const ARRIVAL_MS = 350;
const NEXT_TILE_MS = 90;
const POINTS_SHOWN_MS = 3500;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const letterFor = (index) => String.fromCharCode(65 + index);
const numberFor = (index) => index + 1;
export const squareName = ({ row, column }) => `${letterFor(column)}${numberFor(row)}`;
export const bySquare = (tiles) => new Map(tiles.map((tile) => [squareName(tile), tile]));

/** The square that an arrow key leads to, or null. */
export function beside({ row, column }, key, size) {
  const [down, right] = ARROWS[key] ?? [size, size];
  const next = { row: row + down, column: column + right };
  return Math.min(next.row, next.column) >= 0 && Math.max(next.row, next.column) < size ? next : null;
}

export class Grid {
  #cells = new Map();
  #aimed = null;

  constructor(layout, { centre = null, notation = "gcg", onTap = null }) {
    this.layout = layout;
    this.centre = centre && squareName(centre);
    const size = layout.length;
    const [rowName, columnName] = notation === "cas" ? [letterFor, numberFor] : [numberFor, letterFor];
    this.nameOf = ({ row, column }) => squareName(notation === "cas" ? { row: column, column: row } : { row, column });
    const label = (text) => element("span", { class: "coordinate", "aria-hidden": "true" }, text);
    const rows = layout.map((codes, row) => [label(rowName(row)), ...codes.map((_, column) => this.#cell({ row, column }, onTap))]);
    const squares = element("div", { class: "squares" }, label(""), layout.map((_, column) => label(columnName(column))), rows.flat());
    this.element = element("div", { class: "board", style: `--size: ${size}`, role: "group", "aria-label": t("board") }, squares);
  }

  #cell(square, onTap) {
    const name = squareName(square);
    const size = this.layout.length;
    // One stop for the Tab key; the arrows do the rest.
    const middle = square.row === size >> 1 && square.column === size >> 1;
    const onkeydown = (event) => {
      const next = beside(square, event.key, size);
      if (!next) return;
      event.preventDefault();
      this.#cells.get(squareName(next)).node.focus();
    };
    const node = onTap
      ? element("button", { type: "button", tabindex: middle ? 0 : -1, onclick: (event) => onTap(square, event), onkeydown })
      : element("span", { role: "img" });
    node.dataset.square = name;
    this.#cells.set(name, { node, square, drawn: null });
    return node;
  }

  nodeAt(square) {
    return this.#cells.get(squareName(square))?.node;
  }

  /** Of those that are on the board. */
  nodesAt(squares) {
    return squares.map((square) => square && this.nodeAt(square)).filter(Boolean);
  }

  squareOf(node) {
    return this.#cells.get(node.dataset.square).square;
  }

  /** The square at a point of the screen, or null. The line between two squares belongs to one of them. */
  squareAt({ x, y }) {
    if (!this.element.contains(document.elementFromPoint(x, y))) return null;
    const size = this.layout.length;
    const [first, last] = [0, size - 1].map((at) => this.nodeAt({ row: at, column: at }).getBoundingClientRect());
    const index = (at, from, to) => Math.max(0, Math.min(size - 1, Math.floor(((at - from) / (to - from)) * size)));
    return { row: index(y, first.top, last.bottom), column: index(x, first.left, last.right) };
  }

  /** Mark where a carried tile would land. */
  aim(square) {
    const node = square && this.nodeAt(square);
    if (node === this.#aimed) return;
    this.#aimed?.removeAttribute("data-aimed");
    node?.toggleAttribute("data-aimed", true);
    this.#aimed = node;
  }

  /** A play that was made elsewhere drops in tile by tile, and shows its points for a moment. */
  showArrival({ tiles, score }) {
    const nodes = this.nodesAt(tiles);
    const { offsetLeft: left, offsetTop: top } = nodes[0];
    const side = tiles[0].row ? "above" : "below";
    const points = element("b", { class: `arrived no-print ${side}`, style: `--left: ${left}px; top: ${top}px`, "aria-hidden": "true" }, signed(score));
    this.element.append(points);
    setTimeout(() => points.remove(), POINTS_SHOWN_MS);
    if (isCalm()) return;
    const drop = { opacity: [0, 1], scale: [2.2, 1], zIndex: [2, 2] };
    nodes.forEach((node, place) => node.animate(drop, { duration: ARRIVAL_MS, delay: place * NEXT_TILE_MS, easing: "ease-out", fill: "backwards" }));
  }

  draw(tiles = [], { latest = [], draft = [], cursor = null } = {}) {
    const [laid, fresh, drafted] = [tiles, latest, draft].map(bySquare);
    for (const [name, cell] of this.#cells) {
      const tile = laid.get(name) ?? drafted.get(name);
      const code = this.layout[cell.square.row][cell.square.column];
      const classes = ["square", `premium-${code === "." ? "none" : code}`];
      if (tile) classes.push("laid", tile.blank && "blank", fresh.has(name) && "latest", drafted.has(name) && "draft");
      if (cursor && squareName(cursor) === name) classes.push("cursor", cursor.across ? "across" : "down");
      const look = classes.filter(Boolean).join(" ");
      if (cell.drawn !== (cell.drawn = look + tile?.letter)) this.#paint(cell, name, code, tile, look);
    }
  }

  #paint({ node, square }, name, code, tile, look) {
    node.className = look;
    let told = code === "." ? "" : t(`premium_${code}`);
    if (tile) {
      told = capitals(tile.letter) + (tile.blank ? ` (${t("blank")})` : "");
      if (node.classList.contains("draft")) told = t("tile_unconfirmed", { tile: told });
      const isWide = tile.letter.length > 1 || tile.points > 9;
      node.replaceChildren(element("b", { class: isWide && "wide" }, capitals(tile.letter)), tile.blank ? "" : element("sub", {}, tile.points));
    } else {
      node.replaceChildren(name === this.centre ? element("b", {}, "★") : code === "." ? "" : t(`square_${code}`));
    }
    node.setAttribute("aria-label", `${this.nameOf(square)} ${told}`.trim());
  }
}
