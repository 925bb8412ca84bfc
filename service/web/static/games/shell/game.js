// The frame around any game: undo, links, errors, and the `page` that the game's module is given.
import { element, t } from "/static/page.js";
import { Connection } from "./connection.js";
import { mountCorrections } from "./corrections.js";
import { noteMove } from "./gestures.js";
import { byId, complain, confirm, reporting, tell } from "./messages.js";
import { mountSeating } from "./seating.js";

const config = JSON.parse(byId("config").textContent);
const kind = await import(`../${config.family}.js`);
const root = byId("game");
const undo = byId("undo");
const onClick = (id, action) => byId(id)?.addEventListener("click", reporting(action));

let drawn = "";
let shown = {};
let entering = false; // something has been tapped or typed since the last move

const connection = new Connection(config.view, config.key ?? config.watch_key, {
  view: show,
  line: (online) => (byId("offline").hidden = online),
  sending: showSending,
  unanswered: () => complain(t("unanswered")),
  async ask(question, yes) {
    showSending(false);
    noteMove();
    const agreed = await confirm(question, t(yes));
    showSending(agreed);
    return agreed;
  },
});

function showSending(busy) {
  document.body.classList.toggle("sending", busy);
  byId("sending").hidden = !busy;
}

function show(view) {
  // Drawing the same game again would only disturb what is being typed.
  if (drawn === (drawn = JSON.stringify(view))) return;
  if (undo) showUndo(view);
  if (byId("correcting")) byId("correcting").hidden = view.correcting === null;
  seating.draw(view);
  shown = view;
  root.dataset.seq = view.seq;
  draw(view);
}

function showUndo(view) {
  undo.disabled = !view.can_undo || view.correcting !== null;
  undo.title = view.undo ? t("undo_what", { move: view.undo }) : "";
  for (const redo of document.querySelectorAll(".redo")) redo.hidden = !view.redo;
  if (view.undo !== shown.undo || view.redo !== shown.redo) entering = false;
  if (view.seq === shown.seq) return;
  tell(view.redo ? t("undone", { move: view.redo }) : "");
}

const page = {
  t,
  el: element,
  game: config.game,
  own: config.view.own,
  connection,
  complain,
  confirm,
  preview: (move) => connection.preview(move),
  reveal: reporting(async (seat) => {
    // Hiding a hand must not wait, even for a promise.
    if (seat !== null && !(await seating.mayReveal(seat))) return false;
    await connection.reveal(seat);
    return true;
  }),
  moves: async () => (await connection.request("/moves")).moves,
  move: reporting(async (move, options) => {
    const mends = connection.correction || ["correct", "points", "redo"].includes(move.type);
    noteMove();
    if (!document.body.classList.contains("sending")) complain("");
    if (!(await connection.move(move, options))) return false;
    noteMove();
    complain("");
    if (connection.correction) byId("correcting").firstElementChild.textContent = t("insert_rest");
    else if (mends) tell(t("recorded", { move: connection.live.undo }));
    return true;
  }),
};

for (const type of ["click", "input"]) root.addEventListener(type, () => (entering = true), true);

onClick("undo", async () => {
  const { undo: move, over, seq } = connection.live;
  // In the middle of an entry, Undo is easily taken for a way to erase it. The server asks about a finished game.
  if (entering && !over && !(await confirm(t("undo_entering", { move }), t("undo_yes")))) return;
  if (connection.live.seq !== seq && connection.live.undo !== move) return complain(t("moved_on"));
  if (await page.move({ type: "undo" })) tell(t("undone", { move }));
});
for (const redo of document.querySelectorAll(".redo")) redo.addEventListener("click", () => page.move({ type: "redo" }));
onClick("share", () => byId("links").showModal());
for (const link of document.querySelectorAll("#links input")) link.addEventListener("focus", () => link.select());

/** Asks, and then does something after which this page's key is of no use. */
async function leave(name, path, destination) {
  byId("links").close();
  if (!(await confirm(t(`${name}_question`), t(name)))) return;
  connection.stop();
  try {
    location.assign(destination(await connection.request(path, {})));
  } catch (error) {
    connection.follow();
    throw error;
  }
}
onClick("renew", () => leave("renew", "/key", ({ links }) => links.control));
onClick("delete", () => leave("delete", "/delete", () => "/games"));

if (byId("corrections")) page.correct = mountCorrections(page);
const seating = mountSeating(page);
const draw = kind.mount(root, page);
show(config.view);
connection.follow();
