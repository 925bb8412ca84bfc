// Making a ruleset: the house rules that fit the parent, and the words that each gains or loses.
import { api, t } from "/static/page.js";

const form = document.getElementById("house-rules");
const parents = JSON.parse(document.getElementById("parents").textContent);
const total = document.getElementById("total");
const boxes = [...form.querySelectorAll("[name=tick]")];
const balances = new Map();
let counting = false;

const parent = () => form.elements.parent.value;
const offered = () => boxes.filter((box) => parents[parent()].offered.includes(box.value));
const ticked = () => offered().filter((box) => box.checked);
const query = (chosen) => `${new URLSearchParams([["parent", parent()], ...chosen.map((box) => ["tick", box.value])])}`;

function inWords(balance) {
  if (!balance) return t("counting");
  const part = (name) => t(name, { count: balance[name], number: balance[name].toLocaleString(document.documentElement.lang) });
  return ["gained", "lost"].filter((name) => balance[name]).map(part).join(", ") || t("no_change");
}

function show() {
  const { lists } = parents[parent()];
  document.getElementById("lists").textContent = lists && t("lists_decide", { lengths: lists });
  for (const box of boxes) {
    const row = box.closest("label");
    row.hidden = !offered().includes(box);
    row.querySelector(".balance").textContent = inWords(balances.get(query([box])));
  }
  total.className = "notice";
  total.textContent = ticked().length ? t("total", { balance: inWords(balances.get(query(ticked()))) }) : t("none_ticked");
}

// One question at a time, so that a tick or another parent never waits behind stale ones.
async function count() {
  if (counting) return;
  counting = true;
  try {
    for (;;) {
      const wanted = [ticked(), ...offered().map((box) => [box])].filter((chosen) => chosen.length);
      const next = wanted.map(query).find((each) => !balances.has(each));
      if (!next) break;
      balances.set(next, await api(`/committee/rulesets/count.json?${next}`));
      show();
    }
  } catch (error) {
    total.className = "notice bad";
    total.textContent = error.message;
  } finally {
    counting = false;
  }
}

function update() {
  show();
  count();
}

form.addEventListener("change", update);
window.addEventListener("pageshow", update);
