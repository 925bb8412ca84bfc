// A browser has six connections to a server for all its tabs. Only the tabs that were used last
// may hold one open to wait for a move, so that pages and moves always find a free one.

const MOST_WAITING = 3;

export class Tabs {
  #name = crypto.getRandomValues(new Uint32Array(2)).join("");
  #channel = window.BroadcastChannel && new BroadcastChannel("slovo-games");
  #usedSince = new Set();

  /** `onDisplaced` is called when this tab has to stop waiting. */
  constructor(onDisplaced) {
    this.#channel?.addEventListener("message", ({ data: { name, used } }) => {
      const could = this.mayWait;
      if (used) this.#usedSince.add(name);
      else this.#usedSince.delete(name);
      if (could && !this.mayWait) onDisplaced();
    });
  }

  get mayWait() {
    return this.#usedSince.size < MOST_WAITING;
  }

  enter() {
    this.#usedSince.clear();
    this.#channel?.postMessage({ name: this.#name, used: true });
  }

  leave() {
    this.#channel?.postMessage({ name: this.#name, used: false });
  }
}
