// Kris Kros and Scrabble. The server decides everything; this only draws its answers.
import { element, t } from "/static/page.js";
import { Hints } from "./analysis/hints.js";
import { isAlone, Reply } from "./analysis/opponent.js";
import { Controls } from "./board/controls.js";
import { drawForm } from "./board/form.js";
import { Grid } from "./board/grid.js";
import { Scoreboard } from "./board/scoreboard.js";
import { boardAfter, drawUnseen, Sheet, Stepper } from "./board/sheet.js";
import { button } from "./board/tiles.js";
import { downloadRecord, drawChallenge, drawResult, statusLine } from "./board/verdict.js";

export { startFields } from "./board/start.js";
export const seats = [2, 4];

export function mount(root, page) {
  const { table } = page.connection.view.state;
  const controlling = page.connection.view.controls;
  const part = (name, tag = "div", attributes = {}) => element(tag, { class: name, ...attributes });
  const [status, challenge, result, form, unseen] = [
    part("status", "p", { role: "status" }),
    part("challenge", "section", { "aria-live": "polite" }),
    part("result", "section"),
    part("form", "section"),
    part("unseen no-print", "details", { open: !controlling }),
  ];
  let game;
  const sheet = new Sheet();
  const grid = new Grid(table.layout, { centre: table.centre, notation: table.notation, onTap: controlling && ((square) => controls.tapSquare(square)) });
  const controls = controlling && new Controls(page, () => drawBoard());
  const hints = new Hints(page, (play) => controls.composer.load(play.tiles));
  const reply = new Reply(page);
  const scoreboard = new Scoreboard(page, (expired) => controls && controls.setExpired(expired));
  const stepper = new Stepper(() => drawPosition());

  const extras = element("div", { class: "extras row no-print" },
    button(t("print"), () => print(false), { class: "small" }),
    Boolean(page.connection.view.state.form) && button(t("print_form"), () => print(true), { class: "small" }),
    button(t("download"), () => downloadRecord(page), { class: "small" }),
    controls && controls.ending,
  );

  root.className = `crossword ${page.game === "kriskros" ? "kriskros" : "scrabble"}`;
  // The browser's own Print gives a tournament's game in ČAS's form.
  const asForm = Boolean(page.connection.view.state.form && (table.crosses || table.notation === "cas" || table.round || table.table));
  root.classList.toggle("as-form", asForm);
  window.addEventListener("afterprint", () => root.classList.toggle("as-form", asForm));
  root.append(
    scoreboard.element,
    element("div", { class: "board-side" }, grid.element, stepper.element, table.stand_in && element("p", { class: "stand-in hint" }, t("stand_in"))),
    element("div", { class: "panel" }, reply.element, status, result, controls && controls.element, challenge, hints.element, sheet.element, unseen, extras),
    form,
  );

  function print(inForm) {
    root.classList.toggle("as-form", inForm);
    window.print();
  }

  async function correct(index, row) {
    try {
      await page.correct((await page.moves()).findLast((move) => move.row === index).step);
      if (row.play && game.correcting !== null && !table.dealt) controls.composer.load(row.play.tiles);
    } catch (error) {
      page.complain(error.message);
    }
  }

  function drawBoard() {
    const rows = game.state.sheet.slice(0, stepper.step);
    const latest = rows.findLast((row) => row.play);
    const draft = controls && controls.draft;
    grid.draw(stepper.atEnd ? game.state.board : boardAfter(rows), {
      latest: latest?.kind === "play" ? latest.play.tiles : [],
      draft: draft ? draft.tiles : [],
      cursor: draft ? draft.cursor : null,
    });
  }

  function drawPosition() {
    drawBoard();
    scoreboard.drawPlayers(game, stepper.step);
    const corrects = controlling && game.own === null && game.correcting === null && !table.computer;
    sheet.draw(game, stepper.atEnd ? null : stepper.step, corrects && correct);
  }

  if (controlling && page.own === null && isAlone(page.connection.view)) queueMicrotask(() => page.reveal(0));

  return (view) => {
    game = view;
    stepper.reset(game);
    scoreboard.setClock(game);
    status.textContent = statusLine(game);
    drawChallenge(challenge, game, page);
    drawResult(result, game, page);
    drawUnseen(unseen, game);
    drawForm(form, game);
    reply.draw(game);
    hints.draw(game);
    if (controls) controls.draw(game);
    drawPosition();
  };
}
