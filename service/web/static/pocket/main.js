// The pocket judge's page. What follows # in the address is the challenge.
import { element, t } from "../page.js";
import { normalise, openJudge } from "./judge.js";
import { banner, reasons } from "./view.js";

const { served, mostWords, longestWord } = document.body.dataset;
const byId = (id) => document.getElementById(id);
const fields = byId("challenge").elements;

async function readTables() {
  const text = atob(byId("tables").textContent);
  byId("tables").remove();
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

function address(word, rules, tournament) {
  return `#${new URLSearchParams({ word, rules, ...(tournament && { tournament: 1 }) })}`;
}

function problem(words, name, rulesets) {
  if (!Object.hasOwn(rulesets, name))
    return t("pocket.no_rules", { name, known: Object.keys(rulesets).join(", ") });
  if (words.length > mostWords) return t("web.many_words", { limit: mostWords });
  if (words.some((word) => word.length > longestWord))
    return t("pocket.long_word", { limit: longestWord });
  return "";
}

function judged(judge, words, name, tournament) {
  const asked = words.map((word) => judge.advised(judge.check(word, name), name));
  const verdicts = tournament ? asked : asked.sort((one, other) => one.place - other.place);
  const scope = tournament ? "tournament" : words.length > 1 ? "play" : "word";
  const head = banner(verdicts, judge.play(verdicts, name, scope), scope);
  const next = element(
    "a",
    { class: "button large next", href: address("", name, tournament) },
    t("judge.next"),
  );
  if (tournament) {
    const details = element(
      "a",
      { href: address(words.join(" "), name, false) },
      t("judge.for_referee"),
    );
    return [
      head,
      next,
      head.dataset.verdict === "unknown" &&
        element("p", { class: "notice warn" }, t("judge.call_referee"), " ", details),
    ];
  }
  const link = (word) =>
    element(
      "a",
      { class: "button small spelt", lang: "cs", href: address(word, name, false) },
      word,
    );
  const cards = verdicts.map((each, place) =>
    reasons(each, { link, alone: words.length === 1, isFirst: place === 0 }),
  );
  return [head, next, ...cards];
}

function show(judge) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const words = [...new Set((asked.get("word") ?? "").split(/[\s,;]+/).map(normalise))].filter(
    Boolean,
  );
  const name = asked.get("rules") || fields.rules.value;
  const error = problem(words, name, judge.rulesets);
  const tournament = asked.get("tournament") === "1";
  const isJudged = words.length > 0 && !error;
  // The referee's look at the details must not switch the table's mode off.
  if (tournament) fields.tournament.checked = true;
  if (!error) fields.rules.value = name;
  Object.assign(byId("error"), { textContent: error, hidden: !error });
  byId("answer").replaceChildren(
    ...(isJudged ? judged(judge, words, name, tournament).filter(Boolean) : []),
  );
  byId("answer").hidden = !isJudged;
  byId("title").hidden = isJudged;
  byId("content").className = isJudged ? "wide" : "narrow";
  byId("judge").classList.toggle("judged", isJudged);
  if (!isJudged) return fields.word.focus();
  fields.word.value = "";
  fields.word.blur();
  scrollTo(0, 0);
}

async function watchServer(fingerprint) {
  if (document.hidden) return;
  try {
    const answer = await fetch(`fingerprint.json${served}`);
    byId("revoked").hidden = answer.status !== 403;
    if (answer.ok) byId("newer").hidden = (await answer.json()).fingerprint === fingerprint;
  } catch {
    // Being offline is what this page is for.
  }
}

/** The old copy stays until the whole new one has come. */
async function update() {
  byId("update").disabled = true;
  try {
    const fresh = new Request(`./${served}`, { cache: "reload" });
    if (navigator.serviceWorker?.controller) await (await caches.open(location.pathname)).add(fresh);
    else if (!(await fetch(fresh, { method: "HEAD" })).ok) throw new Error("refused");
    location.reload();
  } catch {
    byId("update").disabled = false;
    byId("newer").firstElementChild.textContent = t("pocket.update_failed");
  }
}

function stayCurrent(judge) {
  const watch = () => watchServer(Object.values(judge.rulesets)[0].fingerprint);
  watch();
  setInterval(watch, 60_000);
  addEventListener("online", watch);
  document.addEventListener("visibilitychange", watch);
  byId("update").addEventListener("click", update);
  // Browsers give a service worker only to HTTPS.
  const kept = navigator.serviceWorker
    ?.register(`worker.js${served}`)
    .then(() => navigator.serviceWorker.ready);
  kept?.then(
    () => (byId("keeping").textContent = t("pocket.kept")),
    () => {},
  );
}

byId("status").textContent = t("pocket.loading");
const opening = readTables().then(openJudge);

byId("challenge").addEventListener("submit", async (event) => {
  event.preventDefault();
  const asked = address(fields.word.value, fields.rules.value, fields.tournament.checked);
  const judge = await opening;
  if (asked === location.hash) show(judge);
  else location.hash = asked;
});

opening.then(
  (judge) => {
    window.pocketJudge = judge;
    byId("status").hidden = true;
    byId("challenge").hidden = false;
    show(judge);
    addEventListener("hashchange", () => show(judge));
    if (served) stayCurrent(judge);
  },
  () => (byId("status").textContent = t("pocket.cannot_open")),
);
