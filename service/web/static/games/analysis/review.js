// A game's review: the biggest chances, the totals, a chart, and each turn beside the best play.
import { element, t } from "/static/page.js";
import { Grid } from "../board/grid.js";
import { boardAfter } from "../board/sheet.js";
import { button, capitals, fill } from "../board/tiles.js";
import { Chances } from "./chances.js";
import { lineSample, scoreChart } from "./chart.js";
import { foundButton, foundButtons, playButton, rackField, tilesText, wordText } from "./plays.js";
import { askServer } from "./request.js";

const { view, key, seats, rules } = JSON.parse(document.getElementById("config").textContent);
const { table } = view.state;
const server = { path: `/api/games/${view.id}`, headers: key ? { authorization: `Bearer ${key}` } : {} };
const addsRacks = view.controls && view.own === null && !table.dealt;
const grid = new Grid(table.layout, { centre: table.centre, notation: table.notation });
const part = (id) => document.getElementById(id);
const chances = new Chances(part("chances"), { view, seats, rules });
const lacksRack = (turn) => !turn.rack || turn.rack_is_partial;
const trouble = (error) => element("p", { class: "notice bad", role: "alert" }, error.message);

let review;
let chosen = 0;

async function load() {
  review = await askServer(server, "review");
  if (review.seq !== view.seq) return location.reload(); // the board would be another game's
  const missing = review.players.reduce((sum, player) => sum + player.racks_missing, 0);
  const why = review.racks_are_secret ? "racks_secret" : addsRacks ? "racks_missing" : "racks_missing_watcher";
  const notice = review.no_best_plays ?? (missing > 0 && t(why, { count: missing }));
  fill(part("review-notice"), !review.turns.length ? element("p", { class: "empty" }, t("no_moves")) : notice && element("p", { class: "notice warn" }, notice));
  part("review").classList.toggle("turns-only", Boolean(review.no_best_plays));
  part("review").hidden = !review.turns.length;
  if (!review.turns.length) return;
  chances.draw(review);
  drawTotals();
  choose(chosen);
}

function drawTotals() {
  const columns = review.no_best_plays ? ["score"] : ["score", "missed", "missed_bonuses", "wrong_words"];
  const hasRacks = (seat) => review.turns.some((turn) => turn.seat === seat && turn.rack);
  const figure = (player, seat, name) => (name.startsWith("missed") && !hasRacks(seat) ? "?" : player[name]);
  fill(part("totals"),
    element("thead", {}, element("tr", {}, element("td"), columns.map((name) => element("th", { class: "numeric" }, t(`total_${name}`))))),
    element("tbody", {}, review.players.map((player, seat) =>
      element("tr", {}, element("th", { scope: "row" }, lineSample(seat), player.name), columns.map((name) => element("td", { class: "numeric" }, figure(player, seat, name)))))),
  );
}

function choose(index) {
  chosen = Math.max(0, Math.min(index, review.turns.length - 1));
  fill(part("chart"), scoreChart(review.chart, chosen, chooseAndShow));
  fill(part("turns"), review.turns.map(turnRow));
  drawTurn(review.turns[chosen]);
}

function chooseAndShow(index) {
  choose(index);
  part("position").scrollIntoView({ block: "nearest" });
}

function turnRow(turn, index) {
  const marks = [
    turn.missed_bonus && element("span", { class: "badge" }, t("mark_bonus")),
    turn.wrong_words.length > 0 && element("span", { class: "badge invalid" }, capitals(turn.wrong_words.map(({ word }) => word).join(", "))),
  ];
  const best = turn.best ? [element("b", {}, wordText(turn.best)), ` ${turn.best.score}`] : element("span", { class: "muted" }, t(lacksRack(turn) ? "rack_unknown" : "no_play"));
  return element("tr", { "aria-current": index === chosen && "true", onclick: () => chooseAndShow(index) },
    element("td", {}, button(index + 1, null, { class: "quiet small", "aria-label": t("turn_number", { number: index + 1 }) })),
    element("td", {}, element("small", {}, review.players[turn.seat].name), element(turn.withdrawn ? "s" : turn.play ? "b" : "span", {}, turn.label), turn.play && ` ${turn.points}`, " ", marks[1]),
    element("td", {}, element("small", {}, turn.rack ? rackText(turn) : ""), best, " ", marks[0]),
    element("td", { class: "numeric" }, turn.best && !turn.corrected ? turn.missed : ""),
  );
}

const rackText = (turn) => (turn.rack_is_partial ? t("rack_partial", { tiles: tilesText(turn.rack) }) : tilesText(turn.rack));

function drawTurn(turn) {
  const before = boardAfter(view.state.sheet.slice(0, turn.row));
  const show = (play) => {
    grid.draw(before, { draft: play.tiles });
    grid.element.scrollIntoView({ block: "nearest" });
  };
  const showPlayed = () => grid.draw([...before, ...(turn.play?.tiles ?? [])], { latest: turn.play?.tiles ?? [] });
  const played = playButton({
    caption: t("was_played"), text: turn.label, position: turn.play?.words[0].position ?? "", score: turn.points,
    notes: [turn.withdrawn && t("was_withdrawn"), turn.best && !turn.corrected && (turn.missed ? t("missed", { count: turn.missed }) : t("was_best"))],
  }, showPlayed);
  played.setAttribute("aria-pressed", "true");
  const hasOwnBonus = turn.missed_bonus && JSON.stringify(turn.missed_bonus) !== JSON.stringify(turn.best);
  const more = element("div", {}, turn.best && button(t("more_plays"), async () => {
    const found = await askServer(server, "best", { row: turn.row, distinct: true }).then(({ plays }) => foundButtons(plays, show), trouble);
    fill(more, found);
  }, { class: "quiet small" }));
  showPlayed();
  fill(part("turn"),
    element("div", { class: "turn-head" },
      button("‹", () => choose(chosen - 1), { "aria-label": t("step_back"), disabled: !chosen }),
      element("h2", {}, `${chosen + 1}. ${review.players[turn.seat].name}`, element("small", {}, turn.rack ? rackText(turn) : t("rack_unknown"))),
      button("›", () => choose(chosen + 1), { "aria-label": t("step_on"), disabled: chosen === review.turns.length - 1 }),
    ),
    element("div", { class: "plays" },
      played,
      turn.best && foundButton(turn.best, show, t(turn.missed_bonus && !hasOwnBonus ? "missed_bonus" : "best_play")),
      hasOwnBonus && foundButton(turn.missed_bonus, show, t("missed_bonus")),
      more,
    ),
    turn.wrong_words.map(({ word, answer, reason }) =>
      element("p", { class: "notice bad" }, element("b", {}, t("wrong_word", { word: capitals(word), answer })), " ", reason)),
    addsRacks && !review.no_best_plays && rackForm(turn),
  );
}

function rackForm(turn) {
  const laid = turn.play?.tiles.map((tile) => (tile.blank ? "?" : tile.letter)) ?? [];
  // Spaces keep a C apart from an H. The tiles that were laid need not be typed again.
  const field = rackField(tilesText(turn.rack ?? laid) + (lacksRack(turn) && laid.length ? " " : ""));
  const told = element("div");
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      view.seq = (await askServer(server, "moves", {}, { seq: view.seq, move: { type: "rack", row: turn.row, tiles: field.value } })).seq;
      await load();
    } catch (error) {
      if (error.status === 409) location.reload();
      fill(told, trouble(error));
    }
  };
  return element("div", {},
    element("p", { class: "hint" }, t(lacksRack(turn) ? "add_rack_hint" : "change_rack_hint")),
    element("form", { class: "rack-form", onsubmit }, field, element("button", {}, t("save_rack"))),
    told,
  );
}

part("board").append(grid.element);
load().catch((error) => fill(part("review-notice"), trouble(error)));
