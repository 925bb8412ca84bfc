// A file's players go into the form's text, where they can be looked over before they are entered.

import { api } from "../page.js";

const quoted = (cell) => (/[;"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

async function readFile(file) {
  const [text, notes] = ["players", "players-notes"].map((id) => document.getElementById(id));
  try {
    const path = `/api/tournaments/players?name=${encodeURIComponent(file.name)}`;
    const answer = await api(path, undefined, { method: "POST", body: file });
    const [heading, ...rows] = answer.rows.map((row) => row.map(quoted).join(";"));
    // Names that were typed already stay, under the one heading.
    const typed = text.value.split("\n").filter((line) => line.trim() && line !== heading);
    text.value = [heading, ...typed, ...rows].join("\n");
    notes.textContent = answer.notes.join(" ");
  } catch (error) {
    notes.textContent = error.message;
  }
}

const showUpload = () => document.getElementById("players-upload")?.removeAttribute("hidden");
showUpload();
document.addEventListener("live", showUpload);
document.addEventListener("change", ({ target }) => {
  if (target.id === "players-file" && target.files.length) readFile(target.files[0]);
});
