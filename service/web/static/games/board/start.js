// The options of a new game of Kris Kros or Scrabble.
import { element, t } from "/static/page.js";
import { opponentField } from "../analysis/opponent.js";

const CAS_SECONDS = 120;
const TURN_SECONDS = [0, 30, 60, 90, 120, 180, 300];

const clockName = (seconds) =>
  !seconds ? t("no_clock") : seconds < 120 ? t("seconds_a_turn", { seconds }) : t("minutes_a_turn", { count: seconds / 60 });

function select(id, choices, chosen) {
  return element("select", { id }, choices.map(([value, label]) => element("option", { value, selected: value === chosen }, label)));
}

const numberField = (id) => element("input", { id, type: "number", min: 1, max: 9999, inputmode: "numeric" });
const labelled = (field, ...more) => element("div", {}, element("label", { for: field.id }, t(`option_${field.id}`)), field, more);
const tick = (field) => element("label", { class: "check" }, field, t(`option_${field.id}`));

export function startFields(form, { options, setSeats }) {
  const standard = t(options.standard_stands_in ? "standard_stand_in" : "standard_board");
  const ruleset = select("ruleset", options.rulesets, options.ruleset);
  const clock = select("clock", TURN_SECONDS.map((seconds) => [seconds, clockName(seconds)]), options.turn_seconds);
  const board = select("board", options.boards.map((name) => [name, name === "standard" ? standard : name]), options.board);
  const first = select("first", [["listed", t("first_listed")], ["lot", t("first_by_lot")]], "listed");
  const tiles = select("tiles", [["", t("standard_tiles")], ...options.tile_sets.map((name) => [name, name])], "");
  const notation = select("notation", ["gcg", "cas"].map((name) => [name, t(`notation_${name}`)]), "gcg");
  const [check, cas, crosses, hints, vulgar] = ["check", "cas", "crosses", "hints", "vulgar"].map((id) => element("input", { id, type: "checkbox" }));
  const [round, table] = ["round", "table"].map(numberField);
  const tournament = element("details", {}, element("summary", {}, t("tournament_options")),
    element("div", { class: "stack" }, options.crosses && tick(crosses), labelled(notation), element("div", { class: "pair" }, labelled(round), labelled(table))),
  );
  const ownTiles = element("p", { class: "hint" }, element("a", { href: "/games/boards#tiles" }, t("bring_your_tiles")));
  const editor = element("p", { class: "hint" }, element("a", { href: "/games/boards" }, t("copy_your_board")));
  const judged = Boolean(options.ruleset);
  form.append(
    options.crosses && judged ? tick(cas) : "",
    element("div", { class: "grid" }, judged && labelled(ruleset), labelled(clock), labelled(first), labelled(board, editor), labelled(tiles, ownTiles)),
    judged ? tick(check) : "",
    judged ? tick(hints) : "",
    judged ? tick(vulgar) : "",
    tournament,
  );
  cas.addEventListener("change", () => {
    crosses.checked = tournament.open = cas.checked;
    clock.value = cas.checked ? CAS_SECONDS : options.turn_seconds;
    notation.value = cas.checked ? "cas" : "gcg";
  });
  // Players at a real table have drawn their own lots; in a dealt game the bag is ours.
  form.closest("form").addEventListener("change", ({ target }) => {
    if (target.name === "dealt") first.value = target.value ? "lot" : "listed";
  });
  const computer = judged && opponentField(form.closest("form"), (chosen) => {
    setSeats(...(chosen ? [1, 3] : [2, 4]));
    clock.value = cas.checked ? CAS_SECONDS : chosen ? 0 : options.turn_seconds;
  });
  return () => ({
    computer: computer.value || null,
    hints: hints.checked,
    vulgar: vulgar.checked || null,
    ruleset: judged ? ruleset.value : null,
    turn_seconds: Number(clock.value),
    board: board.value,
    lot: first.value === "lot",
    check_every_play: check.checked,
    tiles: tiles.value || null,
    crosses: crosses.checked,
    notation: notation.value,
    round: Number(round.value) || null,
    table: Number(table.value) || null,
  });
}
