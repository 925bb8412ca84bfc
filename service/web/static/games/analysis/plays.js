// Plays that the server has found, as buttons that show them on the board.
import { element, t } from "/static/page.js";
import { button, capitals } from "../board/tiles.js";

export const tilesText = (pieces) => capitals(pieces.join(" "));

/** The main word as the board would show it: a blank's letter is small. */
export const wordText = ({ word }) => word.replace(/\?(.)/gu, (_, letter) => letter.toLowerCase());

/** Of the buttons under one `.plays`, the one tapped last stays pressed. */
export function playButton({ position, text, score, notes, caption = "" }, onTap) {
  const onclick = ({ currentTarget: own }) => {
    for (const each of own.closest(".plays").querySelectorAll(".play")) each.setAttribute("aria-pressed", each === own);
    onTap();
  };
  const lines = [
    element("span", {}, caption && element("span", { class: "caption" }, `${caption} `), element("b", {}, text), " ", element("span", { class: "position" }, position)),
    element("b", { class: "score" }, score),
    element("small", {}, notes.filter(Boolean).join(" · ")),
  ];
  return button(lines, onclick, { class: "play", "aria-pressed": "false" });
}

export function foundButton(play, onTap, caption = "") {
  const notes = [
    play.headword && t("headword", { word: play.headword }),
    play.kept.length ? t("keeps", { tiles: tilesText(play.kept) }) : t("keeps_nothing"),
    play.provisional && t("provisional_play"),
  ];
  return playButton({ ...play, text: wordText(play), notes, caption }, () => onTap(play));
}

export const foundButtons = (plays, onTap) =>
  plays.length ? plays.map((play) => foundButton(play, onTap)) : [element("p", { class: "hint" }, t("no_plays"))];

export const rackField = (value = "") =>
  element("input", { value, maxlength: 40, autocomplete: "off", autocapitalize: "characters", spellcheck: "false", placeholder: t("rack_field"), "aria-label": t("rack_field") });
