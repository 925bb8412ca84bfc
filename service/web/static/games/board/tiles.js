// Small parts that the board game's modules share.
import { element, t } from "/static/page.js";

export const BLANK = "?";

/** As a tile shows it. A letter with no capital of its own, such as ß, stays one letter. */
export const capitals = (text) => [...text].map((char) => (char.toUpperCase().length === 1 ? char.toUpperCase() : char)).join("");

export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

export function button(label, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, label);
}

/** What a tile of the board is in a rack. */
export const pieceOf = ({ letter, blank }) => (blank ? BLANK : letter);

export const pieceName = (piece) => (piece === BLANK ? t("blank") : capitals(piece));

export function pieceFace(piece, table) {
  const points = table.letters.find(([letter]) => letter === piece)?.[1];
  return [capitals(piece), points !== undefined && element("sub", {}, points)];
}

/** A tile off the board, to tap. */
export function pieceButton(piece, table, onclick, attributes = {}) {
  return button(pieceFace(piece, table), onclick, { class: "piece", "data-piece": piece, "aria-label": pieceName(piece), ...attributes });
}

/** A picture for a button, from panel.css. */
export const icon = (name) => element("span", { class: `icon ${name}-icon`, "aria-hidden": "true" });

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Replace the children, skipping the false ones. A button that is drawn again keeps the focus. */
export function fill(parent, ...children) {
  const nameOf = (node) => node.getAttribute("aria-label") ?? node.textContent;
  const focused = parent.contains(document.activeElement) ? nameOf(document.activeElement) : null;
  parent.replaceChildren(...children.flat().filter(Boolean));
  if (focused) [...parent.querySelectorAll("button, summary")].find((node) => nameOf(node) === focused)?.focus({ preventScroll: true });
}

/** A question in a dialog. `content` is given a function that closes it. */
export function ask(title, content) {
  const dialog = element("dialog", { "aria-label": title, onclose: () => dialog.remove() });
  const close = () => dialog.close();
  dialog.append(element("div", { class: "stack" }, element("h2", {}, title), content(close), button(t("cancel"), close)));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
