// The players' totals as the game went.
import { t } from "/static/page.js";

const [WIDTH, HEIGHT, LEFT, MARGIN, FOOT] = [360, 170, 34, 8, 20];
const STEPS = [5, 10, 25, 50, 100, 250, 500, 1000, 2500, 10000, 100000];
const MOST_LINES = 5;

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.flat());
  return made;
}

export const lineSample = (seat) =>
  shape("svg", { class: "sample", viewBox: "0 0 28 6", "aria-hidden": "true" }, shape("path", { class: `line seat-${seat}`, d: "M0 3H28" }));

/** `totals[n]` has everyone's points after n turns. The turn `chosen` is shaded. */
export function scoreChart(totals, chosen, onChoice) {
  const all = totals.flat();
  const [least, most] = [Math.min(0, ...all), Math.max(1, ...all)];
  const step = STEPS.find((each) => (most - least) / each <= MOST_LINES) ?? most;
  const [low, high] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  const turns = totals.length - 1;
  const x = (turn) => LEFT + (turn * (WIDTH - LEFT - MARGIN)) / turns;
  const y = (points) => HEIGHT - FOOT - ((points - low) * (HEIGHT - FOOT - MARGIN)) / (high - low);
  const rule = (points) => [
    shape("path", { class: "rule", d: `M${LEFT} ${y(points)}H${WIDTH - MARGIN}` }),
    shape("text", { x: LEFT - 4, y: y(points) + 4, "text-anchor": "end" }, points),
  ];
  const band = (turn) => {
    const made = shape("rect", { class: turn === chosen ? "band chosen-turn" : "band", x: x(turn), y: MARGIN, width: x(1) - x(0), height: y(low) - MARGIN });
    made.addEventListener("click", () => onChoice(turn));
    return made;
  };
  const every = Math.ceil(turns / 40) * 5;
  const numbers = Array.from({ length: turns }, (_, turn) => turn);
  return shape("svg", { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("chart") },
    numbers.map(band),
    Array.from({ length: (high - low) / step + 1 }, (_, index) => rule(low + index * step)).flat(),
    numbers.filter((turn) => !turn || (turn + 1) % every === 0).map((turn) => shape("text", { x: x(turn + 0.5), y: HEIGHT - 5, "text-anchor": "middle" }, turn + 1)),
    totals[0].map((_, seat) => shape("polyline", { class: `line seat-${seat}`, points: totals.map((each, turn) => `${x(turn)},${y(each[seat])}`).join(" ") })),
  );
}
