// The pocket judge's page. What follows # in the address is the challenge.
import { element, t } from "../page.js";
import { normalise, openJudge } from "./judge.js";
import { banner, origin, reasons } from "./view.js";

const { served, mostWords, longestWord, punctuation } = document.body.dataset;
const byId = (id) => document.getElementById(id);
const fields = byId("challenge").elements;
const SETTINGS = "slovo-pocket";
const AROUND_WORD = new RegExp(`^[${punctuation}]+|[${punctuation}]+$`, "g");

async function readTables() {
  const text = atob(byId("tables").textContent);
  byId("tables").remove();
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** The form's settings outlast a reload. A browser may refuse a saved file its storage. */
function keepSettings() {
  try {
    const settings = { rules: fields.rules.value, tournament: fields.tournament.checked };
    localStorage.setItem(SETTINGS, JSON.stringify(settings));
  } catch {
    // The address still carries the mode.
  }
}

function restoreSettings(rulesets) {
  try {
    const { rules, tournament } = JSON.parse(localStorage.getItem(SETTINGS));
    if (Object.hasOwn(rulesets, rules)) fields.rules.value = rules;
    fields.tournament.checked = tournament;
  } catch {
    // Nothing was kept.
  }
}

/** `referee` marks a look at single words, after which the table's mode goes on. */
function address(word, rules, tournament) {
  const mode = tournament ? { tournament: 1 } : fields.tournament.checked && { referee: 1 };
  return `#${new URLSearchParams({ word, rules, ...mode })}`;
}

function problem(words, name, rulesets) {
  if (!Object.hasOwn(rulesets, name))
    return t("pocket.no_rules", { name, known: Object.keys(rulesets).join(", ") });
  if (words.length > mostWords) return t("web.many_words", { limit: mostWords });
  if (words.some((word) => word.length > longestWord))
    return t("pocket.long_word", { limit: longestWord });
  return "";
}

function otherRules(rulesets, words, name, tournament) {
  const links = Object.entries(rulesets)
    .filter(([other]) => other !== name)
    .map(([other, { title }]) =>
      element("a", { class: "button small", href: address(words.join(" "), other, tournament) }, title),
    );
  return links.length > 0 && element("p", { class: "row other-rules" }, t("judge.other_rules"), links);
}

function judged(judge, words, name, tournament) {
  const asked = words.map((word) => judge.advised(judge.check(word, name), name));
  const verdicts = tournament ? asked : asked.sort((one, other) => one.place - other.place);
  const scope = tournament ? "tournament" : words.length > 1 ? "play" : "word";
  const head = banner(verdicts, judge.play(verdicts, name, scope), scope);
  const next = element(
    "a",
    { class: "button large next", href: address("", fields.rules.value, fields.tournament.checked) },
    t("judge.next"),
  );
  const titles = { title: judge.rulesets[name].title, own: judge.rulesets[fields.rules.value].title };
  const notice =
    name !== fields.rules.value &&
    element("p", { class: "notice warn", id: "other-rules" }, t("judge.not_own_rules", titles));
  const others = otherRules(judge.rulesets, words, name, tournament);
  if (tournament) {
    const details = element(
      "a",
      { href: address(words.join(" "), name, false) },
      t("judge.for_referee"),
    );
    return [
      head,
      notice,
      next,
      head.dataset.verdict === "unknown" &&
        element("p", { class: "notice warn" }, t("judge.call_referee"), " ", details),
      others,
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
  return [head, notice, next, ...cards, others, origin(verdicts)];
}

function show(judge) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const typed = (asked.get("word") ?? "").split(/[\s,;]+/).map(normalise);
  const bare = typed.map((word) => word.replace(AROUND_WORD, ""));
  const given = [...new Set(bare)].filter((word) => /[^.]/.test(word));
  const name = asked.get("rules") || fields.rules.value;
  const error = problem(given, name, judge.rulesets);
  const words = error ? [] : [...new Set(given.map((word) => judge.withoutStop(word, name)))];
  const tournament = asked.get("tournament") === "1";
  const isJudged = words.length > 0;
  if (tournament || asked.has("referee")) fields.tournament.checked = true;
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

fields.rules.addEventListener("change", keepSettings);
fields.tournament.addEventListener("change", () => {
  keepSettings();
  // Or a reload would switch the mode on again.
  if (!fields.tournament.checked) history.replaceState(null, "", "#");
});

opening.then(
  (judge) => {
    restoreSettings(judge.rulesets);
    window.pocketJudge = judge;
    byId("status").hidden = true;
    byId("challenge").hidden = false;
    show(judge);
    addEventListener("hashchange", () => show(judge));
    if (served) stayCurrent(judge);
  },
  () => (byId("status").textContent = t("pocket.cannot_open")),
);
