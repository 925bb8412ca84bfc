// Small parts that the board game's modules share.
import { element, t } from "/static/page.js";

export const BLANK = "?";

/** As a tile shows it. A letter with no capital of its own, such as ß, stays one letter. */
export const capitals = (text) => [...text].map((char) => (char.toUpperCase().length === 1 ? char.toUpperCase() : char)).join("");

export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

export function button(label, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, label);
}

/** A tile off the board, to tap. */
export function pieceButton(piece, table, onclick, attributes = {}) {
  const points = table.letters.find(([letter]) => letter === piece)?.[1];
  const name = piece === BLANK ? t("blank") : capitals(piece);
  const face = [piece === BLANK ? BLANK : name, points !== undefined && element("sub", {}, points)];
  return button(face, onclick, { class: "piece", "aria-label": name, ...attributes });
}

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
