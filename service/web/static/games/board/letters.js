// Every letter of the set, to tap: the pad at a real table, and the choice of a blank's letter.
import { element, t } from "/static/page.js";
import { ask, BLANK, button, fill, pieceButton } from "./tiles.js";

function letterKeys(table, forBlank, onLetter) {
  const foreign = forBlank && table.any_letter;
  const letters = new Set([...table.letters.map(([letter]) => letter), ...(foreign ? ["q", "w"] : [])]);
  const keys = [...letters].map((letter) => pieceButton(letter, table, () => onLetter(letter)));
  return foreign ? [...keys, button("…", () => askOtherLetter(onLetter), { class: "piece", "aria-label": t("other_letter") })] : keys;
}

export class LetterPad {
  element = element("div", { class: "pad" });
  #forBlank = null;

  constructor(onPiece) {
    this.onPiece = onPiece;
  }

  draw(table, forBlank) {
    if (this.#forBlank === (this.#forBlank = forBlank)) return;
    this.element.classList.toggle("for-blank", forBlank);
    fill(this.element, letterKeys(table, forBlank, this.onPiece), pieceButton(BLANK, table, () => this.onPiece(BLANK), { "aria-pressed": String(forBlank) }));
  }
}

export function askBlankLetter(table, onLetter) {
  ask(t("which_letter"), (close) => element("div", { class: "pad for-blank letters" }, letterKeys(table, true, (letter) => (close(), onLetter(letter)))));
}

function askOtherLetter(onLetter) {
  ask(t("other_letter"), (close) => {
    const field = element("input", { maxlength: 1, required: true, autofocus: true, "aria-label": t("other_letter") });
    const onsubmit = (event) => {
      event.preventDefault();
      close();
      onLetter(field.value.toLowerCase());
    };
    return element("form", { class: "stack", onsubmit }, field, element("button", { class: "primary" }, t("confirm")));
  });
}
