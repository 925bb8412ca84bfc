// The board editor: choose a kind of square, and tap it onto the board.
import { api, element, t } from "/static/page.js";
import { Grid } from "./grid.js";
import { ask, button } from "./tiles.js";

const PLAIN = ".";
const { boards } = JSON.parse(document.getElementById("config").textContent);
const [holder, brushes, mirror, source, size, name, result] =
  ["grid", "brushes", "mirror", "source", "size", "name", "result"].map((id) => document.getElementById(id));
let grid;

function load(layout) {
  grid = new Grid(layout, { onTap: paint });
  holder.replaceChildren(grid.element);
  size.value = layout.length;
  grid.draw();
}

function paint({ row, column }) {
  const { layout } = grid;
  const brush = brushes.querySelector(":checked").value;
  const code = layout[row][column] === brush ? PLAIN : brush;
  const reflected = (index) => (mirror.checked ? [index, layout.length - 1 - index] : [index]);
  for (const r of reflected(row)) for (const c of reflected(column)) layout[r][c] = code;
  grid.draw();
  tell("", "");
}

function tell(look, message) {
  result.className = `notice ${look}`;
  result.textContent = message;
}

const sized = (layout = []) =>
  Array.from({ length: size.value }, (_, row) => Array.from({ length: size.value }, (_, column) => layout[row]?.[column] ?? PLAIN));

async function save(replace) {
  try {
    const kept = await api("/api/boards", { name: name.value, rows: grid.layout.map((row) => row.join(" ")), replace });
    tell("good", t("board_saved", kept));
  } catch (error) {
    if (error.status !== 409) return tell("bad", error.message);
    ask(t("board_exists", { name: name.value }), (close) => button(t("replace_board"), () => (close(), save(true)), { class: "danger" }));
  }
}

brushes.append(...["2P", "3P", "2S", "3S", PLAIN].map((code, index) => {
  const kind = code === PLAIN ? "none" : code;
  const radio = element("input", { type: "radio", name: "brush", value: code, checked: !index });
  return element("label", { class: `premium-${kind}` }, radio, t(`premium_${kind}`));
}));
source.addEventListener("change", () => {
  const board = boards.find((each) => each.name === source.value);
  load(board ? board.rows.map((row) => row.trim().split(/\s+/)) : sized());
});
size.addEventListener("change", () => load(sized(grid.layout)));
document.getElementById("keep").addEventListener("submit", (event) => {
  event.preventDefault();
  save(false);
});
load(sized());
