// The score sheet in ČAS's form (partiář). It shows only in print, with empty lines to go on by hand.
import { element, t } from "/static/page.js";
import { fill } from "./tiles.js";

const FEWEST_LINES = 22;

const number = (value) => element("td", { class: "numeric" }, String(value ?? "").replace("-", "−"));
const blank = (label, value) => element("span", {}, `${t(label)}: `, element("b", {}, value ?? ""));

function column({ player, lines, crosses, total }, length, over) {
  const row = (_, index) => {
    const line = lines[index];
    return element("tr", {}, number(index + 1), element("td", {}, line?.label ?? "", " ", element("small", {}, line?.position ?? "")), number(line?.points), number(line?.total));
  };
  const foot = (label, value) => element("tr", {}, element("th", { colspan: 2 }, t(label)), element("td", { colspan: 2, class: "numeric" }, value));
  return element("table", {},
    element("caption", {}, player),
    element("thead", {}, element("tr", {}, element("td"), ["form_word", "sheet_score", "sheet_total"].map((name) => element("th", {}, t(name))))),
    element("tbody", {}, Array.from({ length }, row)),
    element("tbody", { class: "foot" }, foot("form_crosses", "✗ ".repeat(crosses)), foot("form_result", over ? total : ""), foot("form_signature", "")),
  );
}

export function drawForm(parent, { state, started_at: started, over }) {
  if (!state.form) return;
  const length = Math.max(FEWEST_LINES, ...state.form.map(({ lines }) => lines.length));
  const date = new Date(started).toLocaleDateString(document.documentElement.lang);
  fill(parent,
    element("h2", {}, t("form")),
    element("p", { class: "form-heading" }, blank("form_date", date), blank("form_round", state.table.round), blank("form_table", state.table.table)),
    element("div", { class: "form-columns" }, state.form.map((each) => column(each, length, over))),
    state.table.stand_in && element("p", { class: "hint" }, t("stand_in")),
  );
}
