// Kris Kros and Scrabble. The server decides everything; this only draws its answers.
import { element, t } from "/static/page.js";
import { Hints, reviewLink } from "./analysis/hints.js";
import { isAlone, Reply } from "./analysis/opponent.js";
import { Controls } from "./board/controls.js";
import { drawForm } from "./board/form.js";
import { Grid, squareName } from "./board/grid.js";
import { Scoreboard } from "./board/scoreboard.js";
import { boardAfter, drawUnseen, Sheet, Stepper } from "./board/sheet.js";
import { button, fill } from "./board/tiles.js";
import { downloadRecord, drawChallenge, drawResult, statusLine } from "./board/verdict.js";
import { Zoom } from "./board/zoom.js";

export { startFields } from "./board/start.js";
export const seats = [2, 4];

/** The latest play, unless it was withdrawn. */
function latestPlay({ state }, step = state.sheet.length) {
  const row = state.sheet.slice(0, step).findLast(({ play }) => play);
  return row?.kind === "play" ? row.play : null;
}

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
  const review = part("review-link", "span");
  let game;
  const sheet = new Sheet();
  const grid = new Grid(table.layout, { centre: table.centre, notation: table.notation, onTap: controlling && ((square, event) => controls.tapSquare(square, event)) });
  const zoom = new Zoom(grid, () => grid.nodesAt(squaresInPlay()));
  const hints = new Hints(page, (play) => controls.composer.load(play.tiles));
  const controls = controlling && new Controls(page, { grid, zoom }, hints.element, () => drawBoard());
  const reply = new Reply(page);
  const scoreboard = new Scoreboard(page, (expired) => controls && controls.setExpired(expired));
  const stepper = new Stepper(() => drawPosition());

  const extras = element("div", { class: "extras row no-print" },
    button(t("print"), () => print(false), { class: "small" }),
    Boolean(page.connection.view.state.form) && button(t("print_form"), () => print(true), { class: "small" }),
    button(t("download"), () => downloadRecord(page), { class: "small" }),
    review,
    !table.computer && hints.turnOn,
    controls && controls.ending,
  );

  root.className = `crossword ${page.game === "kriskros" ? "kriskros" : "scrabble"}`;
  // The browser's own Print gives a tournament's game in ČAS's form.
  const asForm = Boolean(page.connection.view.state.form && (table.crosses || table.notation === "cas" || table.round || table.table));
  root.classList.toggle("as-form", asForm);
  window.addEventListener("afterprint", () => root.classList.toggle("as-form", asForm));
  root.append(
    scoreboard.element,
    element("div", { class: "board-side" }, zoom.element, stepper.element, hints.found),
    element("div", { class: "panel" },
      status, result, controls && controls.element, reply.element, challenge, table.computer && hints.turnOn,
      table.stand_in && element("p", { class: "stand-in hint" }, t("stand_in")),
      sheet.element, unseen, extras,
    ),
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
    const draft = controls && controls.draft;
    grid.draw(stepper.atEnd ? game.state.board : boardAfter(game.state.sheet.slice(0, stepper.step)), {
      latest: latestPlay(game, stepper.step)?.tiles,
      draft: draft ? draft.tiles : [],
      cursor: draft ? draft.cursor : null,
    });
  }

  /** What a closer look is for: the draft, or else the latest play, or else the middle. */
  function squaresInPlay() {
    const { tiles, cursor } = controls.draft;
    const middle = table.layout.length >> 1;
    if (tiles.length || cursor) return [...tiles, cursor];
    return latestPlay(game)?.tiles ?? [{ row: middle, column: middle }];
  }

  /** `drafted` is what this device had on the board before the news came. */
  function showNews(before, drafted) {
    if (!before || before.state.sheet.length === game.state.sheet.length) return;
    if (!controls || controls.draft.isEmpty) zoom.out();
    const play = latestPlay(game);
    const goesOn = before.correcting === null && game.state.board.length > before.state.board.length;
    const madeHere = play && String(play.tiles.map(squareName).sort()) === String(drafted.map(squareName).sort());
    if (play && goesOn && !madeHere) grid.showArrival(play);
  }

  function drawPosition() {
    drawBoard();
    scoreboard.drawPlayers(game, stepper.step);
    const corrects = controlling && game.own === null && game.correcting === null && !table.computer;
    sheet.draw(game, stepper.atEnd ? null : stepper.step, corrects && correct);
  }

  if (controlling && page.own === null && isAlone(page.connection.view)) queueMicrotask(() => page.reveal(0));

  return (view) => {
    const [before, drafted] = [game, controls ? controls.draft.tiles : []];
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
    fill(review, !game.over && reviewLink(game, "small"));
    drawPosition();
    showNews(before, drafted);
  };
}
