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

  /** `hints` is the way to ask for them, which shares a row with the other choices of a turn. */
  constructor(page, board, hints, onDraft) {
    this.page = page;
    this.composer = new Composer(page, this.draft, board, () => {
      this.#drawAll();
      onDraft();
    });
    this.leftovers = new Leftovers(page);
    this.reveal = element("div", { class: "actions" });
    this.correcting = element("p", { class: "correcting notice warn" });
    this.actions = element("div", { class: "actions" });
    this.referee = element("div", { class: "actions" });
    this.hide = button(t("hide_rack"), () => page.reveal(null), { class: "quiet small" });
    const choices = element("div", { class: "choices" }, this.actions, hints, this.hide);
    this.element = element("div", { class: "controls no-print" }, this.correcting, this.composer.element, this.reveal, choices, this.referee, this.leftovers.element);
    this.ending = button(t("end_game"), () => this.#askEnd(), { class: "small danger" });
  }

  draw(game) {
    this.game = game;
    this.hand = game.state.hand ?? null;
    const newTurn = this.draft.follow(game, game.state.table.dealt ? this.#seat : null);
    const verdict = JSON.stringify(game.state.sheet[game.state.challenged_row]?.findings);
    const newVerdict = this.#verdict !== (this.#verdict = verdict) && verdict;
    if (newTurn) this.#dialog?.close();
    // A shared screen goes to the next player now, or everyone leans over it.
    if ((newTurn || newVerdict) && game.own === null && !isAlone(game) && this.page.connection.seat !== null) {
      this.hand = null;
      queueMicrotask(() => this.page.reveal(null));
    }
    if (game.state.table.dealt && !this.hand) this.draft.clear(); // it would show a part of the rack
    this.leftovers.draw(game);
    this.ending.hidden = game.own !== null || game.correcting !== null || game.over || (game.state.phase === "ending" && game.state.table.dealt) || game.state.ending === "referee";
    this.#drawAll();
  }

  setExpired(expired) {
    if (this.#expired !== (this.#expired = expired) && this.game) this.#drawAll();
  }

  tapSquare(square, event) {
    if (this.game.state.table.dealt ? this.#shownHand : this.#can("play")) this.composer.tapSquare(square, event);
    else this.reveal.querySelector("button")?.focus();
  }

  /** The one player whose phone this is, or null at a shared screen. */
  get #seat() {
    return isAlone(this.game) ? 0 : this.game.own;
  }

  /** At their own phone a player has their tiles out of turn too, to try words. */
  get #hasTiles() {
    return this.game.state.table.dealt && (this.#seat === null ? this.#can("play") : !this.game.state.ending);
  }

  get #shownHand() {
    return this.#hasTiles ? this.hand : null;
  }

  #can(move) {
    return this.game.state.can.includes(move);
  }

  #drawAll() {
    const { game, page } = this;
    const { table, phase } = game.state;
    const composing = table.dealt ? this.draft.tiles.length > 0 : !this.draft.isEmpty;
    const correcting = game.correcting !== null;
    const send = (type) => () => page.move({ type });
    const byReferee = !composing && !correcting;
    const settles = this.#can("end") && phase === "ending" && table.dealt;
    const instead = correcting && !page.connection.correction?.insert;
    const offers = (move) => this.#can(move) && (correcting || !composing);
    this.composer.draw(game, this.#shownHand);
    this.#drawCorrecting();
    this.#drawReveal();
    fill(this.actions,
      this.#expired && this.#can("timeout") && button(t("confirm_timeout"), send("timeout"), { class: "danger whole" }),
      !composing && this.#can("play") && !table.dealt && element("p", { class: "hint whole" }, t("tap_a_square")),
      (!composing || table.dealt) && this.#can("challenge") && button(t("challenge"), () => this.#challenge(), { class: "challenge-button" }),
      offers("pass") && button(t(phase === "correction" ? "give_up" : instead ? "pass_instead" : "pass"), send("pass")),
      offers("exchange") && button(t(instead ? "exchange_instead" : "exchange"), () => this.#askExchange()),
      settles && button(t("settle"), send("end"), { class: "primary" }),
    );
    fill(this.referee,
      !composing && !this.#expired && this.#can("timeout") && button(t("timeout"), () => this.#askTimeout(), { class: "small" }),
      byReferee && this.#can("miscount") && button(t("miscount"), () => this.#askMiscount(), { class: "small" }),
    );
  }

  #drawCorrecting() {
    const { connection } = this.page;
    const { state, players, correcting } = this.game;
    this.correcting.hidden = correcting === null;
    if (this.correcting.hidden) return;
    const told = t(connection.correction?.insert ? "inserting_turn" : "correcting_turn", { name: players[state.turn] });
    fill(this.correcting, element("span", {}, told), button("✕", () => connection.correct(null), { class: "quiet small", "aria-label": t("leave_correction") }));
  }

  #drawReveal() {
    const { state, players } = this.game;
    const seat = this.#seat ?? state.turn;
    this.hide.hidden = !this.#shownHand || isAlone(this.game);
    fill(this.reveal, this.#hasTiles && !this.hand && button(t("show_rack", { name: players[seat] }), () => this.page.reveal(seat), { class: "primary" }));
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
    if (table.dealt && !this.hand) return this.reveal.querySelector("button").focus();
    const exchange = (close, fields) => {
      close();
      this.page.move({ type: "exchange", ...fields });
    };
    this.#dialog = ask(t(table.dealt ? "exchange_which" : "exchange_how_many"), (close) => {
      if (!table.dealt) {
        const counts = Array.from({ length: held[turn] }, (_, index) => index + 1);
        return element("div", { class: "counts" }, counts.map((count) => button(count, () => exchange(close, { count }))));
      }
      const chosen = () => this.hand.tiles.filter((_, index) => keys[index].getAttribute("aria-pressed") === "true");
      const toggle = ({ currentTarget: key }) => {
        key.setAttribute("aria-pressed", key.getAttribute("aria-pressed") !== "true");
        go.disabled = !chosen().length;
      };
      const keys = this.hand.tiles.map((piece) => pieceButton(piece, table, toggle, { "aria-pressed": "false" }));
      const go = button(t("exchange"), () => exchange(close, { tiles: chosen() }), { class: "primary", disabled: true });
      return element("div", { class: "stack" }, element("div", { class: "pad rack" }, keys), go);
    });
  }

  #askEnd() {
    ask(t("end_game"), (close) => {
      const end = () => {
        close();
        this.page.move({ type: "end" });
      };
      return element("div", { class: "stack" }, element("p", {}, t("end_game_hint")), button(t("end_now"), end, { class: "danger" }));
    });
  }
}
