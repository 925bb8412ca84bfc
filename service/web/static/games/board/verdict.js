// What the table is told: whose turn it is, how a challenge came out, and who won.
import { element, t } from "/static/page.js";
import { reviewLink } from "../analysis/hints.js";
import { button, capitals, fill, signed } from "./tiles.js";

const SITES = { ssjc: "SSJČ", prirucka: "Příručka" };

export function statusLine({ state, players, over, own }) {
  if (over) return "";
  if (state.thinking) return t("thinking", { name: players.at(-1) });
  if (state.recommendation && own !== null && !state.table.computer) return t("awaits_agreement");
  return t(state.phase === "ending" ? `ended_${state.ending}` : `awaits_${state.phase}`, { name: players[state.turn] });
}

/** The latest line of the score sheet. */
export function latestLine({ state, players }) {
  const row = state.sheet.at(-1);
  if (!row || row.kind === "deal") return row?.label ?? "";
  return `${players[row.seat]}: ${row.label} ${row.points ? signed(row.points) : ""}`;
}

const decides = (game) => game.controls && game.state.can.includes("decide");

function findingItem(finding, game, page, accept) {
  const { word, outcome, answer, remark, grounds, reason, look_ups: lookUps } = finding;
  const decide = (valid, label) => button(t(label), () => page.move({ type: "decide", word, valid }), { class: "small" });
  const choices = outcome === "unknown"
    ? [decide(true, "rule_valid"), decide(false, "rule_invalid")]
    : [decide(outcome !== "valid", outcome === "valid" ? "overrule_invalid" : "overrule_valid")];
  const link = ({ site, word: headword, url }) => element("a", { href: url, target: "_blank", rel: "noreferrer" }, `${SITES[site] ?? site}: ${headword}`);
  const ruling = element("p", { class: "row" }, decides(game) && finding.open && choices);
  const why = element("p", { class: "reason" }, reason);
  return element("li", {},
    element("p", { class: "row" },
      element("b", {}, capitals(word)),
      element("span", { class: `badge ${outcome}` }, t(answer)),
      Boolean(remark) && element("small", { class: "muted" }, t(remark)),
    ),
    Boolean(grounds) && element("p", { class: "grounds" }, grounds),
    accept,
    outcome === "unknown" ? [ruling, why] : [why, ruling],
    element("p", { class: "row reason" }, lookUps.map(link)),
  );
}

export function drawChallenge(parent, game, page) {
  const { sheet, challenged_row: index, recommendation, can, agreed } = game.state;
  const appears = parent.hidden;
  parent.hidden = index === null;
  if (parent.hidden) return;
  const findings = [...sheet[index].findings].sort((one, other) => one.place - other.place);
  const outcome = sheet[index].verdict;
  const accept = game.controls && can.includes("accept") && button(t(`accept_${recommendation}`), () => page.move({ type: "accept" }), { class: "primary accept" });
  const cost = sheet.slice(index + 1).filter((row) => ["cross", "skipped"].includes(row.kind));
  parent.className = `challenge card no-print ${outcome}`;
  fill(parent,
    element("h2", {}, t(`challenge_${recommendation ? `likely_${recommendation}` : outcome}`)),
    cost.map((row) => element("p", { class: "cost" }, `✗ ${game.players[row.seat]}: ${row.label}`)),
    recommendation && agreed.length > 0 && element("p", { class: "agreed" }, t("agreed", { names: agreed.map((seat) => game.players[seat]).join(", ") })),
    element("ul", {}, findings.map((finding, place) => findingItem(finding, game, page, !place && accept))),
  );
  // On a phone the verdict would otherwise lie below the screen's edge. Tiles being laid come first.
  if (appears && game.controls && !document.querySelector(".square.draft, .carried")) requestAnimationFrame(() => parent.scrollIntoView({ block: parent.offsetHeight > window.innerHeight ? "start" : "nearest" }));
}

export function drawResult(parent, game, page) {
  parent.hidden = !game.over;
  if (!game.over) return;
  const names = game.state.winners.map((seat) => game.players[seat]);
  const played = new Date(game.started_at).toLocaleString(document.documentElement.lang, { dateStyle: "long", timeStyle: "short" });
  const { computer } = game.state.table;
  const again = new URLSearchParams({ game: page.game, ...(computer && { computer }) });
  parent.className = "result card";
  fill(parent,
    element("h2", {}, t(names.length > 1 ? "shared_win" : "winner", { names: names.join(", ") })),
    element("p", { class: "hint" }, `${t(`ended_${game.state.ending}`)} ${t("played", { date: played })}`),
    element("p", { class: "signatures" }, game.players.map((name) => element("span", {}, name))),
    element("p", { class: "row no-print" }, reviewLink(game, "primary"), element("a", { class: "button", href: `/games/new?${again}` }, t("new_game"))),
  );
}

/** With the key, the record of a finished dealt game has its racks too; a plain link could not send it. */
export async function downloadRecord({ connection, game, complain }) {
  try {
    const response = await fetch(`${connection.path}/gcg?lang=${document.documentElement.lang}`, { headers: connection.headers });
    if (!response.ok) return complain((await response.json()).error.message);
    element("a", { href: URL.createObjectURL(await response.blob()), download: `${game}-${connection.view.id}.gcg` }).click();
  } catch {
    complain(document.body.dataset.offline);
  }
}
