// The list of games: local times, and uploading a record.
import { api, element, t } from "/static/page.js";

const style = { dateStyle: "medium", timeStyle: "short" };
for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, style);
}

const form = document.getElementById("upload");
const result = document.getElementById("upload-result");

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [file] = document.getElementById("record").files;
  const query = new URLSearchParams({ name: file.name, game: document.getElementById("record-game").value });
  const button = form.querySelector("button");
  button.disabled = true;
  try {
    const { links, remarks } = await api(`/api/games/import?${query}`, undefined, { method: "POST", body: file });
    if (!remarks.length) return location.assign(links.control);
    result.className = "notice warn";
    result.replaceChildren(
      element("p", {}, t("upload_remarks")),
      element("ul", {}, remarks.map((remark) => element("li", {}, t("upload_remark", remark)))),
      element("a", { class: "button", href: links.control }, t("upload_open")),
    );
  } catch (error) {
    result.className = "notice bad";
    result.textContent = error.message;
  } finally {
    button.disabled = false;
  }
});
