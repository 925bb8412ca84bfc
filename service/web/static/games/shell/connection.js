// One game on the server: following it, and sending moves to it one at a time.
import { api } from "/static/page.js";

const RETRY_MS = 1500;
const LONGEST_WAIT_MS = 35000; // the server answers within 25 s, so longer means a dead line
const MOVE_MS = 20000;

export class Connection {
  /** The player whose hand is on show, or null. */
  seat = null;
  online = true;
  #sending = Promise.resolve(null);
  #pending = new Set();
  #following = new AbortController();

  constructor(view, key, { onView, onLine }) {
    this.view = view;
    this.path = `/api/games/${view.id}`;
    this.headers = key ? { authorization: `Bearer ${key}` } : {};
    this.onView = onView;
    this.onLine = onLine;
    // A phone that wakes up may hold a request that will never be answered.
    document.addEventListener("visibilitychange", () => document.hidden || this.follow());
    window.addEventListener("online", () => this.follow());
  }

  /** Fetch the game at once, and then at each change. */
  async follow() {
    this.#following.abort();
    const { signal } = (this.#following = new AbortController());
    for (let fresh = false; !signal.aborted; ) {
      try {
        this.#show(...(await this.#ask("", undefined, fresh ? { after: this.view.seq } : {}, LONGEST_WAIT_MS, signal)));
        fresh = true;
      } catch {
        if (signal.aborted) return;
        fresh = false;
        this.#setLine(false);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  async reveal(seat) {
    this.seat = seat;
    try {
      this.#show(...(await this.#ask("")));
    } finally {
      this.follow();
    }
  }

  async preview(move) {
    return (await this.#ask("/preview", { move }))[0];
  }

  /** Resolves to false if the same move is on its way already. Rejects with the server's words. */
  async move(move) {
    const name = JSON.stringify(move);
    if (this.#pending.has(name)) return false;
    // A move is made on what its sender saw: the screen, and their own moves still under way.
    const seen = this.view.seq;
    const earlier = this.#pending.size ? this.#sending : Promise.resolve(null);
    this.#pending.add(name);
    const sent = earlier.then((seq) => this.#send(move, seq ?? seen));
    this.#sending = sent.catch(() => null);
    try {
      await sent;
      return true;
    } finally {
      this.#pending.delete(name);
    }
  }

  async #send(move, seq) {
    try {
      const [view, seat] = await this.#ask("/moves", { seq, move });
      this.#show(view, seat);
      return view.seq;
    } catch (error) {
      if (error.body.game) this.#show(error.body.game, error.seat);
      throw error;
    }
  }

  async #ask(path, body, params = {}, patience = MOVE_MS, cancelled = null) {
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
      throw Object.assign(error, { body: error.body ?? {}, seat });
    } finally {
      clearTimeout(timer);
      cancelled?.removeEventListener("abort", abort);
    }
  }

  #show(view, seat) {
    this.#setLine(true);
    // An answer that was overtaken is dropped, above all one with a hand that is hidden by now.
    if (view.seq < this.view.seq || seat !== this.seat) return;
    this.view = view;
    this.onView(view);
  }

  #setLine(online) {
    this.online = online;
    this.onLine(online);
  }
}
