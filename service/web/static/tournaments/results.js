// The director's cards: each is saved by itself, and Enter leads on to the next table.

import { element } from "../page.js";
import { changing, edited } from "./live.js";

const DRAFTS = `slovo-scores-${location.pathname}`;
const cards = () => [...document.querySelectorAll("[data-card]")];
const fieldsOf = (card) => [...card.querySelectorAll(".score-fields input")];

function showRefusal(card, notice) {
  card.querySelector(".notice.bad")?.remove();
  card.querySelector("h3").after(notice);
}

async function save(card, body) {
  card.dataset.saving = "";
  try {
    const response = await fetch(location.pathname, { method: "POST", body, signal: AbortSignal.timeout(20000) });
    const answer = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = answer.querySelector("[data-card]");
    if (fresh) card.replaceWith(fresh);
    else showRefusal(card, answer.querySelector(".notice.bad") ?? refusal(document.getElementById("no-link").textContent));
  } catch {
    showRefusal(card, refusal(document.body.dataset.offline));
  }
  delete card.dataset.saving;
}

const refusal = (text) => element("p", { class: "notice bad", role: "alert" }, text);

/** The first score of the next table that has no result, going round to the top. */
function nextScore(card) {
  const [all, at] = [cards(), cards().indexOf(card)];
  const waiting = [...all.slice(at + 1), ...all.slice(0, at)].filter((one) => !("saving" in one.dataset));
  return waiting.map((one) => one.querySelector(":scope > form [name=score0]")).find(Boolean);
}

document.addEventListener("submit", (event) => {
  const card = event.target.closest("[data-card]");
  if (!card) return;
  event.preventDefault();
  if ("saving" in card.dataset) return;
  const body = new URLSearchParams(new FormData(event.target));
  body.set("card", "1");
  if (event.submitter?.name) body.set(event.submitter.name, event.submitter.value);
  // The focus moves at once, as the next slip is typed while this one is on its way.
  const isFirstEntry = event.target.parentElement === card && event.target.querySelector(".score-fields");
  if (isFirstEntry) nextScore(card)?.focus();
  changing(() => save(card, body));
});

// After one score of two, Enter must not send the other player's score to the next table.
document.addEventListener("keydown", (event) => {
  const card = event.key === "Enter" && event.target.matches("[name^=score]") && event.target.closest("[data-card]");
  if (!card) return;
  const scores = [...card.querySelectorAll("[name^=score]")];
  const hasForfeit = card.querySelector(":checked") || scores.some((field) => /^\s*[a-z]/i.test(field.value));
  const empty = scores.find((field) => !field.value.trim());
  if (!empty || hasForfeit || empty === event.target) return;
  event.preventDefault();
  empty.focus();
});

// Starting the clock or swapping seats loads the page anew. What was typed stays with its players.
window.addEventListener("pagehide", () => {
  const typed = cards().filter((card) => fieldsOf(card).some(edited));
  const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
  const drafts = typed.map((card) => [card.dataset.part, fieldsOf(card).map(valueOf)]);
  if (cards().length) sessionStorage.setItem(DRAFTS, JSON.stringify(drafts));
});

if (cards().length) {
  const drafts = new Map(JSON.parse(sessionStorage.getItem(DRAFTS)));
  for (const card of cards().filter((one) => drafts.has(one.dataset.part))) {
    card.querySelector("details")?.setAttribute("open", "");
    fieldsOf(card).forEach((field, place) => {
      field[field.type === "checkbox" ? "checked" : "value"] = drafts.get(card.dataset.part)[place];
    });
  }
}
