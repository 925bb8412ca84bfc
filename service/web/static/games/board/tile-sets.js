// Uploading a club's own tile set.
import { SavedList } from "./saved-list.js";

const config = JSON.parse(document.getElementById("config").textContent);
const [file, name, game, result] = ["file", "name", "game", "result"].map((part) => document.getElementById(`tiles-${part}`));
const kept = new SavedList("tiles", config.own_tiles, config.manages, result);

file.addEventListener("change", () => (name.value ||= file.files[0]?.name.replace(/\.[^.]*$/, "") ?? ""));
document.getElementById("tiles").addEventListener("submit", (event) => {
  event.preventDefault();
  const [body] = file.files;
  const query = (replace) => new URLSearchParams({ name: name.value, file: body.name, game: game.value, replace });
  kept.save((replace) => [`/api/tiles?${query(replace)}`, undefined, { method: "POST", body }], ({ message }) => message);
});
