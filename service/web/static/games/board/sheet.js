// The score sheet, the tiles not yet seen, and stepping through a finished game.
import { element, t } from "/static/page.js";
import { bySquare, squareName } from "./grid.js";
import { BLANK, button, capitals, fill, signed } from "./tiles.js";

const CORRECTABLE = ["play", "pass", "exchange", "timeout"];
const NEAR_END_PX = 24;

/** The tiles on the board after these lines of the sheet. */
export function boardAfter(rows) {
  const board = new Map();
  for (const { kind, play } of rows.filter((row) => row.play)) {
    if (kind === "play") bySquare(play.tiles).forEach((tile, name) => board.set(name, tile));
    else play.tiles.forEach((tile) => board.delete(squareName(tile)));
  }
  return [...board.values()];
}

function details({ kind, play, findings }) {
  if (kind !== "play") return [];
  return [
    ...play.words.map(({ word, arithmetic, score }) => `${capitals(word)}: ${arithmetic} = ${score}`),
    ...(play.bonus ? [t("full_rack", { points: play.bonus })] : []),
    ...findings.map(({ word, answer, decision }) => t(decision ? "sheet_decided" : "sheet_judged", { word: capitals(word), outcome: t(answer) })),
  ];
}

function sheetRow(row, index, { players, state }, step, onCorrect) {
  const withdrawn = state.sheet.slice(index + 1).find((later) => later.play)?.kind === "withdrawn";
  const classes = [withdrawn && "withdrawn", step !== null && (index >= step ? "later" : index === step - 1 && "current")];
  const isDeal = row.kind === "deal";
  const sums = details(row).map((line) => element("small", {}, line));
  const label = t("correct_row", { number: index + 1, move: row.label });
  const line = element("tr", {},
    element("th", { scope: "row" }, isDeal ? "" : players[row.seat]),
    element("td", {},
      element("span", { class: row.kind === "play" ? "words" : "muted" }, row.label),
      row.kind === "play" && element("span", { class: "position" }, ` ${row.play.words[0].position}`),
    ),
    element("td", { class: "numeric" }, row.points ? signed(row.points) : ""),
    element("td", { class: "numeric total" }, isDeal ? "" : String(row.total).replace("-", "−")),
    onCorrect && element("td", { class: "mend no-print", rowspan: sums.length ? 2 : 1 },
      CORRECTABLE.includes(row.kind) && button("✎", () => onCorrect(index, row), { class: "quiet small", "aria-label": label, title: label }),
    ),
  );
  const below = sums.length > 0 && element("tr", { class: "sums" }, element("td", { colspan: 4 }, sums));
  return element("tbody", { class: classes.filter(Boolean).join(" ") }, line, below);
}

export class Sheet {
  #scroller = element("div", { class: "table-wrap", tabindex: 0, role: "region", "aria-label": t("sheet") });
  #opening = element("p", { class: "empty" });
  #step = null;
  #place = 0;
  #follows = true;
  element = element("section", { class: "sheet" }, this.#opening, this.#scroller);

  constructor() {
    this.#scroller.addEventListener("scroll", () => this.#notePlace());
    new ResizeObserver(() => {
      this.#notePlace();
      if (this.#follows && this.#step === null) this.#scrollTo(this.#scroller.scrollHeight);
    }).observe(this.#scroller);
  }

  /**
   * The sheet follows the latest move until someone scrolls up to read. Being short of the end
   * does not show that, since the sheet also loses room whenever a line above it wraps.
   */
  #notePlace() {
    const { scrollTop, clientHeight, scrollHeight } = this.#scroller;
    if (scrollTop + clientHeight >= scrollHeight - NEAR_END_PX) this.#follows = true;
    else if (scrollTop < this.#place) this.#follows = false;
    this.#place = scrollTop;
  }

  #scrollTo(top) {
    this.#scroller.scrollTop = top;
    this.#notePlace();
  }

  /** `onCorrect(index, row)` is called from a line's pencil; without it there are none. */
  draw(game, step, onCorrect) {
    const { sheet, lots } = game.state;
    const scroller = this.#scroller;
    const heads = ["player", "move", "score", "total"].map((name, n) => element("th", { class: n > 1 && "numeric" }, t(`sheet_${name}`)));
    const drawn = (lot) => lot.map(({ seat, tile }) => `${game.players[seat]} ${tile === BLANK ? t("blank") : capitals(tile)}`).join(", ");
    this.#opening.textContent = lots.length ? t("lots", { drawn: lots.map(drawn).join("; ") }) : t("no_moves");
    this.#notePlace();
    [this.#opening.hidden, scroller.hidden] = [sheet.length > 0, !sheet.length];
    const head = element("thead", {}, element("tr", {}, heads, onCorrect && element("td", { class: "no-print" })));
    fill(scroller, element("table", {}, head, sheet.map((row, index) => sheetRow(row, index, game, step, onCorrect))));
    const stepped = this.#step !== (this.#step = step);
    if (stepped && step !== null) this.#scrollTo((scroller.querySelector(".current")?.offsetTop ?? 0) - scroller.clientHeight / 2);
    else this.#scrollTo(this.#follows || stepped ? scroller.scrollHeight : this.#place);
  }
}

export function drawUnseen(parent, { state, over }) {
  parent.hidden = over;
  const count = state.unseen.reduce((sum, [, each]) => sum + each, 0);
  const item = ([piece, each]) => element("li", {}, element("b", {}, capitals(piece)), element("small", {}, `×${each}`));
  fill(parent, element("summary", {}, t("unseen", { count, bag: state.bag })), element("ul", {}, state.unseen.map(item)));
}

export class Stepper {
  constructor(onStep) {
    const go = (step) => {
      this.range.value = step;
      onStep();
    };
    this.range = element("input", { type: "range", min: 0, "aria-label": t("step_through"), oninput: onStep });
    this.element = element("div", { class: "stepper no-print" },
      button("‹", () => go(this.step - 1), { "aria-label": t("step_back") }),
      this.range,
      button("›", () => go(this.step + 1), { "aria-label": t("step_on") }),
    );
    window.addEventListener("beforeprint", () => go(this.range.max));
  }

  reset({ state, over }) {
    this.element.hidden = !over;
    this.range.max = state.sheet.length;
    this.range.value = state.sheet.length;
  }

  get step() {
    return Number(this.range.value);
  }

  get atEnd() {
    return this.range.value === this.range.max;
  }
}
