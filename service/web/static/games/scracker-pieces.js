// Scracker's cards and dice, as pictures and as buttons.

import { element as el } from "/static/page.js";
import { button } from "./table.js";

const MARKS = { "´": { name: "čárka", accent: "\u0301" }, ˇ: { name: "háček", accent: "\u030c" } };
const ACCENTED = /[áéíóúýčďěňřšťž]$/i;

function parts(piece, state) {
  const points = state.points[piece];
  const kind = state.faces.includes(piece) ? "vowel" : `playing-card worth-${points}`;
  const attributes = {
    class: `piece ${kind} ${piece in MARKS ? "mark" : ""}`,
    "aria-label": `${MARKS[piece]?.name ?? piece} (${points})`,
  };
  return [attributes, el("b", {}, piece), el("sub", {}, points)];
}

/** A row of pieces. A null is a die that has not been thrown. */
export function pieces(list, state, extraClass = "") {
  const picture = (piece) => {
    if (!piece) return el("span", { class: "piece vowel unthrown" });
    const [attributes, ...children] = parts(piece, state);
    return el("span", { ...attributes, role: "img" }, ...children);
  };
  return el("div", { class: `pieces ${extraClass}` }, list.map(picture));
}

/** A row of pieces to tap. With `picked`, a list of indexes, they are toggles. */
export function pieceButtons(key, list, state, tap, picked = null) {
  const one = (piece, index) => {
    const [attributes, ...children] = parts(piece, state);
    const pressed = picked && String(picked.includes(index));
    return button(
      `${key}-${index}`,
      { ...attributes, "aria-pressed": pressed, onclick: () => tap(piece, index) },
      ...children,
    );
  };
  return el("div", { class: `pieces ${key}` }, list.map(one));
}

export function backs(count, label) {
  const cards = Array.from({ length: count }, () => el("span", { class: "piece playing-card back" }));
  return el("div", { class: "pieces compact", role: "img", "aria-label": label }, cards);
}

/** The text after tapping a piece. A mark goes on the last letter, and a second čárka turns ú to ů. */
export function typed(text, piece) {
  if (!(piece in MARKS)) return text + piece.toLowerCase();
  if (piece === "´" && /[úů]$/.test(text)) return text.slice(0, -1) + (text.endsWith("ú") ? "ů" : "ú");
  const accented = (text + MARKS[piece].accent).normalize("NFC");
  return accented.length === text.length && ACCENTED.test(accented) ? accented : text;
}

/** The text without its last letter. CH is one. */
export const erased = (text) => text.replace(/(ch|.)$/iu, "");
