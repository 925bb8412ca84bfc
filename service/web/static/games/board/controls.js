// What the device that controls the game can do: play, pass, exchange, challenge and end.
import { element, t } from "/static/page.js";
import { isAlone } from "../analysis/opponent.js";
import { Composer } from "./composer.js";
import { Draft } from "./draft.js";
import { Leftovers } from "./leftovers.js";
import { ask, button, fill, pieceButton } from "./tiles.js";

export class Controls {
  draft = new Draft();
  #expired = false;
  #dialog = null;
  #verdict = null;

  constructor(page, onDraft) {
    this.page = page;
    this.composer = new Composer(page, this.draft, () => {
      this.#drawAll();
      onDraft();
    });
    this.leftovers = new Leftovers(page);
    this.rack = element("div", { class: "own-rack" });
    this.actions = element("div", { class: "actions" });
    this.referee = element("div", { class: "actions" });
    this.element = element("div", { class: "controls no-print" }, this.composer.element, this.rack, this.actions, this.referee, this.leftovers.element);
    this.ending = button(t("end_game"), () => this.#askEnd(), { class: "small danger" });
  }

  draw(game) {
    this.game = game;
    this.hand = game.state.hand?.tiles ?? null;
    const newTurn = this.draft.follow(game);
    const verdict = JSON.stringify(game.state.sheet[game.state.challenged_row]?.findings);
    const newVerdict = this.#verdict !== (this.#verdict = verdict) && verdict;
    if (newTurn) this.#dialog?.close();
    // A shared screen goes to the next player now, or everyone leans over it.
    if ((newTurn || newVerdict) && game.own === null && !isAlone(game) && this.page.connection.seat !== null) {
      this.hand = null;
      this.draft.clear();
      queueMicrotask(() => this.page.reveal(null));
    }
    this.leftovers.draw(game);
    this.ending.hidden = game.own !== null || game.correcting !== null || game.over || (game.state.phase === "ending" && game.state.table.dealt) || game.state.ending === "referee";
    this.#drawAll();
  }

  setExpired(expired) {
    if (this.#expired !== (this.#expired = expired) && this.game) this.#drawAll();
  }

  tapSquare(square) {
    if (!this.#can("play")) return;
    if (this.game.state.table.dealt && !this.hand) this.rack.querySelector("button").focus();
    else this.composer.tapSquare(square);
  }

  #can(move) {
    return this.game.state.can.includes(move);
  }

  #drawAll() {
    const { game, page } = this;
    const composing = Boolean(this.draft.start);
    const send = (type) => () => page.move({ type });
    const byReferee = !composing && game.correcting === null;
    const settles = this.#can("end") && game.state.phase === "ending" && game.state.table.dealt;
    this.composer.draw(game, this.hand);
    this.#drawRack(composing);
    fill(this.actions,
      this.#expired && this.#can("timeout") && button(t("confirm_timeout"), send("timeout"), { class: "danger whole" }),
      !composing && this.#can("play") && (this.hand || !game.state.table.dealt) && element("p", { class: "hint whole" }, t("tap_a_square")),
      !composing && this.#can("challenge") && button(t("challenge"), () => this.#challenge(), { class: "challenge-button" }),
      !composing && this.#can("pass") && button(t(game.state.phase === "correction" ? "give_up" : "pass"), send("pass")),
      !composing && this.#can("exchange") && button(t("exchange"), () => this.#askExchange()),
      settles && button(t("settle"), send("end"), { class: "primary" }),
    );
    fill(this.referee,
      !composing && !this.#expired && this.#can("timeout") && button(t("timeout"), () => this.#askTimeout(), { class: "small" }),
      byReferee && this.#can("miscount") && button(t("miscount"), () => this.#askMiscount(), { class: "small" }),
    );
  }

  #drawRack(composing) {
    const { state, players, over } = this.game;
    const own = isAlone(this.game) ? 0 : this.game.own;
    const seat = own ?? state.turn;
    if (!state.table.dealt || composing || (own === null ? !this.#can("play") : over)) return fill(this.rack);
    if (!this.hand) return fill(this.rack, button(t("show_rack", { name: players[seat] }), () => this.page.reveal(seat), { class: "primary" }));
    const pieces = this.hand.map((piece) => pieceButton(piece, state.table, () => {}, { tabindex: -1 }));
    fill(this.rack, element("div", { class: "pad rack" }, pieces), !isAlone(this.game) && button(t("hide_rack"), () => this.page.reveal(null), { class: "quiet small" }));
  }

  /** Who challenges matters only for crosses, and is in doubt only among three or more. */
  #challenge() {
    const { state, players, own } = this.game;
    if (!state.table.crosses || own !== null || players.length < 3) return this.page.move({ type: "challenge" });
    const played = state.sheet.findLast((row) => row.kind === "play").seat;
    this.#askPlayer(t("who_challenges"), (by) => ({ type: "challenge", by }), played);
  }

  #askMiscount() {
    this.#askPlayer(t("who_miscounted"), (seat) => ({ type: "miscount", seat }));
  }

  #askPlayer(title, moveOf, except = null) {
    this.#dialog = ask(title, (close) => {
      const choice = (name, seat) => seat !== except && button(name, () => (close(), this.page.move(moveOf(seat))));
      return element("div", { class: "stack" }, this.game.players.map(choice));
    });
  }

  /** The referee may be timing the turn with their own watch. The question goes with the turn. */
  #askTimeout() {
    const name = this.game.players[this.game.state.turn];
    this.#dialog = ask(t("timeout_early", { name }), (close) =>
      button(t("timeout_yes"), () => (close(), this.page.move({ type: "timeout" })), { class: "danger" }));
  }

  #askExchange() {
    const { table, held, turn } = this.game.state;
    if (table.dealt && !this.hand) return this.rack.querySelector("button").focus();
    const exchange = (close, fields) => {
      close();
      this.page.move({ type: "exchange", ...fields });
    };
    this.#dialog = ask(t(table.dealt ? "exchange_which" : "exchange_how_many"), (close) => {
      if (!table.dealt) {
        const counts = Array.from({ length: held[turn] }, (_, index) => index + 1);
        return element("div", { class: "counts" }, counts.map((count) => button(count, () => exchange(close, { count }))));
      }
      const chosen = () => this.hand.filter((_, index) => keys[index].getAttribute("aria-pressed") === "true");
      const toggle = ({ currentTarget: key }) => {
        key.setAttribute("aria-pressed", key.getAttribute("aria-pressed") !== "true");
        go.disabled = !chosen().length;
      };
      const keys = this.hand.map((piece) => pieceButton(piece, table, toggle, { "aria-pressed": "false" }));
      const go = button(t("exchange"), () => exchange(close, { tiles: chosen() }), { class: "primary", disabled: true });
      return element("div", { class: "stack" }, element("div", { class: "pad rack" }, keys), go);
    });
  }

  #askEnd() {
    this.#dialog = ask(t("end_game"), (close) => {
      const end = () => {
        close();
        this.page.move({ type: "end" });
      };
      return element("div", { class: "stack" }, element("p", {}, t("end_game_hint")), button(t("end_now"), end, { class: "danger" }));
    });
  }
}
