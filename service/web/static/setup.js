// Importing a list or glosses: the file is sent once for a report, and again to be stored.

import { api } from "./page.js";

function importWith(form) {
  const report = form.querySelector("[role=status]");
  const store = form.querySelector("button[type=button]");
  const usualLabel = store.textContent;
  let farOff = false;

  async function send(storing) {
    const { file, ...fields } = Object.fromEntries(new FormData(form));
    const steps = { store: storing ? "1" : "", yes: storing && farOff ? "1" : "" };
    const query = new URLSearchParams({ ...fields, file: file.name, ...steps });
    store.hidden = true;
    show(form.dataset.working, "");
    try {
      const address = `${form.dataset.upload}?${query}`;
      const answer = await api(address, undefined, { method: "POST", body: file });
      if (storing) return location.assign(`/setup?${form.dataset.done}=${answer.id}`);
      farOff = Boolean(answer.far_off);
      show(answer.report, farOff ? "warn" : "");
      store.textContent = farOff ? store.dataset.anyway : usualLabel;
      store.className = farOff ? "danger" : "primary";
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
}

document.querySelectorAll("form[data-upload]").forEach(importWith);
