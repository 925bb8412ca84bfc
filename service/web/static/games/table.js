// What the pages of Scracker, Qwixx and Knister share. The rules are all the server's.

import { element as el } from "/static/page.js";
import { isTyping, redraw, withKey } from "./redraw.js";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);

/** A number with a real minus sign. */
export const signed = (number) => String(number).replaceAll("-", "−");

/** Whether this device makes that seat's moves. */
export const plays = (game, seat) => game.controls && (game.own === null || game.own === seat);

/** Changes when what was being entered no longer applies. */
export const turnOf = (game) => (game.correcting === null ? game.seq : `${game.inserted ?? 0} before ${game.correcting}`);

/** A button. Its `key` lets it keep the keyboard's focus when the page is drawn again. */
export function button(key, attributes, ...children) {
  return el("button", { type: "button", "data-key": key, ...attributes }, ...children);
}

/** An ordinary die; without a value, the place for one. */
export function die(value, label, colour = "white") {
  const pips = (PIPS[value - 1] ?? []).map((place) =>
    el("i", { style: `grid-area: ${Math.floor(place / 3) + 1} / ${(place % 3) + 1}` }),
  );
  const name = `${label} ${value ?? ""}`.trim();
  return el(
    "span",
    { class: `die ${colour} ${value ? "" : "unthrown"}`, role: "img", "aria-label": name },
    pips,
  );
}

/** Radio buttons as one bar. `options` maps each value to its label. */
export function segmented(name, legend, options, chosen, onchange = () => {}) {
  const radio = ([value, label]) =>
    el(
      "label",
      {},
      el("input", {
        type: "radio",
        name,
        value,
        checked: value === String(chosen),
        "data-key": `${name}-${value}`,
        onchange: () => onchange(value),
      }),
      el("span", {}, label),
    );
  return el(
    "fieldset",
    {},
    el("legend", {}, legend),
    el("div", { class: "segmented" }, Object.entries(options).map(radio)),
  );
}

export function numberField(name, label, attributes) {
  const input = el("input", {
    type: "number",
    inputmode: "numeric",
    required: true,
    name,
    "data-key": name,
    ...attributes,
  });
  return el("label", { class: "number-field" }, label, input);
}

/** A form that calls `action` with its fields, instead of leaving the page. */
export function form(attributes, action, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    action(event.target.elements);
  };
  return Object.assign(el("form", attributes, ...children), { onsubmit });
}

/** A player's name and score, as the heading of their sheet. */
export function playerHeading(game, seat, page, ...badges) {
  const won = game.state.winners.includes(seat) && game.players.length > 1;
  return el(
    "header",
    { class: "player" },
    el("h2", {}, game.players[seat]),
    won && el("span", { class: "badge valid" }, page.t("winner")),
    badges.filter(Boolean).map((badge) => el("span", { class: "badge" }, badge)),
    el("strong", { class: "score" }, signed(game.scores[seat])),
  );
}

function adjustments({ state, players }, page) {
  const line = ({ seat, points, reason }) =>
    el("li", {}, `${players[seat]}: `, el("b", {}, signed(points > 0 ? `+${points}` : points)), ` (${reason})`);
  return (
    state.adjustments.length > 0 &&
    el("section", { class: "card adjustments" }, el("h2", {}, page.t("adjustments")), el("ul", {}, state.adjustments.map(line)))
  );
}

/**
 * The frame of a score sheet: what the game awaits with its controls, and the sheets below.
 * It gives a function that fills both in.
 */
export function frame(root, page) {
  const status = el("p", { class: "awaited", role: "status", tabindex: -1 });
  const controls = el("div", { class: "stack" });
  const turn = el("section", { class: "card stack turn" }, status, controls);
  const sheets = el("div", { class: "stack sheets" });
  const footer = (key, onclick) =>
    el("p", { class: "no-print" }, button(key, { class: "quiet small", onclick }, page.t(key)));
  const end = footer("end", () => page.move({ type: "end" }));
  const print = footer("print", () => window.print());
  root.classList.add("table-game");
  root.append(turn, sheets);

  return (game, controlParts, sheetParts, heading = game.state.status) => {
    const focused = root.contains(document.activeElement) && document.activeElement;
    const present = (parts) => parts.flat().filter(Boolean);
    const movedOn = status.textContent !== heading;
    if (movedOn) status.textContent = heading;
    turn.classList.toggle("over", game.over);
    redraw(controls, present(controlParts));
    controls.hidden = !controls.children.length;
    redraw(
      sheets,
      present([
        ...sheetParts,
        adjustments(game, page),
        game.state.stand_in && el("p", { class: "notice warn stand-in" }, game.state.stand_in),
        game.over ? print : plays(game, null) && game.correcting === null && end,
      ]),
    );
    // The last tap may have been far down the sheets, and the next one is up here.
    const wanted = game.over || (controls.querySelector("button") && !isTyping());
    if (movedOn && wanted && turn.getBoundingClientRect().top < 0) turn.scrollIntoView();
    if (focused && !focused.isConnected) {
      const same = withKey(root, focused.dataset.key);
      (same && !same.disabled ? same : status).focus({ preventScroll: true });
    }
  };
}
