// The frame around any game: undo, links, errors, and the `page` that the game's module is given.
import { element, t } from "/static/page.js";
import { Connection } from "./connection.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;

const config = JSON.parse(document.getElementById("config").textContent);
const kind = await import(`../${config.family}.js`);
const root = document.getElementById("game");
const undo = document.getElementById("undo");
const trouble = document.getElementById("trouble");

let drawn = "";
let tap = null;
let moveTap = null;

const connection = new Connection(config.view, config.key, {
  onView: show,
  onLine: (online) => (document.getElementById("offline").hidden = online),
});

function show(view) {
  // Drawing the same game again would only disturb what is being typed.
  if (drawn === (drawn = JSON.stringify(view))) return;
  if (undo) undo.disabled = !view.can_undo;
  root.dataset.seq = view.seq;
  draw(view);
}

function complain(message) {
  trouble.firstElementChild.textContent = message;
  trouble.hidden = !message;
}

const page = {
  t,
  el: element,
  game: config.game,
  connection,
  complain,
  preview: (move) => connection.preview(move),
  reveal: (seat) => connection.reveal(seat).catch((error) => complain(error.message)),
  async move(move) {
    moveTap = tap;
    complain("");
    try {
      return await connection.move(move);
    } catch (error) {
      complain(error.message);
      return false;
    }
  },
};

// The server answers faster than a finger lifts, so the second half of a double tap would be a new move.
document.addEventListener("click", (event) => {
  tap = event.detail ? event : null;
  if (!tap || !moveTap || tap.timeStamp - moveTap.timeStamp > DOUBLE_TAP_MS) return;
  if (Math.hypot(tap.clientX - moveTap.clientX, tap.clientY - moveTap.clientY) > DOUBLE_TAP_PX) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

undo?.addEventListener("click", () => page.move({ type: "undo" }));
trouble.querySelector("button").addEventListener("click", () => complain(""));
document.getElementById("share").addEventListener("click", () => document.getElementById("links").showModal());
for (const link of document.querySelectorAll("#links input")) link.addEventListener("focus", () => link.select());

const draw = kind.mount(root, page);
show(config.view);
connection.follow();
