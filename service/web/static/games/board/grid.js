// The board itself.
import { element, t } from "/static/page.js";
import { capitals } from "./tiles.js";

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
      ? element("button", { type: "button", tabindex: middle ? 0 : -1, onclick: () => onTap(square), onkeydown })
      : element("span", { role: "img" });
    node.dataset.square = name;
    this.#cells.set(name, { node, square, drawn: null });
    return node;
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
      node.replaceChildren(element("b", { class: tile.letter.length > 1 && "wide" }, capitals(tile.letter)), element("sub", {}, tile.points));
    } else {
      node.replaceChildren(name === this.centre ? element("b", {}, "★") : code === "." ? "" : t(`square_${code}`));
    }
    node.setAttribute("aria-label", `${this.nameOf(square)} ${told}`.trim());
  }
}
