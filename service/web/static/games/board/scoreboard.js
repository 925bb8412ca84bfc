// The players' totals and the turn clock.
import { element, t } from "/static/page.js";
import { fill } from "./tiles.js";

const WARNING_SECONDS = 10;
const isInPlay = ({ phase }) => phase === "turn" || phase === "correction";

export class Scoreboard {
  #clock = null;
  #left = 0;
  #tickedAt = 0;
  #inView = true;
  #inCorrection = false;

  constructor(page, onExpired) {
    Object.assign(this, { page, onExpired });
    this.players = element("ol", { class: "players" });
    this.time = element("b", { role: "timer" });
    this.caption = element("small");
    // The clock again, for when the seconds are few and the page is scrolled away from it.
    this.countdown = element("b", { class: "countdown no-print", "aria-hidden": "true", hidden: true });
    const onclick = () => page.move({ type: this.#clock.running ? "pause" : "resume" }, { keepsTurn: true });
    const controlling = (this.controlling = page.connection.view.controls && page.own === null);
    this.clock = element(controlling ? "button" : "div", controlling ? { onclick } : {}, this.time, this.caption);
    this.element = element("div", { class: "scoreboard" }, this.players, this.clock, this.countdown);
    new IntersectionObserver((seen) => (this.#inView = seen.at(-1).intersectionRatio > 0.6), { threshold: 0.6 }).observe(this.clock);
    setInterval(() => this.#tick(), 200);
  }

  /** With the totals after the first `step` lines of the sheet. */
  drawPlayers({ players, state }, step) {
    const rows = state.sheet.slice(0, step);
    const atEnd = rows.length === state.sheet.length;
    fill(this.players, players.map((name, seat) => {
      const due = isInPlay(state) && state.turn === seat;
      const crosses = rows.filter((row) => row.seat === seat && ["cross", "miscount"].includes(row.kind)).length;
      const marks = crosses > 0 && element("small", { class: "crosses", role: "img", "aria-label": t("crosses", { count: crosses }) }, crosses > 3 ? `${crosses}×✗` : "✗".repeat(crosses));
      const total = rows.findLast((row) => row.seat === seat)?.total ?? 0;
      const attributes = { class: atEnd && state.winners.includes(seat) && "winner", "aria-current": due && "true" };
      return element("li", attributes, element("span", { title: name }, name), element("b", {}, String(total).replace("-", "−")), marks);
    }));
  }

  setClock({ state, correcting }) {
    const { clock } = state;
    const controls = this.controlling;
    [this.#clock, this.#left, this.#tickedAt] = [clock, clock.left, performance.now()];
    this.#inCorrection = state.phase === "correction";
    this.clock.hidden = !clock.allowed || !isInPlay(state) || correcting !== null;
    const stopped = clock.announced && !clock.paused ? "announced" : controls ? "resume" : "paused";
    this.caption.textContent = t(clock.running ? (controls ? "pause" : "to_move") : stopped);
    this.#tick();
  }

  #tick() {
    if (!this.#clock) return;
    const now = performance.now();
    // The server's clock stands while the server is down, so this one does not run on alone.
    if (this.#clock.running && this.page.connection.online) this.#left -= (now - this.#tickedAt) / 1000;
    this.#tickedAt = now;
    const seconds = Math.max(0, Math.ceil(this.#left));
    const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (this.time.textContent !== shown) this.time.textContent = shown;
    const warns = seconds <= Math.min(WARNING_SECONDS, this.#clock.allowed / 3);
    const look = !seconds ? "expired" : !this.#clock.running ? "stopped" : warns ? "warning" : "";
    this.clock.className = `clock no-print ${look}`;
    this.countdown.hidden = this.clock.hidden || this.#inView || !(this.#inCorrection || look === "warning");
    this.countdown.textContent = this.#inCorrection ? t("correction_time", { time: shown }) : shown;
    this.onExpired(!this.clock.hidden && !seconds);
  }
}
