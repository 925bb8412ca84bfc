// The options of a new game of Kris Kros or Scrabble.
import { element, t } from "/static/page.js";

const TURN_SECONDS = [0, 30, 60, 90, 120, 180, 300];

function select(id, choices, chosen) {
  return element("select", { id }, choices.map(([value, label]) => element("option", { value, selected: value === chosen }, label)));
}

const labelled = (field, ...more) => element("div", {}, element("label", { for: field.id }, t(`option_${field.id}`)), field, more);
const tick = (field) => element("label", { class: "check" }, field, t(`option_${field.id}`));

export function startFields(form, { options }) {
  const standard = t(options.standard_stands_in ? "standard_stand_in" : "standard_board");
  const ruleset = select("ruleset", options.rulesets, options.ruleset);
  const clock = select("clock", TURN_SECONDS.map((seconds) => [seconds, seconds ? t("seconds_a_turn", { seconds }) : t("no_clock")]), options.turn_seconds);
  const board = select("board", options.boards.map((name) => [name, name === "standard" ? standard : name]), options.board);
  const first = select("first", [["listed", t("first_listed")], ["lot", t("first_by_lot")]], "listed");
  const check = element("input", { id: "check", type: "checkbox" });
  const editor = element("p", { class: "hint" }, element("a", { href: "/games/boards" }, t("copy_your_board")));
  const judged = Boolean(options.ruleset);
  form.append(
    element("div", { class: "grid" }, judged && labelled(ruleset), labelled(clock), labelled(first), labelled(board, editor)),
    judged ? tick(check) : "",
  );
  // Players at a real table have drawn their own lots; in a dealt game the bag is ours.
  form.closest("form").addEventListener("change", ({ target }) => {
    if (target.name === "dealt") first.value = target.value ? "lot" : "listed";
  });
  return () => ({
    ruleset: judged ? ruleset.value : null,
    turn_seconds: Number(clock.value),
    board: board.value,
    lot: first.value === "lot",
    check_every_play: check.checked,
  });
}
