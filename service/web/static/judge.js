// Comforts only: the judge page works without this.

import { api } from "./page.js";

// Before any challenge, the fingerprint is that of the chosen ruleset. Every verdict carries it.
const code = document.querySelector("[data-of-chosen]");
if (code) {
  const choice = document.getElementById("rules");
  choice.addEventListener("change", async () => {
    const rules = choice.value;
    code.textContent = "…";
    const answer = await api(`/api/check?${new URLSearchParams({ word: "a", rules })}`).catch(() => ({}));
    if (choice.value === rules) code.textContent = answer.fingerprint ?? "–";
  });
}

// At a keyboard, the next challenge starts with its first letter.
document.addEventListener("keydown", (event) => {
  const letter = /^(\p{L}|Dead)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (letter && document.activeElement === document.body) document.getElementById("word").focus();
});
