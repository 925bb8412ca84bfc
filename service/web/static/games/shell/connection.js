// One game on the server: following it, and sending each move to it exactly once.
import { api } from "/static/page.js";
import { Tabs } from "./tabs.js";

const RETRY_MS = 1500;
const LONGEST_WAIT_MS = 35000; // the server answers within 25 s, so longer means a dead line
const ANSWER_MS = 10000;
const GONE = ["games.needs_key", "games.no_such_game"];

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));
const newToken = () => crypto.getRandomValues(new Uint32Array(2)).join("");
const progressOf = ({ seq, seated, waiting }) => JSON.stringify([seq, seated, waiting]);
const withoutHand = (view) => (view?.hidden ? { ...view, state: view.hidden, hidden: undefined } : view);

export class Connection {
  online = true;
  /** While an earlier move is being corrected: its `step`, `insert`, the `moves` put in so far, and the `view` there. */
  correction = null;
  #pending = [];
  #following = new AbortController();
  #tabs = new Tabs(() => this.#following.signal.aborted || this.#keepUp());
  #on;

  /** `on` has view(view), line(online), sending(busy), unanswered(), and ask(question, yes), with the name of a text. */
  constructor(view, key, on) {
    this.live = view;
    /** The player whose hand is on show, or null. */
    this.seat = view.own;
    this.path = `/api/games/${view.id}`;
    this.headers = key ? { authorization: `Bearer ${key}` } : {};
    this.#on = on;
    // A phone that wakes up may hold a request that will never be answered.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.stop() : this.follow()));
    window.addEventListener("online", () => this.follow());
    window.addEventListener("pagehide", () => this.stop());
    window.addEventListener("click", () => this.#tabs.mayWait || this.follow());
  }

  get view() {
    return this.correction?.view ?? this.live;
  }

  /** Fetch the game at once, and then at each change. A tab that is out of sight does neither. */
  follow() {
    if (document.hidden) return;
    this.#tabs.enter();
    this.#keepUp();
  }

  async #keepUp() {
    this.#following.abort();
    const { signal } = (this.#following = new AbortController());
    for (let fresh = false; !signal.aborted; ) {
      const asksOften = fresh && !this.#tabs.mayWait;
      if (asksOften) await pause();
      if (signal.aborted) return;
      const known = this.live;
      const seen = { after: known.seq, seated: known.seated.length, waiting: known.waiting };
      try {
        const [view, seat] = await this.#ask("", undefined, fresh && !asksOften ? seen : {}, LONGEST_WAIT_MS, signal);
        if (view.started_at !== known.started_at) return location.reload();
        if (!asksOften || progressOf(view) !== progressOf(known)) this.#show(view, seat, known === this.live);
        fresh = true;
      } catch (error) {
        if (signal.aborted) return;
        if (GONE.includes(error.code)) return location.reload();
        fresh = false;
        this.#setLine(false);
        await pause();
      }
    }
  }

  stop() {
    this.#following.abort();
    this.#tabs.leave();
  }

  /** Show a player's hand. Null hides it, which needs no server. */
  async reveal(seat) {
    this.seat = seat;
    try {
      if (seat === null) {
        this.live = withoutHand(this.live);
        if (this.correction) this.correction.view = withoutHand(this.correction.view);
        this.#on.view(this.view);
      } else if (this.correction) await this.correct(this.correction.step, this.correction.insert);
      else this.#show(...(await this.#ask("")));
    } finally {
      this.follow();
    }
  }

  /** Show the game as it was before a step, so that the next move replaces it. Null goes back. */
  async correct(step, insert = false) {
    const [view, seat] = step === null ? [] : await this.#ask("", undefined, { before: step });
    this.correction = view ? { step, insert, moves: [], view: seat === this.seat ? view : withoutHand(view) } : null;
    this.#on.view(this.view);
  }

  async request(path, body) {
    return (await this.#ask(path, body))[0];
  }

  async preview(move) {
    return (await this.#ask("/preview", { move }, this.correction ? { before: this.correction.step } : {}))[0];
  }

  /**
   * Resolves to whether the move stands, and rejects with the server's words if it is refused.
   * Behind a move that may end the turn, another is dropped: it would fall to the next player.
   */
  async move(made, { keepsTurn = false } = {}) {
    const { correction } = this;
    if (correction && keepsTurn) return false;
    const move = correction ? { type: "correct", step: correction.step, insert: correction.insert, moves: made ? [...correction.moves, made] : [] } : made;
    const name = JSON.stringify(move);
    if (this.#pending.some((other) => !other.keepsTurn || other.name === name)) return false;
    const entry = { name, keepsTurn, token: newToken(), seq: this.live.seq };
    entry.appeared = new Promise((resolve) => (entry.appear = resolve));
    entry.done = this.#send(entry, move, this.#pending.at(-1));
    this.#pending.push(entry);
    this.#on.sending(true);
    try {
      const stands = await entry.done;
      if (stands && correction && !entry.goesOn) await this.correct(null);
      return stands;
    } finally {
      this.#pending = this.#pending.filter((other) => other !== entry);
      this.#on.sending(this.#pending.length > 0);
    }
  }

  async #send(entry, move, earlier) {
    // A move is made on what its sender saw: the screen, and their own moves still under way.
    if (earlier && (await earlier.done.catch(() => false)) && this.live.seq === earlier.seq + 1) entry.seq = this.live.seq;
    const body = { move, seq: entry.seq, token: entry.token, careful: true };
    // The server knows a repeat by its token, so a move is sent until its fate is known.
    while (!this.live.tokens.includes(entry.token)) {
      try {
        await Promise.race([this.#ask("/moves", body).then((answer) => this.#show(...answer)), entry.appeared]);
        break;
      } catch (error) {
        if (error.body.game) this.#show(error.body.game, error.seat);
        if (error.code === "games.costly") {
          if (!(await this.#on.ask(error.message, "go_on"))) return false;
          body.careful = false;
        } else if (error.code === "games.would_shift") {
          if (!(await this.#on.ask(error.message, "shift_yes"))) return false;
          body.move = { ...move, shift: true };
        } else if (error.code === "games.turn_unfinished") {
          this.#insertMore(move.moves, error.body.so_far);
          return (entry.goesOn = true);
        } else if (error.code) throw error;
        else {
          this.#on.unanswered();
          await Promise.race([pause(), entry.appeared]);
        }
      }
    }
    return true;
  }

  /** A turn of several moves is gathered here, as the server takes it only whole. */
  #insertMore(moves, view) {
    if (!this.correction) return;
    Object.assign(this.correction, { moves, view: { ...view, inserted: moves.length } });
    this.#on.view(this.view);
  }

  async #ask(path, body, params = {}, patience = ANSWER_MS, cancelled = null) {
    const { seat } = this;
    const query = new URLSearchParams({ ...params, lang: document.documentElement.lang, ...(seat === null ? {} : { seat }) });
    const request = new AbortController();
    const abort = () => request.abort();
    const timer = setTimeout(abort, patience);
    cancelled?.addEventListener("abort", abort);
    try {
      return [await api(`${this.path}${path}?${query}`, body, { headers: this.headers, signal: request.signal }), seat];
    } catch (cause) {
      const error = cause.name === "AbortError" ? new Error(document.body.dataset.offline) : cause;
      throw Object.assign(error, { body: error.body ?? {}, code: error.body?.error?.code, seat });
    } finally {
      clearTimeout(timer);
      cancelled?.removeEventListener("abort", abort);
    }
  }

  /** An answer that was overtaken is dropped. One that is `newest` may go back, as after a restore. */
  #show(view, seat, newest = false) {
    this.#setLine(true);
    if (view.seq < this.live.seq && !newest) return;
    if (seat !== this.seat && view.seq === this.live.seq) return;
    this.live = seat === this.seat ? view : withoutHand(view);
    this.#on.view(this.view);
    for (const entry of this.#pending) if (view.tokens.includes(entry.token)) entry.appear();
  }

  #setLine(online) {
    this.online = online;
    this.#on.line(online);
  }
}
