// The referee's tools: the list of moves, correcting one, and adding or taking points.
import { element, t } from "/static/page.js";
import { byId, complain, reporting, tell } from "./messages.js";

export function mountCorrections(page) {
  const { connection } = page;
  const dialog = byId("corrections");
  const points = byId("points");

  async function begin(step, insert = false) {
    const { text } = (await page.moves()).find((move) => move.step === step);
    await connection.correct(step, insert);
    tell("");
    complain("");
    byId("correcting").firstElementChild.textContent = t(insert ? "inserting" : "correcting", { move: text });
    byId("strike").hidden = insert;
    window.scrollTo(0, 0);
  }

  function row({ step, type, text }) {
    const choice = (label, action) =>
      element("button", { type: "button", class: "small", onclick: () => (dialog.close(), action()) }, t(label));
    return element("li", {},
      element("details", { name: "move" },
        element("summary", {}, text),
        element("div", { class: "row" },
          type !== "points" && choice("correct", () => page.correct(step)),
          choice("strike", () => page.move({ type: "correct", step })),
          choice("insert", () => page.correct(step, true)),
        ),
      ),
    );
  }

  byId("open-corrections").addEventListener("click", reporting(async () => {
    await connection.correct(null);
    const moves = await page.moves();
    byId("moves").replaceChildren(...moves.reverse().map(row));
    byId("no-moves").hidden = moves.length > 0;
    dialog.showModal();
  }));
  byId("strike").addEventListener("click", () => page.move(null));
  byId("stop-correcting").addEventListener("click", () => (complain(""), connection.correct(null)));
  points.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { player, amount, reason } = points.elements;
    const signed = amount.valueAsNumber * Number(event.submitter.value);
    dialog.close();
    if (await page.move({ type: "points", player: Number(player.value), points: signed, reason: reason.value })) points.reset();
  });
  return reporting(begin);
}
