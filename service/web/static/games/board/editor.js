// The board editor: choose a kind of square, and tap it onto the board.
import { element, t } from "/static/page.js";
import { Grid } from "./grid.js";
import { SavedList } from "./saved-list.js";
import { ask, button } from "./tiles.js";

const PLAIN = ".";
const STORED = "board-editor";
const config = JSON.parse(document.getElementById("config").textContent);
const [holder, brushes, mirror, source, size, name, result] =
  ["grid", "brushes", "mirror", "source", "size", "name", "result"].map((id) => document.getElementById(id));
const boards = new Map(config.boards.map((board) => [board.name, board.rows]));
const kept = new SavedList("boards", config.own_boards, config.manages, result, forget);
let grid;
// The premiums by row and column. Those beyond a size chosen by mistake come back with the right one.
let squares = [];
let opened = "";
let unsaved = false;

function draw() {
  const indexes = [...Array(Number(size.value)).keys()];
  grid = new Grid(indexes.map((row) => indexes.map((column) => squares[row]?.[column] ?? PLAIN)), { onTap: paint });
  holder.replaceChildren(grid.element);
  grid.draw();
  source.replaceChildren(element("option", { value: "" }, t("empty_board")), ...[...boards.keys()].map((each) => element("option", {}, each)));
  source.value = boards.has(opened) ? opened : "";
}

function open(board) {
  squares = (boards.get(board) ?? []).map((row) => row.trim().split(/\s+/));
  [opened, unsaved] = [board, false];
  if (squares.length) size.value = squares.length;
  if (kept.names.has(board) && config.manages) name.value = board;
  draw();
  remember();
}

function paint({ row, column }) {
  const { layout } = grid;
  const brush = brushes.querySelector(":checked").value;
  const code = layout[row][column] === brush ? PLAIN : brush;
  const reflected = (index) => (mirror.checked ? [index, layout.length - 1 - index] : [index]);
  for (const r of reflected(row)) for (const c of reflected(column)) layout[r][c] = (squares[r] ??= [])[c] = code;
  grid.draw();
  edited();
}

function edited() {
  unsaved = true;
  kept.tell("", "");
  remember();
}

function remember() {
  try {
    localStorage.setItem(STORED, JSON.stringify({ opened, work: unsaved && { squares, size: size.value, name: name.value } }));
  } catch {
    window.onbeforeunload = (event) => unsaved && event.preventDefault(); // storage is switched off
  }
}

function remembered() {
  try {
    return JSON.parse(localStorage.getItem(STORED)) ?? {};
  } catch {
    return {};
  }
}

function forget(board) {
  boards.delete(board);
  draw();
}

function begin() {
  const last = remembered();
  if (!last.work) return open([last.opened, "kriskros", ...kept.names].find((board) => kept.names.has(board)) ?? "");
  [opened, unsaved, squares, size.value, name.value] = [last.opened, true, last.work.squares, last.work.size, last.work.name];
  draw();
  kept.tell("warn", t("work_restored"));
}

brushes.append(...["2P", "3P", "2S", "3S", PLAIN].map((code, index) => {
  const kind = code === PLAIN ? "none" : code;
  const radio = element("input", { type: "radio", name: "brush", value: code, checked: !index });
  return element("label", { class: `premium-${kind}` }, radio, t(`premium_${kind}`));
}));
source.addEventListener("change", () => {
  const board = source.value;
  if (!unsaved) return open(board);
  draw();
  ask(t("work_unsaved"), (close) => button(t("discard_work"), () => (close(), kept.tell("", ""), open(board)), { class: "danger" }));
});
size.addEventListener("change", () => (draw(), edited()));
name.addEventListener("input", remember);
document.getElementById("keep").addEventListener("submit", (event) => {
  event.preventDefault();
  const rows = grid.layout.map((row) => row.join(" "));
  kept.save((replace) => ["/api/boards", { name: name.value, rows, replace }], (board) => {
    boards.set(board.name, board.rows);
    open(board.name);
    return t("board_saved", board);
  });
});
begin();
