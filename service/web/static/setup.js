// Importing a list: the file is sent once for a report, and again to be stored.

import { api } from "./page.js";

const form = document.getElementById("list-form");
const report = document.getElementById("list-report");
const store = document.getElementById("list-store");

async function send(storing) {
  const { file, ...fields } = Object.fromEntries(new FormData(form));
  const query = new URLSearchParams({ ...fields, file: file.name, store: storing ? "1" : "" });
  store.hidden = true;
  show(form.dataset.working, "");
  try {
    const answer = await api(`/api/setup/list?${query}`, undefined, { method: "POST", body: file });
    if (storing) return location.assign(`/setup?imported=${answer.id}`);
    show(answer.report, answer.looks_cut ? "warn" : "");
    store.hidden = false;
  } catch (error) {
    show(error.message, "bad");
    form.querySelector("details").open = true; // most errors name one of these options
  }
}

function show(text, kind) {
  report.textContent = text;
  report.className = `notice lines ${kind}`;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send(false);
});
// What is stored must be what the report described.
form.addEventListener("input", () => {
  store.hidden = true;
  show("", "");
});
store.addEventListener("click", () => send(true));
form.hidden = false;
