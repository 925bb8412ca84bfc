// A closer look at the board, within its own frame: the rack and the scores stay where they are.
import { element, t } from "/static/page.js";
import { button, icon, isCalm } from "./tiles.js";

const FINGER_PX = 38; // a square that is easy to hit
const LEAST_ZOOM = 1.4;
const MARGIN_SQUARES = 2.2;
const EDGE_PX = 22;
const PAN_PX = 4;

export class Zoom {
  isOn = false;
  #declined = false;

  constructor(grid, playNodes) {
    this.grid = grid;
    this.element = element("div", { class: "board-frame" }, grid.element);
    this.button = button(icon("zoom"), () => this.#toggle(playNodes()), { class: "zoom", "aria-label": t("zoom"), title: t("zoom"), "aria-pressed": "false" });
  }

  get #scale() {
    return (FINGER_PX * (this.grid.layout.length + 1)) / this.element.offsetWidth;
  }

  #toggle(nodes) {
    this.#declined = this.isOn;
    if (this.isOn) return this.out();
    this.#set(true, nodes[nodes.length >> 1]);
    this.show(nodes);
  }

  /** After a finger has laid a tile on a small board, unless its owner has zoomed out by hand. */
  offer(node) {
    if (!this.isOn && !this.#declined && this.#scale >= LEAST_ZOOM && matchMedia("(pointer: coarse)").matches) this.#set(true, node);
  }

  out() {
    if (this.isOn) this.#set(false);
  }

  /** The square `anchor` stays where it is on the screen. */
  #set(on, anchor = null) {
    const board = this.grid.element;
    const [before, anchored] = [board.getBoundingClientRect(), anchor && middleOf(anchor)];
    const { height } = this.element.getBoundingClientRect();
    this.isOn = this.button.ariaPressed = on;
    this.element.classList.toggle("zoomed", on);
    this.element.style.cssText = on ? `--zoom: ${Math.max(LEAST_ZOOM, this.#scale)}; --shape: ${this.element.offsetWidth / height}` : "";
    if (anchor) this.element.scrollBy(middleOf(anchor).x - anchored.x, middleOf(anchor).y - anchored.y);
    if (isCalm() || on) return;
    const after = board.getBoundingClientRect();
    const from = `translate(${before.x - after.x}px, ${before.y - after.y}px) scale(${before.width / after.width})`;
    board.animate({ transform: [from, "none"] }, { duration: 200, easing: "ease-out" });
  }

  /** Scroll as little as brings these squares into view, with room to go on. The last one counts most. */
  show(nodes) {
    if (!this.isOn) return;
    const frame = this.element.getBoundingClientRect();
    for (const node of nodes) {
      const { left, right, top, bottom, width } = node.getBoundingClientRect();
      const beyond = (before, after) => Math.min(0, before - width * MARGIN_SQUARES) + Math.max(0, after + width * MARGIN_SQUARES);
      this.element.scrollBy(beyond(left - frame.left, right - frame.right), beyond(top - frame.top, bottom - frame.bottom));
    }
  }

  /** While a tile is held at the frame's edge. */
  panTowards({ x, y }) {
    const { left, right, top, bottom } = this.element.getBoundingClientRect();
    if (!this.isOn || y < top || y > bottom) return;
    const by = (at, low, high) => PAN_PX * ((at > high - EDGE_PX) - (at < low + EDGE_PX));
    this.element.scrollBy(by(x, left, right), by(y, top, bottom));
  }
}

function middleOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
