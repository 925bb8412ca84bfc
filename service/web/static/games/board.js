// Kris Kros and Scrabble. The server decides everything; this only draws its answers.
import { element, t } from "/static/page.js";
import { Controls } from "./board/controls.js";
import { Grid } from "./board/grid.js";
import { Scoreboard } from "./board/scoreboard.js";
import { boardAfter, drawSheet, drawUnseen, Stepper } from "./board/sheet.js";
import { button } from "./board/tiles.js";
import { downloadRecord, drawChallenge, drawResult, statusLine } from "./board/verdict.js";

export { startFields } from "./board/start.js";
export const seats = [2, 4];

export function mount(root, page) {
  const { table } = page.connection.view.state;
  const controlling = page.connection.view.controls;
  const part = (name, tag = "div", attributes = {}) => element(tag, { class: name, ...attributes });
  const [status, challenge, result, sheet, unseen] = [
    part("status", "p", { role: "status" }),
    part("challenge", "section", { "aria-live": "polite" }),
    part("result", "section"),
    part("sheet", "section"),
    part("unseen no-print", "details", { open: !controlling }),
  ];
  let game;
  const grid = new Grid(table.layout, { centre: table.centre, onTap: controlling && ((square) => controls.tapSquare(square)) });
  const controls = controlling && new Controls(page, () => drawBoard());
  const scoreboard = new Scoreboard(page, (expired) => controls && controls.setExpired(expired));
  const stepper = new Stepper(() => drawPosition());

  const extras = element("div", { class: "extras row no-print" },
    button(t("print"), () => window.print(), { class: "small" }),
    button(t("download"), () => downloadRecord(page), { class: "small" }),
    controls && controls.ending,
  );

  root.className = `crossword ${page.game === "kriskros" ? "kriskros" : "scrabble"}`;
  root.append(
    scoreboard.element,
    element("div", { class: "board-side" }, grid.element, stepper.element, table.stand_in && element("p", { class: "stand-in hint" }, t("stand_in"))),
    element("div", { class: "panel" }, status, result, controls && controls.element, challenge, sheet, unseen, extras),
  );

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
    drawSheet(sheet, game, stepper.atEnd ? null : stepper.step);
  }

  return (view) => {
    game = view;
    stepper.reset(game);
    scoreboard.setClock(game);
    status.textContent = statusLine(game);
    drawChallenge(challenge, game, page);
    drawResult(result, game, page);
    drawUnseen(unseen, game);
    if (controls) controls.draw(game);
    drawPosition();
  };
}
