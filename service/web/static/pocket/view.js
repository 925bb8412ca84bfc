// A play's verdict, drawn as the judge page draws it.
import { element, t } from "../page.js";

function label({ verdict, likely }) {
  return t(verdict === "unknown" && likely ? `web.likely_${likely}` : `web.verdict_${verdict}`);
}

function badge(verdict) {
  return element("span", { class: `badge ${verdict.verdict}` }, label(verdict));
}

/** The words that fail, those that probably do, the other unsure ones, and the rest. */
export function worstFirst(verdicts) {
  const place = ({ likely, unsure }) => (likely === "valid" ? 3 - unsure : Number(unsure));
  return [...verdicts].sort((one, other) => place(one) - place(other));
}

function marked(verdict) {
  if (verdict.verdict === "valid") return verdict.form;
  return element("mark", { class: verdict.verdict, title: label(verdict) }, verdict.form);
}

/** One bad word fails a play. In a tournament a firm refusal would point to its word. */
function wholePlay(verdicts, tournament) {
  const failed = verdicts.filter(({ verdict }) => verdict === "invalid");
  const firm = !tournament && failed.some(({ provisional }) => !provisional);
  const open = verdicts.some(({ verdict }) => verdict === "unknown");
  const verdict = failed.length ? "invalid" : open ? "unknown" : "valid";
  return {
    verdict,
    likely: verdicts.every(({ likely }) => likely === "valid") ? "valid" : "invalid",
    provisional: verdict !== "unknown" && !firm && verdicts.some(({ provisional }) => provisional),
  };
}

export function banner(verdicts, rules, tournament) {
  const play = wholePlay(verdicts, tournament);
  const single = !tournament && verdicts.length === 1 && verdicts[0];
  const scope = single ? "word" : "play";
  const played = verdicts.map(({ form }) => form).join(" · ");
  const words =
    single || tournament ? played : verdicts.flatMap((each) => [" · ", marked(each)]).slice(1);
  const [worst] = verdicts;
  const grounds = tournament
    ? play.verdict === "unknown" && t(`judge.play_grounds_${play.likely}`)
    : worst.grounds && (single ? worst.grounds : `${worst.form.toUpperCase()}: ${worst.grounds}`);
  const under = [
    rules.title,
    play.verdict === "unknown" && t("judge.recommendation"),
    play.provisional && t("judge.provisional"),
    rules.advice && t("judge.advice"),
  ];
  const facts = single && {
    "data-rule": single.rule,
    "data-evidence": single.evidence,
    "data-headword": single.headword,
  };
  return element(
    "section",
    {
      class: `verdict ${play.verdict} likely-${play.likely}`,
      id: "verdict",
      "data-verdict": play.verdict,
      "data-likely": play.likely,
      ...facts,
    },
    document.getElementById(`sign-${play.verdict}`).content.cloneNode(true),
    element(
      "h1",
      {},
      t(`judge.${scope}_${play.verdict === "unknown" ? `likely_${play.likely}` : play.verdict}`),
    ),
    element("p", { class: played.length > 12 ? "played long" : "played", lang: "cs" }, words),
    grounds ? element("p", { class: "grounds" }, grounds) : null,
    element("p", { class: "under" }, under.filter(Boolean).join(" · ")),
  );
}

function headword({ lemma, kind }) {
  return [element("b", { lang: "cs" }, lemma), " ", element("span", { class: "muted" }, kind)];
}

function fact(name, text, aside) {
  const muted = aside && element("span", { class: "muted" }, ` (${aside})`);
  return text ? [element("dt", {}, t(name)), element("dd", {}, text, muted || null)] : [];
}

/** Why one word got its verdict. `link` makes the link that asks for another word. */
export function reasons(verdict, { respellings, link, alone, isFirst }) {
  const misspelt = verdict.evidence === "misspelling";
  const readings = verdict.readings.filter(
    (each) => !misspelt && !(verdict.likely === "valid" && each.forbidden),
  );
  const [first, ...others] = readings;
  // An answer names its authority unless a reading is the reason.
  const reason = verdict.authority || !first ? verdict : first;
  const hints = verdict.notes.split("\n").filter(Boolean);
  return element(
    "article",
    { class: "card reasons" },
    alone
      ? element("h2", { class: "visually-hidden" }, t("judge.reasons"))
      : element(
          "h2",
          { class: "row spread" },
          element("span", { class: "spelt", lang: "cs" }, verdict.form),
          badge(verdict),
        ),
    verdict.grounds && !isFirst ? element("p", {}, verdict.grounds) : null,
    verdict.corrections.length > 0 &&
      element("p", { class: "row" }, t("judge.corrections"), verdict.corrections.map(link)),
    element(
      "dl",
      { class: "facts" },
      fact("judge.gloss", verdict.gloss),
      fact("judge.headword", first && headword(first)),
      fact("judge.form", first?.forms, first?.strength),
      fact("judge.clause", (first || !verdict.unsure) && reason.explanation, reason.clause),
      fact("judge.authority", reason.authority),
    ),
    hints.map((hint) => element("p", { class: "hint" }, hint)),
    respellings.length > 0 &&
      element("p", { class: "row" }, t("judge.spellings"), respellings.map(link)),
    others.length > 0 &&
      element(
        "details",
        {},
        element("summary", {}, t("judge.other_readings", { count: others.length })),
        element(
          "ul",
          { class: "readings" },
          others.map((each) =>
            element(
              "li",
              {},
              headword(each),
              `: ${each.forms}`,
              element("br"),
              badge(each),
              " ",
              element("span", { class: "hint" }, each.explanation),
            ),
          ),
        ),
      ),
  );
}
