// Getting the players to their seats: the host takes one, and shows the others their codes.
import { t } from "/static/page.js";
import { byId, confirm } from "./messages.js";

/** What waits for every seat, and whom it still lacks. */
function awaited({ players, seated, waiting, state: { agreed = [] } }) {
  const lacking = (seats) => ({ players: players.filter((_, seat) => !seats.includes(seat)).join(", ") });
  if (agreed.length) return t("agreement_waits", lacking(agreed));
  return waiting && seated.length ? t("clock_waits", lacking(seated)) : "";
}

/** Gives `draw(view)`, and `mayReveal(seat)`, which asks before it shows another device's hand. */
export function mountSeating(page) {
  const { connection } = page;
  const [panel, waiting] = [byId("seating"), byId("waiting")];
  let dismissed = false;

  function draw(view) {
    const { players, seated, seq, over, correcting, state } = view;
    const free = [...players.keys()].filter((seat) => !seated.includes(seat));
    waiting.textContent = awaited(view);
    waiting.hidden = !waiting.textContent;
    if (!panel) return;
    const beginsOnScreen = seq === 0 && (state.table ?? state).dealt;
    panel.hidden = dismissed || over || correcting !== null || !free.length || !(seated.length || beginsOnScreen);
    for (const each of panel.querySelectorAll("[data-seat]")) each.hidden = !free.includes(Number(each.dataset.seat));
  }

  function dismiss() {
    dismissed = true;
    draw(connection.view);
  }

  byId("no-seat")?.addEventListener("click", () => {
    const { waiting, seated } = connection.live;
    if (waiting && !seated.length) page.move({ type: "resume" }, { keepsTurn: true });
    dismiss();
  });

  async function mayReveal(seat) {
    const { players, seated, own } = connection.live;
    if (own !== null) return true;
    if (seated.includes(seat)) return confirm(t("seated_elsewhere", { name: players[seat] }), t("show_anyway"));
    if (!seated.length) dismiss();
    return true;
  }

  return { draw, mayReveal };
}
